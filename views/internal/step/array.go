package step

import (
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// cellRoom is how many cells of an array a row has room for.
func (s *sheet) cellRoom() int {
	if s.folded {
		return 64
	}
	return 16
}

// shownCells returns those of an array that are drawn, around the one that is read. A big table has none.
func (s *sheet) shownCells(r row) (first, end int) {
	if elem := r.value.Type.Elem; elem.IsArray() || elem.Width > 16 || r.pick >= len(r.value.Cells) {
		return 0, 0
	}
	first = max(r.pick, 0) / s.cellRoom() * s.cellRoom()
	return first, min(first+s.cellRoom(), len(r.value.Cells))
}

// element returns where a cell of the array in row i is drawn.
func (l *layout) element(i, cell int) paint.Rect {
	t, room := l.rows[i].value.Type, l.cellRoom()
	n := cell % room
	switch {
	case l.folded && t.Elem.Width > 8: // longer numbers need wider cells
		return l.lines[i].Row(n/4, max((t.Len+3)/4, 8), 1).Column(n%4, 4, 1)
	case l.folded:
		return bitview.Folded(l.lines[i], 64, room-1-n)
	}
	return bitview.Grid{X: l.grid.X, W: l.grid.W, Bits: room}.Cell(l.lines[i], room-1-n)
}

func cellValue(array trace.Value, cell int) trace.Value {
	return trace.Value{Type: array.Type.Elem, Bits: array.Cells[cell]}
}

// cellName names a cell as the row's header does.
func cellName(t *lang.Type, cell int) string {
	if isCells(t) {
		return othello.Four.AtCell(cell).String()
	}
	return words.Get("step.entry", words.Int(cell))
}

// drawArray draws an array's cells, or of a big table its length.
func (l *layout) drawArray(f *ui.Frame, i int) {
	row, t := l.rows[i], l.rows[i].value.Type
	first, end := l.shownCells(row)
	if first == end {
		l.drawPlate(f, i, words.Get("step.table", words.Int(t.Len)), false)
		return
	}
	for n := first; n < end; n++ {
		cell, text := l.element(i, n), cellValue(row.value, n).String()
		style := f.Mono(min(ui.Body, cell.H*0.8, cell.W/float64(len(text))/0.62))
		bitview.Blank(f, cell)
		if row.value.Cells[n] == 0 {
			style.Color = f.Muted
		}
		if n == row.pick && !l.hidden {
			f.Round(cell, 4, f.Accent.Fill)
			style.Font, style.Color = paint.MonoBold, f.OnFill
		}
		f.Label(cell, text, style.Centred())
		if i == 0 && !l.folded && !isCells(t) {
			f.Label(paint.Rect{X: cell.X, Y: cell.Y - 15, W: cell.W, H: 13}, strconv.Itoa(n), f.Mono(ui.Tiny).In(f.Muted).Centred())
		}
		if f.Lit&l.cellSquare(f, row, n) != 0 {
			bitview.Mark(f, cell)
		}
	}
	beside := paint.Rect{X: l.grid.X + l.grid.W + 14, Y: l.lines[i].Y, W: l.lines[i].Right() - l.grid.X - l.grid.W - 14, H: l.lines[i].H}
	if l.folded {
		f.Label(below(l.lines[i]), t.Name, f.Mono(ui.Small).In(f.Muted).Centred())
	} else {
		f.Label(beside, t.Name, f.Mono(ui.Small).In(f.Muted))
	}
}

// cellSquare returns the square of the board on screen that a cell stands for, if it stands for one.
func (l *layout) cellSquare(f *ui.Frame, r row, cell int) uint64 {
	return f.Linked(r.value.Type.Len, 1<<(l.cellRoom()-1-cell%l.cellRoom()))
}

// markCell rings a cell of the array in row i, and returns what to say about it.
func (l *layout) markCell(f *ui.Frame, i, cell int) (caption string) {
	row := l.rows[i]
	bitview.Mark(f, l.element(i, cell))
	name, value := cellName(row.value.Type, cell), cellValue(row.value, cell).String()
	if row.step == 0 {
		return words.Get("step.is-input", name, value)
	}
	return words.Get("step.holds", name, value)
}

// plate returns where a row stands that has no cells.
func (l *layout) plate(i int) paint.Rect {
	if l.folded {
		return l.lines[i].Centre().Box(l.lines[i].W, 40)
	}
	return l.grid.Span(l.lines[i], 0, l.grid.Bits/4)
}

func (l *layout) drawPlate(f *ui.Frame, i int, text string, filled bool) {
	box, hue := l.plate(i), l.rows[i].role.hue(f)
	if filled {
		f.Round(box, 4, hue.Fill)
		hue.Ink = f.OnFill
	} else {
		f.Outline(box, 4, 1.5, hue.Ink)
	}
	f.Label(box, text, f.MonoBold(min(ui.Large, box.W/float64(len(text))/0.65)).In(hue.Ink).Centred())
}

// isCells reports whether a type is the 4×4 board as an array, and not a table that happens to be as long.
func isCells(t *lang.Type) bool { return t.Len == 16 && t.Elem.Width == 8 }
