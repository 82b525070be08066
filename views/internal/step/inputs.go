package step

import (
	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// stackedSizes are those at which a name of one, two or three lines is about as high as its box.
var stackedSizes = [...]float64{ui.Small, ui.Tiny, 8.5}

// inputLabel is an input's name, and the width in which it takes the lines that it may.
type inputLabel struct {
	text  string
	width float64
}

// DrawInputs draws a box for each of a function's inputs, as far as they fit.
func DrawInputs(f *ui.Frame, r paint.Rect, fn *lang.Func, inputs []string, refusal string, set func(param int, text string) bool) {
	style, lines := f.Mono(ui.Small).In(f.Muted), 1
	labels, room := inputLabels(f, r.W, fn, style, lines)
	for len(labels) < len(fn.Params) && lines < len(stackedSizes) { // long names make way for the boxes
		style.Size, lines = stackedSizes[lines], lines+1
		labels, room = inputLabels(f, r.W, fn, style, lines)
	}
	for i, label := range labels {
		width := min(room/float64(len(labels)), 180/float64(min(len(labels), 2)))
		name := r.CutLeft(label.width, ui.Tight)
		f.Paragraph(name.Centre().Box(name.W, f.Height(label.text, name.W, style)), label.text, style)
		box := r.CutLeft(width, ui.Gap).Inset(0, ui.Hair)
		f.Field(box, ui.Field{
			ID: ui.ID{Name: "input", Index: i}, Value: inputs[i], Size: ui.Small, Refusal: refusal,
			Submit: func(text string) bool { return set(i, text) },
		})
	}
}

// inputLabels returns as many labels as fit a width with their boxes, and the room that is left for those.
func inputLabels(f *ui.Frame, width float64, fn *lang.Func, style paint.Style, lines int) (labels []inputLabel, room float64) {
	const narrowest = 52 // box, which holds four characters
	room = width + ui.Gap
	for _, param := range fn.Params {
		label := inputLabel{text: words.Get("step.input", words.Whole(param.Name))}
		label.width = max(f.Width(label.text, style)/float64(lines), min(f.Width(label.text, style), narrowest)) + 1
		for len(f.Wrap(label.text, label.width, style)) > lines {
			label.width += ui.Tight
		}
		left := room - label.width - ui.Tight - ui.Gap
		if left < narrowest*float64(len(labels)+1) {
			break
		}
		labels, room = append(labels, label), left
	}
	return labels, room
}
