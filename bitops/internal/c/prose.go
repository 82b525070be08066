package c

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// An article may be pasted whole. Its sentences are told from code only where no declaration could go on.

// proseLength measures the sentences that top-level tokens start with, or returns 0.
// Text that starts as a declaration does is never prose, so a slip in one is still reported.
func (u *unit) proseLength(tokens []token) int {
	first := tokens[0].text
	if typeWords[first] || tagWords[first] || keywords[first] || (u.names[first] != nil && u.isType(first)) {
		return 0
	}
	initialises := false // then ? and : may end a line of code
	for i := 0; i < len(tokens); i++ {
		text := tokens[i].text
		switch {
		case text == ";" || text == "{" || closes(text):
			return 0
		case opens(text):
			i = closer(tokens, i)
		case text == "=":
			initialises = true
		case endsSentence(tokens, i) && endsLine(tokens[i]) && (!initialises || tokens[i].kind == foreign):
			return i + 1
		}
	}
	return 0
}

func endsSentence(tokens []token, at int) bool {
	t := tokens[at]
	if t.kind == foreign {
		char, _ := utf8.DecodeRuneInString(t.text)
		return unicode.IsPunct(char)
	}
	startsInitialisers := textAt(tokens, at-1) == ")" // of a constructor
	return t.text == "." || t.text == "..." || t.text == "!" || t.text == "?" || (t.text == ":" && !startsInitialisers)
}

// endsLine reports whether nothing but space and comments follows a token on its line.
func endsLine(t token) bool {
	if t.span.File.Origin != nil {
		return false
	}
	rest := t.span.File.Text[t.span.End:]
	for rest != "" && !strings.HasPrefix(rest, "\n") {
		gap := gapLength(rest)
		if gap == 0 {
			return false
		}
		rest = rest[gap:]
	}
	return true
}
