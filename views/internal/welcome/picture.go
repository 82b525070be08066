package welcome

import (
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	nameWidth, hexWidth  = 64, 96
	bitHeight, hexHeight = 34, 26
)

// drawPicture draws the board above its two words.
func (s *Screen) drawPicture(f *ui.Frame, r paint.Rect) {
	legend, style := words.Get("welcome.legend"), f.Quiet(ui.Body).Centred()
	f.Paragraph(r.CutBottom(f.Height(legend, r.W, style), ui.Pad), legend, style)
	white := r.CutBottom(bitHeight+hexHeight+ui.Tight, ui.Pad)
	black := r.CutBottom(bitHeight+hexHeight+ui.Tight, ui.Hair)
	grid := bitview.Grid{X: r.X + nameWidth, W: r.W - nameWidth - hexWidth, Bits: 16}
	names := r.CutBottom(18, ui.Pad)
	bitview.SquareNames(f, grid, names)
	f.Label(names.CutRight(hexWidth-ui.Wide, 0), words.Get("welcome.hex"), f.Quiet(ui.Small).Centred())
	s.drawWord(f, grid, black, othello.Black, s.before.Black, s.after.Black)
	s.drawWord(f, grid, white, othello.White, s.before.White, s.after.White)
	s.drawTurn(f, r.CutBottom(30, ui.Snug))
	s.Held().Draw(f, r)
}

// board is the game's board, with none of a column's controls, keys or menus.
type board struct {
	screen.Idle
	of *Screen
}

func (b board) Cells() int                { return othello.Four.Cells() }
func (b board) Click(square othello.Move) { b.of.play(square) }

func (b board) Draw(f *ui.Frame, r paint.Rect) {
	s := b.of
	c := s.game.Column()
	c.Unnumbered, c.OnMove = true, s.play
	c.Turning, c.Phase = s.flipped(), s.phase(0, turnTime)
	c.Overlay = func(f *ui.Frame, felt paint.Rect) {
		for square := range c.Size.Squares(s.before.Black ^ s.after.Black | s.before.White ^ s.after.White) {
			box := bitview.Square(felt, c.Size, square)
			ring := box.Inset(box.W/10, box.H/10)
			f.Outline(ring, ring.W, 3.5, f.Result.Fill.Fade(s.phase(turnTime, lightTime)))
		}
	}
	c.DrawBoard(f, r)
}

// drawTurn says whose move it is, or how the game has ended.
func (s *Screen) drawTurn(f *ui.Frame, r paint.Rect) {
	p := s.game.Position()
	if !p.Over() {
		f.Label(r, words.Get("game.to-move", words.Side(p.Turn)), f.Sans(ui.Large).Centred())
		return
	}
	black, white := p.Count()
	text, again := words.Get("welcome.over", words.Int(black), words.Int(white)), words.Get("welcome.again")
	r = r.Centre().Box(f.Width(text, f.Sans(ui.Large))+ui.Wide+f.ButtonWidth(again), r.H)
	f.ButtonRight(&r, ui.Button{ID: ui.Named("new"), Label: again, Click: s.restart})
	f.Label(r, text, f.Sans(ui.Large))
}

// drawWord draws a colour's word as bits, with a hex digit under each four. What the last move changed is lit.
func (s *Screen) drawWord(f *ui.Frame, grid bitview.Grid, r paint.Rect, side othello.Side, before, word uint64) {
	name, light := side.String(), s.phase(turnTime, lightTime)
	if light == 0 {
		word = before
	}
	changed, row := before^word, r.CutTop(bitHeight, ui.Tight)
	f.Label(row, name, f.MonoBold(ui.Heading))
	for bit := range 16 {
		cell, square := grid.Cell(row, bit), uint64(1)<<bit
		bitview.Bit(f, cell, word, bit, f.Input.Fill)
		if changed&square != 0 {
			drawLit(f, cell, words.Int(int(word>>bit&1)), light)
		}
		bitview.Link(f, ui.ID{Name: name + ".bit", Index: bit}, cell, square)
	}

	const prefix = len("0x")
	hex, style := words.Hex(othello.Four, word), f.Mono(ui.Heading)
	whole := row.CutRight(hexWidth-ui.Wide, 0).Inset(0, ui.Hair)
	f.Write(hex[:prefix], whole.X, whole.Centre().Y, style.In(f.Muted))
	whole.CutLeft(f.Width(hex[:prefix], style)+ui.Hair, 0)
	for i, digit := range hex[prefix:] {
		low := 12 - 4*i
		squares, group := uint64(0xf)<<low, grid.Span(r, low, 4)
		f.Fill(paint.Rect{X: group.X + ui.Tight, Y: group.Y, W: group.W - 2*ui.Tight, H: 1}, f.Edge)
		under := group.Centre().Add(0, ui.Hair).Box(hexHeight, hexHeight-ui.Tight)
		for place, box := range []paint.Rect{under, whole.Column(i, 4, 1)} {
			f.Label(box, string(digit), f.Mono(ui.Heading).Centred())
			if changed&squares != 0 {
				drawLit(f, box, string(digit), light)
			}
			bitview.Link(f, ui.ID{Name: name + ".digit", Index: 4*place + i}, box, squares)
		}
	}
}

// drawLit fades a changed digit in over the plain one.
func drawLit(f *ui.Frame, box paint.Rect, digit string, light float64) {
	f.Round(box, 4, f.Result.Fill.Fade(light))
	f.Label(box, digit, f.MonoBold(ui.Heading).In(f.OnFill.Fade(light)).Centred())
}
