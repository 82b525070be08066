package step

import (
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawArray draws as many elements as a row has room for, around the one that is read. Of a big table it draws the type.
func (l *layout) drawArray(f *ui.Frame, i int) {
	row, t, room := l.rows[i], l.rows[i].value.Type, 16
	if l.folded {
		room = 64
	}
	if t.Elem.IsArray() || t.Elem.Width > 16 || row.pick >= len(row.value.Cells) {
		l.drawPlate(f, i, words.Get("step.table", words.Int(t.Len)), false)
		return
	}
	first := max(row.pick, 0) / room * room
	for n, bits := range row.value.Cells[first:min(first+room, len(row.value.Cells))] {
		cell := bitview.Grid{X: l.grid.X, W: l.grid.W, Bits: room}.Cell(l.lines[i], room-1-n)
		if l.folded && t.Elem.Width > 8 { // longer numbers need wider cells
			cell = l.lines[i].Row(n/4, max((t.Len+3)/4, 8), 1).Column(n%4, 4, 1)
		} else if l.folded {
			cell = bitview.Folded(l.lines[i], 64, room-1-n)
		}
		text := trace.Value{Type: t.Elem, Bits: bits}.String()
		style := f.Mono(min(ui.Body, cell.H*0.8, cell.W/float64(len(text))/0.62))
		bitview.Blank(f, cell)
		if bits == 0 {
			style.Color = f.Muted
		}
		if first+n == row.pick && !l.hidden {
			f.Round(cell, 4, f.Accent.Fill)
			style.Font, style.Color = paint.MonoBold, f.OnFill
		}
		f.Label(cell, text, style.Centred())
		if i == 0 && !l.folded && !isCells(t) {
			f.Label(paint.Rect{X: cell.X, Y: cell.Y - 15, W: cell.W, H: 13}, strconv.Itoa(first+n), f.Mono(ui.Tiny).In(f.Muted).Centred())
		}
		bitview.Link(f, ui.ID{Name: "element", Index: room*i + n}, cell, f.Linked(t.Len, 1<<(room-1-n)))
	}
	beside := paint.Rect{X: l.grid.X + l.grid.W + 14, Y: l.lines[i].Y, W: l.lines[i].Right() - l.grid.X - l.grid.W - 14, H: l.lines[i].H}
	if l.folded {
		f.Label(below(l.lines[i]), t.Name, f.Mono(ui.Small).In(f.Muted).Centred())
	} else {
		f.Label(beside, t.Name, f.Mono(ui.Small).In(f.Muted))
	}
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
