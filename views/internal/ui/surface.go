// Package ui is a small immediate-mode toolkit. A screen draws itself whole on
// every frame, and while doing so registers the regions that answer to gestures.
package ui

import (
	"image"
	"slices"

	"bitflip/views/internal/paint"
)

// ID names a region from one frame to the next.
type ID struct {
	Name  string
	Index int
}

// Named returns the ID of a region that has no siblings.
func Named(name string) ID { return ID{Name: name} }

// Region is an area that answers to gestures. Each gesture goes to the topmost region that takes it.
type Region struct {
	ID      ID
	Rect    paint.Rect
	Squares uint64 // lit everywhere while this is pointed at
	TabStop bool
	Tracks  bool // its picture follows the pointer
	Click   func()
	Drag    func(from, to paint.Point, begins bool)
	Scroll  func(at paint.Point, dx, dy float64)
	Key     func(Key) bool // while it has the focus
	Enter   func()         // it gets the focus
	Leave   func()         // it loses the focus

	// Paint makes the region a cell that is On or off, in place of Click and Drag. A press or Enter sets it to the opposite,
	// and a drag sets every cell of its group that it crosses to the same. A frame is drawn between any two calls.
	Paint func(on bool)
	On    bool
	Group string // ID.Name, if empty
}

// Clipboard is the system's.
type Clipboard interface {
	Content() string
	SetContent(string)
}

// Screen is what a Surface shows.
type Screen interface {
	Palette() *Palette
	Draw(*Frame)
	Bindings() []Binding
}

// Surface runs a Screen: it draws its frames, and routes gestures to the last frame's regions.
type Surface struct {
	Canvas    paint.Canvas
	Clipboard Clipboard
	// Update, if set, runs before each frame: it is where a screen starts its background work, as drawing changes nothing.
	Update func()
	// Copied, if set, hears of each value that a click has copied.
	Copied func(text string)
	// Awaiting, if set, names the box that waits for text on the present screen, or returns the zero ID.
	// Characters and Ctrl+V that no focused box takes go there, and give it the focus.
	Awaiting func() ID

	screen  Screen
	size    image.Point
	scale   float64
	dirty   bool
	regions []Region
	dismiss func() // closes the open pop-up

	pointer    paint.Point
	pointed    ID
	lit        uint64
	pressed    *Region
	pressedAt  paint.Point
	dragged    *Region
	stroke     *stroke
	focus      ID
	focusShown bool
	requested  ID     // gets the focus once the next frame has its region
	typing     Buffer // the text of the focused field
	typingFrom int    // its first visible character
	refused    bool   // and whether it was just submitted in vain
	menu       ID     // the button whose list is open
	barMenus   []ID
}

// wobble is how far the pointer may stray in a click on something that can also be dragged.
const wobble = 8

// Notch is how far one notch of a wheel scrolls. A trackpad sends fractions of it.
const Notch = 25.0

var nowhere = paint.Point{X: -1, Y: -1}

// NewSurface returns a surface that has drawn nothing yet.
func NewSurface(screen Screen, clipboard Clipboard) *Surface {
	return &Surface{screen: screen, Clipboard: clipboard, pointer: nowhere, dirty: true}
}

// Invalidate says that the picture is out of date.
func (s *Surface) Invalidate() { s.dirty = true }

// Dirty reports whether the picture is out of date.
func (s *Surface) Dirty() bool { return s.dirty }

// Render returns the picture at a size in pixels, with scale pixels to a layout unit.
func (s *Surface) Render(w, h int, scale float64) *image.RGBA {
	if size := image.Pt(w, h); size != s.size || scale != s.scale {
		s.size, s.scale, s.dirty = size, scale, true
	}
	s.settle()
	return s.Canvas.Picture()
}

// settle redraws if need be, so that a gesture never meets the regions of an outdated frame.
func (s *Surface) settle() {
	// A second pass is due when a frame moves something else under the pointer.
	for pass := 0; s.dirty && s.scale > 0 && pass < 2; pass++ {
		wasModal := s.dismiss != nil
		if s.Update != nil {
			s.Update()
		}
		s.dirty, s.regions, s.dismiss = false, s.regions[:0], nil
		s.Canvas.Reset(s.size.X, s.size.Y, s.scale)
		frame := &Frame{Canvas: &s.Canvas, Palette: s.screen.Palette(), Lit: s.lit, surface: s, covered: wasModal}
		s.screen.Draw(frame)
		for i := 0; i < len(frame.later); i++ {
			frame.later[i]()
		}
		s.dirty = s.dirty || wasModal != (s.dismiss != nil)
		s.point()
		if requested := s.requested; requested != (ID{}) {
			s.requested = ID{}
			s.Focus(requested)
		}
	}
}

