package toy

import (
	"math/bits"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// The room above the difference for the borrow's hops, and below it for what became of its columns.
const hopsHeight, bracesHeight = 34, 36

const sumHeight = 130

func drawBorrow(t *Toy, f *ui.Frame, r paint.Rect) {
	rowHeight := float64(entryHeight * othello.Four.Cells() / t.model.Bits) // a byte's cells are twice as wide
	height := namesHeight + hopsHeight + bracesHeight + float64(2+len(t.model.Rows))*(rowHeight+entryGap) + remarkHeight
	if t.model.Bits == othello.Four.Cells() {
		boards := min(r.H-height-ui.Margin, r.W/2)
		r = r.Centre().Box(r.W, boards+ui.Margin+height)
		t.drawBorrowBoards(f, r.CutTop(boards, ui.Margin))
	} else {
		sum := min(r.H-height-ui.Margin, sumHeight)
		r = r.Centre().Box(r.W, sum+ui.Margin+height)
		t.drawBorrowSum(f, r.CutTop(sum, ui.Margin))
	}
	l, pending := t.ledgerIn(r), t.unborrowed()
	l.drawNames(f, r.CutTop(namesHeight, 0))
	l.draw(f, r.CutTop(rowHeight, entryGap+hopsHeight), entry{label: "x", bits: t.now.word("x"), hue: f.Input, handle: "x"})
	row := r.CutTop(rowHeight, ui.Tight)
	l.draw(f, row, entry{label: "x - 1", bits: t.now.word("result"), hue: f.Accent, pending: pending})
	t.drawHops(f, l.grid, row)
	braces := r.CutTop(bracesHeight, ui.Tight)
	for _, shown := range t.model.Rows {
		e := entry{label: shown.Label, hue: f.Result, pending: pending}
		l.drawValue(f, r.CutTop(rowHeight, entryGap), e, t.now.values[shown.Label])
	}
	if pending == 0 {
		t.drawBraces(f, l.grid, braces)
		drawRemark(f, r, t.borrowRemark())
	}
}

// borrowed is the number of columns that the subtraction changes.
func (t *Toy) borrowed() int { return bits.Len64(t.now.word("borrows") | 1) }

// borrowFront is how many columns the borrow has come from the right, with their fractions.
func (t *Toy) borrowFront() float64 {
	const leastColumns = 5 // a short borrow is over sooner, and does not crawl
	return t.phase() * float64(max(t.borrowed(), leastColumns))
}

// unborrowed returns the columns of the difference that are not known yet.
func (t *Toy) unborrowed() uint64 {
	if t.borrowFront() >= float64(t.borrowed()) {
		return 0
	}
	return ^uint64(0) << int(t.borrowFront())
}

// drawHops draws the borrow as an arc from each 0 to its left-hand neighbour.
func (t *Toy) drawHops(f *ui.Frame, grid bitview.Grid, row paint.Rect) {
	const pieces, rise, ball = 10, 22, 12
	hops := t.borrowed() - 1
	if t.now.word("x") == 0 { // the last hop leaves the word
		hops++
	}
	at := func(columns float64) paint.Point {
		bit := int(columns)
		part := columns - float64(bit)
		return grid.Cell(row, bit).At(0.5, 0).Toward(grid.Cell(row, bit+1).At(0.5, 0), part).Add(0, -ui.Tight-rise*4*part*(1-part))
	}
	reached := min(t.borrowFront(), float64(hops))
	for piece := 0.0; piece/pieces < reached; piece++ {
		f.Line(at(piece/pieces), at(min((piece+1)/pieces, reached)), 2.5, f.Accent.Ink)
	}
	f.Round(at(reached).Add(0, -ui.Tight).Box(ball, ball), ball, f.Accent.Ink)
}

// drawBraces names the three parts of the difference: what stays, the lowest 1, and the 0s to its right.
func (t *Toy) drawBraces(f *ui.Frame, grid bitview.Grid, r paint.Rect) {
	line := r.CutTop(ui.Hair, ui.Tight)
	brace := func(low, count int, text string, hue ui.Hue) {
		if count == 0 {
			return
		}
		span := grid.Span(line, low, count)
		f.Fill(span, hue.Ink)
		f.Label(paint.Rect{X: span.X - ui.Tight, Y: r.Y, W: span.W + ui.Gap, H: 18}, text, f.Sans(ui.Small).In(hue.Ink).Centred())
	}
	zeros := min(bits.TrailingZeros64(t.now.word("x")), grid.Bits)
	brace(0, zeros, words.Get("borrow.filled"), f.Accent)
	if zeros < grid.Bits {
		brace(zeros, 1, words.Get("borrow.cleared"), f.Loss)
		brace(zeros+1, grid.Bits-zeros-1, words.Get("borrow.kept"), f.Input)
	}
}

func (t *Toy) borrowRemark() string {
	x, zeros := t.now.word("x"), t.borrowed()-1
	sum := words.Get("borrow.sum", words.Int(int(x)), words.Int(int(t.now.word("result"))))
	switch {
	case x == 0:
		return words.Get("borrow.wraps", words.Int(int(t.now.word("result"))))
	case zeros == 0:
		return words.Get("borrow.none", sum)
	}
	return words.Count("borrow.passes", zeros, sum)
}

// drawBorrowSum writes the subtraction large and in decimal, where a byte has no boards to show.
func (t *Toy) drawBorrowSum(f *ui.Frame, r paint.Rect) {
	sum := words.Get("borrow.large", words.Int(int(t.now.word("x"))), words.Int(int(t.now.word("result"))))
	f.Label(r, sum, f.Bold(min(r.H/2, 64)).Centred())
}

// drawBorrowBoards draws x beside the last word that follows from it.
func (t *Toy) drawBorrowBoards(f *ui.Frame, r paint.Rect) {
	const titleHeight = 24
	label, word, hue := "x - 1", t.now.word("result"), f.Accent
	for _, row := range t.model.Rows {
		value, known := t.now.values[row.Label]
		if known && !value.Type.IsArray() && value.Type.Width == t.model.Bits {
			label, word, hue = row.Label, value.Bits, f.Result
		}
	}
	r = r.Centre().Box(min(r.W, 2*r.H+ui.Margin), r.H)
	board := func(column int, title string, hue ui.Hue) wordBoard {
		box := r.Column(column, 2, 0)
		f.Label(box.CutBottom(titleHeight, ui.Tight).Moved(ui.Snug, 0), title, f.Mono(ui.Large).In(hue.Ink).Centred())
		return drawFelt(f, box, othello.Four)
	}
	given, outcome := board(0, "x", f.Input), board(1, label, hue)
	given.drawAtOnce(f, t.now.word("x"), f.BlackDisc)
	given.link(t, f, "x")
	outcome.drawAtOnce(f, word&^t.unborrowed(), hue.Fill)
	outcome.link(t, f, "result")
}
