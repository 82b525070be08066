package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"bitflip/bitops/lang"
	"bitflip/views/internal/paint"
)

// Editor is the state of a box of code between frames.
type Editor struct {
	Language lang.Language // may be set before any frame
	Wide     bool          // its constants are boards of 8×8, however short
	A1Low    bool          // and there a1 is bit 0
	Roomy    bool          // its rows leave room for a small board
	Blamed   int           // the line, from 1, that is tinted as the one at fault

	buffer  Buffer
	text    string // what the buffer holds
	layout  layout
	search  search
	view    paint.Rect // the part of the code that is shown, measured from its first character
	follows bool       // the caret has moved, so bring it into view

	line     float64     // the height of a row
	counted  int         // the lines that line was chosen for
	painter  *painter    // nil unless a constant is open
	browsing bool        // the last key moved the caret along its line
	rested   paint.Point // where the pointer was at the last key or press
}

// Squiggle underlines some bytes of an editor's text.
type Squiggle struct {
	Start, End int
	Hue        Hue
}

// layout is what is worked out once for each text.
type layout struct {
	lines    []span // without their line breaks
	roles    []role
	columns  int // of the longest line
	language lang.Language
}

func layOut(b *Buffer, language lang.Language) layout {
	l := layout{roles: roles(b.text, language), language: language}
	for start := 0; ; start = b.nextLine(start) {
		end := b.lineEnd(start)
		l.lines = append(l.lines, span{start, end})
		l.columns = max(l.columns, columnOf(b.text[start:end], end-start))
		if end == len(b.text) {
			return l
		}
	}
}

// refresh takes note that the buffer now holds a text.
func (e *Editor) refresh(text string) {
	e.text, e.layout = text, layOut(&e.buffer, e.Language)
	e.search.look(e.buffer.text)
}

func (e *Editor) sync(text string) {
	b, caret := &e.buffer, e.buffer.caret
	switch {
	case text == e.text && e.layout.lines != nil:
		if e.layout.language != e.Language {
			e.refresh(text)
		}
		return
	case e.text == "" && b.past == nil:
		b.Reset(text)
		b.place(0, false)
	default:
		b.choose(span{0, len(b.text)})
		b.insert(text)
		b.place(b.character(min(caret, len(b.text))).from, false)
		e.follows = true
	}
	e.painter = nil
	e.refresh(text)
}

// Show puts the caret at a byte of the text, and brings it into view.
func (e *Editor) Show(offset int) {
	e.buffer.place(e.buffer.character(e.runes(offset)).from, false)
	e.follows = true
}

// runes returns how many characters come before a byte of the text.
func (e *Editor) runes(offset int) int {
	return utf8.RuneCountInString(e.text[:min(max(offset, 0), len(e.text))])
}

// locate returns the line and the column of a place in the text.
func (e *Editor) locate(at int) (line, column int) {
	after, _ := slices.BinarySearchFunc(e.layout.lines, at+1, func(line span, at int) int { return line.from - at })
	s := e.layout.lines[after-1]
	return after - 1, columnOf(e.buffer.text[s.from:s.to], at-s.from)
}

// key applies a key that moves the caret or changes the text, and reports whether it is one.
func (e *Editor) key(key Key, clipboard Clipboard, page int) bool {
	b := &e.buffer
	plain, extend := strings.CutPrefix(string(key), "Shift+")
	if lines := map[string]int{"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}[plain]; lines != 0 {
		b.climb(lines, extend)
		return true
	}
	from, to := b.selection()
	before := string(b.text[b.lineStart(from):from])
	indent := indentOf(before)
	switch {
	case key == "Enter" && strings.HasSuffix(strings.TrimSpace(before), "{"):
		b.insert("\n" + indent + "\t")
	case key == "Enter":
		b.insert("\n" + indent)
	case key == "Tab" && !slices.Contains(b.text[from:to], '\n'):
		b.insert("\t")
	case key == "Tab":
		b.rewriteLines(indented)
	case key == "Shift+Tab":
		b.rewriteLines(outdented)
	case key == "Ctrl+/" || key == "Ctrl+Shift+7": // many layouts have the slash above the 7
		b.rewriteLines(commentToggled)
	case key == "Ctrl+b":
		e.goToPartner()
	case key == "}" && from == to && before == indent && strings.HasSuffix(before, "\t"):
		b.anchor--
		b.insert("}")
	default:
		return b.edit(key, clipboard)
	}
	return true
}

func (e *Editor) goToPartner() {
	if pair := bracketsAt(e.buffer.text, e.layout.roles, e.buffer.caret); pair != nil {
		e.buffer.place(pair[1]+1, false)
	}
}
