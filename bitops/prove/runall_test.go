package prove

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"bitflip/bitops/internal/circuit"
	"bitflip/bitops/internal/randomc"
	"bitflip/bitops/internal/randomkernel"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// checkGatesAgainstTracer turns fn into gates, and reads some inputs off them. It returns false if the gates are too many.
func checkGatesAgainstTracer(t *testing.T, fn *lang.Func, how layout, inputs []input) (wired bool) {
	t.Helper()
	space := spaceOf(fn)
	for _, in := range inputs {
		how.probed = append(how.probed, space.positions(in))
	}
	s, args := newWiredChecker(t.Context(), space, how)
	var got outcome
	attempt(func() { got, wired = s.run(fn, args, one), true })
	for i := 0; wired && i < len(inputs); i++ {
		// A probe is filled up with inputs of 0, so this one is filled with the input in hand.
		probe := circuit.NewProbe(s.wiring.circuit, slices.Repeat(how.probed[i:i+1], circuit.ProbeSize))
		holds := func(b bit) bool { return probe.Reaches(circuit.Wire(b)) }
		want := trace.Run(fn, longBudget, space.values(inputs[i])...)
		agrees := !holds(got.unfinished) && holds(got.faulted) == (want.Fault != nil)
		for j, result := range want.Results {
			for position, b := range got.results[j] {
				agrees = agrees && holds(b) == (result.Bits>>position&1 != 0)
			}
		}
		if !agrees {
			t.Fatalf("%v: the gates differ from the tracer's %v, %v\n%s", inputs[i], want.Results, want.Fault, fn.Span.Text())
		}
	}
	return wired
}

func TestGatesHoldWhatTheTracerComputes(t *testing.T) {
	t.Parallel()
	const programs = 30
	random, wired := rand.New(rand.NewPCG(5, 5)), 0
	for seed := range uint64(programs) {
		fn := randomFunc(t, seed, randomkernel.Types[seed%10], randomkernel.Types[seed%4])
		if seed%2 == 0 {
			var err error
			fn, err = openC(randomc.New(seed), seed%8 == 0)
			if err != nil {
				t.Fatal(err)
			}
		}
		var inputs []input
		for range 6 {
			inputs = append(inputs, spaceOf(fn).sample(random))
		}
		if checkGatesAgainstTracer(t, fn, layout{inOrder: seed%3 == 0, addsConstants: seed%3 == 1}, inputs) {
			wired++
		}
	}
	if wired < programs*3/4 {
		t.Errorf("only %d programs became gates", wired)
	}
}

func TestRunAllAgreesWithPlainRuns(t *testing.T) {
	t.Parallel()
	verdicts := map[Verdict]int{}
	for seed := range uint64(40) {
		params := []string{randomkernel.Types[seed%2]}
		claim := randomClaim(t, 3000+seed, params, []string{"v1&(v1-1) == 0", "v1%3 == 1", "v1 > 100"})
		got, err := RunAll(t.Context(), claim, nil)
		verdicts[got.Verdict]++
		covered, fewest := runAll(claim)
		if err != nil || fewest < 0 && (got.Verdict != Equal || got.Covered.Int64() != covered || got.Sweep.Lanes == 1) ||
			fewest >= 0 && (got.Verdict != Different || !got.Fewest || weightOf(got.Inputs) != fewest) {
			t.Fatalf("got %+v, %v; want %d covered, fewest %d\n%s", got, err, covered, fewest, claim.Left.Span.File.Text)
		}
	}
	if verdicts[Equal] == 0 || verdicts[Different] == 0 {
		t.Errorf("the programs give only %v", verdicts)
	}
}

const (
	threeBytes = "(x uint16, y uint8) uint32"
	byAdding   = "var sum uint32; for a := uint32(x); y != 0; a, y = a<<1, y>>1 { if y&1 != 0 { sum += a } }; return sum"
	byProduct  = "return uint32(x) * uint32(y)"
)

func TestRunAll(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"no inputs", pair("() int", "return 6", "return 2 * 3"), "equal all-inputs 0x1"},
		{"product", pair(threeBytes, byProduct, byAdding), "equal all-inputs 0x1000000"},
		{"division", pair("(x uint16) uint16", "return x / 3", "return uint16(uint32(x) * 0xaaab >> 17)"), "equal all-inputs 0x10000"},
		{"condition", pair(threeBytes, byProduct, byAdding) + "func Given(x uint16, y uint8) bool { return x%3 == 0 && y > 200 }",
			fmt.Sprintf("equal all-inputs %#x", 21846*55)},
		{"one fault", pair(threeBytes, "return 0 / (uint32(x)<<8 + uint32(y) - 0xbeef77)", "return 0"),
			"different all-inputs [48879 119] divide-by-zero or lighter"},
		{"the same fault", "func F(x uint16) uint16 { return 1 / (x - 0xffff) }",
			"different all-inputs [65535] divide-by-zero divide-by-zero"},
		{"one endless loop", pair(threeBytes, "for x == 0xfffe && y == 0xfd {}; return 0", "return 0"),
			"different all-inputs [65534 253] endless or lighter"},
		{"a loop that the probe misses",
			pair(threeBytes, "n := uint32(0); for x == 0xbeef && n < uint32(y) { n++ }; return n",
				"if x == 0xbeef { return uint32(y) }; return 0"),
			"equal all-inputs 0x1000000"},
		{"wrong in a loop that the probe misses",
			pair(threeBytes, "n := uint32(0); for x == 0xbeef && n < uint32(y) { n++ }; return n / 255", "return 0"),
			"different all-inputs [48879 255] or lighter"},
		{"one long loop", pair("(x uint16) (n int)", "for x == 0xbeef { n++ }; return", "return"), "undecided all-inputs long-loop"},
		{"recursion", pair("(x, y uint8) uint8", "if y == 0 { return x }; return F(y, x%y)", "for y != 0 { x, y = y, x%y }; return x"),
			"equal all-inputs 0x10000"},
		{"too large for gates", "func F(x uint8) uint8 { var a [70000]uint8; a[x] = x; return a[1] }", "equal all-inputs 0x100"},
		{"other types", "func F(x int8) int8 { return x }\nfunc G(x int64) uint8 { return uint8(x) }", "different all-inputs [-128]"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			result, err := RunAll(t.Context(), parse(t, test.source), nil)
			if got := summary(result); err != nil || got != test.want {
				t.Errorf("got %q, %v; want %q", got, err, test.want)
			}
		})
	}
}

