package ui

import (
	"slices"
	"strings"
	"unicode"
)

// Buffer is text being edited, with a selection and a history.
type Buffer struct {
	edition
	past, future []edition
	inWord       bool // the last change typed a letter, so the next one joins it in the history
}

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
	b.caret, b.inWord = min(max(at, 0), len(b.text)), false
	if !extend {
		b.anchor = b.caret
	}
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
		*to, b.edition, *from, b.inWord = append(*to, b.edition), (*from)[last], (*from)[:last], false
	}
}

func isWordChar(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func (b *Buffer) lineStart(at int) int {
	for at > 0 && b.text[at-1] != '\n' {
		at--
	}
	return at
}

func (b *Buffer) lineEnd(at int) int {
	for at < len(b.text) && b.text[at] != '\n' {
		at++
	}
	return at
}

// wordEdge returns the far side of the next word to the right (1) or left (-1).
func (b *Buffer) wordEdge(by int) int {
	at := b.caret
	for _, inWord := range []bool{false, true} {
		for next := at + min(by, 0); next >= 0 && next < len(b.text) && isWordChar(b.text[next]) == inWord; next += by {
			at += by
		}
	}
	return at
}

// target returns where a key of movement leads.
func (b *Buffer) target(key Key, extend bool) (at int, moves bool) {
	from, to := b.selection()
	switch key {
	case "Left":
		if from < to && !extend {
			return from, true
		}
		return b.caret - 1, true
	case "Right":
		if from < to && !extend {
			return to, true
		}
		return b.caret + 1, true
	case "Ctrl+Left":
		return b.wordEdge(-1), true
	case "Ctrl+Right":
		return b.wordEdge(1), true
	case "Home":
		return b.lineStart(b.caret), true
	case "End":
		return b.lineEnd(b.caret), true
	case "Ctrl+Home":
		return 0, true
	case "Ctrl+End":
		return len(b.text), true
	}
	return 0, false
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
	switch from, to := b.selection(); key {
	case "Backspace", "Shift+Backspace":
		b.erase("Left")
	case "Delete":
		b.erase("Right")
	case "Ctrl+Backspace":
		b.erase("Ctrl+Left")
	case "Ctrl+a":
		b.anchor, b.caret = 0, len(b.text)
	case "Ctrl+c", "Ctrl+x":
		if from < to {
			clipboard.SetContent(string(b.text[from:to]))
			if key == "Ctrl+x" {
				b.insert("")
			}
		}
	case "Ctrl+v":
		b.insert(strings.ReplaceAll(clipboard.Content(), "\r\n", "\n"))
	case "Ctrl+z":
		b.travel(&b.past, &b.future)
	case "Ctrl+y", "Ctrl+Shift+z":
		b.travel(&b.future, &b.past)
	default:
		if _, types := key.Char(); !types {
			return false
		}
		b.insert(string(key))
	}
	return true
}
