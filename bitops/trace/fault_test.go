package trace

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"bitflip/bitops/internal/randomkernel"
	"bitflip/bitops/lang"
)

var faulty = []struct {
	source        string
	recorded, run Cause
	at            string // what Run blames, unless that is a matter of where the budget ends
}{
	{"func F(x int) int { return 1 / x }", DivideByZero, DivideByZero, "1 / x"},
	{"func F(x uint8) { x %= x }", DivideByZero, DivideByZero, "x %= x"},
	{"func F(x uint64) { bits.Div64(0, 1, x) }", DivideByZero, DivideByZero, "bits.Div64(0, 1, x)"},
	{"func F(x int) int { return 1 << (x - 1) }", NegativeShift, NegativeShift, "1 << (x - 1)"},
	{"func F(x int8) { var a [300]int; a[x-1] = 1 }", OutOfRange, OutOfRange, "a[x-1]"},
	{`func F(x int) byte { return "ab"[x+2] }`, OutOfRange, OutOfRange, `"ab"[x+2]`},
	{`func F(x int) { panic("no") }`, Panicked, Panicked, `panic("no")`},
	{"func F(x int) { panic(1 / x) }", DivideByZero, DivideByZero, "1 / x"},
	{"func F(x uint64) { bits.Div64(1, 1, x+1) }", Panicked, Panicked, "bits.Div64(1, 1, x+1)"},
	{"func F(x uint64) { bits.Add64(1, 1, x+2) }", badCarry, badCarry, "bits.Add64(1, 1, x+2)"},
	{"func F(x uint32) { bits.Sub32(1, 1, x+2) }", badCarry, badCarry, "bits.Sub32(1, 1, x+2)"},
	{"func a(x int) [1]int { return [1]int{1 / x} }; func F(x int) { for range a(x) {} }", DivideByZero, DivideByZero, "1 / x"},
	{"func F(x int) { for {} }", TooManySteps, Endless, "for "},
	{"func F(x uint8) { for x >= 0 { x++ } }", TooManySteps, Endless, "for x >= 0 "},
	{"func F(x int) { for { x++ } }", TooManySteps, TooManySteps, ""},
	{"func F(x int) { for range 1 << 62 {} }", TooManySteps, TooManySteps, ""},
	{"func F(x int) { var a, b [400000]int; for { a = b; b[0]++ } }", TooManySteps, TooManySteps, ""},
	{"func F(x int) { var a [64]int; for { x += a[x&63] + a[1] + 1 } }", TooManySteps, TooManySteps, ""},
	{"func F(x int) int { return F(x + 1) }", TooDeep, TooDeep, "F(x + 1)"},
	{"func F(x int) { if x < 100 { F(x + 1); F(x + 1) } }", TooManySteps, TooManySteps, ""},
	{"func F(x int) int { var a [500000]int; return F(a[0]) }", TooManyCells, TooManyCells, "F(a[0])"},
}

func TestFaultsAndLimitsEndARunInBoundedMemory(t *testing.T) {
	for _, test := range faulty {
		fn := parse(t, test.source, "F")
		arg := Value{Type: fn.Params[0].Type}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		recorded, run := Record(fn, arg), Run(fn, 1<<20, arg)
		runtime.ReadMemStats(&after)
		if recorded.Fault == nil || recorded.Fault.Cause != test.recorded || len(recorded.Steps) > MaxSteps {
			t.Errorf("%s: Record ends in %v after %d steps", test.source, recorded.Fault, len(recorded.Steps))
		}
		if run.Fault == nil || run.Fault.Cause != test.run || (test.at != "" && run.Fault.Span.Text() != test.at) {
			t.Errorf("%s: Run ends in %v", test.source, run.Fault)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 512<<20 {
			t.Errorf("%s allocates %d MB", test.source, allocated>>20)
		}
	}
}

// FuzzTrace runs any source: nothing may panic, and Run must agree with Record.
func FuzzTrace(f *testing.F) {
	for _, test := range faulty[:7] {
		f.Add(test.source, uint64(0))
	}
	for seed := range uint64(6) {
		f.Add(randomkernel.Func("F", seed, "int8", "uint64")+randomkernel.Shared, seed)
	}
	f.Fuzz(func(t *testing.T, source string, seed uint64) {
		program, err := lang.Parse("fuzz.go", source)
		if err != nil {
			return
		}
		fn, err := program.Func("F")
		if err != nil {
			return
		}
		args := randomArgs(rand.New(rand.NewPCG(seed, 0)), fn)
		run := Run(fn, 5000, args...)
		if run.Fault != nil && (run.Fault.IsLimit() || run.Fault.Cause == Endless) {
			return
		}
		holdCompiledTo(t, run, Compile(fn), args)
		recorded := Record(fn, args...)
		if ending(recorded) != ending(run) || recorded.Operations != run.Operations {
			t.Fatalf("Run gives %s in %d operations, Record %s in %d", ending(run), run.Operations, ending(recorded), recorded.Operations)
		}
		for _, step := range recorded.Steps {
			step.Span.LineCol()
			step.Variables()
			if !step.IsStatement() && !step.Result.Type.IsArray() {
				step.Origins(step.Result.Type.Width - 1)
			}
		}
	})
}
