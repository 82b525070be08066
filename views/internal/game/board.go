package game

import (
	"cmp"
	"math/bits"
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// DiscSize is a disc's share of its square.
const DiscSize = 0.72

// DrawBoard draws the board alone, as tall as r.
func (c *Column) DrawBoard(f *ui.Frame, r paint.Rect) {
	felt := bitview.Felt(f, r, c.Size)
	for square := range c.Size.Squares(c.Size.All()) {
		c.drawSquare(f, felt, square)
	}
	if c.game.IsTrial() {
		f.Outline(felt.Inset(-1, -1), 9, 2.5, f.Mask.Fill)
	}
	switch {
	case c.game.editing:
	case c.Overlay != nil:
		c.Overlay(f, felt)
	case c.game.IsTrial():
		c.drawDifferences(f, felt)
	}
}

func (c *Column) drawSquare(f *ui.Frame, felt paint.Rect, square othello.Move) {
	box := bitview.Square(felt, c.Size, square)
	bit, centre := c.Size.Bit(square), box.Centre()
	disc := centre.Box(box.W*DiscSize, box.W*DiscSize)
	legal := c.Legal()&bit != 0 && c.Pending == othello.Pass && !c.game.editing && !c.Still
	guess, ink := cmp.Or(c.Guess, &Guess{}), f.FeltInk
	if guess.Squares&bit != 0 {
		ink = f.OnFill
		f.Round(box.Inset(ui.Hair, ui.Hair), 6, f.Result.Fill)
	}
	const leastBesideDisc = 70 // on a smaller square, a disc would cover half of the number
	if c.Size == othello.Four && !c.Unnumbered && (box.W >= leastBesideDisc || (c.Black|c.White)&bit == 0) {
		f.Write(strconv.Itoa(bits.TrailingZeros64(c.spelled(bit))), box.X+4, box.Y+9, f.Mono(ui.Tiny).In(ink))
	}
	switch {
	case (c.Black|c.White)&bit != 0:
		c.drawDisc(f, disc, square)
		if legal { // only a learner's rule offers a square that is taken
			f.Round(centre.Box(4+box.W/9, 4+box.W/9), 7, f.Felt)
		}
	case square == c.Pending || square == c.Probed:
		f.Round(disc, disc.W, bitview.DiscColor(f, c.Turn).Fade(0.35))
		f.Outline(disc, disc.W, 3, bitview.DiscColor(f, c.Turn))
	case legal && f.Pointing(box):
		f.Round(disc, disc.W, bitview.DiscColor(f, c.Turn).Fade(0.45))
	case legal:
		f.Round(centre.Box(4+box.W/9, 4+box.W/9), 7, f.FeltInk)
	}
	if guess.Wrong&bit != 0 {
		bitview.Strike(f, box.Inset(box.W/10, box.W/10))
	}
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	region := ui.Region{ID: ui.Named(square.String()), Rect: box, Squares: bit}
	if c.paints() {
		region.Group, region.On, region.Paint = "board", guess.Squares&bit != 0, func(on bool) { guess.Paint(bit, on) }
	} else {
		region.TabStop, region.Click = legal || c.game.editing, func() { c.Click(square) }
	}
	f.Add(region)
}

func (c *Column) drawDisc(f *ui.Frame, disc paint.Rect, square othello.Move) {
	side := othello.Black
	if c.White&c.Size.Bit(square) != 0 {
		side = othello.White
	}
	if c.Turning&c.Size.Bit(square) != 0 && c.Phase < 1 {
		bitview.Turning(f, disc, side, c.Phase)
		return
	}
	f.Round(disc, disc.W, bitview.DiscColor(f, side))
	if square == c.Last {
		f.Round(disc.Centre().Box(8, 8), 4, f.DiscRim)
	}
}
