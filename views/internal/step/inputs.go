package step

import (
	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// DrawInputs draws a box for each of a function's inputs, as far as they fit.
func DrawInputs(f *ui.Frame, r paint.Rect, fn *lang.Func, inputs []string, refusal string, set func(param int, text string) bool) {
	const narrowest = 96
	params := fn.Params[:min(len(fn.Params), int(r.W/narrowest))]
	for i, param := range params {
		label := words.Get("step.input", words.Plain(param.Name, 10))
		labelWidth := f.Width(label, f.Mono(ui.Small))
		share := (r.W+8)/float64(len(params)-i) - 10
		wanted := labelWidth + ui.Snug + 180/float64(min(len(params), 2))
		box := r.CutLeft(min(share, wanted), ui.Gap).Inset(0, ui.Hair)
		f.Label(box.CutLeft(labelWidth, ui.Tight), label, f.Mono(ui.Small).In(f.Muted))
		f.Field(box, ui.Field{
			ID: ui.ID{Name: "input", Index: i}, Value: inputs[i], Size: ui.Small, Refusal: refusal,
			Submit: func(text string) bool { return set(i, text) },
		})
	}
}
