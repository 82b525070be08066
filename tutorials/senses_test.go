package tutorials

import (
	"context"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
)

func explainText(t *testing.T, text string, args ...uint64) *Explanation {
	t.Helper()
	source := lang.Source{Text: text, Language: lang.C}
	if strings.HasPrefix(text, "func") {
		source.Language = lang.Go
	}
	return explainBits(must(must(Open(context.Background(), source)).Func("f")), args...)
}

func explainBits(fn *lang.Func, args ...uint64) *Explanation {
	values := make([]trace.Value, len(fn.Params))
	for i, param := range fn.Params {
		values[i] = trace.Value{Type: param.Type, Bits: args[i%len(args)] & param.Type.Mask()}
	}
	return Explain(fn, values, othello.Black)
}

// signature spells the senses of the parameters and results: S for squares, and n for a number.
func signature(e *Explanation) (text string) {
	letter := map[bool]string{true: "S", false: "n"}
	for i := range e.Func.Params {
		text += letter[e.ParamIsSquares(i)]
	}
	text += ">"
	for i := range e.Func.Results {
		text += letter[e.ResultIsSquares(i)]
	}
	return text
}

func TestUseTellsSquaresFromNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"func f(x uint16) (n uint16) { for x != 0 { x &= x - 1; n++ }; return n }":                        "S>n",
		"func f(x uint16) uint16 { n := uint16(0); for ; x != 0; x >>= 1 { n += x & 1 }; return n }":      "S>n",
		"func f(x uint16) uint16 { return uint16(bits.OnesCount16(x)) }":                                  "S>n",
		"func f(x, by uint16) uint16 { return x << by }":                                                  "Sn>S",
		"func f(x uint16) uint16 { return x & -x }":                                                       "S>S",
		"func f(x uint16) uint16 { y := ^x + 1; return x & y }":                                           "S>S",
		"func f(a, b uint16) uint16 { return a*3 + b }":                                                   "nn>n",
		"func f(sq int) uint16 { return 1<<sq - 1 }":                                                      "n>S",
		"func f(x uint64) uint64 { return (x & 0xff00) * 0x12345 >> 52 }":                                 "S>n",
		"func f(x, k uint16) uint16 { return g(x, k) | x }\nfunc g(a, b uint16) uint16 { return a >> b }": "Sn>S",
		"func f() uint16 { a := uint16(5); return a | 2 }":                                                ">n",
		"uint16_t f(uint16_t x) { uint16_t n = 0; while (x) { x &= x - 1; n++; } return n; }":             "S>n",
		"uint16_t f(uint16_t x, uint16_t by) { return (x >> by) & 0x7777; }":                              "Sn>S",
		"uint16_t f(int sq) { return 1 << sq; }":                                                          "n>S",
		"uint64_t f(uint64_t x) { return __builtin_popcountll(x); }":                                      "S>n",
		"uint64_t f(uint64_t o, uint64_t r) { return o ^ (o - 2 * r); }":                                  "SS>S",
	} {
		for _, input := range []uint64{0, 6} {
			if got := signature(explainText(t, text, input)); got != want {
				t.Errorf("%s on %d: %s, want %s", text, input, got, want)
			}
		}
	}
}

func TestKernelsAndTheirCopiesAgreeOnSquares(t *testing.T) {
	for name, want := range map[string]string{
		"RippleAdd": "nn>n", "MultiplyByShifts": "nn>n", "Gather": "SSn>n", "CountLoop": "S>n", "CountFields": "S>n", "CountTuned": "S>n",
		"CountMultiply": "S>n", "CountBoth": "SS>nn", "CountFields64": "S>n", "LowestDisc": "S>S", "Flips": "SSS>S", "Turn": "SSS>SSnn",
		"LegalMoves": "SS>S", "Flips64": "SSS>S", "ByMagic": "Snn>S", "Transpose": "S>S", "Turn64": "SSS>SSnn",
	} {
		kernel := Find(name)
		copied := must(must(Parse("", kernel.Source())).Func(name))
		for _, fn := range []*lang.Func{kernel.Func, copied} {
			if got := signature(explainBits(fn, 0x0240, 1, 0x20)); got != want {
				t.Errorf("%s (a copy: %t): %s, want %s", name, fn == copied, got, want)
			}
		}
	}
}

func TestACountIsNoSquareUntilCorrected(t *testing.T) {
	e := explainText(t, "func f(x uint16) (n uint16) { for x != 0 { x &= x - 1; n++ }; return n }", 0x0240)
	last := len(e.Steps) - 1
	if got := e.Sentence(last); got != "The function returns 2." || e.Squares(last) != 0 {
		t.Errorf("%q rings %#x", got, e.Squares(last))
	}
	corrected := e.Corrected(Corrections{SiteOf(&e.Steps[last], 0): true})
	if got := corrected.Sentence(last); !strings.Contains(got, "(c4)") || corrected.Squares(last) != 2 || e.Squares(last) != 0 {
		t.Errorf("corrected, %q rings %#x", got, corrected.Squares(last))
	}
}

func TestOwnFieldSumsGetTheTree(t *testing.T) {
	for _, text := range []string{
		"func f(v uint16) uint16 { a := v&0x5555 + v>>1&0x5555; b := a&0x3333 + a>>2&0x3333; " +
			"c := (b + b>>4) & 0xf0f; return (c + c>>8) & 31 }",
		"int f(uint16_t v) { v -= v >> 1 & 0x5555; v = (v & 0x3333) + (v >> 2 & 0x3333); " +
			"v = v + (v >> 4) & 0xf0f; return v + (v >> 8) & 31; }",
	} {
		e := explainText(t, text, 0x0247)
		last := len(e.Steps) - 1
		if got := e.Sentence(last); len(e.Sums(last)) != 5 || e.Squares(last) != 0 || !strings.Contains(got, "returns 5.") {
			t.Errorf("%s: %d levels, and %q", text, len(e.Sums(last)), got)
		}
	}
}

func TestTheStepOfARayIsANumber(t *testing.T) {
	e := explainBits(Find("Flips").Func, 0x0240, 0x0420, 0x4000)
	for _, ray := range e.Rays {
		for i, param := range ray.Call.Func.Params {
			if e.IsSquares(ray.Call.First, i) == (param.Name == "step") {
				t.Errorf("%s of %s is misread", param.Name, ray.Call.Func.Name)
			}
		}
	}
	if len(e.Rays) != 8 {
		t.Errorf("%d rays", len(e.Rays))
	}
}
