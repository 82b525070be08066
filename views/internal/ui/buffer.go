package ui

import (
	"slices"
	"strings"
)

// Buffer is text being edited, with a selection and a history.
type Buffer struct {
	edition
	past, future []edition
	inWord       bool // the last change typed a letter, so the next one joins it in the history
	column       int  // where Up and Down aim, while inColumn
	inColumn     bool
	held         span // what the last press took hold of
	clicks       int  // and whether a drag from it goes by characters (1), words (2) or lines (3)
}

// span is some characters of a text, up to but without to.
type span struct{ from, to int }

type edition struct {
	text          []rune
	caret, anchor int
}

// mostRemembered bounds the history, in characters: each entry is the whole text.
const mostRemembered = 4 << 20

// Reset replaces the text, selects it and forgets the history.
func (b *Buffer) Reset(text string) {
	*b = Buffer{edition: edition{text: []rune(text)}}
	b.caret = len(b.text)
}

// String returns the text.
func (b *Buffer) String() string { return string(b.text) }

func (b *Buffer) selection() (from, to int) { return min(b.caret, b.anchor), max(b.caret, b.anchor) }

// place moves the caret, and extends the selection or drops it.
func (b *Buffer) place(at int, extend bool) {
	b.caret, b.inWord, b.inColumn = min(max(at, 0), len(b.text)), false, false
	if !extend {
		b.anchor = b.caret
	}
}

func (b *Buffer) selected() string {
	from, to := b.selection()
	return string(b.text[from:to])
}

func (b *Buffer) choose(s span) {
	b.place(s.from, false)
	b.place(s.to, true)
}

func (b *Buffer) insert(text string) {
	runes := []rune(text)
	letter := len(runes) == 1 && isWordChar(runes[0])
	if !letter || !b.inWord {
		b.past = append(recent(b.past), b.edition)
	}
	from, to := b.selection()
	b.text, b.future = slices.Concat(b.text[:from], runes, b.text[to:]), nil
	b.place(from+len(runes), false)
	b.inWord = letter
}

// recent returns as much of a history as is remembered. It changes nothing in place, as the edit may yet be refused.
func recent(past []edition) []edition {
	const overhead = 1000 // so that short texts are bounded in number too
	size := 0
	for i, entry := range slices.Backward(past) {
		size += len(entry.text) + overhead
		if size > mostRemembered {
			return slices.Clone(past[i+1:])
		}
	}
	return past
}

func (b *Buffer) travel(from, to *[]edition) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, b.edition)
		b.edition, *from = (*from)[last], (*from)[:last]
		b.inWord, b.inColumn = false, false
	}
}

// erase deletes the selection, or else up to where a key of movement leads.
func (b *Buffer) erase(toward Key) {
	if b.caret == b.anchor {
		at, _ := b.target(toward, true)
		b.place(at, true)
	}
	if b.caret != b.anchor {
		b.insert("")
	}
}

// edit applies a key that means the same in any text, and reports whether it is one.
func (b *Buffer) edit(key Key, clipboard Clipboard) bool {
	plain := Key(strings.Replace(string(key), "Shift+", "", 1))
	if at, moves := b.target(plain, plain != key); moves {
		b.place(at, plain != key)
		return true
	}
	switch key {
	case "Backspace", "Shift+Backspace":
		b.erase("Left")
	case "Delete":
		b.erase("Right")
	case "Ctrl+Backspace":
		b.erase("Ctrl+Left")
	case "Ctrl+Delete":
		b.erase("Ctrl+Right")
	case "Ctrl+a":
		b.choose(span{0, len(b.text)})
	case "Ctrl+c", "Ctrl+x":
		if b.caret != b.anchor {
			clipboard.SetContent(b.selected())
			if key == "Ctrl+x" {
				b.insert("")
			}
		}
	case "Ctrl+v":
		if pasted := clipboard.Content(); pasted != "" {
			b.insert(strings.ReplaceAll(pasted, "\r\n", "\n"))
		}
	case "Ctrl+z":
		b.travel(&b.past, &b.future)
	case "Ctrl+y":
		b.travel(&b.future, &b.past)
	default:
		if _, types := key.Char(); !types {
			return false
		}
		b.insert(string(key))
	}
	return true
}
