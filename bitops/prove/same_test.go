package prove

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

const (
	twoWords   = "(a, b uint64) uint64"
	threeWords = "(a, b, c uint64) uint64"
)

var (
	allPairs   = "equal same-form 0x1" + strings.Repeat("0", 32)
	allTriples = "equal same-form 0x1" + strings.Repeat("0", 48)
)

func formOf(t *testing.T, claim Claim) string {
	t.Helper()
	result, err := checkForm(t.Context(), claim)
	if err != nil {
		return "error"
	}
	return summary(result)
}

func TestProveSeesTheSameForm(t *testing.T) {
	if got := summary(prove(t, parse(t, pair(twoWords, "return a * b", "return b * a")))); got != allPairs {
		t.Errorf("got %q", got)
	}
}

func TestForms(t *testing.T) {
	const notSame = "undecided same-form too-large"
	swapped := pair(twoWords, "return a * b", "return b * a")
	for _, test := range []struct{ name, source, want string }{
		{"names and temporaries",
			"func F(a, b uint64) uint64 { return a*b + a>>3 }\n" +
				"func G(x, y uint64) (r uint64) { t := x >> 3; r = y; r *= x; r = t + r; return }",
			allPairs},
		{"chains", pair(threeWords, "return a*b*c + a + c ^ b", "return b ^ (c + (a + c*(b*a)))"), allTriples},
		{"other operators",
			pair(threeWords, "if a*b < c && a != b { return min(a*b, c) & b | c }; return 0",
				"if b != a && c > b*a { return c | b&min(c, b*a) }; return 0"),
			allTriples},
		{"a call", "func square(x uint64) uint64 { return x * x }\n" + pair(twoWords, "return square(a + b)",
			"return (b + a) * (a + b)"), allPairs},
		{"a loop", pair(twoWords, "for ; b&15 != 0; b-- { a += a >> 7 }; return a * b",
			"for b&15 != 0 { a = a>>7 + a; b-- }; return b * a"), allPairs},
		{"a loop that the probe misses", "func F(a, b uint64) uint64 { for n := 0; a == 0xbeef && n < 9; n++ { b++ }; return a * b }",
			allPairs},
		{"a guarded division", "func F(a, b uint64) uint64 { if p := a * b; p != 0 { return a / p }; return 0 }", allPairs},
		{"a division that cannot fault", "func F(a, b uint64) uint64 { if b > 9 { return a / b }; return 0 }", allPairs},
		{"a condition", swapped + "func Given(a, b uint64) bool { return a&b == 0 }",
			fmt.Sprintf("equal same-form %#x", new(big.Int).Exp(big.NewInt(3), big.NewInt(64), nil))},
		{"a condition that keeps a fault away",
			"func F(a, b uint64) uint64 { return a / b }\nfunc Given(a, b uint64) bool { return b>>63 != 0 }",
			"equal same-form 0x8" + strings.Repeat("0", 31)},
		{"a condition that faults", swapped + "func Given(a, b uint64) bool { return [2]bool{}[a&b&2] }", "error"},

		{"a division", "func F(a, b uint64) uint64 { return a * a / (b - 0xbeef) }",
			"different same-form [0 48879] divide-by-zero divide-by-zero"},
		{"an index", "func F(a, b uint64) uint64 { return [3]uint64{a * b}[b&3] }", "different same-form [0 3] out-of-range out-of-range"},
		{"an unused fault", pair(twoWords, "return a * b", "_ = 1 / (a - 77); return a * b"), "different same-form [77 0] divide-by-zero"},
		{"an endless loop", "func F(a, b uint64) uint64 { for a == 0xbeef {}; return a * b }",
			"different same-form [48879 0] endless endless"},
		{"a long loop", "func F(a, b uint64) uint64 { for n := 0; a == 0xbeef; n++ {}; return b }", "undecided same-form long-loop"},
		{"a fault that hangs on a product", "func F(a, b uint64) uint64 { return 1 / (a*b - 0xbeef) }", notSame},

		{"a difference", pair(twoWords, "return a*b - a", "return a - b*a"), notSame},
		{"a shift", pair(twoWords, "return a << b", "return b << a"), notSame},
		{"other brackets", pair(threeWords, "return a*b + c", "return a * (b + c)"), notSame},
		{"another sign", pair(twoWords, "return min(a*b, a)", "return uint64(min(int64(a*b), int64(a)))"), notSame},
		{"two signs in a chain",
			pair(threeWords, "return min(uint64(min(int64(a), int64(b))), c)", "return min(uint64(min(int64(c), int64(b))), a)"), notSame},
		{"one sign in a chain", pair(threeWords, "return min(uint64(min(int64(a), int64(b))), c)", "return min(a, b, c)"), notSame},
		{"another width", pair(threeWords, "return uint64(uint32(a*b)) * c", "return uint64(uint32(c*b)) * a"), notSame},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if got := formOf(t, parse(t, test.source)); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestTheSameFormMayStillOverflowInC(t *testing.T) {
	tabulate := func(fn *lang.Func) ([][]uint64, error) { return trace.Tabulate(t.Context(), fn) }
	for _, test := range []struct{ source, want string }{
		{"long F(int a, int b) { return (long)a * b; } long G(int a, int b) { return b * (long)a; }",
			"equal same-form 0x10000000000000000"},
		{"int F(int a, int b) { return a * b; } int G(int a, int b) { return b * a; }", "undecided"},
		{"int F(short a, short b, short c) { return a * b + c + 1; } int G(short a, short b, short c) { return 1 + c + b * a; }",
			"undecided"},
		{"int F(int a, int b) { return a + b; } int G(int a, int b) { return b + a; }", "different"},
		// Only the order that is written overflows.
		{"int F(int a) { return (a | 1) + -1 + 1; } int G(int a) { return (a | 1) + 1 + -1; }",
			"different same-form [2147483646] overflow"},
	} {
		code, err := lang.Open(lang.Source{Name: "claim.c", Text: test.source, Language: lang.C, Tabulate: tabulate})
		if err != nil {
			t.Fatal(err)
		}
		left, leftErr := code.Func("F")
		right, rightErr := code.Func("G")
		if leftErr != nil || rightErr != nil {
			t.Fatal(leftErr, rightErr)
		}
		if got := formOf(t, Claim{Left: left, Right: right}); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s\ngot %q, want %q", test.source, got, test.want)
		}
	}
}

func TestFormsAgreeWithRunningAllInputs(t *testing.T) {
	t.Parallel()
	verdicts := map[Verdict]int{}
	for seed := range uint64(30) {
		claim := randomClaim(t, 5000+seed, []string{"int8"}, []string{"v1&(v1-1) == 0", "v1%3 == 1"})
		if seed%2 == 0 {
			claim.Right = parse(t, claim.Left.Span.File.Text).Left
		}
		got, err := checkForm(t.Context(), claim)
		verdicts[got.Verdict]++
		covered, fewest := runAll(claim)
		if err != nil || got.Verdict == Equal && (fewest >= 0 || got.Covered.Int64() != covered) ||
			got.Verdict == Different && weightOf(got.Inputs) != fewest || got.Verdict == Undecided && seed%2 == 0 {
			t.Fatalf("got %+v, %v; want %d covered, fewest %d\n%s", got, err, covered, fewest, claim.Left.Span.File.Text)
		}
	}
	if len(verdicts) < 3 {
		t.Errorf("the programs give only %v", verdicts)
	}
}
