package labs

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync/atomic"

	"bitflip/tutorials/race"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// stopwatch is the race: it times the forms of one technique against each other.
type stopwatch struct {
	screen.Idle
	desk    *Desk
	heat    int                      // the one on screen
	timings map[string][]race.Timing // by heat
	racing  bool
	job     screen.Job[raceQuestion, []race.Timing]
	serial  int // makes a second run of a heat a new question
	percent atomic.Int64
}

type raceQuestion struct{ heat, serial int }

func newRace(desk *Desk, from supplies) lab {
	heat := max(slices.Index(heatIDs(), from.setting), 0)
	return &stopwatch{desk: desk, heat: heat, timings: map[string][]race.Timing{}}
}

func heatIDs() (ids []string) {
	for _, heat := range race.Heats() {
		ids = append(ids, heat.ID)
	}
	return ids
}

// Board is the list of heats, as the race has no use for a board. A lesson has that list in its picture.
func (l *stopwatch) Board() screen.Board {
	if l.desk.lesson != nil {
		return nil
	}
	return column{draw: l.drawHeats}
}

func (l *stopwatch) Enter() { l.pickHeat(l.heat) }

// Leave cancels the heat, as the work of another screen would spoil its times.
func (l *stopwatch) Leave() { l.setRacing(false) }

// pickHeat shows a heat, and runs it if it has not been run.
func (l *stopwatch) pickHeat(heat int) {
	l.heat = heat
	l.setRacing(l.timings[race.Heats()[heat].ID] == nil)
}

func (l *stopwatch) setRacing(on bool) {
	l.racing = on
	l.serial++
	l.percent.Store(0)
	l.job.Stop()
}

func (l *stopwatch) Update() {
	if !l.racing {
		return
	}
	heat := race.Heats()[l.heat]
	timings := l.job.Ask(l.desk.env.Background, raceQuestion{l.heat, l.serial}, func(ctx context.Context) *[]race.Timing {
		return new(heat.Measure(ctx, &l.percent))
	})
	if timings == nil {
		l.desk.env.Pulse()
		return
	}
	l.timings[heat.ID], l.racing = *timings, false
}

func (l *stopwatch) drawHeats(f *ui.Frame, r paint.Rect) {
	heats, list := race.Heats(), f.Card(r, ui.Wide, ui.Gap)
	f.Label(list.CutTop(26, ui.Gap), words.Get("race.heats"), f.Bold(ui.Heading))
	pitch := min(list.H/float64(len(heats)), 44)
	for i, heat := range heats {
		f.Button(list.CutTop(pitch-5, ui.Tight), ui.Button{
			ID:     ui.Named("heat." + heat.ID),
			Label:  words.Get("heat." + heat.ID),
			Chosen: i == l.heat,
			Click:  func() { l.pickHeat(i) },
		})
	}
}

func (l *stopwatch) Draw(f *ui.Frame, r paint.Rect) {
	if l.desk.lesson != nil {
		l.drawHeats(f, r.CutLeft(248, ui.Gap))
	}
	racing, percent := l.racing, int(l.percent.Load())
	r = f.Card(r, ui.Margin, ui.Pad)
	id, title := race.Heats()[l.heat].ID, r.CutTop(30, ui.Tight)
	timings := l.timings[id]
	button := ui.Button{ID: ui.Named("run"), Label: words.Get("race.run"), Main: timings == nil, Click: func() { l.setRacing(!racing) }}
	if timings != nil {
		button.Label = words.Get("race.again")
	}
	if racing {
		button.Label, button.Main = words.Get("proof.cancel"), false
	}
	f.ButtonRight(&title, button)
	f.Label(title, words.Get("heat."+id), f.Bold(ui.Heading))
	about := words.Get("heat.about-" + id)
	f.Paragraph(r.CutTop(f.Height(about, r.W, f.Sans(ui.Body)), ui.Gap), about, f.Sans(ui.Body))
	switch {
	case racing:
		bar := r.Centre().Box(r.W/2, 8)
		f.Label(bar.Moved(0, -22), words.Get("race.running"), f.Quiet(ui.Body).Centred())
		f.Progress(bar, percent)
	case timings == nil:
		f.Label(r, words.Get("race.not-run"), f.Quiet(ui.Body).Centred())
	default:
		f.Paragraph(r.CutBottom(34, ui.Tight), words.Get("race.method"), f.Quiet(ui.Small))
		f.Callout(r.CutBottom(48, ui.Gap), l.conclusion(id), f.Accent, ui.Body)
		drawBars(f, r, l.bars(id))
	}
}

