package toy

import (
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func drawWords(t *Toy, f *ui.Frame, r paint.Rect) {
	for _, name := range t.model.Painted() {
		t.drawRow(f, r.CutTop(50, ui.Gap), name)
	}
	for i, operator := range t.model.Spec.Operators {
		chosen := i == t.now.setting.Choice("operator")
		box := r.Row(0, 12, 0).Column(i, len(t.model.Spec.Operators), ui.Gap)
		f.Button(box, ui.Button{ID: handleID("operator", i), Label: operator, Chosen: chosen, Click: func() { t.choose("operator", i) }})
	}
	r.CutTop(50, 0)
	t.drawRow(f, r.CutTop(50, ui.Gap), "result")
}

func (t *Toy) drawRow(f *ui.Frame, r paint.Rect, name string) {
	value, known := t.now.values[name]
	if !known {
		return
	}
	bitview.Row{Label: name, Value: value, Hue: f.Input, Offer: func(_ *ui.Frame, bit int, region *ui.Region) {
		if bit < t.model.Handle(name).Bits {
			*region = t.bitRegion(name, bit, region.Rect)
		}
	}}.Draw(f, r)
}
