package game

import (
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawWord draws one colour's word as hex, decimal and bits, each of which can be edited.
func (c *Column) drawWord(f *ui.Frame, r paint.Rect, side othello.Side, word uint64) {
	const hexSize = ui.Large
	name, hex := side.String(), words.Hex(othello.Four, word)
	heading := r.CutTop(26, ui.Tight)
	f.ButtonRight(&heading, ui.Button{ID: ui.Named(name + ".copy"), Label: words.Get("game.copy"), Click: func() { f.Copy(hex) }})
	decimalBox, hexBox := heading.CutRight(62, ui.Tight), heading.CutRight(76, ui.Tight)
	c.drawNumber(f, hexBox, side, ui.Field{ID: ui.Named(name + ".hex"), Value: hex, Size: hexSize})
	c.drawNumber(f, decimalBox, side, ui.Field{ID: ui.Named(name + ".decimal"), Value: strconv.Itoa(int(word)), Size: ui.Small})
	f.Label(heading.CutLeft(56, 0), name, f.MonoBold(ui.Large))
	f.Label(heading, "uint16", f.Mono(ui.Small).In(f.Muted))

	grid, row := bitview.Grid{X: r.X, W: r.W + 1, Bits: 16}, r.CutTop(21, ui.Hair)
	for bit := range 16 {
		c.drawWordBit(f, grid.Cell(row, bit), side, word, bit)
	}
	for i := range 4 {
		squares, caption, style := uint64(0xf000)>>(4*i), grid.Span(r, 12-4*i, 4), f.Mono(ui.Tiny).In(f.Muted)
		if f.Lit&squares != 0 {
			style = f.MonoBold(ui.Tiny).In(f.Pointer.Ink)
		}
		f.Label(caption, words.Get("game.row", words.Int(i+1), hex[2+i:3+i]), style.Centred())
		f.Add(ui.Region{ID: ui.ID{Name: name + ".row", Index: i}, Rect: caption, Squares: squares})
		linkDigit(f, name, f.FieldChar(hexBox, hexSize, 2+i), hexSize, hex[2+i:3+i], i, squares)
	}
}

// drawNumber draws a side's word in a box to type in, or as plain text if the game cannot be changed.
func (c *Column) drawNumber(f *ui.Frame, box paint.Rect, side othello.Side, field ui.Field) {
	if c.game.fixed != nil {
		f.Write(field.Value, f.FieldChar(box, field.Size, 0).X, box.Centre().Y, f.Mono(field.Size))
		return
	}
	field.Submit = func(text string) bool { return c.typeWord(side, text) }
	f.Field(box, field)
}

// linkDigit ties a digit in a word's hex field to its squares.
func linkDigit(f *ui.Frame, name string, box paint.Rect, size float64, digit string, index int, squares uint64) {
	if f.Focused(ui.Named(name + ".hex")) {
		return
	}
	if f.Lit&squares != 0 {
		f.Round(box, 2, f.Pointer.Fill)
		f.Write(digit, box.X, box.Centre().Y, f.MonoBold(size).In(f.OnFill))
	}
	f.Add(ui.Region{ID: ui.ID{Name: name + ".digit", Index: index}, Rect: box, Squares: squares})
}

// drawWordBit draws a bit that a click toggles. A 1 has the colour of the disc that it stands for.
func (c *Column) drawWordBit(f *ui.Frame, cell paint.Rect, side othello.Side, word uint64, bit int) {
	square := uint64(1) << bit
	bitview.Zero(f, cell)
	if word&square != 0 {
		f.Round(cell, 3, bitview.DiscColor(f, side))
		f.Outline(cell, 3, 1, f.DiscRim)
		f.Label(cell, "1", f.MonoBold(min(ui.Small, cell.H*0.85)).In(bitview.DiscColor(f, side.Other())).Centred())
	}
	if f.Lit&square != 0 {
		bitview.Mark(f, cell)
	}
	region := ui.Region{ID: ui.ID{Name: side.String() + ".bit", Index: bit}, Rect: cell, Squares: square, On: word&square != 0}
	if c.game.fixed == nil {
		region.Paint = func(on bool) { c.setWord(side, bitview.Painted(word, square, on)) }
	}
	f.Add(region)
}
