package trace

import (
	"context"
	"errors"
	"slices"
	"testing"
)

// holdCompiledTo expects the results of a traced run, or its fault at the same place.
func holdCompiledTo(t *testing.T, run *Trace, compiled *Compiled, args []Value) {
	t.Helper()
	results, err := compiled.Run(t.Context(), 1<<28, args...)
	var fault *Fault
	sameFault := errors.As(err, &fault) == (run.Fault != nil) && (fault == nil || *fault == *run.Fault)
	if !sameFault || !slices.EqualFunc(results, run.Results, Value.Equal) {
		t.Fatalf("%v: compiled, it gives %v, %v; traced, %v, %v\n%s",
			args, results, err, run.Results, run.Fault, compiled.entry.fn.Span.Text())
	}
}

func TestCompiledCodeEndsAtTheSameFaultsAndLimits(t *testing.T) {
	for _, test := range faulty {
		want := test.run
		if want == Endless {
			want = TooManySteps
		}
		compiled := Compile(parse(t, test.source, "F"))
		for range 2 { // a fault leaves nothing behind
			_, err := compiled.Run(t.Context(), 1<<20, Value{})
			var fault *Fault
			if !errors.As(err, &fault) || fault.Cause != want || (test.at != "" && fault.Span.Text() != test.at) {
				t.Errorf("%s ends in %v", test.source, err)
			}
		}
	}
}

func TestAnArrayFromACallOutlastsTheNextCall(t *testing.T) {
	const source = `
func pair(x uint8) [2]uint8 { return [2]uint8{x, x + 1} }
func one(x uint8) uint8 { y, z := x, x; return (y ^ z) + 1 }
func F(x uint8) (uint8, bool) { return pair(x)[one(x)], pair(x) == pair(x + 1) }`
	results, err := Compile(parse(t, source, "F")).Run(t.Context(), 1000, Value{Bits: 7})
	if err != nil || results[0].Bits != 8 || results[1].Bits != 0 {
		t.Errorf("got %v, %v", results, err)
	}
}

func TestACompiledRunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	_, err := Compile(parse(t, "func F(x int) int { for { x++ } }", "F")).Word(ctx, 1<<62, 0)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
