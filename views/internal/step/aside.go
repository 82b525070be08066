package step

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Aside is a stepper that stands in another screen's place, until a button or Escape leads back.
type Aside struct {
	*Stepper
	BackLabel string
	GoBack    func()
}

// Draw implements screen.Screen.
func (a Aside) Draw(f *ui.Frame, r paint.Rect) { a.DrawInPlace(f, r, a.BackLabel, a.GoBack) }

// Bindings implements screen.Screen.
func (a Aside) Bindings() []ui.Binding {
	return append(a.Stepper.Bindings(), ui.Bind(a.BackLabel, a.GoBack, "Escape"))
}
