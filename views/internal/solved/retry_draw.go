package solved

import (
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *retryView) Draw(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Margin, ui.Pad)
	t.drawButtons(f, r.CutBottom(32, ui.Pad))
	f.Label(r.CutTop(30, ui.Hair), t.goal(), f.Bold(ui.Title))
	f.Label(r.CutTop(20, ui.Pad), words.Get("retry.kept")+" "+words.Get("solve.rule-"+t.scoring.String()), f.Quiet(ui.Body))
	tries := t.tries()
	t.drawEndings(f, r.CutTop(min(r.H/2, 290), ui.Pad))
	text, hue := t.remark(f, tries)
	f.Callout(r.CutTop(48, ui.Pad), text, hue, ui.Body)
	t.drawTries(f, r, tries)
}

func (t *retryView) drawButtons(f *ui.Frame, r paint.Rect) {
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("retry.leave"), Label: words.Get("retry.leave"), Click: t.leave})
	if t.game.Played() > 0 {
		isOver := t.game.Position().Over()
		f.ButtonRight(&r, ui.Button{ID: ui.Named("retry.restart"), Label: words.Get("retry.restart"), Main: isOver, Click: t.restart})
	}
	if t.canHint() {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("retry.hint"), Label: words.Get("retry.hint"), Click: t.hint})
	}
}

// forHuman returns a verdict's value for the user's side.
func (t *retryView) forHuman(v *solve.Verdict) int {
	if v.Position.Turn != t.human() {
		return -v.Value
	}
	return v.Value
}

func (t *retryView) goal() string {
	side, start := words.Side(t.human()), t.known[t.original.Start]
	switch {
	case start == nil:
		return words.Get("retry.goal-unknown", side)
	case t.forHuman(start) > 0:
		return words.Get("retry.goal-win", side, words.Int(t.forHuman(start)))
	case t.forHuman(start) < 0:
		return words.Get("retry.goal-loss", side, words.Int(-t.forHuman(start)))
	}
	return words.Get("retry.goal-draw", side)
}

// drawEndings sets where the game ended beside where best play ends, and where this try does if it is played on perfectly.
func (t *retryView) drawEndings(f *ui.Frame, r paint.Rect) {
	type ending struct {
		title string
		board *othello.Position // nil while it is being solved
	}
	endOf := func(v *solve.Verdict) *othello.Position {
		if v == nil {
			return nil
		}
		return &v.End
	}
	endings := []ending{
		{"retry.game", new(t.original.End())}, {"retry.best", endOf(t.known[t.original.Start])}, {"retry.heading", endOf(t.verdict())},
	}
	if t.game.Position().Over() {
		endings[2].title = "retry.yours"
	}
	for i, e := range endings {
		box := r.Column(i, len(endings), ui.Wide)
		f.Label(box.CutTop(22, ui.Snug), words.Get(e.title), f.Bold(ui.Body).Centred())
		if e.board == nil {
			drawWaiting(f, box)
			continue
		}
		side := min(box.W, box.H-30)
		bitview.Position(f, box.CutTop(side, ui.Snug).Centre().Box(side, side), *e.board, othello.Pass)
		f.Label(box.CutTop(22, 0), discs(*e.board), f.Sans(ui.Body).Centred())
	}
}

func discs(p othello.Position) string {
	black, white := p.Count()
	if !p.Over() {
		return words.Get("retry.unfinished")
	}
	return words.Get("retry.discs", words.Int(black), words.Int(white))
}

// try is one of the user's moves, with what it gave away.
type try struct {
	played int // the moves before it
	move   othello.Move
	loss   int
}

// tries returns those of the user's moves on the board whose cost is known.
func (t *retryView) tries() (tries []try) {
	p := t.game.Start()
	for played, move := range t.game.Moves()[:t.game.Played()] {
		before, after := t.known[p], t.known[p.After(move)]
		if p.Turn == t.human() && move != othello.Pass && before != nil && after != nil {
			tries = append(tries, try{played, move, before.Value + after.Value})
		}
		p = p.After(move)
	}
	return tries
}

// remark says how the try is going.
func (t *retryView) remark(f *ui.Frame, tries []try) (string, ui.Hue) {
	start, now := t.known[t.original.Start], t.verdict()
	if start == nil || now == nil || len(tries) == 0 {
		return words.Get("retry.begin"), f.Input
	}
	last, lost := tries[len(tries)-1], t.forHuman(start)-t.forHuman(now)
	switch {
	case now.Position.Over() && lost == 0:
		return words.Get("retry.perfect", words.Verdict(*now)), f.Accent
	case now.Position.Over():
		return words.Get("retry.short", words.Verdict(*now), words.Int(lost)), f.Loss
	case last.loss > 0:
		return words.Get("retry.slipped", words.Move(last.move), words.Int(last.loss)), f.Loss
	}
	return words.Get("retry.held", words.Move(last.move)), f.Accent
}

// drawTries lists the user's moves. A click goes back to before one.
func (t *retryView) drawTries(f *ui.Frame, r paint.Rect, tries []try) {
	const across, pitch = 5, 38.0
	rows := (len(tries) + across - 1) / across
	r = r.CutTop(min(pitch*float64(rows), r.H), 0)
	for i, try := range tries {
		box := r.Row(i/across, rows, ui.Snug).Column(i%across, across, ui.Snug)
		f.Button(box, ui.Button{ID: ui.ID{Name: "retry.try", Index: i}, Click: func() { t.game.Jump(try.played) }})
		text, style := words.Get("retry.try-best", words.Move(try.move)), f.Sans(ui.Body)
		if try.loss > 0 {
			text, style = words.Get("retry.try-cost", words.Move(try.move), words.Int(try.loss)), f.Bold(ui.Body).In(f.Loss.Ink)
		}
		f.Label(box, text, style.Centred())
	}
}
