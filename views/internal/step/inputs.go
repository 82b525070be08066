package step

import (
	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// DrawInputs draws a box for each of a function's inputs, as far as they fit.
func DrawInputs(f *ui.Frame, r paint.Rect, fn *lang.Func, inputs []string, refusal string, set func(param int, text string) bool) {
	style := f.Mono(ui.Small).In(f.Muted)
	labels, room := inputLabels(f, r.W, fn, 32)
	if len(labels) < len(fn.Params) { // a box to type in is worth more than the end of a name
		labels, room = inputLabels(f, r.W, fn, 10)
	}
	for i, label := range labels {
		width := min(room/float64(len(labels)), 180/float64(min(len(labels), 2)))
		f.Label(r.CutLeft(f.Width(label, style), ui.Tight), label, style)
		box := r.CutLeft(width, ui.Gap).Inset(0, ui.Hair)
		f.Field(box, ui.Field{
			ID: ui.ID{Name: "input", Index: i}, Value: inputs[i], Size: ui.Small, Refusal: refusal,
			Submit: func(text string) bool { return set(i, text) },
		})
	}
}

// inputLabels returns as many labels as fit a width with their boxes, and the room that is left for those.
func inputLabels(f *ui.Frame, width float64, fn *lang.Func, longest int) (labels []string, room float64) {
	const narrowest = 52 // box, which holds four characters
	room = width + ui.Gap
	for _, param := range fn.Params {
		label := words.Get("step.input", words.Plain(param.Name, longest))
		left := room - f.Width(label, f.Mono(ui.Small)) - ui.Tight - ui.Gap
		if left < narrowest*float64(len(labels)+1) {
			break
		}
		labels, room = append(labels, label), left
	}
	return labels, room
}
