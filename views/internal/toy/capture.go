package toy

import (
	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rays"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// A capture plays in two parts: the rays grow, and then the discs turn.
const raysGrown = 0.5

func drawCapture(t *Toy, f *ui.Frame, r paint.Rect) {
	rows := len(t.model.Rows)
	if rows == 0 {
		rows = 2
	}
	t.drawCaptureWords(f, r.CutBottom(namesHeight+float64(rows)*entryPitch, ui.Gap))
	remark := r.CutBottom(remarkHeight, ui.Gap)
	b := drawFelt(f, r, t.model.Size())
	p, move, flips := t.model.Position, t.model.Placed(t.now.setting), t.now.word("flips")

	t.drawPosition(f, b, flips, paint.During(t.phase(), raysGrown, 1))
	for square := range p.Size.Squares(p.Legal() &^ p.Size.Bit(move)) {
		if t.model.Spec.Dots && flips == 0 { // after a move, they would be of a board that is gone
			disc := b.discOn(square)
			f.Round(disc.Centre().Box(disc.W/5, disc.W/5), disc.W, f.FeltInk)
		}
	}
	t.offerSquares(f, b, t.placeOrLift)
	if move == othello.Pass {
		drawRemark(f, remark, words.Get("capture.invite", words.Side(p.Turn)))
		return
	}
	t.drawPlaced(f, b, flips != 0)
	open := uint64(0)
	for _, ray := range rays.From(p, move) {
		if ray.Run != 0 {
			ray.Draw(f, b.felt, paint.During(t.phase(), 0, raysGrown))
		}
		open |= ray.Run &^ ray.Flips
	}
	if t.phase() >= raysGrown {
		drawRemark(f, remark, captureRemark(p, move, flips, open))
	}
}

// placeOrLift puts the new disc on a cell, or takes it back from there.
func (t *Toy) placeOrLift(cell int) {
	if cell == t.now.setting.Choice("square") {
		cell = toyspec.NoSquare
	}
	t.choose("square", cell)
}

// captureRemark says what a move captures, and why the discs in its open runs stay.
func captureRemark(p othello.Position, move othello.Move, flips, open uint64) string {
	list := func(squares uint64) string { return tutorials.SquareList(p.Size, squares) }
	own, opp := words.Get("colour."+p.Turn.String()), words.Get("colour."+p.Turn.Other().String())
	switch {
	case flips == 0 && open == 0:
		return words.Get("capture.alone", move.String(), opp)
	case flips == 0:
		return words.Get("capture.open", move.String(), own, list(open))
	case open == 0:
		return words.Get("capture.closed", move.String(), list(flips))
	}
	return words.Get("capture.both", move.String(), list(flips), own, list(open))
}

// drawCaptureWords draws the rows of the key show, or else both colours. Their bits change as the discs turn.
func (t *Toy) drawCaptureWords(f *ui.Frame, r paint.Rect) {
	l, start, values := t.ledgerIn(r), t.model.Values(t.model.Start), t.now.values
	if paint.During(t.phase(), raysGrown, 1) < 0.5 {
		values = start
	}
	l.drawNames(f, r.CutTop(namesHeight, 0))
	draw := func(label, name string) {
		e := entry{label: label, hue: f.Input, fresh: values[name].Bits ^ start[name].Bits}
		l.drawValue(f, r.CutTop(entryHeight, entryGap), e, values[name])
	}
	for _, row := range t.model.Rows {
		draw(row.Label, row.Label)
	}
	if len(t.model.Rows) == 0 {
		draw(othello.Black.String(), "blackAfter")
		draw(othello.White.String(), "whiteAfter")
	}
}
