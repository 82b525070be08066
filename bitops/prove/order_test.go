package prove

import (
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/lang"
)

// lookups reads two boards at squares that a move chooses. In the usual order a diagram must remember both boards.
const lookups = `
func first(move uint16) (n int) {
	for n < 15 && move>>(15-n)&1 == 0 {
		n++
	}
	return n
}

func F(a, b, move uint16) uint16 {
	var cells [16]uint16
	for i := range cells {
		cells[i] = a>>i&1 + b>>i&1*2
	}
	return cells[first(move)] ^ cells[15-first(move)]
}

func G(a, b, move uint16) uint16 {
	n := first(move)
	return (a>>n^a>>(15-n))&1 | (b>>n^b>>(15-n))&1<<1
}
`

func TestAnArgumentThatChoosesComesFirst(t *testing.T) {
	wrong := strings.Replace(lookups, "n := first(move)", "n := first(move); if move == 0xbeef { a = 0 }", 1)
	for _, test := range []struct{ name, source, want string }{
		{"equal", lookups, "equal diagrams 0x1000000000000"},
		{"wrong on one move", wrong, "different"},
	} {
		claim := parse(t, test.source)
		usual := checkSymbolically(t.Context(), claim, smallTable, nil)
		if !usual.tableFull {
			t.Fatalf("%s: the usual order is good enough, so this tests nothing", test.name)
		}
		if got := wholeParameters(claim.inputs(), usual.wide); len(got) != 16 || slices.Min(got) != 32 {
			t.Errorf("%s: the positions that come first are %v, want those of move", test.name, got)
		}
		result, err := checkByChooser(t.Context(), claim, usual.wide)
		if got := summary(result); err != nil || !strings.HasPrefix(got, test.want) {
			t.Errorf("%s: got %q and %v, want %q", test.name, got, err, test.want)
		}
		if result.Verdict == Different && (result.Inputs[2].Bits != 0xbeef || weightOf(result.Inputs) != 14) {
			t.Errorf("%s: the counterexample is %v, want that move and one disc", test.name, result.Inputs)
		}
	}
}

func TestARepairIsProvedWhereAMoveChoosesTheSquare(t *testing.T) {
	text := strings.Replace(lookups, "cells[15-first(move)]", "cells[15&first(move)]", 1)
	open := func(text string) (*lang.Func, error) {
		claim, err := claimIn(text)
		return claim.Left, err
	}
	claim := parse(t, lookups)
	repair, err := FindRepair(t.Context(), claim, Subject{Text: text, Open: open})
	if err != nil || repair == nil || repair.Old != "&" || repair.New != "^" {
		t.Errorf("got %+v and %v, want 15^first(move), which is 15-first(move)", repair, err)
	}
}
