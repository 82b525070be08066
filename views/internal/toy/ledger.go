package toy

import (
	"fmt"
	"strconv"

	"bitflip/bitops/trace"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// The heights of a ledger's parts.
const (
	entryHeight, entryGap = 30, ui.Gap
	entryPitch            = entryHeight + entryGap
	namesHeight           = 18
	captionHeight         = 24
)

// ledger stacks words bit under bit, each between its label and its hex.
type ledger struct {
	*Toy
	grid            bitview.Grid
	labels, numbers paint.Rect
	lift            float64 // how far labels and numbers stand above their bits, where those need the whole width
}

// entry is a word in a ledger.
type entry struct {
	label   string
	bits    uint64
	hue     ui.Hue
	fresh   uint64 // bits that have just changed
	pending uint64 // bits that are not known yet
	handle  string // the one that its bits paint, if any
	number  bool   // its bits are no squares
}

func (t *Toy) ledgerIn(r paint.Rect) ledger {
	const labelWidth, hexWidth, widest = 136, 64, 560
	r = r.Centre().Box(min(r.W, labelWidth+widest+hexWidth+2*ui.Wide), r.H)
	labels, numbers := r.CutLeft(labelWidth, ui.Wide), r.CutRight(hexWidth, ui.Wide)
	return ledger{t, bitview.Grid{X: r.X, W: r.W, Bits: t.model.Bits}, labels, numbers, 0}
}

// ledgerFor makes room for any of some labels, and for a column of some width after the hex.
func (t *Toy) ledgerFor(f *ui.Frame, r paint.Rect, labels []string, extra float64) ledger {
	const leastPitch, mostPitch, mostByteWidth = 25, 38, 460
	style, count, labelWidth := f.Mono(ui.Large), float64(t.model.Bits), 0.0
	for _, label := range labels {
		labelWidth = max(labelWidth, f.Width(label, style)+ui.Hair)
	}
	numbersWidth := f.Width("0", style) * (2 + count/4)
	if extra > 0 {
		numbersWidth += ui.Wide + extra
	}
	sides := labelWidth + numbersWidth + 2*ui.Wide
	l := ledger{Toy: t}
	if r.W-sides < leastPitch*count {
		r = r.Inset(ui.Gap, 0)
		l.labels, l.lift = r, captionHeight
		l.numbers = l.labels.CutRight(numbersWidth, ui.Wide)
	} else {
		r = r.Centre().Box(min(r.W, sides+max(mostPitch*count, mostByteWidth)), r.H)
		l.labels, l.numbers = r.CutLeft(labelWidth, ui.Wide), r.CutRight(numbersWidth, ui.Wide)
	}
	l.grid = bitview.Grid{X: r.X, W: r.W, Bits: t.model.Bits}
	return l
}

// labelBox and numberBox return the places of a row's label and of its numbers.
func (l ledger) labelBox(row paint.Rect) paint.Rect  { return l.beside(row, l.labels) }
func (l ledger) numberBox(row paint.Rect) paint.Rect { return l.beside(row, l.numbers) }

func (l ledger) beside(row, column paint.Rect) paint.Rect {
	box := paint.Rect{X: column.X, Y: row.Y, W: column.W, H: row.H}
	switch {
	case l.lift > 0:
		box.Y, box.H = row.Y-captionHeight, captionHeight
	case l.lift < 0:
		box.Y, box.H = row.Bottom(), captionHeight
	}
	return box
}

// drawNames heads the columns.
func (l ledger) drawNames(f *ui.Frame, row paint.Rect) {
	switch l.grid.Bits {
	case 8:
		bitview.BitNumbers(f, l.grid, row, l.grid.Bits)
	case 16:
		bitview.SquareNames(f, l.grid, row)
	}
}

func (l ledger) drawLabel(f *ui.Frame, row paint.Rect, label string, hue ui.Hue) {
	style := f.Mono(ui.Large).In(hue.Ink)
	if l.lift == 0 {
		style = style.Righted()
	}
	f.Label(l.labelBox(row), label, style)
}

func (l ledger) draw(f *ui.Frame, row paint.Rect, e entry) {
	l.drawLabel(f, row, e.label, e.hue)
	for bit := range l.grid.Bits {
		cell, fill := l.grid.Cell(row, bit), e.hue.Fill
		if e.fresh>>bit&1 != 0 {
			fill = f.Result.Fill
		}
		if e.pending>>bit&1 != 0 {
			bitview.Blank(f, cell)
		} else {
			bitview.Bit(f, cell, e.bits, bit, fill)
		}
		if e.fresh>>bit&1 != 0 {
			f.Outline(cell, 4, 2, f.Result.Ink)
		}
		region := ui.Region{ID: ui.ID{Name: "toy.bit " + e.label, Index: bit}, Rect: cell}
		if e.handle != "" {
			region = l.bitRegion(e.handle, bit, cell)
		}
		region.Squares = e.squares(1 << bit)
		if f.Lit&region.Squares != 0 {
			bitview.Mark(f, cell)
		}
		f.Add(region)
	}
	if e.pending == 0 {
		l.drawHex(f, row, e)
	}
}

func (e entry) squares(bits uint64) uint64 {
	if e.number {
		return 0
	}
	return bits
}

func (l ledger) drawHex(f *ui.Frame, row paint.Rect, e entry) {
	row = l.numberBox(row)
	quiet := f.Mono(ui.Large).In(f.Muted)
	x := f.Write("0x", l.numbers.X, row.Centre().Y, quiet)
	for low := l.grid.Bits - 4; low >= 0; low -= 4 {
		style, squares := quiet, e.squares(0xf<<low)
		if f.Lit&squares != 0 {
			style = f.MonoBold(ui.Large).In(f.Pointer.Ink)
		} else if e.fresh>>low&0xf != 0 {
			style = f.MonoBold(ui.Large).In(f.Result.Ink)
		}
		end := f.Write(strconv.FormatUint(e.bits>>low&0xf, 16), x, row.Centre().Y, style)
		box := paint.Rect{X: x, Y: row.Y, W: end - x, H: row.H}
		f.Add(ui.Region{ID: ui.ID{Name: "toy.digit " + e.label, Index: low / 4}, Rect: box, Squares: squares})
		x = end
	}
	f.Heard(fmt.Sprintf("0x%0*x", l.grid.Bits/4, e.bits), false)
}

// drawValue draws a word as its bits if they have room, and anything else as text.
func (l ledger) drawValue(f *ui.Frame, row paint.Rect, e entry, value trace.Value) {
	isWord := value.Type != nil && !value.Type.IsArray() && value.Type.Width == l.grid.Bits && !value.Type.Signed
	if isWord && l.grid.Bits <= 16 {
		e.bits = value.Bits
		l.draw(f, row, e)
		return
	}
	l.drawLabel(f, row, e.label, e.hue)
	switch {
	case value.Type == nil || e.pending != 0:
	case isWord:
		f.Label(l.grid.Span(row, 0, l.grid.Bits), value.Hex(), f.Mono(ui.Large))
	default:
		f.Label(l.grid.Span(row, 0, l.grid.Bits), value.String(), f.MonoBold(ui.Large))
	}
}

// remarkHeight is the room for two lines of drawRemark.
const remarkHeight = 44

// drawRemark says what the picture shows now.
func drawRemark(f *ui.Frame, r paint.Rect, text string) {
	f.Middle(r, text, f.Sans(ui.Large).Centred())
}
