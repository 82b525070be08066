package ui

import (
	"slices"
	"testing"
)

func TestALineOfCodeBreaksAfterSpacesOrElseWhereItMust(t *testing.T) {
	for text, want := range map[string][]int{
		"0123456789":           nil,
		"0123456789   ":        nil,
		"abc + defgh + ijklmn": {6, 14},
		"abcdefghijklmnopqrst": {10, 18},
		"a 世界世界世界":             {10},
	} {
		if got := (Line{Text: text}).Breaks(10, 8); !slices.Equal(got, want) {
			t.Errorf("%q breaks at %v, want %v", text, got, want)
		}
	}
}
