package toy

import (
	"strconv"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func drawShift(t *Toy, f *ui.Frame, r paint.Rect) {
	t.drawSlider(f, r.CutBottom(sliderHeight, ui.Gap), "by", strconv.Itoa)
	for _, name := range []string{"word", "mask", "result"} {
		t.drawRow(f, r.CutTop(50, ui.Gap), name)
	}
	if t.model.Spec.Mask != "" {
		row, other := r.CutTop(30, 0), 1-t.now.setting.Choice("masked")
		f.SwitchRight(&row, handleID("masked", other), words.Get("toy.mask"), other == 0, func() { t.choose("masked", other) })
	}
}
