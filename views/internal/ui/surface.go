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

// part returns the ID of a piece of a control.
func (id ID) part(name string) ID { return ID{id.Name + "." + name, id.Index} }

// Named returns the ID of a region that has no siblings.
func Named(name string) ID { return ID{Name: name} }

// Region is an area that answers to gestures. Each gesture goes to the topmost region that takes it.
type Region struct {
	ID      ID
	Rect    paint.Rect
	Squares uint64 // lit everywhere while this is pointed at
	TabStop bool
	Set     string // the regions of a set are one stop for Tab, and the arrows move among them
	Tracks  bool   // its picture follows the pointer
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

	unseen     bool               // by the pointer, which finds what lies under it
	keepsCaret bool               // a press on it leaves the focus in a box, as one on a button does
	commit     func()             // hands over what was typed, before a button acts
	menu       func() []Item      // the list that a right click opens
	caret      func() paint.Point // where that list opens from the keyboard
	aim        func(paint.Point)  // moves the caret for a right click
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

	pointer   paint.Point
	pointed   ID
	lit       uint64
	pressed   *Region
	pressedAt paint.Point
	clicks    int  // of the last press: 2 for a double click
	shifted   bool // Shift was down at the last press
	dragged   *Region
	stroke    *stroke

	focus      ID
	focusShown bool
	requested  ID   // gets the focus once the next frame has its region
	beneath    []ID // what had the focus when each open pop-up came, and gets it back
	tabbing    tabbing
	typing     typing
	menus      menus
}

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
	// A further pass is due when a frame moves the focus, or moves something else under the pointer.
	for pass := 0; s.dirty && s.scale > 0 && pass < 2; pass++ {
		s.draw()
	}
}

func (s *Surface) draw() {
	wasModal := s.dismiss != nil
	if s.Update != nil {
		s.Update()
	}
	s.dirty, s.regions, s.dismiss = false, s.regions[:0], nil
	s.Canvas.Reset(s.size.X, s.size.Y, s.scale)
	frame := &Frame{Canvas: &s.Canvas, Palette: s.screen.Palette(), Lit: s.lit, surface: s, covered: wasModal}
	s.screen.Draw(frame)
	if s.menus.open == contextMenu {
		frame.list(s.menus.at.Box(0, 0), contextMenu, s.menus.context)
	}
	for i := 0; i < len(frame.later); i++ {
		frame.later[i]()
	}
	if region := s.focused(); region != nil && s.focusShown && region.takesFocus() && !region.Rect.Empty() {
		frame.Outline(region.Rect.Inset(-Hair, -Hair), 8, 2, frame.Text) // last, so that no neighbour paints over it
	}
	s.tabbing.moved = false
	s.dirty = s.dirty || wasModal != (s.dismiss != nil)
	s.point()
	s.reviewFocus()
}

// Find returns the region with an ID in the current picture, or nil.
func (s *Surface) Find(id ID) *Region {
	s.settle()
	return s.region(id)
}

func (s *Surface) region(id ID) *Region {
	if id == (ID{}) {
		return nil
	}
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
	return s.topmost(func(r *Region) bool { return r.Rect.Contains(s.pointer) && !r.unseen && wanted(r) })
}

func (s *Surface) point() {
	var pointed Region
	if region := s.under(func(*Region) bool { return true }); region != nil {
		pointed = *region
	}
	if region := s.focused(); region != nil && s.focusShown && pointed.Squares == 0 {
		pointed.Squares = region.Squares
	}
	if pointed.ID != s.pointed || pointed.Squares != s.lit {
		s.pointed, s.lit, s.dirty = pointed.ID, pointed.Squares, true
	}
}
