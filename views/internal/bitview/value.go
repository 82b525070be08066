package bitview

import (
	"strconv"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Row is a value to draw in all its forms.
type Row struct {
	ID      ui.ID
	Label   string
	Value   trace.Value
	Hue     ui.Hue
	Number  bool                                          // its bits are no squares, whatever its width
	A1Low   bool                                          // a1 is its bit 0
	Partial bool                                          // some of its bits are still to come, so it has no number yet
	Wrong   uint64                                        // bits to mark
	Paint   func(bit int, on bool)                        // makes the bits answer to a click or a drag
	Offer   func(f *ui.Frame, bit int, region *ui.Region) // lets the caller add to what a bit answers to
}

// squares returns some of the row's bits with a1 at the top.
func (row Row) squares(bits uint64) uint64 {
	if row.A1Low {
		return othello.SizeOf(row.Value.Type.Width).Reverse(bits)
	}
	return bits
}

// Place returns the bit that stands for the same square when a1 is at the top.
func Place(width, bit int, a1Low bool) int {
	if a1Low {
		return width - 1 - bit
	}
	return bit
}

// ByteWidth is all the room that a row of eight bits takes.
const ByteWidth = 500

// Draw draws the row's label and type, its bits, its hex and decimal, and for a word of squares its board. It returns the bits' columns.
func (row Row) Draw(f *ui.Frame, r paint.Rect) Grid {
	v, part := row.Value, func(name string) ui.ID { return ui.ID{Name: row.ID.Name + "." + name, Index: row.ID.Index} }
	if v.Type.Width == 8 {
		r.W = min(r.W, ByteWidth)
	}
	label := r.CutLeft(76, ui.Gap).Centre().Box(76, 30)
	f.Label(label.Row(0, 2, 0), row.Label, f.Mono(ui.Small).In(row.Hue.Ink).Righted())
	f.Label(label.Row(1, 2, 0), v.Type.Name, f.Mono(ui.Tiny).In(f.Muted).Righted())
	if v.Type.IsArray() || v.Type.IsBool() {
		f.Label(r, words.Plain(v.String(), int(r.W/9)), f.MonoBold(ui.Body).In(row.Hue.Ink))
		return Grid{}
	}
	board := othello.SizeOf(v.Type.Width)
	isBoard := v.Type.Width == board.Cells() && !v.Type.Signed && !row.Number
	if isBoard {
		size := min(r.H-2, 44)
		Mini(f, part("board"), r.CutRight(size, ui.Snug).Centre().Box(size, size), board, row.squares(v.Bits), row.Hue.Fill)
	}
	longest := len(strconv.FormatInt(-1<<(v.Type.Width-1), 10)) // of any value, so that stacked rows line up
	width := f.Width("0", f.Mono(ui.Small)) * float64(max(len(v.Hex()), longest, 6))
	numbers := r.CutRight(width, ui.Gap).Centre().Box(width, 32)
	if !row.Partial {
		Number(f, part("hex"), numbers.Row(0, 2, 0), v.Hex(), f.Mono(ui.Small))
		Number(f, part("decimal"), numbers.Row(1, 2, 0), v.String(), f.Mono(ui.Small).In(f.Muted))
	}
	grid := Grid{X: r.X, W: r.W, Bits: min(v.Type.Width, 32)}
	for bit := range v.Type.Width {
		cell, region := grid.Place(r, v.Type.Width, bit), ui.Region{ID: ui.ID{Name: row.ID.Name + ".bit", Index: 64*row.ID.Index + bit}}
		Bit(f, cell, v.Bits, bit, row.Hue.Fill)
		if isBoard {
			region.Squares = f.Linked(v.Type.Width, row.squares(1<<bit))
		}
		if row.Wrong>>bit&1 != 0 {
			f.Outline(cell.Inset(-1, -1), 4, 2, f.Loss.Ink)
			Strike(f, cell)
		} else if f.Lit&region.Squares != 0 {
			Mark(f, cell)
		}
		region.Rect = cell
		if row.Paint != nil {
			region.TabStop, region.On, region.Paint = v.Type.Width <= 16, v.Bits>>bit&1 != 0, func(on bool) { row.Paint(bit, on) }
			if !region.TabStop { // too many for Tab
				region.Set = region.ID.Name
			}
		}
		if row.Offer != nil {
			row.Offer(f, bit, &region)
		}
		f.Add(region)
	}
	return grid
}

// Place returns the box that a Row drawn in r gives to a bit of its word.
func (g Grid) Place(r paint.Rect, width, bit int) paint.Rect {
	if width == 64 { // the high half stands above the low
		return g.Cell(r.Centre().Box(r.W, min(r.H-2, 44)).Row(1-bit/32, 2, ui.Hair), bit%32)
	}
	return g.Cell(r.Centre().Box(r.W, min(r.H-6, 30)), bit)
}

// DrawBoard draws the row's bits folded into a square, with its label below.
func (row Row) DrawBoard(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutBottom(18, ui.Tight), row.Label, f.Mono(ui.Small).In(row.Hue.Ink).Centred())
	width := row.Value.Type.Width
	for bit := range width {
		cell := Folded(r.Centre().Box(r.H, r.H), width, Place(width, bit, row.A1Low))
		Bit(f, cell, row.Value.Bits, bit, row.Hue.Fill)
		if row.Wrong>>bit&1 != 0 {
			Strike(f, cell)
		}
		if row.Paint != nil {
			f.Add(ui.Region{
				ID: ui.ID{Name: row.ID.Name + ".square", Index: bit}, Rect: cell, Squares: f.Linked(width, row.squares(1<<bit)),
				Set: row.ID.Name + ".square", On: row.Value.Bits>>bit&1 != 0, Paint: func(on bool) { row.Paint(bit, on) },
			})
		}
	}
}

// Folded returns the cell of a bit when a word is folded into r: in rows of four, or if it is wider than 16 of eight.
func Folded(r paint.Rect, width, bit int) paint.Rect {
	across := 4
	if width > 16 {
		across = 8
	}
	place, gap := width-1-bit, min(r.W/80, 2)
	return r.Row(place/across, across, gap).Column(place%across, across, gap)
}

// Strike marks a bit that is lost or wrong.
func Strike(f *ui.Frame, cell paint.Rect) {
	size := min(cell.W*0.5, 13)
	badge := cell.At(1, 1).Add(-size/4, -size/4).Box(size, size)
	f.Round(badge, size, f.Loss.Fill)
	f.Cross(badge.Inset(size*0.3, size*0.3), 1.3, f.OnFill)
}

// Painted returns a word with some bits set or cleared.
func Painted[Word uint8 | uint16 | uint64](word, bits Word, on bool) Word {
	if on {
		return word | bits
	}
	return word &^ bits
}
