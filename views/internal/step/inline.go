package step

import (
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Inline is the end of a trace on a screen that is no stepper. Its bits have the stepper's trails.
type Inline struct{ stepper Stepper }

// NewWorking returns the trace of a lone expression, with its operations.
func NewWorking(e *tutorials.Explanation) *Inline {
	in := newInline(newSheet(e, len(e.Steps)-1))
	in.stepper.trails.isOneLine = true
	return in
}

// NewResult returns one result of a trace, or nil if the trace stops short of it.
func NewResult(e *tutorials.Explanation, result int) *Inline {
	last := len(e.Steps) - 1
	if e.Fault != nil || result >= len(e.Steps[last].Operands) {
		return nil
	}
	only := row{place: place{last, result}, value: e.ValueAt(last, result)}
	if only.value.Type.IsArray() {
		return nil
	}
	only.width = only.value.Type.Width
	return newInline(sheet{of: e, index: last, rows: []row{only}})
}

func newInline(shown sheet) *Inline {
	run := &Run{Explanation: shown.of}
	run.setGrain(true)
	run.Last()
	in := &Inline{Stepper{Run: run, inline: true, picture: picture{of: shown.of, index: shown.index, sheet: shown}}}
	in.stepper.trails.stepper = &in.stepper
	in.stepper.refresh()
	return in
}

// Bindings returns the keys that choose a bit.
func (in *Inline) Bindings() []ui.Binding { return in.stepper.trails.keys() }

// IsAttended reports whether a bit is chosen, or has been pointed at in this frame.
func (in *Inline) IsAttended() bool {
	return in.stepper.trails.chosen != nil || in.stepper.trails.pointed != nil
}

// Offer makes a bit of the result, which the screen has drawn in region, answer with its trail.
func (in *Inline) Offer(f *ui.Frame, bit int, region *ui.Region) {
	rows, trails := in.stepper.picture.sheet.rows, &in.stepper.trails
	at := spot{place: rows[len(rows)-1].place, bit: bit}
	region.Set, region.Click = region.ID.Name, func() { trails.choose(at) }
	if trails.chosen != nil && trails.chosen.spot != at {
		region.Squares = 0
	}
	if in.stepper.attends(f, at, region.Rect.Inset(-1, 0)) {
		bitview.Mark(f, region.Rect)
	}
}

// DrawWorking draws the rows at rest, and returns the part of r that they leave free.
func (in *Inline) DrawWorking(f *ui.Frame, r paint.Rect) (free paint.Rect) {
	footer, working := r.CutBottom(16, ui.Tight), &in.stepper.picture.sheet
	f.Label(footer, working.draw(f, r, 1), f.Sans(ui.Small).In(f.Pointer.Ink))
	r.CutTop(min(working.extent(f, r).H, r.H), 0)
	return r
}

// DrawTrail lays the trail over the screen, below if there is room and else above. A click on one of its rows calls stepTo.
// It comes last in a frame, when every bit has been offered.
func (in *Inline) DrawTrail(f *ui.Frame, above, below paint.Rect, stepTo func(step int, ringed uint64)) {
	trails := &in.stepper.trails
	trails.stepTo = stepTo
	trails.draw(f, above, below)
	trails.pointed = nil
}
