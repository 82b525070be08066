// Package labs draws the Labs tab, in which each lab is one technique to play with.
package labs

import (
	"slices"

	"bitflip/othello"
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

// Bindings are the tab's keys.
func (t *Tab) Bindings() []ui.Binding {
	if t.Stepping {
		return append(t.Stepper.Bindings(), ui.Bind(words.Get("lab.back"), func() { t.Stepping = false }, "Escape"))
	}
	var keys []ui.Binding
	if t.InLab(state.ShogiLab) || t.InLab(state.ValuesLab) {
		keys = append(keys, ui.Bind(words.Get("keys.undo"), t.UndoShogi, "u", "Ctrl+z"))
	}
	if t.InLab(state.FormsLab) && !t.InLesson() {
		keys = append(keys, ui.Bind(words.Get("forms.example"), t.loadExample, "Enter"))
	}
	return append(keys, ui.Bind(words.Get("keys.replay"), t.Animate, " "), ui.Bind(words.Get("keys.lab"), func() { t.OpenLab(state.AllLabs[(slices.Index(state.AllLabs, t.Labs.Open)+1)%len(state.AllLabs)]) }, "v"))
}

// Draw draws the tab.
func (t *Tab) Draw(f *ui.Frame, r paint.Rect) {
	bar := f.Card(r.CutTop(44, ui.Gap), 8, 7)
	for _, lab := range state.AllLabs {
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
	case state.AddersLab:
		t.drawRipple(f, r)
	case state.MultiplyLab:
		t.drawMultiply(f, r)
	case state.MagicLab:
		t.drawMagic(f, r)
	case state.ShogiLab:
		t.drawRotation(f, r)
	case state.ValuesLab:
		t.drawValues(f, r)
	}
}

// DrawBoard draws a lab's own board in the left column.
func (t *Tab) DrawBoard(f *ui.Frame, r paint.Rect) {
	r, f.Cells = f.Card(r, 16, 10), 0
	switch t.BoardLab() {
	case state.AddersLab:
		t.drawOneBitAdders(f, r)
	case state.MultiplyLab:
		f.Cells = othello.Four.Cells()
		t.drawGatherBoard(f, r)
	case state.MagicLab:
		f.Cells = othello.Eight.Cells()
		t.drawSliderBoard(f, r)
	default:
		t.drawShogiColumn(f, r)
	}
}
