package ui

import (
	"slices"
	"unicode"
)

func isWordChar(char rune) bool {
	return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char)
}

func (b *Buffer) lineStart(at int) int {
	for at > 0 && b.text[at-1] != '\n' {
		at--
	}
	return at
}

// nextLine returns where the next line starts, or the text ends.
func (b *Buffer) nextLine(at int) int {
	for at < len(b.text) && b.text[at] != '\n' {
		at++
	}
	return min(at+1, len(b.text))
}

// lineEnd returns the place before the line break, which may be a carriage return and a line feed.
func (b *Buffer) lineEnd(at int) int {
	for at < len(b.text) && b.text[at] != '\n' {
		at++
	}
	if at > 0 && at < len(b.text) && b.text[at-1] == '\r' {
		return at - 1
	}
	return at
}

// characters returns the clusters of the line that has a place, and then its line break if it has one.
func (b *Buffer) characters(at int) (all []span) {
	start, end := b.lineStart(at), b.lineEnd(at)
	for c := range clusters(b.text[start:end]) {
		all = append(all, span{start + c.from, start + c.to})
	}
	if end < len(b.text) {
		all = append(all, span{end, b.nextLine(end)})
	}
	return all
}

// character returns the cluster or line break that holds the rune at a place. Outside the text it is empty.
func (b *Buffer) character(at int) span {
	if at < 0 {
		return span{}
	}
	for _, c := range b.characters(at) {
		if at < c.to {
			return c
		}
	}
	return span{len(b.text), len(b.text)}
}

// skip goes right (1) or left (-1) over the characters that pass a test.
func (b *Buffer) skip(at, by int, passes func(rune) bool) int {
	for at+by >= 0 && at+by <= len(b.text) {
		line := b.characters(at + min(by, 0))
		if by < 0 {
			slices.Reverse(line)
		}
		for _, c := range line {
			near, far := c.from, c.to
			if by < 0 {
				near, far = far, near
			}
			if (far-at)*by <= 0 {
				continue
			}
			if !passes(b.text[c.from]) {
				return near
			}
			at = far
		}
	}
	return at
}

func isSign(char rune) bool { return !isWordChar(char) && !unicode.IsSpace(char) }

func isBlank(char rune) bool { return unicode.IsSpace(char) && char != '\n' && char != '\r' }

// kindOf returns the test for characters that make one word with this one.
func kindOf(char rune) func(rune) bool {
	switch {
	case isWordChar(char):
		return isWordChar
	case isSign(char):
		return isSign
	}
	return isBlank
}

// wordEdge returns the far side of the next word or run of signs to the right (1) or left (-1).
func (b *Buffer) wordEdge(by int) int {
	at := b.skip(b.caret, by, unicode.IsSpace)
	next := b.character(at + min(by, 0))
	if next.from == next.to {
		return at
	}
	return b.skip(at, by, kindOf(b.text[next.from]))
}

// wordAt returns the word that touches a place, or else the run of signs or blanks there.
func (b *Buffer) wordAt(at int) span {
	kind := isWordChar
	touches := b.skip(at, -1, kind) < b.skip(at, 1, kind)
	if !touches && at < b.lineEnd(at) {
		kind = kindOf(b.text[at])
	} else if !touches && at > b.lineStart(at) {
		kind = kindOf(b.text[b.character(at-1).from])
	}
	return span{b.skip(at, -1, kind), b.skip(at, 1, kind)}
}

// target returns where a key of movement leads.
func (b *Buffer) target(key Key, extend bool) (at int, moves bool) {
	from, to := b.selection()
	switch key {
	case "Left":
		if from < to && !extend {
			return from, true
		}
		return b.character(b.caret - 1).from, true
	case "Right":
		if from < to && !extend {
			return to, true
		}
		return b.character(b.caret).to, true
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

// climb moves the caret down some lines, or up, in the column where a run of such moves began.
func (b *Buffer) climb(lines int, extend bool) {
	start, column := b.lineStart(b.caret), b.column
	if !b.inColumn {
		column = columnOf(b.text[start:b.lineEnd(start)], b.caret-start)
	}
	for ; lines < 0 && start > 0; lines++ {
		start = b.lineStart(start - 1)
	}
	for ; lines > 0 && b.lineEnd(start) < len(b.text); lines-- {
		start = b.nextLine(start)
	}
	b.place(start+nearest(b.text[start:b.lineEnd(start)], float64(column)), extend)
	b.column, b.inColumn = column, true
}

// unit returns what the last press would take hold of at a place.
func (b *Buffer) unit(at int) span {
	switch b.clicks {
	case 2:
		return b.wordAt(at)
	case 3:
		return span{b.lineStart(at), b.nextLine(at)}
	}
	return span{at, at}
}

// grab is a press: it places the caret, selects a word or a line, or extends the selection.
func (b *Buffer) grab(at, clicks int, extend bool) {
	b.clicks = clicks
	b.held = b.unit(at)
	if extend {
		b.held = span{b.anchor, b.anchor}
	}
	b.dragTo(at)
}

// dragTo selects from what was grabbed up to a place.
func (b *Buffer) dragTo(at int) {
	if b.clicks == 0 && at == b.held.from { // the hand only shook in the click that gave a field the focus
		return
	}
	b.clicks = max(b.clicks, 1)
	reached := b.unit(at)
	if reached.from < b.held.from {
		b.choose(span{b.held.to, reached.from})
	} else {
		b.choose(span{b.held.from, max(reached.to, b.held.to)})
	}
}

// aim is a right click: it keeps a selection that it hits.
func (b *Buffer) aim(at int) {
	if from, to := b.selection(); at < from || at > to {
		b.place(at, false)
	}
}
