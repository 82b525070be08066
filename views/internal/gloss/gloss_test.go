package gloss

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
)

func run(t *testing.T, text string, inputs ...uint64) *Run {
	t.Helper()
	code, err := tutorials.Open(context.Background(), lang.Source{Text: text, Language: lang.Detect(text)})
	if err != nil {
		t.Fatal(err)
	}
	fn, err := code.Func("f")
	if err != nil {
		t.Fatal(err)
	}
	var args []trace.Value
	for _, input := range inputs {
		args = append(args, trace.Value{Bits: input})
	}
	return New(fn, args, text, false)
}

func (r *Run) margin(moment Moment) string {
	var out []string
	for number := range len(r.starts) + 1 {
		if line, ok := r.Line(number, moment); ok {
			out = append(out, fmt.Sprintf("%d:%s=%s@%d", number, line.Values[0].Name, line.Values[0].String(), line.Round))
		}
	}
	return strings.Join(out, " ")
}

func TestEachLineHasItsValueAndItsRound(t *testing.T) {
	for _, text := range []string{
		"func f(x uint16) int {\nn := 0\nfor i := range 4 {\nif x>>i&1 != 0 {\nn++\n}\n}\nreturn n\n}",
		"int f(uint16_t x) {\nint n = 0;\nfor (int i = 0; i < 4; i++) {\nif (x >> i & 1) {\nn++;\n}\n}\nreturn n;\n}",
	} {
		r := run(t, text, 0b0110)
		if got, want := r.margin(Moment{}), "2:n=0@0 4:=false@4 5:n=2@3 8:=2@0"; got != want {
			t.Errorf("at the end: %s, want %s", got, want)
		}
		second := r.Next(4, r.Next(4, Moment{}))
		if got, want := r.margin(second), "2:n=0@0 4:=true@2 5:n=1@2 8:=2@0"; got != want {
			t.Errorf("in round 2: %s, want %s", got, want)
		}
	}
}

func TestAnExpressionGroupsAsItsLanguageHasIt(t *testing.T) {
	const a, b, c = 0x0f0f, 0x0033, 0x0005
	inGo := func(e string) string { return "func f(a, b, c uint16) uint16 { return " + e + " }" }
	inC := func(e string) string {
		return "#define M a | b\nuint16_t g(uint16_t x) { return x; }\nuint16_t f(uint16_t a, uint16_t b, uint16_t c) { return " + e + "; }"
	}
	for _, test := range []struct {
		text, at, grouped string
		value             uint64
	}{
		{inGo("a | b | c &^ a"), "| c", "(a | b) | (c &^ a)", a | b | c&^a},
		{inGo("a | b | c &^ a"), "&^", "c &^ a", c &^ a},
		{inGo("a & b << 1"), "<<", "(a & b) << 1", a & b << 1},
		{inC("a & b << 1"), "&", "a & (b << 1)", a & (b << 1)},
		{inC("a & b << 1"), "b <<", "b", b},
		{inC("( a | b ) & (c)"), "&", "( a | b ) & (c)", (a | b) & c},
		{inC("( a | b ) & c"), "| b )", "a | b", a | b},
		{inGo("((a | b)) & c"), "|", "a | b", a | b},
		{inC("a & 1 ? b + c * 2 : 0"), "?", "(a & 1) ? (b + (c * 2)) : 0", b + c*2},
		{inC("g(a ^ b & c) + 1"), "g(a", "g(a ^ (b & c))", a ^ b&c},
		{inC("c & M & c"), "c & M", "c & M & c", c&a | b&c},
		{"func f(a, b, c uint16) uint16 { switch a { case b | c: return 1 }; return 0 }", "|", "b | c", b | c},
		{"int f(int a, int b, int c) { switch (a) { case 7: return 1; } return 0; }", "7", "7", 7},
		{"int f(int a, int b, int c) { return b++ + c; }", "++", "b++", b},
		{"int f(int a, int b, int c) { return ++b + c; }", "++", "++b", b + 1},
		{inC("!a + b"), "a +", "a", a},
		{inC("(a == b) + c"), "==", "a == b", 0},
		{inC("a << 8"), "<<", "a << 8", a << 8},
		{inGo("a & 0x00ff"), "0x", "0x00ff", 0xff},
	} {
		e, ok := run(t, test.text, a, b, c).At(strings.LastIndex(test.text, test.at), Moment{})
		if !ok || e.Value == nil || e.Grouped != test.grouped || e.Value.Bits != test.value {
			t.Errorf("%s at %q: %q = %+v, want %q = %#x", test.text, test.at, e.Grouped, e.Value, test.grouped, test.value)
		}
	}
}

func TestWhatNeverRanHasAGroupingButNoValue(t *testing.T) {
	text := "func f(x uint16) uint16 {\nif x == 0 {\nreturn x | x&1\n}\nreturn x\n}"
	r := run(t, text, 1)
	e, ok := r.At(strings.Index(text, "|"), Moment{})
	if _, ran := r.Line(3, Moment{}); ran || !ok || e.Value != nil || e.Grouped != "x | (x&1)" {
		t.Errorf("line 3 ran: %v; its expression is %+v", ran, e)
	}
}

// A card's text, compiled by itself, must give the card's value.
func TestEveryCardOfARandomExpressionIsTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	var expression func(depth int) string
	expression = func(depth int) string {
		if depth == 0 {
			return string(rune('a' + random.IntN(3)))
		}
		operator := []string{"&", "|", "^", "+", "-", "*"}[random.IntN(6)]
		text := expression(random.IntN(depth)) + " " + operator + " " + expression(depth-1)
		return fmt.Sprintf([]string{"%s", "%s", "(%s)", "(-(%s))"}[random.IntN(4)], text)
	}
	for _, form := range []string{
		"func f(a, b, c uint32) uint32 { return %s }", "unsigned f(unsigned a, unsigned b, unsigned c) { return %s; }",
	} {
		for range 8 {
			inputs, body := []uint64{uint64(random.Uint32()), uint64(random.Uint32()), uint64(random.Uint32())}, expression(3)
			r := run(t, fmt.Sprintf(form, body), inputs...)
			seen := map[Range]bool{}
			for offset := range len(r.Text) {
				e, ok := r.At(offset, Moment{})
				if !ok || seen[e.Range] {
					continue
				}
				seen[e.Range] = true
				alone, _ := run(t, fmt.Sprintf(form, e.Grouped), inputs...).Line(1, Moment{})
				if e.Value == nil || alone.Values[0].Bits != e.Value.Bits {
					t.Fatalf("in %s, %s is %v and not %v", r.Text, e.Grouped, alone.Values[0], e.Value)
				}
			}
			if len(seen) < 7 {
				t.Fatalf("%s has only %d cards", r.Text, len(seen))
			}
		}
	}
}

func TestEveryKernelIsReadWithoutFalseAlarm(t *testing.T) {
	for _, kernel := range tutorials.Kernels() {
		if found := lang.Decimals(kernel.Func); found != nil {
			t.Errorf("%s: %s is taken for hex", kernel.Name, found[0].C)
		}
		for _, term := range lang.Terms(kernel.Func) {
			bare := strings.NewReplacer("(", "", ")", "", " ", "", "\t", "", "\n", "")
			if got := Grouped(term); bare.Replace(got) != bare.Replace(term.Span.Text()) {
				t.Errorf("%s: %s is grouped as %s", kernel.Name, term.Span.Text(), got)
			}
		}
	}
}
