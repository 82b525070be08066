package edits

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

func (b *Body) isUse(i int) bool { return b.variables[b.text(i)] && b.text(i+1) != ":=" }

// Variables puts each other name of a value in each one's place, and then swaps two on one line.
func (b *Body) Variables() (all []Edit) {
	names := slices.Sorted(maps.Keys(b.variables))
	for i, t := range b.tokens {
		for _, name := range names {
			if b.isUse(i) && isName(name) && name != t.text {
				all = append(all, b.replace(i, name))
			}
		}
	}
	for i, t := range b.tokens {
		for j := i + 1; b.isUse(i) && j < len(b.tokens) && !b.tokens[j].startsLine; j++ {
			if b.isUse(j) && b.text(j) != t.text {
				all = append(all, b.merge(b.replace(i, b.text(j)), b.replace(j, t.text)))
			}
		}
	}
	return all
}

// Definition is a number that a file gives a name to.
type Definition struct {
	Name   string
	Number ir.Span
}

var definitionSyntax = regexp.MustCompile(`(?m)(define[ \t]+\w+[ \t]+|(?:\w+[ \t]+)?\w+[ \t]*=[ \t]*)(\d[\w']*)[ \t\r]*(?:$|[;,/])`)

// Definitions lists what looks like the definition of a constant. Some are assignments.
func Definitions(file *ir.File) (all []Definition) {
	for _, match := range definitionSyntax.FindAllStringSubmatchIndex(file.Text, -1) {
		number := ir.Span{File: file, Start: match[4], End: match[5]}
		before := strings.Fields(strings.Replace(file.Text[match[0]:number.Start], "=", " ", 1))
		for _, name := range before { // Go puts a type after the name, and C before it
			if isName(name) {
				all = append(all, Definition{name, number})
			}
		}
	}
	return all
}
