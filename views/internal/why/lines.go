package why

import (
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	labelHeight = 18 // under a small board
	factHeight  = 39
)

// Draw implements screen.Screen.
func (m *Mistake) Draw(f *ui.Frame, r paint.Rect) {
	if m.stepper != nil {
		m.stepper.Draw(f, r)
		return
	}
	heading := f.Card(r.CutTop(92, ui.Gap), ui.Margin, ui.Gap)
	title := heading.CutTop(30, ui.Tight)
	m.exit.draw(f, &title)
	played, best := m.lines[playedLine], m.lines[bestLine]
	f.Label(title, m.headline(), f.Bold(ui.Title))
	f.Paragraph(heading, words.Get("why.about", words.Move(played.Moves[0]), words.Move(best.Moves[0])), f.Quiet(ui.Small))
	for which := range m.lines {
		m.drawLine(f, f.Card(r.Column(which, len(m.lines), ui.Gap), ui.Wide, ui.Gap), which)
	}
}

// headline gives the cost of the move, and the reply that punishes it.
func (m *Mistake) headline() string {
	l := m.lines[playedLine]
	next, key, reply := l.after[0], "why.costs", othello.Pass
	switch {
	case next.Over():
		key = "why.costs-end"
	case next.MustPass():
		key = "why.costs-pass"
	case len(l.Moves) > 1:
		key, reply = "why.costs-reply", l.Moves[1]
	}
	cost := words.Int(m.lines[bestLine].Value - l.Value)
	return words.Get(key, words.Side(l.from.Turn), words.Move(l.Moves[0]), cost, words.Side(next.Turn), words.Move(reply))
}

func (m *Mistake) drawLine(f *ui.Frame, r paint.Rect, which int) {
	l, title := m.lines[which], r.CutTop(28, ui.Snug)
	value := f.Bold(ui.Heading).In(bitview.ValueHue(f, l.Value).Ink)
	f.Label(title.CutRight(40, 0), words.Signed(l.Value), value.Righted())
	key := [...]string{"why.played", "why.best"}[which]
	f.Label(title, words.Get(key, words.Move(l.Moves[0]), l.outcome()), f.Bold(ui.Large))

	facts, bestFacts := l.facts(m.ply), m.lines[bestLine].facts(m.ply)
	table := r.CutBottom(factHeight*float64(len(facts)), ui.Gap)
	f.Fill(paint.Rect{X: r.X, Y: table.Y - ui.Snug, W: r.W, H: 1}, f.Edge)
	for i, fact := range facts {
		fact.draw(f, table.Row(i, len(facts), 0), fact.merit < bestFacts[i].merit)
	}

	const fewestColumns = 2
	boards := max(len(m.lines[playedLine].Moves), len(m.lines[bestLine].Moves))
	columns, side := bitview.BoardGrid(r, boards, fewestColumns, labelHeight, r.W)
	for ply := range l.Moves {
		cell := r.Column(ply%columns, columns, 0)
		top := r.Y + ui.Tight + float64(ply/columns)*(side+labelHeight+ui.Gap)
		m.drawMove(f, paint.Rect{X: cell.Centre().X - side/2, Y: top, W: side, H: side}, which, ply)
	}
}

func (m *Mistake) drawMove(f *ui.Frame, box paint.Rect, which, ply int) {
	l := m.lines[which]
	bitview.Position(f, box, l.after[ply], l.Moves[ply])
	ring := box.Inset(-3, -3)
	switch {
	case which == m.line && ply == m.ply:
		f.Outline(ring, 7, 2.5, f.Result.Ink)
	case ply == l.reach(m.ply): // its twin, where the other line's stable discs are counted
		f.Outline(ring, 7, 1.2, f.Muted)
	case f.Pointing(box):
		f.Outline(ring, 7, 1.2, f.Text)
	}
	label, style := l.label(ply), f.Mono(ui.Tiny).In(f.Muted)
	if box.W < 50 {
		label = words.Move(l.Moves[ply])
	}
	switch {
	case which == playedLine && ply == 0:
		label, style = words.Get("why.bad", label), f.MonoBold(ui.Tiny).In(f.Loss.Ink)
	case which == playedLine && ply == 1 && l.Moves[ply] != othello.Pass:
		label, style = words.Get("why.good", label), f.MonoBold(ui.Tiny)
	}
	f.Label(paint.Rect{X: box.X - ui.Snug, Y: ring.Bottom(), W: box.W + ui.Pad, H: labelHeight - 2}, label, style.Centred())
	id := ui.ID{Name: [...]string{"played", "best"}[which], Index: ply}
	f.Add(ui.Region{ID: id, Rect: box, Squares: l.from.Size.Bit(l.Moves[ply]), Click: func() { m.choose(which, ply) }})
}

func (x fact) draw(f *ui.Frame, r paint.Rect, worse bool) {
	title, style := r.CutTop(17, 0), f.Sans(ui.Body)
	if worse {
		style = style.In(f.Loss.Ink)
		f.Label(title.CutRight(44, 0), words.Get("why.worse"), f.Bold(ui.Tiny).In(f.Loss.Ink).Righted())
	}
	f.Label(title, x.title, f.Quiet(ui.Small))
	f.Label(r.CutTop(19, 0), x.text, style)
}
