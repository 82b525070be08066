package step

import (
	"slices"

	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawPicker lists the kernels by group, in columns under the button that opened it.
func (t *Tab) drawPicker(f *ui.Frame, under paint.Rect) {
	const columns, headingHeight, itemHeight, width = 3, 28, 28, 700
	kernels := tutorials.KernelsFor(t.game.Size())
	places := make([]paint.Rect, len(kernels))
	column, y, bottoms := 0, 0.0, make([]float64, columns)
	for i, kernel := range kernels {
		if i == 0 || kernel.Group != kernels[i-1].Group {
			if i >= (column+1)*len(kernels)/columns-1 && column < columns-1 {
				column, y = column+1, 0
			}
			y += headingHeight
		}
		places[i] = paint.Rect{Y: y, W: width - 28, H: itemHeight - 3}.Column(column, columns, ui.Pad)
		y += itemHeight
		bottoms[column] = y
	}
	shortest := slices.Index(bottoms, slices.Min(bottoms))
	height := max(slices.Max(bottoms), bottoms[shortest]+itemHeight+ui.Gap)
	yourRules := paint.Rect{Y: height - itemHeight, W: width - 28, H: itemHeight - 3}.Column(shortest, columns, ui.Pad)
	box := paint.Rect{X: under.X, Y: under.Bottom() + 6, W: width, H: height + 50}
	f.PopUp(box, func() { t.picking = false }, func() {
		summary := t.Stepper().Run.Kernel.Summary
		for i, kernel := range kernels {
			place, id := places[i].Moved(box.X+14, box.Y+6), ui.Named("kernel."+kernel.Name)
			if i == 0 || kernel.Group != kernels[i-1].Group {
				f.Label(place.Moved(0, -headingHeight+4), kernel.Group, f.Quiet(ui.Small))
			}
			f.Button(place, ui.Button{ID: id, Label: kernel.Title, Chosen: kernel == t.Stepper().Run.Kernel, Click: func() {
				t.picking = false
				t.Pick(kernel)
			}})
			if f.Pointing(place) || f.Focused(id) {
				summary = kernel.Summary
			}
		}
		inside := box.Inset(ui.Pad, ui.Gap)
		f.Label(inside.CutBottom(24, 0), summary, f.Sans(ui.Body))
		open := ui.Button{ID: ui.Named("your-rules"), Label: words.Get("rules.open"), Click: t.OpenRules}
		f.Button(yourRules.Moved(box.X+14, box.Y+6), open)
	})
}
