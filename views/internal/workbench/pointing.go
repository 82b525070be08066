package workbench

import (
	"slices"

	"bitflip/views/internal/gloss"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// card is a value that floats over the editor.
type card struct {
	title string       // code
	value *gloss.Value // nil if the run never reached it
	note  string
	hue   ui.Hue
}

// drawExpression marks the expression that the pointer or the caret is on, and shows how it groups and what it gave.
func (in *inspector) drawExpression(f *ui.Frame, page ui.Page) {
	offset, asked := page.Attention()
	if !asked {
		return
	}
	e, found := in.shown.At(offset, in.moment)
	boxes := page.Boxes(e.Start, e.End)
	if !found || boxes == nil {
		return
	}
	f.Clip(page.Rect().Inset(-ui.Hair, -ui.Hair), func() {
		for _, operand := range e.Operands {
			for _, box := range page.Boxes(operand.Start, operand.End) {
				f.Round(box.Inset(0, 1), 3, f.Accent.Fill.Fade(0.22))
			}
		}
		for _, box := range boxes {
			f.Outline(box.Inset(-ui.Hair, -1), 4, 1, f.Accent.Ink)
		}
	})
	c := card{title: words.Plain(e.Grouped, 200), value: e.Value, note: whenText(e.When), hue: f.Accent}
	if page.IsPaintable(offset) {
		c.note, c.hue = words.Get("editor.paint-offer"), f.Mask
	}
	in.shown.drawCard(f, c, func(w, h float64) paint.Rect { return page.Beside(boxes[len(boxes)-1], w, h) })
}

// describe writes a card's value in hex and in decimal, with its type.
func (run *inspected) describe(value *gloss.Value) string {
	switch {
	case value == nil:
		return words.Get("editor.unreached")
	case value.Type.IsBool():
		return value.String()
	case value.IsSquares:
		return words.Get("editor.squares", run.digits(*value), words.Plain(value.Type.Name, 24))
	}
	return words.Get("editor.number", value.String(), value.Hex(), words.Plain(value.Type.Name, 24))
}

// drawCard floats a card where place puts a box of its size.
func (run *inspected) drawCard(f *ui.Frame, c card, place func(w, h float64) paint.Rect) {
	const widest, side = 440, 64
	code, quiet := f.Mono(ui.Body), f.Quiet(ui.Small)
	isBoard := c.value != nil && c.value.IsSquares
	notes := []string{c.note}
	if isBoard && c.value.Bits&^run.size.All() != 0 {
		notes = append(notes, words.Get("editor.beyond"))
	}
	notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	value, valueStyle := run.describe(c.value), f.Mono(ui.Small).In(c.hue.Ink)
	width := max(min(f.Width(c.title, code), widest), f.Width(value, valueStyle)) + 1
	for _, note := range notes {
		width = max(width, f.Width(note, quiet)+1)
	}
	titleHeight, line := f.Height(c.title, width, code)+1, quiet.LineHeight()+ui.Hair
	height := titleHeight + line*float64(1+len(notes))
	w, h := width, height
	if isBoard {
		w, h = w+ui.Pad+side, max(h, side)
	}
	box := place(w+2*ui.Pad, h+2*ui.Gap)
	f.Float(box, c.hue.Ink, func() {
		r := box.Inset(ui.Pad, ui.Gap)
		if isBoard {
			run.drawBoard(f, r.CutRight(side, ui.Pad).Centre().Box(side, side), c.value.Bits, c.hue.Ink)
		}
		r = r.Centre().Box(width, height)
		f.Paragraph(r.CutTop(titleHeight, 0), c.title, code)
		f.Label(r.CutTop(line, 0), value, valueStyle)
		for _, note := range notes {
			f.Label(r.CutTop(line, 0), note, quiet)
		}
	})
}
