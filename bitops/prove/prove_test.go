package prove

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// claimIn reads the claim that F equals G where Given holds. G defaults to F.
func claimIn(source string) (claim Claim, err error) {
	program, err := lang.Parse("claim.go", source)
	if err != nil {
		return claim, err
	}
	claim.Left, err = program.Func("F")
	claim.Right = claim.Left
	if err == nil && slices.Contains(program.Names(), "G") {
		claim.Right, err = program.Func("G")
	}
	if err == nil && slices.Contains(program.Names(), "Given") {
		claim.Given, err = program.Func("Given")
	}
	return claim, err
}

func parse(tb testing.TB, source string) Claim {
	tb.Helper()
	claim, err := claimIn(source)
	if err != nil {
		tb.Fatalf("%v\n%s", err, source)
	}
	return claim
}

func prove(tb testing.TB, claim Claim) Result {
	tb.Helper()
	result, err := Prove(tb.Context(), claim)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func summary(r Result) string {
	text := fmt.Sprint(r.Verdict, " ", r.Method, " ", r.Obstacle)
	switch r.Verdict {
	case Equal:
		text += fmt.Sprintf(" %#x", r.Covered)
	case Different:
		text += fmt.Sprint(" ", r.Inputs)
		for _, run := range []*trace.Trace{r.Left, r.Right} {
			if run.Fault != nil {
				text += " " + string(run.Fault.Cause)
			}
		}
		if !r.Fewest {
			text += " or lighter"
		}
	}
	return strings.Join(strings.Fields(text), " ")
}

func pair(signature, f, g string) string {
	return fmt.Sprintf("func F%[1]s { %[2]s }\nfunc G%[1]s { %[3]s }\n", signature, f, g)
}

var claims = []struct{ name, source, want string }{
	{"no parameters", pair("() int", "return 6", "n := 0; for i := range 4 { n += i }; return n"), "equal diagrams 0x1"},
	{"no results", "func F(x uint8) { if x == 6 { panic(0) } }", "different diagrams [6] panic panic"},
	{"bools", pair("(a, b bool) bool", "return !(a && b)", "return !a || !b"), "equal diagrams 0x4"},
	{"carry-save sum", pair("(x, y uint64) uint64", "return x + y", "return x^y + (x&y)<<1"),
		"equal diagrams 0x100000000000000000000000000000000"},
	{"average overflows", pair("(x, y uint8) uint8", "return (x + y) / 2", "return x&y + (x^y)>>1"), "different diagrams [128 128]"},
	{"signed halving", pair("(x int8) int8", "return x / 2", "return x >> 1"), "different diagrams [-127]"},
	{"remainder", pair("(x uint32) uint32", "return x % 3", "return (x>>2 + x&3) % 3"), "equal diagrams 0x100000000"},
	{"needle", pair("(x uint64) bool", "return x == 0xdeadbeefcafe", "return false"), "different diagrams [244837814094590]"},
	{"rotation", pair("(x uint64, k uint8) uint64", "return bits.RotateLeft64(x, int(k))", "k &= 63; return x<<k | x>>(64-k)"),
		"equal diagrams 0x1000000000000000000"},
	{"bit test", pair("(x uint64, k uint) bool", "return x>>k&1 != 0", "return x&(1<<k) != 0"),
		"equal diagrams 0x100000000000000000000000000000000"},
	{"lowest bit", pair("(x uint64) uint64", "return x & -x", "return 1 << bits.TrailingZeros64(x)"), "equal diagrams 0x10000000000000000"},
	{"recursion", pair("(x uint16) int", "if x == 0 { return 0 }; return 1 + F(x&(x-1))", "return bits.OnesCount16(x)"),
		"equal diagrams 0x10000"},
	{"table",
		"var t = [4]int{0, 1, 1, 2}\n" +
			pair("(x uint8) int", "return t[x&3] + t[x>>2&3] + t[x>>4&3] + t[x>>6]", "return bits.OnesCount8(x)"),
		"equal diagrams 0x100"},
	{"array parameter",
		pair("(a [8]uint8, i uint8) uint8", "return a[i&7]", "for j, v := range a { if j == int(i%8) { return v } }; return 0"),
		"equal diagrams 0x1000000000000000000"},
	{"array result", pair("(i uint8) (a [3]bool)", "a[i%3] = true; return", "return [3]bool{i%3 == 0, i%3 == 1, i%6 == 2}"),
		"different diagrams [5]"},

	{"division by zero", "func F(x uint8) uint8 { return 9 / (x - 5) }", "different diagrams [5] divide-by-zero divide-by-zero"},
	{"guarded division", "func F(x uint8) bool { return x != 0 && 9/x > 1 }", "equal diagrams 0x100"},
	{"negative shift", pair("(k int8) int", "return 1 << k", "return 1 << uint8(k)"), "different diagrams [-128] negative-shift"},
	{"out of range", pair("(i uint8) int", "var a [3]int; return a[i&3]", "return 0"), "different diagrams [3] out-of-range"},
	{"range over a call",
		"func a(x uint8) [1]uint8 { return [1]uint8{1 / x} }\n" + pair("(x uint8) uint8", "for range a(x) {}; return x", "return x"),
		"different diagrams [0] divide-by-zero"},
	{"untyped shift count", pair("(x uint8) uint64", "return 1 << (1<<x - 2)", "return 1 << (uint(1)<<x - 2)"), "equal diagrams 0x100"},
	{"untyped shift count has no sign",
		pair("(x uint8) uint64", "return 1 << ((1<<x - 2) >> 63 & 2)", "if x == 0 || x > 63 { return 4 }; return 1"),
		"different diagrams [0]"},
	{"endless", pair("(x int64) int64", "for x != 0 { x >>= 1 }; return x", "return 0"),
		"different diagrams [-9223372036854775808] endless"},
	{"endless with a counter", pair("(x uint16) (n uint16)", "for x > 2 { n++ }; return", "return"), "different diagrams [4] endless"},
	{"long loop", pair("(x uint64) (n int)", "for x != 0 { n++ }; return", "return"), "undecided sampling long-loop"},
	{"runaway recursion", "func F(x uint8) uint8 { return F(x + 1) }", "undecided all-inputs long-loop"},
	{"wrong beside a long loop", pair("(x uint64) (n int)", "for x == 1 { n++ }; return", "if x == 7 { n = 1 }; return"),
		"different diagrams [7] or lighter"},
	{"long loop that ends", pair("(x uint8) (n int)", "for range int(x) * 5 { n++ }; return", "return int(x) * 5"),
		"equal all-inputs long-loop 0x100"},
	{"huge array", "func F(x uint8) uint8 { var a [70000]uint8; a[x] = x; return a[1] }", "equal all-inputs too-large 0x100"},

	{"condition", pair("(x, y uint8) uint8", "return x + y", "return x | y") + "func Given(x, y uint8) bool { return x&y == 0 }",
		"equal diagrams 0x19a1"},
	{"impossible condition", pair("(x uint8) uint8", "return 1 / x", "return 2") + "func Given(x uint8) bool { return x != x }",
		"equal diagrams 0x0"},
	{"condition narrows a product",
		pair("(x, y uint64) uint64", "return x * y", "return y * x") + "func Given(x, y uint64) bool { return x < 200 && y < 16 }",
		"equal diagrams 0xc80"},
	{"condition bounds a loop",
		pair("(n uint64) (s uint64)", "for range n { s++ }; return", "return n") + "func Given(n uint64) bool { return n < 300 }",
		"equal diagrams 0x12c"},

	{"wide product, light mistake", pair("(x, y uint32) uint32", "return x * y", "return x * (y &^ 4)"),
		"different sampling too-large [1 4]"},
}

func TestClaims(t *testing.T) {
	for _, test := range claims {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if got := summary(prove(t, parse(t, test.source))); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestSamplingShrinksButNeverProves(t *testing.T) {
	const signature = "(x, y uint64) uint64"
	right, err := search(t.Context(), parse(t, pair(signature, "return x * y", "return y * x")), briefSearch)
	if err != nil || right.Verdict != Undecided || right.Tried != briefSearch.light+briefSearch.samples {
		t.Errorf("got %+v, %v", right, err)
	}
	wrong, err := search(t.Context(), parse(t, pair(signature, "return x * y", "if x&0xf0 == 0xf0 { x = 0 }; return y * x")), briefSearch)
	if err != nil || wrong.Verdict != Different || wrong.Fewest || weightOf(wrong.Inputs) != 5 {
		t.Errorf("got %+v, %v", wrong, err)
	}
}

func TestAConditionThatFaultsIsAnError(t *testing.T) {
	claim := parse(t, "func F(x uint8) {}\nfunc Given(x uint8) bool { return 1/(x-9) == 0 }")
	_, byDiagrams := Prove(t.Context(), claim)
	_, bySearch := search(t.Context(), claim, briefSearch)
	for _, err := range []error{byDiagrams, bySearch} {
		if fault := new(trace.Fault); !errors.As(err, &fault) || fault.Cause != trace.DivideByZero {
			t.Errorf("got %v", err)
		}
	}
}

func TestSignatures(t *testing.T) {
	for other, want := range map[string]string{
		"type word uint8\nfunc G(y word) byte { return 0 }": "fits",
		"func G(x [1]uint8) uint8 { return 0 }":             "G false",
		"func G(x, y uint8) uint8 { return 0 }":             "G false",
		"func G(x uint8) {}":                                "G false",
		"func Given(x uint8) uint8 { return 0 }":            "Given true",
		"func Given() bool { return true }":                 "Given true",
	} {
		_, err := Prove(t.Context(), parse(t, "func F(x uint8) uint8 { return 0 }\n"+other))
		got := "fits"
		if mismatch := new(SignatureError); errors.As(err, &mismatch) {
			got = fmt.Sprint(mismatch.Other.Name, " ", mismatch.Condition)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", other, got, want)
		}
	}
}

var wideProduct = pair("(x, y uint64) uint64", "return x * y", "return x*(y-1) + x")

func TestCancellationIsAnErrorAndADeadlineIsNot(t *testing.T) {
	claim := parse(t, wideProduct)
	cancelled, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(10*time.Millisecond, cancel).Stop()
	if result, err := Prove(cancelled, claim); !errors.Is(err, context.Canceled) || result.Verdict != Undecided {
		t.Errorf("cancelled: got %+v, %v", result, err)
	}
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	if result, err := Prove(late, claim); err != nil || summary(result) != "undecided diagrams out-of-time" {
		t.Errorf("late: got %+v, %v", result, err)
	}
}

// Each side of the && is small, so only a cap inside the operation can stop their product.
func TestOneOperationCannotOutgrowTheTable(t *testing.T) {
	claim := parse(t, "func F(x, y uint64) bool { return x>>32&0xff == x&0xff && y>>32&0xff == y&0xff }")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	found := checkSymbolically(t.Context(), claim, smallTable, nil)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !found.tableFull || allocated > 32<<20 {
		t.Errorf("got %+v in %d bytes", found, allocated)
	}
}