// Find returns the region with an ID in the current picture, or nil.
func (s *Surface) Find(id ID) *Region {
	s.settle()
	return s.topmost(func(r *Region) bool { return r.ID == id })
}

// Regions returns those of the current picture, bottom first.
func (s *Surface) Regions() []Region {
	s.settle()
	return s.regions
}

func (s *Surface) topmost(wanted func(*Region) bool) *Region {
	for i := range slices.Backward(s.regions) {
		if wanted(&s.regions[i]) {
			return new(s.regions[i])
		}
	}
	return nil
}

func (s *Surface) under(wanted func(*Region) bool) *Region {
	return s.topmost(func(r *Region) bool { return r.Rect.Contains(s.pointer) && wanted(r) })
}

func (s *Surface) point() {
	var pointed Region
	if region := s.under(func(*Region) bool { return true }); region != nil {
		pointed = *region
	}
	if pointed.ID != s.pointed || pointed.Squares != s.lit {
		s.pointed, s.lit, s.dirty = pointed.ID, pointed.Squares, true
	}
}

// Clickable reports whether a click would do something where the pointer is.
func (s *Surface) Clickable() bool {
	region := s.under(takesPress)
	return region != nil && (region.Click != nil || region.Paint != nil) && region.ID != backdrop
}

func takesPress(r *Region) bool { return r.Click != nil || r.Drag != nil || r.Paint != nil }

// Move tells the surface where the pointer is.
func (s *Surface) Move(to paint.Point) {
	from := s.pointer
	s.pointer = to
	s.dirty = s.dirty || (to != from && s.under(func(r *Region) bool { return r.Tracks }) != nil)
	if s.stroke != nil && to != from {
		s.paintAlong(*s.stroke, from, to)
	}
	if s.dragged != nil && to != from {
		if !s.pressedAt.Box(wobble, wobble).Contains(to) {
			s.pressed = nil
		}
		s.dragged.Drag(from, to, false)
		s.dirty = true
	}
	s.point()
}

// Exit says that the pointer has left the window.
func (s *Surface) Exit() {
	if s.dragged == nil && s.stroke == nil {
		s.Move(nowhere)
	}
}

// Press is the main button going down.
func (s *Surface) Press(at paint.Point) {
	s.settle()
	s.pointer, s.pressed, s.dragged, s.stroke, s.focusShown = at, nil, nil, nil, false
	region := s.under(takesPress)
	if region == nil || region.Key == nil {
		s.Focus(ID{})
		s.settle() // a field submits its text as it is left
		region = s.under(takesPress)
	}
	switch s.dirty = true; {
	case region == nil:
	case region.Paint != nil:
		s.stroke = &stroke{region.group(), !region.On}
		region.Paint(!region.On)
	case region.Drag == nil:
		s.pressed = region
	default:
		if s.pressedAt = at; region.Click != nil {
			s.pressed = region
		}
		s.dragged = region
		region.Drag(at, at, true)
		if region.Key != nil && s.focus != region.ID {
			s.Focus(region.ID)
		}
	}
}

// Release is the main button coming up.
func (s *Surface) Release(at paint.Point) {
	if pressed := s.pressed; pressed != nil {
		// A key, the clock or a field that lost the focus may have changed the screen since the press.
		s.settle()
		if region := s.topmost(func(r *Region) bool { return takesPress(r) && r.Rect.Contains(at) }); region != nil &&
			region.ID == pressed.ID && region.Click != nil {
			region.Click()
		}
	}
	s.pressed, s.dragged, s.stroke, s.dirty = nil, nil, nil, true
}

// Drop ends a drag, if there is one.
func (s *Surface) Drop() { s.dragged, s.stroke = nil, nil }

// Scroll is the wheel turning, in layout units: positive is up and left.
func (s *Surface) Scroll(dx, dy float64) {
	s.settle()
	if region := s.under(func(r *Region) bool { return r.Scroll != nil }); region != nil {
		region.Scroll(s.pointer, dx, dy)
		s.dirty = true
	}
}

// Focus gives the keys to a region, or to none for the zero ID.
func (s *Surface) Focus(id ID) {
	if id == s.focus {
		return
	}
	if old := s.focused(); old != nil && old.Leave != nil {
		old.Leave()
	}
	s.focus, s.dirty = id, true
	if region := s.focused(); region != nil && region.Enter != nil {
		region.Enter()
	}
}

// RequestFocus is Focus for a region that the next frame will draw.
func (s *Surface) RequestFocus(id ID) { s.requested, s.dirty = id, true }

func (s *Surface) focused() *Region {
	if s.focus == (ID{}) {
		return nil
	}
	return s.topmost(func(r *Region) bool { return r.ID == s.focus })
}
