// Package bitview draws a word in its forms: as a row of bits, as a small board, and as discs.
package bitview

import (
	"math/bits"
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Grid is the columns that rows of bits share, so that they stand bit under bit.
type Grid struct {
	X, W  float64
	Bits  int
	Nines bool // its groups are shogi ranks, and not hex digits
}

// Pitch is the distance between neighbours within a group.
func (g Grid) Pitch() float64 { return g.W / (float64(g.Bits) + g.gapsBefore(0)) }

// gapsBefore is the extra space between groups to the left of a bit, in cells.
func (g Grid) gapsBefore(bit int) float64 {
	const digitGap, rankGap = 0.22, 0.6
	if g.Nines {
		return rankGap * float64((g.Bits-1)/9-bit/9)
	}
	return digitGap * float64((g.Bits-1-bit)/4)
}

// Cell returns the box of a bit in a row. Bits beyond the word's ends lie beyond the grid's.
func (g Grid) Cell(row paint.Rect, bit int) paint.Rect {
	pitch, column := g.Pitch(), g.Bits-1-bit
	return paint.Rect{X: g.X + pitch*(float64(column)+g.gapsBefore(bit)), Y: row.Y, W: pitch - min(2, pitch/12), H: row.H}
}

// Span returns the box of count bits from low upward.
func (g Grid) Span(row paint.Rect, low, count int) paint.Rect {
	return g.Cell(row, low).Union(g.Cell(row, low+count-1))
}

func digitSize(cell paint.Rect) float64 {
	return min(cell.W*0.95, max(cell.H*0.6, min(cell.H*0.85, 11)), 19)
}

func corner(cell paint.Rect) float64 { return min(cell.W/6, 4) }

// Blank draws a cell whose bit is not known yet.
func Blank(f *ui.Frame, cell paint.Rect) { f.Round(cell, corner(cell), f.Cell) }

// Zero draws a 0 bit.
func Zero(f *ui.Frame, cell paint.Rect) {
	Blank(f, cell)
	digit(f, cell, "0", f.Mono(digitSize(cell)).In(f.Muted))
}

// One draws a 1 bit.
func One(f *ui.Frame, cell paint.Rect, fill paint.Color) {
	f.Round(cell, corner(cell), fill)
	digit(f, cell, "1", f.MonoBold(digitSize(cell)).In(f.OnFill.Fade(float64(fill.A)/255)))
}

func digit(f *ui.Frame, cell paint.Rect, text string, style paint.Style) {
	f.Write(text, cell.Centre().X-f.Width(text, style)/2, cell.Centre().Y, style)
}

// Bit draws a bit of a word.
func Bit(f *ui.Frame, cell paint.Rect, word uint64, bit int, fill paint.Color) {
	if word>>bit&1 != 0 {
		One(f, cell, fill)
	} else {
		Zero(f, cell)
	}
}

// Mark rings a box as a twin or a source of what is pointed at.
func Mark(f *ui.Frame, box paint.Rect) {
	f.Outline(box.Inset(-1.5, -1.5), corner(box)+1.5, 2, f.Pointer.Ink)
}

// Link makes a box stand for some squares: pointing at it lights them, and it is marked when they are lit.
func Link(f *ui.Frame, id ui.ID, box paint.Rect, squares uint64) {
	if f.Lit&squares != 0 {
		Mark(f, box)
	}
	f.Add(ui.Region{ID: id, Rect: box, Squares: squares})
}

// SquareNames labels the columns of a 16-bit row.
func SquareNames(f *ui.Frame, grid Grid, row paint.Rect) { SquareNamesFrom(f, grid, row, false) }

// SquareNamesFrom is SquareNames for either order of bits.
func SquareNamesFrom(f *ui.Frame, grid Grid, row paint.Rect, a1Low bool) {
	if grid.Pitch() < f.Width("a1", f.Mono(ui.Tiny))+ui.Tight {
		rowNames(f, grid, row, a1Low)
		return
	}
	for bit := range 16 {
		cell, style := grid.Cell(row, Place(16, bit, a1Low)), f.Mono(ui.Tiny).In(f.Muted)
		if f.Linked(16, f.Lit)>>bit&1 != 0 {
			style = f.MonoBold(ui.Tiny).In(f.Pointer.Ink)
		}
		f.Label(cell.Inset(-1, 0), othello.Four.AtCell(15-bit).String(), style.Centred())
	}
}

// rowNames labels each four columns by their ends, where single names would run together. A square that is lit has its own.
func rowNames(f *ui.Frame, grid Grid, row paint.Rect, a1Low bool) {
	name := func(bit int) string { return othello.Four.AtCell(15 - Place(16, bit, a1Low)).String() }
	for low := 0; low < 16; low += 4 {
		lit := f.Linked(16, f.Lit) >> min(Place(16, low, a1Low), Place(16, low+3, a1Low)) & 0xf
		if bits.OnesCount64(lit) == 1 {
			bit := low + Place(4, bits.TrailingZeros64(lit), a1Low)
			f.Label(grid.Cell(row, bit).Inset(-ui.Tight, 0), name(bit), f.MonoBold(ui.Tiny).In(f.Pointer.Ink).Centred())
		} else {
			f.Label(grid.Span(row, low, 4), name(low+3)+"–"+name(low), f.Mono(ui.Tiny).In(f.Muted).Centred())
		}
	}
}

// Fields frames each field of so many bits, through all the rows in r.
func Fields(f *ui.Frame, grid Grid, r paint.Rect, size int) {
	for low := 0; size > 0 && size < grid.Bits && low < grid.Bits; low += size {
		f.Outline(grid.Span(r, low, size).Inset(-1, 0), 5, 1, f.Muted)
	}
}

// BitNumbers labels the lowest columns of a row: all of them, or in a wide row the lowest of each group.
func BitNumbers(f *ui.Frame, grid Grid, row paint.Rect, count int) {
	group := 4
	if grid.Nines {
		group = 9
	}
	for bit := range count {
		if grid.Bits <= 16 || bit%group == 0 || bit == count-1 {
			f.Label(grid.Cell(row, bit).Inset(-ui.Tight, 0), strconv.Itoa(bit), f.Mono(ui.Tiny).In(f.Muted).Centred())
		}
	}
}

// Square returns the box of a square on a board that fills r.
func Square(r paint.Rect, size othello.Size, square othello.Move) paint.Rect {
	row, col := square.RowCol()
	return r.Row(row, size.Side(), 0).Column(col, size.Side(), 0)
}

// Mini draws a word as a small board, whose squares are linked to their twins.
func Mini(f *ui.Frame, id ui.ID, r paint.Rect, size othello.Size, word uint64, fill paint.Color) {
	side := float64(size.Side()) * f.Snap(r.W/float64(size.Side()))
	r = r.Centre().Box(side, side)
	for square := range size.Squares(size.All()) {
		box, color, twin := Square(r, size, square), f.Raised, f.Linked(size.Cells(), size.Bit(square))
		if word&size.Bit(square) != 0 {
			color = fill
		}
		f.Add(ui.Region{ID: id, Rect: box, Squares: twin})
		box.W, box.H = box.W-1, box.H-1
		f.Fill(box, color)
		if f.Lit&twin != 0 {
			f.Outline(box, 0, 1.5, f.Pointer.Ink)
		}
	}
}

// DiscColor returns the colour of a side's discs.
func DiscColor(f *ui.Frame, side othello.Side) paint.Color {
	if side == othello.Black {
		return f.BlackDisc
	}
	return f.WhiteDisc
}

// Token draws a disc on a panel, with a rim so that it shows in either theme.
func Token(f *ui.Frame, at paint.Point, size float64, side othello.Side) {
	f.Round(at.Box(size, size), size, DiscColor(f, side))
	f.Outline(at.Box(size, size), size, 1, f.DiscRim)
}

// Position draws a small board with its discs, and a dot on the last move.
func Position(f *ui.Frame, r paint.Rect, p othello.Position, last othello.Move) {
	f.Round(r, r.W/16, f.Felt)
	inside := r.Inset(r.W/40, r.W/40)
	size := inside.W / float64(p.Size.Side()) * 0.84
	if r.W > 110 { // on a smaller board, lines would only blur it
		for square := range p.Size.Squares(p.Size.All()) {
			f.Outline(Square(inside, p.Size, square).Inset(-0.5, -0.5), 0, 1, f.FeltLine)
		}
	}
	for side, discs := range []uint64{p.Black, p.White} {
		for square := range p.Size.Squares(discs) {
			centre := Square(inside, p.Size, square).Centre()
			f.Round(centre.Box(size, size), size, DiscColor(f, othello.Side(side)))
			if square == last {
				f.Round(centre.Box(size*0.4, size*0.4), size, f.DiscRim)
			}
		}
	}
}

// Felt draws an empty board with its letters and numbers, and returns the area of its squares.
func Felt(f *ui.Frame, r paint.Rect, size othello.Size) paint.Rect {
	const margin = 18
	n := size.Side()
	side := float64(n) * f.Snap((r.H-margin)/float64(n))
	felt := paint.Rect{X: r.Centre().X - side/2 + margin/3, Y: r.Y + margin, W: side, H: side}
	f.Round(felt, 8, f.Felt)
	for i := range n {
		name, column, row := othello.At(i, i).String(), felt.Column(i, n, 0), felt.Row(i, n, 0)
		f.Label(paint.Rect{X: column.X, Y: r.Y, W: column.W, H: margin - 2}, name[:1], f.Quiet(ui.Small).Centred())
		f.Label(paint.Rect{X: felt.X - margin, Y: row.Y, W: margin - 4, H: row.H}, name[1:], f.Quiet(ui.Small).Centred())
		if i > 0 {
			f.Fill(paint.Rect{X: column.X - 1, Y: felt.Y, W: 2, H: side}, f.FeltLine)
			f.Fill(paint.Rect{X: felt.X, Y: row.Y - 1, W: side, H: 2}, f.FeltLine)
		}
	}
	return felt
}
