package ui

import (
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/views/internal/dialect"
)

// role is what a character of Go or C is part of.
type role uint8

const (
	inCode role = iota
	inKeyword
	inComment
	inQuotes
	inHex // a constant that can be painted
)

// roles returns the role of each character of some code.
func roles(text []rune, language lang.Language) []role {
	all := make([]role, len(text))
	for at := 0; at < len(text); {
		length, role := nextToken(text[at:], dialect.Of(language))
		for range length {
			all[at] = role
			at++
		}
	}
	return all
}

func nextToken(text []rune, d *dialect.Dialect) (length int, r role) {
	switch {
	case startsWith(text, "//"):
		return through(text, 2, "\n"), inComment
	case startsWith(text, "/*"):
		return through(text, 2, "*/"), inComment
	case text[0] == '`' && d.RawQuotes:
		return through(text, 1, "`"), inQuotes
	case text[0] == '"' || text[0] == '\'':
		return quoted(text), inQuotes
	case text[0] == '#' && d.Directives:
		return 1 + wordLength(text[1:]), inKeyword
	}
	length = wordLength(text)
	if d.IsKeyword(string(text[:length])) {
		return length, inKeyword
	}
	if text[0] == '0' && hexConstant.MatchString(string(text[:length])) {
		return length, inHex
	}
	return max(length, 1), inCode
}

// wordLength measures a name or a number, in which C++ allows ' between digits.
func wordLength(text []rune) (length int) {
	isNumber := len(text) > 0 && text[0] >= '0' && text[0] <= '9'
	for length < len(text) && (isWordChar(text[length]) || (isNumber && text[length] == '\'')) {
		length++
	}
	return length
}

func startsWith(text []rune, ascii string) bool {
	return len(text) >= len(ascii) && text[0] == rune(ascii[0]) && string(text[:len(ascii)]) == ascii
}

// through returns the length of text up to the end of a closer, which is looked for from some place on.
func through(text []rune, from int, closer string) int {
	for at := from; at < len(text); at++ {
		if startsWith(text[at:], closer) {
			return at + len(closer)
		}
	}
	return len(text)
}

// quoted returns the length of a string or character literal. A quote that its line does not close stands alone.
func quoted(text []rune) int {
	for at := 1; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case text[0]:
			return at + 1
		case '\\':
			at++
		}
	}
	return 1
}

// brackets lists each opening bracket before its closing one.
const brackets = "()[]{}"

// bracketsAt returns the bracket just before or else just after the caret, and its partner, if there are both.
func bracketsAt(text []rune, roles []role, caret int) []int {
	for _, at := range []int{caret - 1, caret} {
		if at < 0 || at >= len(text) || roles[at] != inCode {
			continue
		}
		if other := partner(text, roles, at); other >= 0 {
			return []int{at, other}
		}
	}
	return nil
}

// partner returns the place of the bracket that matches another, or -1.
func partner(text []rune, roles []role, at int) int {
	kind := strings.IndexRune(brackets, text[at])
	if kind < 0 {
		return -1
	}
	pair := []rune{text[at], rune(brackets[kind^1])}
	by, depth := 1-2*(kind%2), 0
	for ; at >= 0 && at < len(text); at += by {
		if side := slices.Index(pair, text[at]); side >= 0 && roles[at] == inCode {
			depth += 1 - 2*side
		}
		if depth == 0 {
			return at
		}
	}
	return -1
}
