package toy

import (
	"slices"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func (b wordBoard) discOn(square othello.Move) paint.Rect {
	return b.disc(bitview.Square(b.felt, b.size, square).Centre())
}

// drawPosition draws the discs of the page's board. Some of them are turning over.
func (t *Toy) drawPosition(f *ui.Frame, b wordBoard, turning uint64, phase float64) {
	p := t.model.Position
	for side, discs := range []uint64{p.Black, p.White} {
		for square := range p.Size.Squares(discs) {
			disc, colour := b.discOn(square), othello.Side(side)
			if turning&p.Size.Bit(square) != 0 {
				bitview.Turning(f, disc, colour.Other(), phase)
			} else {
				f.Round(disc, disc.W, bitview.DiscColor(f, colour))
			}
		}
	}
}

// drawPlaced draws the new disc, hollow unless it captures.
func (t *Toy) drawPlaced(f *ui.Frame, b wordBoard, captures bool) {
	disc, colour := b.discOn(t.model.Placed(t.now.setting)), bitview.DiscColor(f, t.model.Position.Turn)
	if captures {
		f.Round(disc, disc.W, colour)
		return
	}
	f.Round(disc, disc.W, colour.Fade(0.35))
	f.Outline(disc, disc.W, 3, colour)
}

// offerSquares links the board's squares to their bits, and lets those of the handle "square" take the new disc.
func (t *Toy) offerSquares(f *ui.Frame, b wordBoard, place func(cell int)) {
	size := t.model.Size()
	for cell := range size.Cells() {
		square := size.AtCell(cell)
		region := ui.Region{ID: handleID("square", cell), Rect: bitview.Square(b.felt, size, square), Squares: size.Bit(square)}
		if slices.Contains(t.model.Handle("square").Choices, cell) {
			region.TabStop, region.Click = true, func() { place(cell) }
		}
		if region.Click != nil && f.Pointing(region.Rect) && square != t.model.Placed(t.now.setting) {
			disc := b.discOn(square)
			f.Round(disc, disc.W, bitview.DiscColor(f, t.model.Position.Turn).Fade(0.3))
		}
		if f.Lit&region.Squares != 0 {
			f.Outline(region.Rect.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
		}
		f.Add(region)
	}
}

// drawAtOnce draws a word's 1s as discs at once, for a toy whose motion is too long for them to grow in.
func (b wordBoard) drawAtOnce(f *ui.Frame, word uint64, colour paint.Color) {
	b.drawDiscs(f, colour, func(bit int) float64 { return float64(word >> bit & 1) })
}
