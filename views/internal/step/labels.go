package step

import (
	"math/bits"
	"slices"
	"strings"

	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// operatorSigns are those that may stand before the operand in a label.
const operatorSigns = "&|^+-*/%<>=!?: "

// labelRoom widens the labels' column until each fits in two lines with no name broken, as far as the bits can spare the room.
func (s *sheet) labelRoom(f *ui.Frame, least, most float64) float64 {
	room := least
	for _, row := range s.rows {
		isCramped := func() bool {
			lines := f.Wrap(row.label, room-ui.Tight, f.Mono(ui.Small))
			return len(lines) > min(2, len(strings.Fields(strings.TrimLeft(row.label, operatorSigns))))
		}
		for room+ui.Gap <= most && isCramped() {
			room += ui.Gap
		}
	}
	return room
}

// headroom returns what the longest label needs above a folded row, beyond one line, as far as the bits can spare it.
func (s *sheet) headroom(f *ui.Frame, r paint.Rect) float64 {
	const fewLines, legible = 4, 96
	style, room := f.Mono(ui.Tiny), 0.0
	for lines := 1; ; lines++ {
		width := above(squares(f, r, len(s.rows), room)[0]).W
		isCramped := func(r row) bool { return len(f.Wrap(r.label, width, style)) > lines }
		next := room + style.LineHeight()
		if !slices.ContainsFunc(s.rows, isCramped) || (lines >= fewLines && squares(f, r, len(s.rows), next)[0].W < legible) {
			return room
		}
		room = next
	}
}

func (l *layout) labelBox(i int) paint.Rect {
	line := l.lines[i]
	if l.folded {
		box := above(line)
		box.Y, box.H = box.Y-l.headroom, box.H+l.headroom
		return box
	}
	return l.labels[i]
}

// drawLabel draws a row's label whole: on one line if that can be read, and otherwise on several.
func (l *layout) drawLabel(f *ui.Frame, i int) {
	row, box := l.rows[i], l.labelBox(i)
	style := f.Mono(ui.Body).In(row.role.hue(f).Ink).Righted()
	if l.folded {
		style.Size, style.Align = ui.Small, paint.Centre
	}
	if f.Width(row.label, f.Mono(ui.Tiny)) > box.W {
		style.Size = ui.Small
	}
	for style.Size > ui.Tiny && f.Width(row.label, style) > box.W && f.Width(row.label, f.Mono(ui.Tiny)) <= box.W {
		style.Size -= 0.5
	}
	if l.folded && f.Width(row.label, style) > box.W {
		style.Size = ui.Tiny
	}
	for style.Size > ui.Tiny && f.Height(row.label, box.W, style) > box.H {
		style.Size -= 0.5
	}
	height := min(f.Height(row.label, box.W, style)+1, box.H)
	if l.folded {
		box = box.CutBottom(height, 0)
	} else {
		box = box.Centre().Box(box.W, height)
	}
	f.WholeParagraph(box, ui.ID{Name: "label", Index: i}, &l.rows[i].scroll, row.label, style)
}

// drawSentence draws what is said of a step whole, and smaller if it is long.
func (p *picture) drawSentence(f *ui.Frame, box paint.Rect, text string) {
	style := f.Sans(ui.Large)
	for style.Size > ui.Small && f.Height(text, box.W, style) > box.H+1 {
		style.Size -= 0.5
	}
	f.WholeParagraph(box, ui.Named("sentence"), &p.scroll, text, style)
}

// frame outlines some neighbouring bits of a row, line by line if it is folded, and returns the box around them all.
func (l *layout) frame(f *ui.Frame, i int, framed uint64, ink paint.Color) (whole paint.Rect) {
	var runs []paint.Rect
	l.eachBit(i, framed, func(bit int) {
		cell, last := l.cell(i, bit), len(runs)-1
		if last >= 0 && runs[last].Y == cell.Y {
			runs[last] = runs[last].Union(cell)
		} else {
			runs = append(runs, cell)
		}
	})
	for _, run := range runs {
		f.Outline(run.Inset(-1.5, -1.5), 4, 2, ink)
		whole = runs[0].Union(run)
	}
	return whole
}

// drawFrames frames the index in a magic product, and the 1s that a sign has filled in.
func (l *layout) drawFrames(f *ui.Frame, i int) {
	row := l.rows[i]
	if row.op != nil {
		l.frame(f, i, tutorials.SignFill(row.op), f.Text)
	}
	if box := l.frame(f, i, row.index, f.Text); !box.Empty() {
		tag := words.Get("step.index", words.Int(int(row.value.Bits&row.index>>bits.TrailingZeros64(row.index))))
		style := f.Bold(ui.Tiny).In(f.Panel)
		plate := paint.Rect{X: box.X - 1.5, Y: box.Bottom() + 1, W: f.Width(tag, style) + 2*ui.Tight, H: 14}
		if l.folded { // under it stand more bits
			plate = below(l.lines[i]).Moved(0, 16).Centre().Box(plate.W, plate.H)
		}
		f.Round(plate, 3, f.Text)
		f.Label(plate, tag, style.Centred())
	}
}
