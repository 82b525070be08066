package course

import (
	"context"
	"errors"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
)

func function(source string) *lang.Func { return must(must(lang.Parse("", source)).Func("F")) }

func TestACountForAllInputsIsTheMostOfAny(t *testing.T) {
	for _, body := range []string{
		"return x & -x",
		"if x == 173 { return x*x + x - 1 }; return x",
		"if x > 3 && x < 2 { x = x*x + 1 }; return x",
		"switch x { case 1: x++; fallthrough; case 77: if x > 9 { break }; x *= 3; default: x-- }; return x + 1",
		"switch { case x == 9: return x + 1; case x == 201: if x > 9 { break }; return 0 }; return x ^ 1",
		"for x != 173 { x++ }; return x",
		"if x == 0 { return 0 }; return 1 + F(x/2)",
		"var a [2]uint8; a[x&1] = uint8(bits.OnesCount8(x)); return a[0]",
	} {
		fn, most := function("func F(x uint8) uint8 { "+body+" }"), 0
		for x := range uint64(256) {
			most = max(most, trace.Run(fn, trace.MaxSteps, trace.Value{Type: fn.Params[0].Type, Bits: x}).Operations)
		}
		if bound, known := lang.MostOperations(fn); known && bound < most {
			t.Errorf("%s takes %d, past its bound of %d", body, most, bound)
		}
		if got := Count(t.Context(), prove.Claim{Left: fn}); got.Reach == NoInputs || (got.Reach == AllInputs && got.Most != most) {
			t.Errorf("%s takes %d, but is counted as %+v", body, most, got)
		}
	}
}

func TestACountSaysHowFarItReaches(t *testing.T) {
	for source, want := range map[string]Reach{
		"func F(x uint64) uint64 { return x & -x }":                           AllInputs,
		"func F(x uint16) uint16 { for x&1 != 0 { x >>= 1 }; return x }":      AllInputs,
		"func F(x uint64) uint64 { if x == 12345 { x = x*x + 1 }; return x }": SomeInputs,
		"func F(x uint16) uint16 { for range 5000 {}; return x + 1 }":         SomeInputs,
		"func F(x uint16) uint16 { for range 500000 {}; return x + 1 }":       NoInputs,
	} {
		if got := Count(t.Context(), prove.Claim{Left: function(source)}); got.Reach != want {
			t.Errorf("%s: %+v, want %s", source, got, want)
		}
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if got := Count(ended, prove.Claim{Left: function("func F(x uint8) uint8 { for x > 0 { x-- }; return x }")}); got.Reach != NoInputs {
		t.Errorf("without time to count: %+v", got)
	}
}

func TestEveryParHoldsForAllInputs(t *testing.T) {
	for _, e := range Exercises() {
		claim := must(e.Claim(must(must(lang.Parse("", e.Model())).Func(e.Function()))))
		if got := Count(t.Context(), claim); got != (Tally{e.Par, AllInputs}) {
			t.Errorf("%s has par %d, and its model %+v", e.ID, e.Par, got)
		}
	}
}

func TestTheFullBoardIsDoneWithoutNOT(t *testing.T) {
	e := FindExercise("full-board")
	for _, body := range []string{
		"return ^(black | white) == 0",
		"return black == ^white",
		"return (black | white) == ^uint16(0)",
		"return (black | white) == all\n\nconst all = ^uint16(0)",
		"return not(black|white) == 0\n\nfunc not(x uint16) uint16 { return ^x }",
		"return 0xffff&^(black|white) == 0",
	} {
		_, _, err := mark(t, e, e.source(body))
		if !errors.As(err, new(*ForbiddenError)) {
			t.Errorf("%q: %v", body, err)
		}
	}
	for _, body := range []string{"return (black ^ white) == 0xffff // no ^x", "black ^= white\nreturn (black)^0xffff == 0"} {
		if passed, _, err := mark(t, e, e.source(body)); !passed {
			t.Errorf("%q: %v", body, err)
		}
	}
	saying(t, "full/write", "(black | white) == 0xffff is right in C too")
}
