package ui

import (
	"slices"
	"strings"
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

// Type routes a key: to the focused region, then to the focus ring, then to the
// screen's bindings. With Alt, a key skips a field that would have taken it.
func (s *Surface) Type(key Key) {
	s.settle()
	s.dirty, s.dragged, s.stroke = true, nil, nil // the key may take away what was being dragged
	focused := s.focused()
	plain, withAlt := strings.CutPrefix(string(key), "Alt+")
	popUp := s.dismiss != nil
	switch key = Key(plain); {
	case !withAlt && focused != nil && focused.Key != nil && focused.Key(key):
	case popUp && slices.Contains(s.barMenus, s.menu) && (key == "Left" || key == "Right"):
		s.nextMenu(key == "Right")
	case key == "Tab" || (popUp && (key == "Down" || key == "Right")):
		s.moveFocus(1)
	case key == "Shift+Tab" || (popUp && (key == "Up" || key == "Left")):
		s.moveFocus(-1)
	case key == "Enter" && focused != nil && focused.Click != nil:
		focused.Click()
	case key == "Enter" && focused != nil && focused.Paint != nil:
		focused.Paint(!focused.On)
	case popUp:
		if key == "Escape" || key == "Enter" || key == "?" {
			s.dismiss()
		}
	case key == "Escape" && focused != nil:
		s.Focus(ID{})
	default:
		for _, binding := range s.screen.Bindings() {
			if slices.Contains(binding.Keys, key) {
				binding.Do(key)
				return
			}
		}
	}
}

func (s *Surface) moveFocus(by int) {
	var stops []ID
	for _, region := range s.regions {
		if region.TabStop {
			stops = append(stops, region.ID)
		}
	}
	if len(stops) == 0 {
		return
	}
	at := slices.Index(stops, s.focus)
	if at < 0 && by < 0 {
		at = 0
	}
	s.focusShown = true
	s.Focus(stops[(at+by+len(stops))%len(stops)])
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
		{Keys: []Key{"Shift+F10"}, Help: words.Get("editor.key-menu")},
		{Keys: []Key{"Escape"}, Help: words.Get("editor.key-leave")},
	}
}