func decimal(x float64) string {
	if x < 10 {
		return strconv.FormatFloat(x, 'f', 2, 64)
	}
	return strconv.FormatFloat(x, 'f', 1, 64)
}

func (l *stopwatch) conclusion(id string) string {
	easy, hard := l.timings[twinHeats[0]], l.timings[twinHeats[1]]
	if slices.Contains(twinHeats, id) && easy != nil && hard != nil {
		return words.Get("race.twins", decimal(hard[0].Median/easy[0].Median), decimal(hard[1].Median/easy[1].Median))
	}
	ranked := slices.SortedFunc(slices.Values(l.timings[id]), func(a, b race.Timing) int { return cmp.Compare(a.Median, b.Median) })
	first, last := ranked[0], ranked[len(ranked)-1]
	name := func(t race.Timing) string { return words.Get("contestant." + t.ID) }
	if first.Slowest >= ranked[1].Fastest {
		return words.Get("race.close", name(first), name(ranked[1]), decimal(last.Median/first.Median))
	}
	return words.Get("race.clear", name(first), name(last), decimal(last.Median/first.Median))
}

// bar is a timing, with a line under its name.
type bar struct {
	race.Timing
	note string
}

// twinHeats are the same code on different inputs. Their point is the difference, so they share a chart.
var twinHeats = []string{"full-predictable", "full-random"}

func (l *stopwatch) bars(id string) (bars []bar) {
	if slices.Contains(twinHeats, id) {
		for _, twin := range twinHeats {
			for _, timing := range l.timings[twin] {
				bars = append(bars, bar{timing, words.Get("race." + twin)})
			}
		}
		return bars
	}
	for _, timing := range l.timings[id] {
		bars = append(bars, bar{Timing: timing})
		if timing.TableBytes > 0 {
			bars[len(bars)-1].note = words.Get("race.tables", words.Int(timing.TableBytes))
		}
	}
	return bars
}

// drawBars draws each median as a bar, with a whisker from the fastest round to the slowest.
func drawBars(f *ui.Frame, r paint.Rect, bars []bar) {
	longest := 1.25 * slices.MaxFunc(bars, func(a, b bar) int { return cmp.Compare(a.Median, b.Median) }).Median
	pitch := min(r.H/float64(len(bars)), 64)
	for _, timing := range bars {
		row := r.CutTop(pitch, 0)
		name := row.CutLeft(124, ui.Gap)
		if timing.note != "" {
			name = name.Centre().Box(name.W, 32)
			f.Label(name.CutBottom(14, 0), timing.note, f.Quiet(ui.Tiny).Righted())
		}
		f.Label(name, words.Get("contestant."+timing.ID), f.Sans(ui.Body).Righted())
		f.Label(row.CutRight(68, ui.Snug), words.Get("race.time", decimal(timing.Median)), f.Mono(ui.Small).Righted())
		at := func(ns float64) paint.Point { return row.At(min(ns/longest, 1), 0.5) }
		f.Round(at(0).Box(2, pitch/2).Union(at(timing.Median).Box(0, pitch/2)), 3, f.Accent.Fill)
		f.Line(at(timing.Fastest), at(timing.Slowest), 1.5, f.Text)
		f.Fill(at(timing.Fastest).Box(1.5, 10), f.Text)
		if timing.Slowest <= longest { // a whisker that runs off the chart has no end to mark
			f.Fill(at(timing.Slowest).Box(1.5, 10), f.Text)
		}
	}
}
