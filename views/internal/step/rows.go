package step

import (
	"cmp"
	"slices"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// layout is where a sheet's rows stand in one frame.
type layout struct {
	*sheet
	grid     bitview.Grid
	lines    []paint.Rect // one for each row, as wide as the panel
	mini     float64      // the size of a row's small board
	labels   []paint.Rect // the room for each label, unless the rows are folded
	headroom float64      // above a folded row, for a label of several lines
}

func (r role) hue(f *ui.Frame) ui.Hue {
	return [...]ui.Hue{given: f.Input, working: f.Accent, second: f.Mask, outcome: f.Result}[r]
}

const narrowestCell = 13 // that a long label may leave

// numberWidth is the room for a value in hex.
func numberWidth(bits int) float64 { return float64(max(bits, 16)/4+2)*8.2 + 6 }

func (s *sheet) place(f *ui.Frame, r paint.Rect) layout {
	l := layout{sheet: s}
	if s.folded {
		if slices.ContainsFunc(s.rows, func(r row) bool { return r.index != 0 }) {
			r.CutBottom(14, 0)
		}
		l.headroom = s.headroom(f, r)
		l.lines, l.grid.Bits = squares(f, r, len(s.rows), l.headroom), 64
		return l
	}
	r.CutTop(22, 0)
	labels, numbers := 132.0, numberWidth(s.width)+14+62
	if s.width > 16 {
		labels, numbers = 112, numberWidth(s.width)+14
	}
	columns := max(s.width, 16)
	labels = s.labelRoom(f, labels, min(r.W/3, r.W-numbers-narrowestCell*float64(columns)))
	l.stack(f, r, labels)
	if s.width == 8 && !slices.ContainsFunc(s.rows, func(r row) bool { return r.width == 0 }) {
		columns = 8
	}
	l.grid = bitview.Grid{X: r.X + labels, W: min(r.W-labels-numbers, 42*float64(columns)), Bits: columns}
	l.grid.Nines = slices.ContainsFunc(s.rows, func(r row) bool { return r.ranks })
	return l
}

// stack stands the rows under one another. One whose label needs more height than the others have gets it, as far as there is any.
func (l *layout) stack(f *ui.Frame, r paint.Rect, labelWidth float64) {
	const tightest, loosest = 24, 62
	needs := make([]float64, len(l.rows))
	for i, row := range l.rows {
		needs[i] = f.Height(row.label, labelWidth, f.Mono(ui.Tiny)) + ui.Hair
	}
	pitch, tallest := min(r.H/float64(len(l.rows)), loosest), r.H
	total := func() (sum float64) {
		for _, need := range needs {
			sum += max(pitch, min(need, tallest))
		}
		return sum
	}
	for total() > r.H+0.5 && pitch > tightest {
		pitch--
	}
	for total() > r.H+0.5 && tallest > pitch {
		tallest--
	}
	height := min(pitch*0.72, 34)
	l.mini = min(pitch-3, 48)
	top := r.Y + min((r.H-total())/2, 20)
	for _, need := range needs {
		room := max(pitch, min(need, tallest))
		line := paint.Rect{X: r.X, Y: top + (room-pitch)/2 + min((pitch-height)/2, 4), W: r.W, H: height}
		l.lines = append(l.lines, line)
		l.labels = append(l.labels, paint.Rect{X: r.X - 12, Y: line.Centre().Y - room/2, W: labelWidth, H: room})
		top += room
	}
}

func (l *layout) cell(row, bit int) paint.Rect {
	if l.folded && l.rows[row].ranks {
		return rankCell(l.lines[row], bit)
	}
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
		l.sheet = &sheet{rows: s.rows[:last], width: s.width, folded: s.folded, hidden: true, predicts: true, of: s.of, index: s.index}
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
		if l.phase(i, phase) >= 1 {
			l.drawFrames(f, i)
		}
		caption = cmp.Or(l.drawSwitch(f, i), caption)
	}
	caption = cmp.Or(caption, l.drawPointing(f))
	if caption == "" {
		l.drawTwins(f)
		l.mark(f, len(l.rows)-1, l.ringed)
	}
	return caption
}

// extent returns the part of r that the rows take.
func (s *sheet) extent(f *ui.Frame, r paint.Rect) paint.Rect {
	if !s.folded && len(s.rows) > 0 {
		l, last := s.place(f, r), len(s.rows)-1
		r.H = max(l.lines[last].Bottom()+ui.Wide, l.labels[last].Bottom()) - r.Y
	}
	return r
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
	l.drawLabel(f, i)
	if l.folded {
		l.drawFoldedMargins(f, i, known)
		return
	}
	row, line := l.rows[i], l.lines[i]
	hue := row.role.hue(f)
	number := paint.Rect{X: l.grid.X + l.grid.W + 14, Y: line.Y, W: numberWidth(l.width), H: line.H}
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
	bitview.Number(f, ui.ID{Name: "number", Index: i}, number, text, f.Mono(ui.Body))
}
