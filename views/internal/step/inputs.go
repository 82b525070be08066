package step

import (
	"bitflip/bitops/lang"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func (t *Tab) drawInputs(f *ui.Frame, r paint.Rect) {
	edit := ui.Button{ID: ui.Named("edit-copy"), Label: words.Get("step.edit"), Click: func() { t.EditCopy(t.Run.Kernel) }}
	if t.Run.Kernel.IsOwn() {
		edit.Label, edit.Click = words.Get("step.edit-own"), t.BackToDraft
	}
	f.ButtonRight(&r, edit)
	picker := r.CutLeft(200, 10)
	f.Button(picker, ui.Button{ID: ui.Named("kernel"), Label: t.Run.Kernel.Title, Menu: true, Click: func() { t.picking = true }})
	if t.picking {
		t.drawPicker(f, picker)
	}
	DrawInputs(f, r, t.Run.Func, t.Run.Inputs, t.Notice.Text, t.SetInput)
}

// DrawInputs draws a box for each of a function's inputs, as far as they fit.
func DrawInputs(f *ui.Frame, r paint.Rect, fn *lang.Func, inputs []string, refusal string, set func(param int, text string) bool) {
	const narrowest = 96
	params := fn.Params[:min(len(fn.Params), int(r.W/narrowest))]
	for i, param := range params {
		label := words.Get("step.input", words.Plain(param.Name, 10))
		box := r.CutLeft(min((r.W+8)/float64(len(params)-i)-10, f.Width(label, f.Mono(12))+4+180/float64(min(len(params), 2))), 8).Inset(0, 2)
		f.Label(box.CutLeft(f.Width(label, f.Mono(12)), 3), label, f.Mono(12).In(f.Muted))
		f.Field(box, ui.Field{
			ID: ui.ID{Name: "input", Index: i}, Value: inputs[i], Size: 13, Refusal: refusal,
			Submit: func(text string) bool { return set(i, text) },
		})
	}
}

// drawPicker lists the kernels by group, in columns under the button that opened it.
func (t *Tab) drawPicker(f *ui.Frame, under paint.Rect) {
	const columns, headingHeight, itemHeight, width = 3, 28, 28, 700
	kernels := tutorials.KernelsFor(t.Size())
	places := make([]paint.Rect, len(kernels))
	column, y, height := 0, 0.0, 0.0
	for i, kernel := range kernels {
		if i == 0 || kernel.Group != kernels[i-1].Group {
			if i >= (column+1)*len(kernels)/columns-1 && column < columns-1 {
				column, y = column+1, 0
			}
			y += headingHeight
		}
		places[i] = paint.Rect{Y: y, W: width - 28, H: itemHeight - 3}.Column(column, columns, 12)
		y += itemHeight
		height = max(height, y)
	}
	box := paint.Rect{X: under.X, Y: under.Bottom() + 6, W: width, H: height + 50}
	f.PopUp(box, func() { t.picking = false }, func() {
		summary := t.Run.Kernel.Summary
		for i, kernel := range kernels {
			place, id := places[i].Moved(box.X+14, box.Y+6), ui.Named("kernel."+kernel.Name)
			if i == 0 || kernel.Group != kernels[i-1].Group {
				f.Label(place.Moved(0, -headingHeight+4), kernel.Group, f.Quiet(13))
			}
			f.Button(place, ui.Button{ID: id, Label: kernel.Title, Chosen: kernel == t.Run.Kernel, Click: func() {
				t.picking = false
				t.Pick(kernel)
			}})
			if f.Pointing(place) || f.Focused(id) {
				summary = kernel.Summary
			}
		}
		inside := box.Inset(14, 10)
		f.Label(inside.CutBottom(24, 0), summary, f.Sans(14))
	})
}
