package step

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// layout is where a sheet's rows stand in one frame.
type layout struct {
	*sheet
	grid  bitview.Grid
	lines []paint.Rect // one for each row, as wide as the panel
	mini  float64      // the size of a row's small board

}

func (r role) hue(f *ui.Frame) ui.Hue {
	return [...]ui.Hue{given: f.Input, working: f.Accent, second: f.Mask, outcome: f.Result}[r]
}

// numberWidth is the room for a value in hex.
func numberWidth(bits int) float64 { return float64(max(bits, 16)/4+2)*8.2 + 6 }

func (s *sheet) place(f *ui.Frame, r paint.Rect) layout {
	l := layout{sheet: s}
	if s.folded {
		l.lines, l.grid.Bits = squares(f, r, len(s.rows)), 64
		return l
	}
	r.CutTop(22, 0)
	pitch := min(r.H/float64(len(s.rows)), 62)
	height := min(pitch*0.72, 34)
	l.mini = min(pitch-3, 48)
	top := r.Y + min((r.H-pitch*float64(len(s.rows)))/2, 20)
	for i := range s.rows {
		l.lines = append(l.lines, paint.Rect{X: r.X, Y: top + pitch*float64(i) + min((pitch-height)/2, 4), W: r.W, H: height})
	}
	labels, numbers := 132.0, numberWidth(s.width)+14+62
	if s.width > 16 {
		labels, numbers = 112, numberWidth(s.width)+14
	}
	columns := max(s.width, 16)
	if s.width == 8 && !slices.ContainsFunc(s.rows, func(r row) bool { return r.width == 0 }) {
		columns = 8
	}
	l.grid = bitview.Grid{X: r.X + labels, W: min(r.W-labels-numbers, 42*float64(columns)), Bits: columns}
	return l
}

func (l *layout) cell(row, bit int) paint.Rect {
	if l.folded {
		return foldedCell(l.lines[row], bit, l.of.A1Low)
	}
	return l.grid.Cell(l.lines[row], bit)
}

// draw draws the step's rows, and returns what to say about the bit under the pointer.
func (s *sheet) draw(f *ui.Frame, r paint.Rect, phase float64) (caption string) {
	l := s.place(f, r)
	if len(l.rows) == 0 {
		return ""
	}
	l.drawHeader(f)
	if s.hidden {
		last := len(l.rows) - 1
		l.drawMargins(f, last, false)
		l.sheet = &sheet{rows: s.rows[:last], width: s.width, folded: s.folded, hidden: true, predicts: true, of: s.of}
	}
	for i, row := range l.rows {
		l.drawMargins(f, i, l.phase(i, phase) >= 1)
		switch {
		case row.value.Type.IsArray():
			l.drawArray(f, i)
		case row.width == 0 && l.phase(i, phase) < 0.5:
			bitview.Blank(f, l.plate(i))
		case row.width == 0:
			l.drawPlate(f, i, row.value.String(), row.value.Type.IsBool() && row.value.Bits != 0)
		case row.narrow > 0:
			l.drawWidening(f, i, l.phase(i, phase))
		default:
			l.drawBits(f, i, l.phase(i, phase))
		}
	}
	for i := range l.rows {
		l.drawMotion(f, i, l.phase(i, phase))
	}
	for i, row := range l.rows {
		for bit := range row.width {
			cell, id := l.cell(i, bit), ui.ID{Name: "bit", Index: 64*i + bit}
			if f.Pointing(cell) && row.op != nil {
				caption = l.drawOrigins(f, i, bit)
			}
			f.Add(ui.Region{ID: id, Rect: cell, Squares: l.square(f, row, bit)})
		}
	}
	if caption == "" {
		l.drawTwins(f)
		l.mark(f, len(l.rows)-1, l.ringed)
	}
	return caption
}

// square returns the square of the board on screen that a bit stands for, if it stands for one.
func (l *layout) square(f *ui.Frame, r row, bit int) uint64 {
	if cells := l.of.Size.Cells(); r.board && bit < cells {
		return f.Linked(cells, l.of.Reordered(1<<bit))
	}
	return 0
}

