package bitview

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/state"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Copier returns a click that copies text and says so.
func Copier(f *ui.Frame, s *state.Session, text string) func() {
	return func() {
		f.Copy(text)
		s.Say(words.Get("status.copied", text))
	}
}

// Number draws a number that a click copies.
func Number(f *ui.Frame, s *state.Session, id ui.ID, box paint.Rect, text string, style paint.Style) {
	if f.Pointing(box) {
		f.Round(box.Inset(-4, 0), 5, f.Raised)
	}
	f.Label(box, text, style)
	f.Add(ui.Region{ID: id, Rect: box, Click: Copier(f, s, text)})
}