func TestRunAllFindsASingleWrongInput(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(6, 6))
	for _, wrong := range []uint32{0, 1<<24 - 1, 1 << 23, random.Uint32N(1 << 24), random.Uint32N(1 << 24), random.Uint32N(1 << 24)} {
		x, y := wrong>>8, wrong&0xff
		slip := fmt.Sprintf("if x == %d && y == %d { return 1 << 31 }; ", x, y)
		result, err := RunAll(t.Context(), parse(t, pair(threeBytes, slip+byProduct, byAdding)), nil)
		if err != nil || result.Verdict != Different || fmt.Sprint(result.Inputs) != fmt.Sprint([]uint32{x, y}) {
			t.Errorf("%#x: got %s, %v", wrong, summary(result), err)
		}
	}
}

func TestRunAllSaysHowAndHowFar(t *testing.T) {
	var last [2]uint64
	result, err := RunAll(t.Context(), parse(t, pair(threeBytes, byProduct, byAdding)), func(done, total uint64) {
		if done < last[0] || done > total {
			t.Errorf("%d of %d after %d", done, total, last[0])
		}
		last = [2]uint64{done, total}
	})
	how := result.Sweep
	if err != nil || last != [2]uint64{1 << 24, 1 << 24} || how.Lanes != circuit.Lanes || how.Gates == 0 ||
		how.Cores != runtime.GOMAXPROCS(0) {
		t.Errorf("got %+v, %v after %v", result, err, last)
	}
	claim := parse(t, pair("(x uint8) uint8", "return x * 2", "return x + x"))
	result, err = sweepAll(t.Context(), claim, unsliced(claim), func(_, _ uint64) bool { return true })
	if err != nil || summary(result) != "equal all-inputs 0x100" || result.Sweep != (Sweep{Lanes: 1, Cores: 1}) {
		t.Errorf("without gates: got %+v, %v", result, err)
	}
}

// slowPair agrees on all 2³² inputs, which take long to run.
var slowPair = pair("(x uint32) uint32", "return uint32(uint64(x) * uint64(x) % 65521)", "y := x % 65521; return y * y % 65521")

func TestARunThatIsCutShortProvesNothing(t *testing.T) {
	t.Parallel()
	claim := parse(t, slowPair)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := RunAll(ctx, claim, func(_, _ uint64) { cancel() })
	if !errors.Is(err, context.Canceled) || result.Verdict != Undecided {
		t.Errorf("cancelled: got %+v, %v", result, err)
	}
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	result, err = RunAll(late, claim, nil)
	if err != nil || summary(result) != "undecided all-inputs out-of-time" {
		t.Errorf("late: got %+v, %v", result, err)
	}
}

func TestATrialShowsThatTheTimeIsTooShort(t *testing.T) {
	t.Parallel()
	// No gates are made of so large an array, and ordinary runs would take days.
	claim := parse(t, "func F(x uint32) uint8 { var a [70000]uint8; a[uint16(x)] = 1; return a[1] }")
	var unfinished []bool
	result, err := runAllInTime(t.Context(), claim, func(done, total uint64) { unfinished = append(unfinished, done < total) })
	if len(unfinished) < 2 || !unfinished[0] || unfinished[len(unfinished)-1] {
		t.Errorf("progress must be told under way, and then of the end: %v", unfinished)
	}
	if err != nil || result.Verdict != Undecided || result.Estimate < patience {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestRunAllRefuses(t *testing.T) {
	wide, unlike := parse(t, "func F(x uint32, y bool) {}"), parse(t, "func F(x uint8) {}\nfunc G() {}")
	if CanRunAll(wide) || CanRunAll(unlike) || !CanRunAll(parse(t, slowPair)) {
		t.Error("CanRunAll is wrong")
	}
	if _, err := RunAll(t.Context(), wide, nil); !errors.Is(err, ErrTooManyInputs) {
		t.Errorf("33 bits: got %v", err)
	}
	if _, err := RunAll(t.Context(), unlike, nil); !errors.As(err, new(*SignatureError)) {
		t.Errorf("other parameters: got %v", err)
	}
	_, err := RunAll(t.Context(), parse(t, "func F(x uint16) {}\nfunc Given(x uint16) bool { return 1/(x-0xbeef) == 9 }"), nil)
	if fault := new(trace.Fault); !errors.As(err, &fault) || fault.Cause != trace.DivideByZero {
		t.Errorf("a condition that faults: got %v", err)
	}
}

func TestProveRunsAllWhereDiagramsGiveOut(t *testing.T) {
	t.Parallel()
	source := pair("(x uint16, y uint8) uint32", "z := uint32(x)<<8 | uint32(y); return z * z",
		"z := uint32(x)<<8 | uint32(y); return z*(z+1) - z")
	if got := summary(prove(t, parse(t, source))); got != "equal all-inputs too-large 0x1000000" {
		t.Errorf("got %q", got)
	}
}
