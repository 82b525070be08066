package toy

import (
	"slices"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func (t *Toy) discBox(felt paint.Rect, square othello.Move) paint.Rect {
	return wordBoard{felt, t.model.Size()}.disc(bitview.Square(felt, t.model.Size(), square).Centre())
}

// drawPosition draws the discs of the page's board. Some of them are turning over.
func (t *Toy) drawPosition(f *ui.Frame, felt paint.Rect, turning uint64, phase float64) {
	p := t.model.Position
	for side, discs := range []uint64{p.Black, p.White} {
		for square := range p.Size.Squares(discs) {
			disc, colour := t.discBox(felt, square), othello.Side(side)
			if turning&p.Size.Bit(square) != 0 {
				bitview.Turning(f, disc, colour.Other(), phase)
			} else {
				f.Round(disc, disc.W, bitview.DiscColor(f, colour))
			}
		}
	}
}

// drawTried draws the mover's disc on a square where it has not been played.
func (t *Toy) drawTried(f *ui.Frame, felt paint.Rect, square othello.Move) {
	disc, colour := t.discBox(felt, square), bitview.DiscColor(f, t.model.Position.Turn)
	f.Round(disc, disc.W, colour.Fade(0.35))
	f.Outline(disc, disc.W, 3, colour)
}

// offerSquares links the board's squares to their bits, and lets those of the handle "square" take the new disc.
func (t *Toy) offerSquares(f *ui.Frame, felt paint.Rect, place func(cell int)) {
	size := t.model.Size()
	for cell := range size.Cells() {
		square := size.AtCell(cell)
		region := ui.Region{ID: handleID("square", cell), Rect: bitview.Square(felt, size, square), Squares: size.Bit(square)}
		if slices.Contains(t.model.Handle("square").Choices, cell) {
			region.TabStop, region.Click = true, func() { place(cell) }
		}
		if region.Click != nil && f.Pointing(region.Rect) && square != t.model.Placed(t.now.setting) {
			disc := t.discBox(felt, square)
			f.Round(disc, disc.W, bitview.DiscColor(f, t.model.Position.Turn).Fade(0.3))
		}
		if f.Lit&region.Squares != 0 {
			f.Outline(region.Rect.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
		}
		f.Add(region)
	}
}
