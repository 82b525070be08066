package ui

import (
	"slices"
	"strings"
	"unicode"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/words"
)

// search is an editor's find bar.
type search struct {
	open    bool
	query   string
	matches []span
}

// look finds the query in a text, whatever the case of its letters.
func (s *search) look(text []rune) {
	s.matches = nil
	query := []rune(s.query)
	if !s.open || len(query) == 0 {
		return
	}
	alike := func(a, b rune) bool { return unicode.ToLower(a) == unicode.ToLower(b) }
	for at := 0; at+len(query) <= len(text); at++ {
		if slices.EqualFunc(text[at:at+len(query)], query, alike) {
			s.matches = append(s.matches, span{at, at + len(query)})
			at += len(query) - 1
		}
	}
}

// from returns the index of the first match that starts at or after a place, or else the number of matches.
func (s *search) from(at int) int {
	i, _ := slices.BinarySearchFunc(s.matches, at, func(match span, at int) int { return match.from - at })
	return i
}

// find selects the next match (1), the previous one (-1), or the first from where the selection starts (0).
func (e *Editor) find(by int) {
	matches := e.search.matches
	if len(matches) == 0 {
		return
	}
	from, to := e.buffer.selection()
	i := e.search.from(from)
	if by < 0 || (i < len(matches) && matches[i] == span{from, to}) {
		i += by
	}
	e.buffer.choose(matches[(i+len(matches))%len(matches)])
	e.follows = true
}

func (e *Editor) showSearch(open bool) {
	e.search.open = open
	e.search.look(e.buffer.text)
}

// searchKey applies the keys that work both in the code and in the find bar.
func (v *editorView) searchKey(key Key) bool {
	e, s := v.Editor, v.f.surface
	switch {
	case key == "Ctrl+f" || (key == "F3" && e.search.query == ""):
		if selected := e.buffer.selected(); s.focus == v.id && selected != "" && !strings.Contains(selected, "\n") {
			e.search.query = selected
		}
		e.showSearch(true)
		s.Focus(ID{})
		s.RequestFocus(v.id.part("find"))
	case key == "F3":
		e.showSearch(true)
		e.find(1)
	case key == "Shift+F3":
		e.showSearch(true)
		e.find(-1)
	case key == "Escape" && e.search.open:
		v.closeSearch()
	default:
		return false
	}
	return true
}

func (v *editorView) closeSearch() {
	v.showSearch(false)
	v.f.surface.Focus(v.id)
}

func (v *editorView) drawSearch(row paint.Rect) {
	const countWidth = 76
	e, f := v.Editor, v.f
	for _, button := range []Button{
		{ID: v.id.part("close"), Label: "×", Click: v.closeSearch},
		{ID: v.id.part("next"), Label: "↓", Click: func() { e.find(1) }},
		{ID: v.id.part("previous"), Label: "↑", Click: func() { e.find(-1) }},
	} {
		f.Button(row.CutRight(row.H, Tight), button)
	}
	f.Label(row.CutRight(countWidth, Tight), e.matchCount(), f.Quiet(Small).Centred())
	f.Field(row, Field{
		ID: v.id.part("find"), Value: e.search.query, Placeholder: words.Get("editor.find"), Size: Body,
		Change: func(query string) {
			e.search.query = query
			e.showSearch(true)
			e.find(0)
		},
		Intercept: func(key Key) bool {
			switch key {
			case "Enter", "Down":
				key = "F3"
			case "Up":
				key = "Shift+F3"
			}
			return v.searchKey(key)
		},
	})
}

func (e *Editor) matchCount() string {
	matches := e.search.matches
	from, to := e.buffer.selection()
	at := slices.Index(matches, span{from, to})
	switch {
	case e.search.query == "":
		return ""
	case len(matches) == 0:
		return words.Get("editor.no-match")
	case at < 0:
		return words.Get("editor.found", words.Int(len(matches)))
	}
	return words.Get("editor.place", words.Int(at+1), words.Int(len(matches)))
}
