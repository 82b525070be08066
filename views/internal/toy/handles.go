package toy

import (
	"slices"

	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// handleID names the region that paints a bit of a handle, or picks one of its choices. Tests reach every goal through these.
func handleID(handle string, bitOrChoice int) ui.ID {
	return ui.ID{Name: "toy." + handle, Index: bitOrChoice}
}

func (t *Toy) choose(handle string, choice int) { t.moveTo(t.now.setting.With(handle, uint64(choice))) }

func (t *Toy) paint(handle string, bit int, on bool) {
	t.moveTo(t.now.setting.With(handle, bitview.Painted(t.now.setting[handle], 1<<bit, on)))
}

// bitRegion returns the region that paints one bit of a handle.
func (t *Toy) bitRegion(handle string, bit int, box paint.Rect) ui.Region {
	return ui.Region{
		ID: handleID(handle, bit), Rect: box, TabStop: true,
		On: t.now.setting[handle]>>bit&1 != 0, Paint: func(on bool) { t.paint(handle, bit, on) },
	}
}

// Bindings implements screen.Panel.
func (t *Toy) Bindings() []ui.Binding {
	if len(t.model.Handle(t.kind.arrows).Choices) < 2 {
		return nil
	}
	step := func(key ui.Key) { t.step(t.kind.arrows, key) }
	return []ui.Binding{{Keys: []ui.Key{"Left", "Right"}, Help: words.Get("toy.key-arrows"), Do: step}}
}

// step goes to the choice on the left or the right, if there is one.
func (t *Toy) step(handle string, key ui.Key) {
	choices := t.model.Handle(handle).Choices
	at := slices.Index(choices, t.now.setting.Choice(handle))
	if key == "Left" {
		t.choose(handle, choices[max(at-1, 0)])
	} else {
		t.choose(handle, choices[min(at+1, len(choices)-1)])
	}
}

// sliderHeight is the room that drawSlider takes.
const sliderHeight = 60

// drawSlider draws a handle's choices as places along a track, each with its label below.
func (t *Toy) drawSlider(f *ui.Frame, r paint.Rect, handle string, label func(choice int) string) {
	const knob = 24
	choices := t.model.Handle(handle).Choices
	place := func(i int) paint.Rect { return r.Column(i, len(choices), 0) }
	notch := func(i int) paint.Point { return place(i).At(0.5, 0.27) }
	drag := func(_, to paint.Point, _ bool) {
		t.choose(handle, choices[min(int(paint.Clamp01((to.X-r.X)/r.W)*float64(len(choices))), len(choices)-1)])
	}
	at := slices.Index(choices, t.now.setting.Choice(handle))
	f.Line(notch(0), notch(len(choices)-1), ui.Snug, f.Raised)
	for i, choice := range choices {
		box, style := place(i), f.Mono(ui.Body).In(f.Muted)
		if i == at {
			style = f.MonoBold(ui.Body)
		}
		f.Round(notch(i).Box(ui.Snug, ui.Snug), ui.Snug, f.Edge)
		f.Label(box.Row(1, 2, 0), label(choice), style.Centred())
		f.Add(ui.Region{ID: handleID(handle, choice), Rect: box, Drag: drag, Click: func() { t.choose(handle, choice) }, TabStop: true})
	}
	f.Round(notch(at).Box(knob, knob), knob, f.Accent.Fill)
}
