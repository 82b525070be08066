package ui

import "bitflip/views/internal/paint"

// wobble is how far the pointer may stray in a click on something that can also be dragged.
const wobble = 8

// Clickable reports whether a click would do something where the pointer is.
func (s *Surface) Clickable() bool {
	region := s.under(takesPress)
	return region != nil && (region.Click != nil || region.Paint != nil) && region.ID != backdrop
}

// OverText reports whether the pointer is on a box to type in.
func (s *Surface) OverText() bool {
	region := s.under(takesPress)
	return region != nil && region.caret != nil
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

// Press is the main button going down, in a single click.
func (s *Surface) Press(at paint.Point) { s.PressCounted(at, 1, false) }

// PressCounted is Press for the first, second or third of a run of quick clicks, with or without Shift.
func (s *Surface) PressCounted(at paint.Point, clicks int, shifted bool) {
	s.settle()
	s.Drop()
	s.pointer, s.pressedAt, s.clicks, s.shifted = at, at, clicks, shifted
	s.pressed, s.focusShown, s.tabbing.passing = nil, false, false
	s.yieldFocus(s.under(takesPress))
	s.settle() // a field may have submitted its text
	s.dirty = true
	region := s.under(takesPress)
	if region == nil {
		return
	}
	if region.Paint != nil {
		s.stroke = &stroke{region.group(), !region.On}
		region.Paint(!region.On)
		return
	}
	if region.Click != nil {
		s.pressed = region
	}
	if region.Drag != nil {
		s.dragged = region
		region.Drag(at, at, true)
	}
	if region.Key != nil {
		s.Focus(region.ID)
	}
}

// yieldFocus readies the focus for a press on a region, which may be nil. A box keeps it if that is a button.
func (s *Surface) yieldFocus(to *Region) {
	from := s.focused()
	switch {
	case from == nil || (to != nil && to.ID == from.ID && to.Key != nil):
	case from.Key != nil && to != nil && to.Key == nil && (to.TabStop || to.keepsCaret || s.dismiss != nil):
		s.commit()
	default:
		s.Focus(ID{})
	}
}

// PressRight is the other button going down. It opens the menu of a box, or closes a list.
func (s *Surface) PressRight(at paint.Point) {
	s.settle()
	s.Drop()
	s.pointer, s.pressed, s.focusShown = at, nil, false
	defer s.Invalidate()
	if s.menus.open != (ID{}) {
		s.OpenMenu(ID{})
		s.settle()
	}
	box := s.under(takesPress)
	if box == nil || box.menu == nil {
		return
	}
	s.Focus(box.ID)
	box.aim(at)
	s.openContextMenu(at, box.menu())
}

// Release is the main button coming up.
func (s *Surface) Release(at paint.Point) {
	if s.pressed != nil {
		s.settle() // a key or the clock may have changed the screen since the press
		region := s.topmost(func(r *Region) bool { return takesPress(r) && r.Rect.Contains(at) })
		if region != nil && region.ID == s.pressed.ID && region.Click != nil {
			region.Click()
		}
	}
	s.Drop()
	s.pressed, s.dirty = nil, true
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
