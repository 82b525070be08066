package ui

import (
	"cmp"
	"slices"
)

// Focus gives the keys to a region, or to none for the zero ID.
func (s *Surface) Focus(id ID) {
	if id == s.focus {
		return
	}
	if old := s.focused(); old != nil && old.Leave != nil {
		old.Leave()
	}
	s.focus, s.dirty, s.tabbing.passing = id, true, false
	if s.typing.id == id {
		s.typing.id = ID{} // a field that is yet to be drawn starts afresh too
	}
	if region := s.focused(); region != nil && region.Enter != nil {
		region.Enter()
	}
}

// RequestFocus is Focus for a region that the next frame will draw.
func (s *Surface) RequestFocus(id ID) { s.requested, s.dirty = id, true }

// Focused returns the region that has the keys in the current picture, or the zero ID.
func (s *Surface) Focused() ID {
	s.settle()
	return s.focus
}

func (s *Surface) focused() *Region { return s.region(s.focus) }

// commit has the focused field hand over its text, and keep the focus.
func (s *Surface) commit() {
	if box := s.focused(); box != nil && box.commit != nil {
		box.commit()
		s.dirty = true
	}
}

// cover sets the focus aside if it is on something that a pop-up is about to cover.
func (s *Surface) cover() {
	if s.focused() != nil {
		s.beneath = append(slices.DeleteFunc(s.beneath, func(id ID) bool { return id == s.focus }), s.focus)
		s.focus = ID{}
	}
}

// reviewFocus makes the focus agree with the frame that was just drawn.
func (s *Surface) reviewFocus() {
	if s.focused() == nil {
		s.focus = ID{}
	}
	if uncovered := slices.IndexFunc(s.beneath, func(id ID) bool { return s.region(id) != nil }); uncovered >= 0 {
		s.focus = cmp.Or(s.focus, s.beneath[uncovered])
		s.beneath = s.beneath[:uncovered]
	}
	if s.dismiss == nil {
		s.beneath = nil
	}
	requested := s.requested
	s.requested = ID{}
	if s.region(requested) != nil {
		s.Focus(requested)
	} else if requested != (ID{}) && s.dismiss != nil {
		s.beneath = []ID{requested}
	}
	if s.dismiss == nil {
		s.tabbing.note(s.regions, s.focus)
	}
}
