package ui

import (
	"slices"

	"bitflip/views/internal/paint"
)

// Frame is one picture in the making.
type Frame struct {
	*paint.Canvas
	*Palette
	Lit      uint64 // the squares that the pointer is on, in any of their forms
	Cells    int    // how many squares the board on screen has, and so how wide a word of them is
	Exported bool   // the picture is for a file, not the window

	surface *Surface
	covered bool // by a pop-up that is yet to be drawn
	later   []func()
	bar     []Region // the menu bar's, which stay clickable under an open list
}

// Add registers a region, above all before it.
func (f *Frame) Add(region Region) {
	region.Rect = region.Rect.Intersect(f.View())
	if !region.Rect.Empty() || region.Key != nil { // a box that is scrolled away still takes what is typed
		f.surface.regions = append(f.surface.regions, region)
	}
}

// Pointing reports whether the pointer is over r.
func (f *Frame) Pointing(r paint.Rect) bool {
	return !f.covered && r.Intersect(f.View()).Contains(f.surface.pointer)
}

// PointerAt returns where the pointer is.
func (f *Frame) PointerAt() paint.Point { return f.surface.pointer }

// Linked returns some bits of a word as squares, or none if the word is for another board than the one on screen.
func (f *Frame) Linked(width int, bits uint64) uint64 {
	if width != f.Cells {
		return 0
	}
	return bits
}

// Pointed returns the region under the pointer.
func (f *Frame) Pointed() ID { return f.surface.pointed }

// Focused reports whether a region has the keys, or will have them back when a pop-up closes. None has in an export.
func (f *Frame) Focused(id ID) bool {
	return !f.Exported && (f.surface.focus == id || slices.Contains(f.surface.beneath, id))
}

// Focus gives a region the keys.
func (f *Frame) Focus(id ID) { f.surface.Focus(id) }

// Hint draws a line about what the pointer can do, unless the picture is for export.
func (f *Frame) Hint(r paint.Rect, text string) {
	if !f.Exported {
		f.Label(r, text, f.Quiet(Small))
	}
}

// Tip draws one line under a box, over whatever is there.
func (f *Frame) Tip(under paint.Rect, text string) {
	style := f.Sans(Body)
	box := paint.Rect{X: under.X, Y: under.Bottom() + Tight, W: f.Width(text, style) + 2*Pad, H: style.LineHeight() + 2*Snug}
	f.later = append(f.later, func() {
		box = f.keptInView(box)
		f.Round(box, 6, f.Raised)
		f.Outline(box, 6, 1, f.Pointer.Ink)
		f.Label(box, text, style.Centred())
	})
}

// Sans returns the style of ordinary text.
func (f *Frame) Sans(size float64) paint.Style { return paint.Style{Size: size, Color: f.Text} }

// Quiet returns the style of text that supports other text.
func (f *Frame) Quiet(size float64) paint.Style { return f.Sans(size).In(f.Muted) }

// Bold returns the style of headings.
func (f *Frame) Bold(size float64) paint.Style {
	return paint.Style{Font: paint.Bold, Size: size, Color: f.Text}
}

// Mono returns the style of code and numbers.
func (f *Frame) Mono(size float64) paint.Style {
	return paint.Style{Font: paint.Mono, Size: size, Color: f.Text}
}

// MonoBold returns the style of code that stands out.
func (f *Frame) MonoBold(size float64) paint.Style {
	return paint.Style{Font: paint.MonoBold, Size: size, Color: f.Text}
}

// Card paints a panel and returns the area inside its margins.
func (f *Frame) Card(r paint.Rect, dx, dy float64) paint.Rect {
	f.Round(r, 10, f.Panel)
	return r.Inset(dx, dy)
}

var backdrop = Named("backdrop")

// PopUp draws a box over everything else, and takes all gestures until dismiss is called.
func (f *Frame) PopUp(box paint.Rect, dismiss func(), draw func()) {
	f.later = append(f.later, func() {
		f.surface.cover()
		f.surface.regions, f.surface.dismiss, f.covered = f.surface.regions[:0], dismiss, false
		f.Add(Region{ID: backdrop, Rect: f.View(), Click: dismiss})
		f.Round(box.Inset(-Tight, -Tight).Moved(0, Hair), 14, f.OnFill.Fade(0.3))
		f.Round(box, 10, f.Panel)
		f.Outline(box, 10, 1, f.Edge)
		f.Add(Region{ID: Named("pop-up"), Rect: box, Drag: func(_, _ paint.Point, _ bool) {}})
		draw()
	})
}

// Copy puts text on the clipboard.
func (f *Frame) Copy(text string) {
	f.surface.Clipboard.SetContent(text)
	if f.surface.Copied != nil {
		f.surface.Copied(text)
	}
}
