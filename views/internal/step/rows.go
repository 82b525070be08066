package step

import (
	"math/bits"
	"strconv"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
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

func (s *sheet) place(r paint.Rect) layout {
	l := layout{sheet: s}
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
	if s.width > 32 { // the labels and numbers move above the bits
		labels, numbers = 0, 0
		for i := range l.lines {
			l.lines[i].Y, l.lines[i].H = l.lines[i].Y+height*0.45, height*0.7
		}
	}
	l.grid = bitview.Grid{X: r.X + labels, W: min(r.W-labels-numbers, 42*float64(max(s.width, 16))), Bits: max(s.width, 16)}
	return l
}

func (l *layout) cell(row, bit int) paint.Rect { return l.grid.Cell(l.lines[row], bit) }

// draw draws the step's rows, and returns what to say about the bit under the pointer.
func (s *sheet) draw(f *ui.Frame, r paint.Rect, session *state.Session, phase float64) (caption string) {
	l := s.place(r)
	if len(l.rows) == 0 {
		return ""
	}
	l.drawHeader(f)
	if last := len(l.rows) - 1; s.hidden {
		l.drawMargins(f, session, last, false)
		l.sheet = &sheet{rows: s.rows[:last], width: s.width}
	}
	for i, row := range l.rows {
		l.drawMargins(f, session, i, l.phase(i, phase) >= 1)
		switch {
		case row.value.Type.IsArray():
			l.drawArray(f, i)
		case row.value.Type.IsBool():
			l.drawBool(f, i, l.phase(i, phase))
		default:
			l.drawBits(f, i, l.phase(i, phase))
		}
	}
	for i := range l.rows {
		l.drawMotion(f, i, l.phase(i, phase))
	}
	for i, row := range l.rows {
		for bit := range shownWidth(row.value) {
			cell, id, squares := l.cell(i, bit), ui.ID{Name: "bit", Index: 64*i + bit}, uint16(0)
			if row.board {
				squares = 1 << bit
			}
			if f.Pointing(cell) && row.op != nil {
				caption = l.drawOrigins(f, i, bit)
			}
			f.Add(ui.Region{ID: id, Rect: cell, Squares: squares})
		}
	}
	if caption == "" {
		l.drawTwins(f)
	}
	return caption
}

func (l *layout) drawTwins(f *ui.Frame) {
	for i, row := range l.rows {
		for bit := range 16 {
			if row.board && f.Lit>>bit&1 != 0 {
				bitview.Mark(f, l.cell(i, bit))
			}
		}
	}
}

func (l *layout) drawHeader(f *ui.Frame) {
	header, first := l.lines[0].Moved(0, -15), l.rows[0]
	header.H = 13
	if l.width > 32 {
		return
	}
	if l.width <= 16 && (first.board || first.value.Type.Len == 16) {
		bitview.SquareNames(f, l.grid, header)
		header.Y -= 12
	}
	bitview.BitNumbers(f, l.grid, header, shownWidth(first.value))
}

// drawMargins draws a row's label, and once it is known, its number and its small board.
func (l *layout) drawMargins(f *ui.Frame, session *state.Session, i int, known bool) {
	row, line := l.rows[i], l.lines[i]
	hue := row.role.hue(f)
	label := paint.Rect{X: line.X - 12, Y: line.Y, W: l.grid.X - line.X, H: line.H}
	number := paint.Rect{X: l.grid.X + l.grid.W + 14, Y: line.Y, W: numberWidth(l.width), H: line.H}
	labelStyle, numberStyle := f.Mono(13.5).In(hue.Ink).Righted(), f.Mono(13.5)
	if l.width > 32 {
		above := paint.Rect{X: line.X, Y: line.Y - 16, W: line.W, H: 15}
		number, label = above.CutRight(number.W, 0), above
		labelStyle.Align, labelStyle.Size, numberStyle = paint.Left, 12, f.Mono(12).Righted()
	}
	f.Label(label, row.label, labelStyle)
	if l.ruled(i) {
		f.Fill(paint.Rect{X: l.grid.X, Y: (l.lines[i-1].Bottom()+line.Y)/2 - 1, W: l.grid.W - 2, H: 1.5}, f.Muted)
	}
	if !known || shownWidth(row.value) == 0 {
		return
	}
	beside := paint.Rect{X: number.Right() + 8, Y: line.Y, W: 54, H: line.H}
	text := row.value.Hex()
	switch {
	case shownWidth(row.value) < row.value.Type.Width:
		text = row.value.String()
	case row.board && l.width == 16:
		bitview.Mini(f, ui.ID{Name: "mini", Index: i}, beside.Centre().Box(l.mini, l.mini), uint16(row.value.Bits), hue.Fill)
	case l.width <= 16:
		f.Label(beside, row.value.String(), f.Mono(13.5).In(f.Muted).Righted())
	}
	bitview.Number(f, session, ui.ID{Name: "number", Index: i}, number, text, numberStyle)
}

func (l *layout) drawBool(f *ui.Frame, i int, phase float64) {
	pill := l.grid.Span(l.lines[i], 0, l.grid.Bits/4)
	if row := l.rows[i]; phase < 0.5 {
		bitview.Blank(f, pill)
	} else if row.value.Bits != 0 {
		f.Round(pill, 4, row.role.hue(f).Fill)
		f.Label(pill, row.value.String(), f.MonoBold(15).In(f.OnFill).Centred())
	} else {
		f.Outline(pill, 4, 1.5, row.role.hue(f).Ink)
		f.Label(pill, row.value.String(), f.MonoBold(15).In(row.role.hue(f).Ink).Centred())
	}
}

// drawArray draws sixteen elements, those around the one that is read if the step has kept them.
func (l *layout) drawArray(f *ui.Frame, i int) {
	row, grid := l.rows[i], l.grid
	grid.Bits = 16
	first := 0
	if row.pick < len(row.value.Cells) {
		first = max(row.pick, 0) / 16 * 16
	}
	for n, bits := range row.value.Cells[first:min(first+16, len(row.value.Cells))] {
		cell, style := grid.Cell(l.lines[i], 15-n), f.Mono(14)
		bitview.Blank(f, cell)
		if first+n == row.pick && !row.value.Type.Elem.IsArray() {
			f.Round(cell, 4, f.Accent.Fill)
			style = f.MonoBold(14).In(f.OnFill)
		}
		f.Label(cell, trace.Value{Type: row.value.Type.Scalar(), Bits: bits}.String(), style.Centred())
		if row.value.Type.Len == 16 {
			bitview.Link(f, ui.ID{Name: "element", Index: 16*i + n}, cell, othello.A1>>n)
		}
	}
	beside := paint.Rect{X: grid.X + grid.W + 14, Y: l.lines[i].Y, W: l.lines[i].Right() - grid.X - grid.W - 14, H: l.lines[i].H}
	if beside.W > 0 {
		f.Label(beside, row.value.Type.Name, f.Mono(13).In(f.Muted))
	}
}

func (l *layout) drawOrigins(f *ui.Frame, i, bit int) (caption string) {
	marked := l.origins(i, bit)
	var sources []string
	for j, row := range l.rows {
		shown := marked[j] & (1<<shownWidth(row.value) - 1)
		for rest := shown; rest != 0; rest &= rest - 1 {
			bitview.Mark(f, l.cell(j, bits.TrailingZeros64(rest)))
		}
		if name := strings.TrimLeft(row.label, "&|^+-*/%<>=! "); row.op == nil && shown != 0 {
			sources = append(sources, words.Get("step.source", bitNames(shown, row.board), name))
		}
	}
	target, value := bitNames(1<<bit, l.rows[i].board), strconv.Itoa(int(l.rows[i].value.Bits>>bit&1))
	if sources == nil {
		return words.Get("step.no-origin", target, value)
	}
	return words.Get("step.origin", target, value, strings.Join(sources, words.Get("step.and")))
}

// bitNames names some bits: by their squares on a board, or else by their numbers.
func bitNames(mask uint64, board bool) string {
	high, low := strconv.Itoa(bits.Len64(mask)-1), strconv.Itoa(bits.TrailingZeros64(mask))
	switch {
	case board:
		return tutorials.SquareList(uint16(mask))
	case high == low:
		return words.Get("step.bit", high)
	}
	return words.Get("step.bits", high, low)
}