func (l *layout) drawTwins(f *ui.Frame) {
	for i, row := range l.rows {
		for bit := range row.width {
			if f.Lit&l.square(f, row, bit) != 0 {
				bitview.Mark(f, l.cell(i, bit))
			}
		}
	}
}

func (l *layout) drawHeader(f *ui.Frame) {
	header, first := l.lines[0].Moved(0, -15), l.rows[0]
	header.H = 13
	if l.folded {
		return
	}
	numbered, isPromoted := first.width, slices.ContainsFunc(l.rows, func(r row) bool { return r.board && r.width > 16 })
	if isPromoted {
		numbered = l.width
	}
	if (l.width <= 16 || isPromoted) && (first.board || isCells(first.value.Type)) {
		bitview.SquareNamesFrom(f, l.grid, header, first.board && l.of.A1Low)
		header.Y -= 12
	}
	bitview.BitNumbers(f, l.grid, header, numbered)
}

// drawMargins draws a row's label, and once it is known, its number and its small board.
func (l *layout) drawMargins(f *ui.Frame, i int, known bool) {
	if l.folded {
		l.drawFoldedMargins(f, i, known)
		return
	}
	row, line := l.rows[i], l.lines[i]
	hue := row.role.hue(f)
	label := paint.Rect{X: line.X - 12, Y: line.Y, W: l.grid.X - line.X, H: line.H}
	number := paint.Rect{X: l.grid.X + l.grid.W + 14, Y: line.Y, W: numberWidth(l.width), H: line.H}
	labelStyle, numberStyle := f.Mono(ui.Body).In(hue.Ink).Righted(), f.Mono(ui.Body)
	f.Label(label, words.Plain(row.label, int(label.W/6.6)), labelStyle) // the lit source has a long one whole
	if l.ruled(i) {
		f.Fill(paint.Rect{X: l.grid.X, Y: (l.lines[i-1].Bottom()+line.Y)/2 - 1, W: l.grid.W - 2, H: 1.5}, f.Muted)
	}
	if !known || row.width == 0 {
		return
	}
	beside := paint.Rect{X: number.Right() + 8, Y: line.Y, W: 54, H: line.H}
	text := row.value.Hex()
	switch {
	case row.width < row.value.Type.Width || (tutorials.IsSmallInt(row.value) && !row.board && row.width == 32):
		text = row.value.String()
	case row.board && l.width == 16:
		squares := l.of.Reordered(row.value.Bits)
		bitview.Mini(f, ui.ID{Name: "mini", Index: i}, beside.Centre().Box(l.mini, l.mini), othello.Four, squares, hue.Fill)
	case l.width <= 16:
		f.Label(beside, row.value.String(), f.Mono(ui.Body).In(f.Muted).Righted())
	}
	bitview.Number(f, ui.ID{Name: "number", Index: i}, number, text, numberStyle)
}

func (l *layout) drawOrigins(f *ui.Frame, i, bit int) (caption string) {
	marked := l.origins(i, bit)
	var sources []string
	for j, row := range l.rows {
		shown := marked[j] & (1<<row.width - 1)
		for rest := shown; rest != 0; rest &= rest - 1 {
			bitview.Mark(f, l.cell(j, bits.TrailingZeros64(rest)))
		}
		if row.op == nil && shown != 0 {
			name := strings.TrimLeft(row.label, "&|^+-*/%<>=!?: ")
			sources = append(sources, words.Get("step.source", bitNames(l.of, shown, row.board), name))
		}
	}
	target, value := bitNames(l.of, 1<<bit, l.rows[i].board), strconv.Itoa(int(l.rows[i].value.Bits>>bit&1))
	if sources == nil {
		return words.Get("step.no-origin", target, value)
	}
	return words.Get("step.origin", target, value, strings.Join(sources, words.Get("step.and")))
}

// bitNames names some bits: by their squares on a board, or else by their numbers.
func bitNames(e *tutorials.Explanation, mask uint64, board bool) string {
	high, low := strconv.Itoa(bits.Len64(mask)-1), strconv.Itoa(bits.TrailingZeros64(mask))
	switch {
	case board && mask <= e.Size.All():
		return tutorials.SquareList(e.Size, e.Reordered(mask))
	case high == low:
		return words.Get("step.bit", high)
	}
	return words.Get("step.bits", high, low)
}
