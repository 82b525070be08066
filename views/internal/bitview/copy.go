package bitview

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Number draws a number that a click copies.
func Number(f *ui.Frame, id ui.ID, box paint.Rect, text string, style paint.Style) {
	if f.Pointing(box) {
		f.Round(box.Inset(-ui.Tight, 0), 5, f.Raised)
	}
	f.Label(box, text, style)
	f.Add(ui.Region{ID: id, Rect: box, Set: "copy", Click: func() { f.Copy(text) }})
}
