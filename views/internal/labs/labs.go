// Package labs draws the Labs tab, in which each lab is one technique to play with.
package labs

import (
	"slices"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Tab is the Labs tab.
type Tab struct {
	*state.Session
	Stepper *step.Tab
}

var all = []state.Lab{state.FormsLab, state.RaceLab}

// Bindings are the tab's keys.
func (t *Tab) Bindings() []ui.Binding {
	if t.Stepping {
		return append(t.Stepper.Bindings(), ui.Bind(words.Get("lab.back"), func() { t.Stepping = false }, "Escape"))
	}
	return []ui.Binding{ui.Bind(words.Get("keys.lab"), func() { t.OpenLab(all[(slices.Index(all, t.Labs.Open)+1)%len(all)]) }, "v")}
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), 8, 7)
	for _, lab := range all {
		f.ButtonLeft(&bar, ui.Button{ID: ui.Named("lab." + string(lab)), Label: words.Get("lab." + string(lab)), Chosen: lab == t.Labs.Open, Click: func() { t.OpenLab(lab) }})
	}
	t.DrawInLesson(f, r)
}

// DrawInLesson draws the open lab alone.
func (t *Tab) DrawInLesson(f *ui.Frame, r paint.Rect) {
	if t.Stepping {
		t.Stepper.DrawInPlace(f, r, words.Get("lab.back"), func() { t.Stepping = false })
		return
	}
	switch t.Labs.Open {
	case state.FormsLab:
		t.drawForms(f, r)
	case state.RaceLab:
		t.drawRace(f, r)
	}
}
