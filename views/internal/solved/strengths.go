package solved

import (
	"context"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/player"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// strengths is how well each opponent plays from the standard start.
type strengths struct {
	ours  screen.Job[struct{}, []*grade.Report]
	yours screen.Job[player.Source, grading]
}

// grading is a player's report, or why it has none.
type grading struct {
	report *grade.Report
	err    error
}

// update grades what is not graded yet. It waits for the analysis, whose tree is most often the one that it needs.
func (s *strengths) update(a *analysis, yours player.Source) {
	known := a.tree()
	if known == nil {
		return
	}
	isStandard := a.game.Start() == othello.Start() && a.scoring == solve.Winner
	standard := func() *solve.Tree {
		if isStandard {
			return known
		}
		return solve.NewTree(othello.Start(), solve.Winner)
	}
	s.ours.Ask(a.env.Background, struct{}{}, func(context.Context) *[]*grade.Report { return new(grade.Ladder(standard())) })
	s.yours.Ask(a.env.Background, yours, func(ctx context.Context) *grading {
		p, err := yours.Player(ctx)
		if err != nil {
			return &grading{err: err}
		}
		report, err := grade.Of(ctx, standard(), p, nil)
		return &grading{report, err}
	})
}

// of returns an opponent's grading, or nil if it has none or that is not known yet.
func (s *strengths) of(o opponent, yours player.Source) *grading {
	if o == yourPlayer {
		return s.yours.Known(yours)
	}
	if reports := s.ours.Latest(); reports != nil {
		for _, report := range *reports {
			if opponent(report.Player.ID) == o {
				return &grading{report: report}
			}
		}
	}
	return nil
}

// ladderColumns cuts the room for a row's three figures off its right.
func ladderColumns(row *paint.Rect) (best paint.Rect, worst [2]paint.Rect) {
	worst[othello.White], worst[othello.Black] = row.CutRight(62, 0), row.CutRight(62, ui.Gap)
	return row.CutRight(150, ui.Pad), worst
}

// drawLadder draws the opponents to choose from, with how well they play.
func (t *matchView) drawLadder(f *ui.Frame, r paint.Rect) {
	f.Hint(r.CutBottom(20, ui.Tight), words.Get("match.hidden"))
	heading, style := r.CutTop(36, ui.Snug), f.Quiet(ui.Small)
	best, worst := ladderColumns(&heading)
	title := words.Get("match.choose")
	if t.opponent != nobody {
		title = words.Get("match.playing", words.Side(t.human))
	}
	f.Label(heading, title, f.Bold(ui.Large))
	f.Label(best.Row(0, 2, 0), words.Get("match.picks-best"), style)
	f.Label(best.Row(1, 2, 0), words.Get("match.from-standard"), style)
	f.Label(worst[0].Union(worst[1]).Row(0, 2, 0), words.Get("match.worst"), style.Righted())
	for side, box := range worst {
		f.Label(box.Row(1, 2, 0), words.Get("match.as", words.Side(othello.Side(side))), style.Righted())
	}
	all := opponents()
	for i, o := range all {
		row := r.Row(i, len(all), 0)
		f.Fill(paint.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, f.Edge.Fade(0.5))
		t.drawRung(f, row.Centre().Box(row.W, min(row.H-ui.Gap, 40)), o)
	}
}

func (t *matchView) drawRung(f *ui.Frame, r paint.Rect, o opponent) {
	choose := func() { t.setMatch(o, t.human) }
	button := r.CutLeft(128, ui.Pad).Centre().Box(128, 32)
	f.Button(button, ui.Button{ID: ui.Named("opponent." + string(o)), Label: o.name(), Chosen: o == t.opponent, Click: choose})
	about, style := words.Get("match.about-"+string(o)), f.Sans(ui.Body)
	switch graded := t.strengths.of(o, t.yours()); {
	case graded == nil && o == yourPlayer:
		best, _ := ladderColumns(&r)
		f.Label(best, words.Get("match.grading"), f.Quiet(ui.Body))
	case graded == nil:
	case graded.err != nil:
		about, style = words.Get("match.yours-fails"), style.In(f.Loss.Ink)
	default:
		drawStrength(f, &r, graded.report, o == yourPlayer)
	}
	f.Middle(r, about, style)
}

// drawStrength draws a report's figures at the right of row, and takes them off row.
func drawStrength(f *ui.Frame, row *paint.Rect, report *grade.Report, isYours bool) {
	best, worst := ladderColumns(row)
	fill, style := f.Edge, f.Sans(ui.Body)
	if isYours {
		fill, style = f.Result.Fill, f.Bold(ui.Body).In(f.OnFill)
	}
	bar := best.Centre().Box(best.W, 26)
	bar = bar.CutLeft(max(bar.W*report.Share(), 60), 0)
	f.Round(bar, 4, fill)
	f.Label(bar.Inset(ui.Snug, 0), player.Percentage(report), style)
	for side, box := range worst {
		margin, hue := report.Worst[side].Margin, f.Accent
		if margin < 0 {
			hue = f.Loss
		}
		f.Label(box, words.Signed(margin), f.Bold(ui.Body).In(hue.Ink).Righted())
	}
}
