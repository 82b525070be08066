package step

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/tutorials"
)

const macros = `#include "more.h"
#define LOWEST(x) ((x) & -(x))
#define SWAP(x, by) do { uint t = x >> by; x = x << by | t; } while (0)
#define MAKE(name) int name(int x) { return x ? TWICE(x) : 0; }
typedef struct { ushort me, opp; } Sides;
MAKE(made)
bool full(ushort black, ushort white) { return ~(black|white) == 0; }
ushort lowest(ushort x) {
	/* two
	   lines */
	return LOWEST(x);
}
Sides turned(Sides s, int square) {
	SWAP(s.me,
	     8);
	s.opp ^= twice(square) + made(square);
	return s;
}
`

func runOfC(t *testing.T, name string) *Run {
	t.Helper()
	header := fstest.MapFS{"more.h": {Data: []byte("#define TWICE(x) x + x\nstatic int twice(int x) { return TWICE(x); }\n")}}
	code, err := tutorials.Open(t.Context(), lang.Source{Name: "a.c", Text: macros, Language: lang.C, Folder: header})
	if err != nil {
		t.Fatal(err)
	}
	fn, err := code.Func(name)
	if err != nil {
		t.Fatal(err)
	}
	kernel := tutorials.Own(fn)
	run, err := Setup{Kernel: kernel, Inputs: kernel.Inputs, On: othello.Start()}.Start()
	if err != nil || run.Fault != nil {
		t.Fatal(name, err, run)
	}
	return run
}

func TestEveryStepOfCLightsSomeSource(t *testing.T) {
	for _, name := range []string{"made", "full", "lowest", "turned"} {
		run := runOfC(t, name)
		for i, step := range run.Steps {
			l := newListing(run.Explanation, i)
			if lit := l.lines[l.lit]; lit.to <= lit.from || strings.Contains(run.Sentence(i), "template") {
				t.Errorf("%s: %q lights nothing in %q, or says %q", name, step.Span.Text(), lit.Text, run.Sentence(i))
			}
			newSheet(run.Explanation, i)
		}
	}
}

func TestAMacroIsShownBeneathItsUse(t *testing.T) {
	l := newListing(runOfC(t, "lowest").Explanation, 1)
	if use, lit := l.lines[l.lit-1], l.lines[l.lit]; !strings.Contains(use.Text, "LOWEST") || lit.Text != "((x) & -(x))" {
		t.Errorf("%q is lit beneath %q", lit.Text, use.Text)
	}
}

func TestBothWordsWidenAndKeepTheirSquares(t *testing.T) {
	run := runOfC(t, "full")
	var labels []string
	for i, r := range newSheet(run.Explanation, len(run.Steps)-1).rows {
		labels = append(labels, r.label)
		if i < 4 && (r.width != 32 || !r.board || (r.narrow == 16) != (i < 2)) {
			t.Errorf("row %q has %d bits, had %d, and is squares: %v", r.label, r.width, r.narrow, r.board)
		}
	}
	if want := []string{"black", "| white", "=", "~(…)", "== 0"}; !slices.Equal(labels, want) {
		t.Errorf("the rows are %q", labels)
	}
}

func TestFieldsAndSquaresGetInputsByName(t *testing.T) {
	if got := runOfC(t, "turned").Inputs; !slices.Equal(got, []string{"own", "opp", "move"}) {
		t.Errorf("the inputs are %q", got)
	}
}
