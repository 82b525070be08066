package player

import (
	"fmt"
	"slices"
	"time"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// standing is a place on the ladder. Between two whole ranks, the row is on its way.
type standing struct {
	rank  float64 // how many of ours come before it
	share float64 // of the choices in which it picks a best move
}

// standingOf puts a player after those of ours that it equals.
func standingOf(report *grade.Report, ladder []*grade.Report) standing {
	rank := slices.IndexFunc(ladder, func(ours *grade.Report) bool { return ours.Best > report.Best })
	if rank < 0 {
		rank = len(ladder)
	}
	return standing{float64(rank), report.Share()}
}

// climb moves the learner's row from one standing to the next.
type climb struct {
	from, to standing
	left     time.Duration
}

const climbTime = 400 * time.Millisecond

func (c *climb) aim(to standing, atOnce bool) {
	if to == c.to {
		return
	}
	*c = climb{from: c.now(), to: to, left: climbTime}
	if atOnce {
		c.left = 0
	}
}

func (c *climb) isMoving() bool { return c.left > 0 }

func (c *climb) tick(dt time.Duration) { c.left = max(c.left-dt, 0) }

func (c *climb) now() standing {
	rest := paint.Ease(float64(c.left) / float64(climbTime))
	return standing{c.to.rank + (c.from.rank-c.to.rank)*rest, c.to.share + (c.from.share-c.to.share)*rest}
}

// Percentage writes a player's share of best moves. It never rounds up to 100, which only a perfect player earns.
func Percentage(report *grade.Report) string {
	if report.Best == report.Choices {
		return words.Get("player.percent", "100")
	}
	return words.Get("player.percent", fmt.Sprintf("%.1f", min(100*report.Share(), 99.9)))
}

// rung is one row of the ladder.
type rung struct {
	id      ui.ID
	name    string
	ours    *grade.Player // nil for the learner's
	report  *grade.Report // nil if there are no figures
	share   float64
	isStale bool
}

func (v *View) drawLadder(f *ui.Frame, r paint.Rect) {
	g := &v.grader
	v.drawScore(f, r.CutTop(28, ui.Hair))
	v.drawSides(f, r.CutTop(24, ui.Tight))
	v.drawProgress(f, r.CutBottom(24, ui.Hair))
	ours, yours := grade.Ours(), v.climb.now()
	row := func(place float64) paint.Rect {
		first := r.Row(0, len(ours)+1, 0)
		return first.Moved(0, first.H*place)
	}
	shown := v.story()
	for i, player := range ours {
		next := rung{id: ui.Named("rung." + player.ID), name: words.Player(player), ours: player}
		if g.ground != nil {
			next.report, next.share = g.ground.ladder[i], g.ground.ladder[i].Share()
		}
		v.drawRung(f, row(float64(i)+paint.Clamp01(float64(i+1)-yours.rank)), next, shown != nil && shown.player == player)
	}
	mine := rung{id: ui.Named("rung.yours"), name: words.Get("player.yours"), share: yours.share, isStale: g.isStale()}
	if g.latest != nil {
		mine.report = g.latest.report
	}
	v.drawRung(f, row(yours.rank), mine, shown != nil && shown.isYours())
}

// drawScore writes the learner's count of best moves.
func (v *View) drawScore(f *ui.Frame, r paint.Rect) {
	g, text, style := &v.grader, words.Get("player.ungraded"), f.Bold(ui.Heading)
	switch {
	case g.latest != nil && g.latest.report != nil:
		text = words.Get("player.score", words.Int(g.latest.report.Best), words.Int(g.latest.report.Choices))
	case g.latest != nil:
		text = words.Get("player.failed")
	}
	if g.isStale() {
		style = style.In(f.Muted)
	}
	for _, size := range []float64{ui.Large, ui.Body} {
		if f.Width(text, style) > r.W {
			style.Size = size
		}
	}
	f.Label(r, text, style)
}

func (v *View) drawSides(f *ui.Frame, r paint.Rect) {
	for _, side := range []othello.Side{othello.White, othello.Black} {
		f.Button(r.CutRight(58, ui.Tight), ui.Button{
			ID: ui.Named("as." + side.String()), Label: words.Side(side), Chosen: side == v.side, Click: func() { v.show(v.ours, side) },
		})
	}
	f.Label(r.Inset(ui.Tight, 0), words.Get("player.worst-as"), f.Quiet(ui.Small).Righted())
}

// drawProgress says how the grading stands.
func (v *View) drawProgress(f *ui.Frame, r paint.Rect) {
	g := &v.grader
	toggle := ui.Button{ID: ui.Named("halt"), Label: words.Get("player.stop"), Click: func() { g.attempt.halted = !g.attempt.halted }}
	switch {
	case g.isStuck() && g.attempt.halted:
		toggle.Label = words.Get("player.resume")
		f.ButtonRight(&r, toggle)
		f.Label(r, words.Get("player.stopped"), f.Quiet(ui.Small))
	case g.isStalled():
		f.ButtonRight(&r, toggle)
		f.Label(r, words.Get("player.stalled", words.Int(g.percent)), f.Sans(ui.Small))
	case g.isSlow() && !g.reading:
		f.ButtonRight(&r, toggle)
		f.Label(r.CutLeft(92, ui.Tight), words.Get("player.grading", words.Int(g.percent)), f.Sans(ui.Small))
		f.Progress(r.Centre().Box(r.W-ui.Gap, ui.Gap), g.percent)
	case g.isStale() && g.latest != nil:
		f.Label(r, words.Get("player.stale"), f.Quiet(ui.Small))
	case g.isStale():
		f.Label(r, words.Get("player.not-running"), f.Quiet(ui.Small))
	case v.isTask:
		f.Hint(r, words.Get("challenge.ladder-hint"))
	default:
		f.Hint(r, words.Get("player.hint"))
	}
}

func (v *View) drawRung(f *ui.Frame, r paint.Rect, rung rung, isShown bool) {
	const nameWidth, marginWidth, tallestBar = 98, 34, 28
	whole := r.Inset(-ui.Snug, 1)
	switch {
	case isShown:
		f.Round(whole, 6, f.Cell)
		f.Outline(whole, 6, 1, f.Edge)
	case f.Pointing(whole):
		f.Round(whole, 6, f.Cell)
	}
	f.Add(ui.Region{ID: rung.id, Rect: whole, TabStop: true, Click: func() { v.show(rung.ours, v.side) }})
	name, fill, figure := f.Sans(ui.Body), f.Edge, f.Sans(ui.Small)
	switch {
	case rung.isStale:
		name = f.Bold(ui.Body).In(f.Result.Ink)
		fill = f.Panel.Mix(f.Result.Fill, 0.25)
		figure = f.Bold(ui.Small)
	case rung.ours == nil:
		name, fill, figure = f.Bold(ui.Body).In(f.Result.Ink), f.Result.Fill, f.Bold(ui.Small).In(f.OnFill)
	}
	f.Label(r.CutLeft(nameWidth, ui.Tight), rung.name, name)
	margin := r.CutRight(marginWidth, ui.Tight)
	if rung.report == nil {
		f.Label(r.Inset(ui.Gap, 0), words.Get("player.no-grade"), f.Quiet(ui.Small))
		return
	}
	worst := rung.report.Worst[v.side].Margin
	f.Label(margin, words.Signed(worst), f.Bold(ui.Large).In(bitview.ValueHue(f, worst).Ink).Righted())
	bar := r.Centre().Box(r.W, min(r.H-ui.Pad+ui.Hair, tallestBar))
	text := Percentage(rung.report)
	filled := bar.CutLeft(bar.W*rung.share, 0)
	f.Round(filled, 4, fill)
	if f.Width(text, figure)+2*ui.Gap > filled.W {
		f.Label(bar.Inset(ui.Gap, 0), text, figure.In(f.Text))
		return
	}
	f.Label(filled.Inset(ui.Gap, 0), text, figure)
}
