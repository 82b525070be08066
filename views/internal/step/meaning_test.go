package step

import (
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/lang"
)

func TestTermsTellNOTFromXORAndSkipComments(t *testing.T) {
	const code = "x <<= ^a ^ uint8(b) // a & b"
	var got []string
	for _, found := range termsOf(lang.Span{File: &lang.File{Text: code, Language: lang.Go}, End: len(code)}) {
		name, _, _ := strings.Cut(found.meaning, ":")
		got = append(got, code[found.start:found.end]+" "+name)
	}
	want := []string{"<<= a <<= b is short for a = a << b. Shift left", "^ NOT", "^ XOR", "uint8 A type, or kind of value"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
