package shogi

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// field is a piece of text and the column at which it starts.
type field struct {
	text string
	col  int
}

func (f field) fault(problem Problem) error { return &SFENError{problem, f.col, f.text, 0} }

// cut splits off the first characters.
func (f field) cut(bytes int) (head, tail field) {
	return field{f.text[:bytes], f.col}, field{f.text[bytes:], f.col + utf8.RuneCountInString(f.text[:bytes])}
}

// cutSymbol splits off any leading characters that are in prefixes, and one more.
func (f field) cutSymbol(prefixes string) (head, tail field) {
	rest := strings.TrimLeft(f.text, prefixes)
	_, size := utf8.DecodeRuneInString(rest)
	return f.cut(len(f.text) - len(rest) + size)
}

// fieldReader hands out the words of a text, and then empty ones.
type fieldReader struct{ rest field }

func (r *fieldReader) next() (word field) {
	_, r.rest = r.rest.cut(len(r.rest.text) - len(strings.TrimLeftFunc(r.rest.text, unicode.IsSpace)))
	end := strings.IndexFunc(r.rest.text, unicode.IsSpace)
	if end < 0 {
		end = len(r.rest.text)
	}
	word, r.rest = r.rest.cut(end)
	return word
}

func (r *fieldReader) peek() string {
	ahead := *r
	return ahead.next().text
}

// skip passes over the next word if it is this one.
func (r *fieldReader) skip(word string) bool {
	found := r.peek() == word
	if found {
		r.next()
	}
	return found
}
