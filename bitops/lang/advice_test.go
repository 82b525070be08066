package lang

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func isLetter(name string) bool { return len(name) == 1 }

func TestExpressionsGetTheirType(t *testing.T) {
	for text, want := range map[string]string{
		"a &^ 0x6666 << 1": "1 uint16", "0x8000 >> 1": "0 uint16", "-1": "0 int", "a == b": "2 bool", "int8(a) >> 1 // note": "1 int8",
		"bits.OnesCount16(a)": "1 int", "1 2&1": "syntax at 2", "a + zz": "type at 4", "1 }; func f() {": "syntax at 2", "": "syntax at 0",
	} {
		fn, err := Expression(text, "uint16", "", nil, isLetter)
		var got string
		if fault, ok := errors.AsType[*Error](err); ok {
			got = fmt.Sprint(fault.Problem, " at ", fault.Span.Start)
		} else {
			got = fmt.Sprint(len(fn.Params), " ", fn.Results[0].Type.Name)
		}
		if got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestHabitsOfOtherLanguages(t *testing.T) {
	for text, want := range map[string]string{
		"~x": "~ → ^;", "unsigned short x": "unsigned short → uint16;", "x & 0xffULL": "0xffULL → 0xff;",
		"(uint16_t)x":    "(uint16_t)x → uint16(x);",
		"uint16_t y = 1": "uint16_t y → y uint16;", "a ? b : c": "? → ;",
		"a or not (b)": "or → ;not → ;", "or := a": "", "let y = x >>> 1": "let y = → y :=;>>> → >>;",
		"if a:\n b": "if → ;", "if (a) return b": "if → ;", "if a {} else return b": "else → ;",
		"for i := 0; i < 4; i++ { if a &&\n b {} else if c {} }": "",
		"x := x - 1; y := x": "x := → x;", "a === True": "=== → ==;True → true;",
		"func f(x uint16) uint16 { return ^x } // ~ long": "",
	} {
		got := ""
		for _, advice := range Habits(text) {
			got += advice.C + " → " + advice.Go + ";"
		}
		if got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestGroupingsThatDifferInC(t *testing.T) {
	for text, want := range map[string]string{
		"a & b == 0": "(a & b) == 0 / a & (b == 0)", "1 << n - 1": "(1 << n) - 1 / 1 << (n - 1)", "a | b ^ c": "(a | b) ^ c / a | (b ^ c)",
		"^(a + b & c)": "a + (b & c) / (a + b) & c", "(a & b) == 0": "", "a | b & c": "", "a + b * c - 1": "", "a << 1 & b": "",
	} {
		fn, err := Expression(text, "uint16", "", nil, isLetter)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, advice := range Groupings(fn) {
			got += advice.Go + " / " + advice.C
		}
		if got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestTextThatNestsTooDeepIsNotGrouped(t *testing.T) {
	for depth, want := range map[int]int{1: 1, maxNesting + 1: 0} {
		text := "func F(a int) int { return " + strings.Repeat("(", depth) + "a & a - 1" + strings.Repeat(")", depth) + " }"
		if got := len(Habits(text)); got != want {
			t.Errorf("depth %d: %d habits, want %d", depth, got, want)
		}
	}
}
