package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/views/internal/words"
)

// Key is a typed character, or a key's name after any of "Ctrl+", "Alt+" and "Shift+", in that order.
type Key string

// Char returns the character that k types, if it does.
func (k Key) Char() (rune, bool) {
	char, size := utf8.DecodeRuneInString(string(k))
	return char, size > 0 && size == len(k)
}

// Binding is something that keys do wherever the focus is.
type Binding struct {
	Keys  []Key
	Shown string // the keys as the help lists them, where that is not all of Keys
	Help  string
	Do    func(Key)
}

// Bind returns a binding whose keys all do the same.
func Bind(help string, do func(), keys ...Key) Binding {
	return Binding{Keys: keys, Help: help, Do: func(Key) { do() }}
}

// Type routes a key: to the focused box, to the box that waits for text, to the focus ring, and then to the screen's
// bindings. With Alt, a key skips the boxes. It reports whether anything took the key.
func (s *Surface) Type(key Key) bool {
	s.settle()
	s.Drop() // the key may take away what was being dragged
	defer s.Invalidate()
	if key == "Ctrl+Shift+z" {
		key = "Ctrl+y"
	}
	plain, withAlt := strings.CutPrefix(string(key), "Alt+")
	key = Key(plain)
	tabs := key == "Tab" || key == "Shift+Tab"
	passes := tabs && s.tabbing.passing // an editor that Tab has only just reached must not take the next as text
	s.tabbing.passing = false
	if !withAlt && !passes && (s.typeInFocused(key) || s.typeInAwaited(key)) {
		return true
	}
	if s.navigate(key) {
		s.tabbing.passing = tabs
		return true
	}
	if s.dismiss != nil {
		return false
	}
	return s.runBinding(key) || s.runBinding(key.withoutCapsLock())
}

func (k Key) withoutCapsLock() Key {
	if char, types := k.Char(); types {
		return Key(unicode.ToLower(char))
	}
	return k
}

func (s *Surface) typeInFocused(key Key) bool {
	box := s.focused()
	if box == nil || box.Key == nil {
		return false
	}
	if key == "Shift+F10" && box.menu != nil {
		s.openContextMenu(box.caret(), box.menu())
		return true
	}
	return box.Key(key)
}

func (s *Surface) typeInAwaited(key Key) bool {
	_, types := key.Char()
	if s.Awaiting == nil || s.dismiss != nil || (!types && key != "Ctrl+v") {
		return false
	}
	box := s.region(s.Awaiting())
	if box == nil || box.Key == nil || box.ID == s.focus {
		return false
	}
	s.Focus(box.ID)
	s.settle() // the field that was left may have changed the screen
	return s.typeInFocused(key)
}

// navigate applies the keys that move the focus, work the focused control or close a pop-up.
func (s *Surface) navigate(key Key) bool {
	focused, popUp := s.focused(), s.dismiss != nil
	switch {
	case popUp && slices.Contains(s.menus.bar, s.menus.open) && (key == "Left" || key == "Right"):
		s.OpenMenu(s.menus.neighbour(key == "Right"))
	case !popUp && focused != nil && focused.Set != "" && slices.Contains(arrows, key):
		s.lead(neighbourInSet(s.regions, *focused, key))
	case key == "Tab" || (popUp && (key == "Down" || key == "Right")):
		s.lead(s.tabbing.next(s.regions, s.focus, 1, popUp))
	case key == "Shift+Tab" || (popUp && (key == "Up" || key == "Left")):
		s.lead(s.tabbing.next(s.regions, s.focus, -1, popUp))
	case key == "Enter" && focused != nil && focused.Paint != nil:
		focused.Paint(!focused.On)
	case key == "Enter" && focused != nil && focused.Click != nil:
		focused.Click()
	case popUp && (key == "Escape" || key == "Enter" || key == "?" || key == "F1"):
		s.dismiss()
	case key == "Escape" && focused != nil:
		s.Focus(ID{})
	default:
		return false
	}
	return true
}

func (s *Surface) runBinding(key Key) bool {
	for _, binding := range s.screen.Bindings() {
		if binding.Do != nil && slices.Contains(binding.Keys, key) {
			binding.Do(key)
			return true
		}
	}
	return false
}

// EditorKeys lists the keys of a box of code, for the help. They have no Do, as the box takes them itself.
func EditorKeys() []Binding {
	return []Binding{
		{Keys: []Key{"Ctrl+f"}, Help: words.Get("editor.key-find")},
		{Keys: []Key{"F3", "Shift+F3"}, Help: words.Get("editor.key-next")},
		{Keys: []Key{"Ctrl+/"}, Help: words.Get("editor.comment")},
		{Keys: []Key{"Tab", "Shift+Tab"}, Help: words.Get("editor.key-indent")},
		{Keys: []Key{"Ctrl+Delete"}, Help: words.Get("editor.key-erase")},
		{Keys: []Key{"Ctrl+b"}, Help: words.Get("editor.key-bracket")},
		{Keys: []Key{paintKey}, Help: words.Get("editor.paint")},
		{Keys: []Key{"Shift+F10"}, Help: words.Get("editor.key-menu")},
		{Keys: []Key{"Escape"}, Help: words.Get("editor.key-leave")},
	}
}
