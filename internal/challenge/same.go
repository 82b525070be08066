package challenge

import (
	"go/scanner"
	"go/token"
	"slices"
)

// SameCode reports whether two sources differ in nothing but spaces, comments and semicolons.
func SameCode(a, b string) bool { return slices.Equal(tokens(a), tokens(b)) }

func tokens(source string) (all []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind != token.SEMICOLON {
			all = append(all, kind.String()+text)
		}
	}
	return all
}
