package lang

import (
	"fmt"
	"go/scanner"
	"go/token"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"bitflip/bitops/internal/ir"
)

// lookalike is a character that web pages and input methods put in the place of a plain one.
type lookalike struct {
	offset int
	char   rune
	plain  string
}

// Retype replaces each character that Lookalike objects to by the one that it stands for. Comments and strings stay as they are.
func Retype(text string) string {
	var out strings.Builder
	copied := 0
	for _, found := range lookalikes(text) {
		out.WriteString(text[copied:found.offset])
		out.WriteString(found.plain)
		copied = found.offset + utf8.RuneLen(found.char)
	}
	return out.String() + text[copied:]
}

// explainSyntax names the lookalike behind a syntax error. The parser may blame its neighbour, so one on the same line counts.
func explainSyntax(fault *Error, file *ir.File) *Error {
	found := lookalikes(file.Text)
	if len(found) == 0 {
		return fault
	}
	first := found[0]
	span := Span{File: file, Start: first.offset, End: first.offset + utf8.RuneLen(first.char)}
	faultLine, _ := fault.Span.LineCol()
	line, _ := span.LineCol()
	if line > faultLine {
		return fault
	}
	return &Error{Lookalike, span, fmt.Sprintf("%U", first.char)}
}

// lookalikes lists those that Go rejects. Full-width letters are sound in a name, and are left alone.
func lookalikes(text string) (found []lookalike) {
	var s scanner.Scanner
	positions := token.NewFileSet().AddFile("", 1, len(text))
	s.Init(positions, []byte(text), nil, 0)
	for {
		pos, tok, literal := s.Scan()
		if tok == token.EOF {
			return found
		}
		char, _ := utf8.DecodeRuneInString(literal)
		plain, known := plainFor(char)
		if tok == token.ILLEGAL && known {
			found = append(found, lookalike{positions.Offset(pos), char, plain})
		}
	}
}

func plainFor(char rune) (plain string, known bool) {
	narrow := width.LookupRune(char).Folded()
	switch {
	case char < utf8.RuneSelf:
		return "", false
	case unicode.IsSpace(char):
		return " ", true
	case unicode.Is(unicode.Cf, char):
		return "", true
	case char == '−' || char == '–':
		return "-", true
	case narrow != 0 && narrow < utf8.RuneSelf:
		return string(narrow), true
	}
	return "", false
}
