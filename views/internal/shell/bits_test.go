package shell

import (
	"strings"
	"testing"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

func (u *user) seesNo(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if screen := u.text(); strings.Contains(screen, text) {
			u.t.Fatalf("%q is on a screen that says:\n%s", text, screen)
		}
	}
}

// sweepTo moves the pointer along the editor's first line until the screen says something, and returns where it stopped.
func (u *user) sweepTo(text string) paint.Point {
	u.t.Helper()
	code := u.place("editor.scroll")
	for at := code.At(0, 0).Add(0, 10); at.X < code.Right(); at.X += 8 {
		u.Surface.Move(at)
		if strings.Contains(u.text(), text) {
			return at
		}
	}
	u.t.Fatalf("nothing on the first line shows %q", text)
	return paint.Point{}
}

func (u *user) hasSource(want string) {
	u.t.Helper()
	if got := u.draft().Source; got != want {
		u.t.Fatalf("the source is %q, want %q", got, want)
	}
}

func inBlankDraft(t *testing.T, source string) *user {
	u := onBench(t)
	u.squeeze()
	u.click("blank")
	u.code(source)
	return u
}

func TestLinesShowTheirValuesAndNeverAStaleOne(t *testing.T) {
	for _, source := range []string{
		"func f(black, white uint16) int {\n\tboth := black | white\n\tn := 0\n\tfor both != 0 {\n\t\tboth &= both - 1\n\t\tn++\n\t}\n" +
			"\treturn n\n}",
		"int f(uint16_t black, uint16_t white) {\n\tuint16_t both = black | white;\n\tint n = 0;\n" +
			"\twhile (both) {\n\t\tboth &= both - 1;\n\t\tn++;\n\t}\n\treturn n;\n}",
	} {
		u := inBlankDraft(t, source)
		u.sees("both 0x0660", "both 0x0000\nround 4", "n 4\nround 4", "result 4")
		u.click("margin", 5)
		u.sees("both 0x0640\nround 1", "n 1\nround 1")
		u.seesNothingClipped(source)
		u.press("Ctrl+End", "Up", "Up", "Up", "Ctrl+r")
		u.sees("both 0x0600\nround 2", "n 2\nround 2")
		u.press("Ctrl+Home", "Enter")
		held := u.holdJobs()
		if u.Surface.Find(ui.ID{Name: "margin", Index: 2}) != nil {
			t.Error("a value stands beside text that has not been run")
		}
		u.jobs = held
		u.place("margin", 3)
	}
}

func TestAValueGivesWayToALongLine(t *testing.T) {
	u := inBlankDraft(t, "func f(black uint16) uint16 {\n\tx := black // "+strings.Repeat("long ", 30)+"\n\treturn x\n}")
	u.sees("result 0x0240")
	u.seesNo("x 0x0240")
}

func TestAnExerciseShowsItsLinesOnTheCounterexample(t *testing.T) {
	u := onPage(t, "sets/set")
	u.code("func Place(x, square uint16) uint16 {\n\tnone := x &^ x\n\treturn none\n}")
	u.sees("on the failing case", "none 0x0000")
	u.code("func Place(x, square uint16) uint16 {\n\treturn x | square\n}")
	u.sees("Passed.", "result 0x")
	u.seesNo("on the failing case")
}

func TestAConstantIsPaintedByPointerAndUndoneAtOnce(t *testing.T) {
	const source = "uint16_t f(uint16_t x) { return x & 0X77F7u; }"
	u := inBlankDraft(t, source)
	u.clickAt(u.sweepTo("Ctrl+E paints it"))
	from, to := u.place("editor.cell", 3).Centre(), u.place("editor.cell", 15).Centre()
	u.Surface.Press(from)
	u.Surface.Move(to)
	u.Surface.Release(to)
	u.hasSource("uint16_t f(uint16_t x) { return x & 0X66E6u; }")
	u.sees("paint the mask")
	u.press("Ctrl+z")
	u.hasSource(source)
	u.seesNo("paint the mask")
}

func TestAConstantIsPaintedByKeys(t *testing.T) {
	for constant, want := range map[string]string{
		"0x0": "0xc000", "0x00_0f": "0xc0_0f", "0x00000000": "0xc0000000", "0xFF00000000000000": "0x3F00000000000000",
	} {
		u := inBlankDraft(t, "func f() uint64 { return "+constant+" } // 0x11")
		u.press("Ctrl+e", " ", "Right", " ", "Enter")
		u.hasSource("func f() uint64 { return " + want + " } // 0x11")
	}
}

func TestPaintingFollowsTheOrderOfBits(t *testing.T) {
	u := inBlankDraft(t, "uint64_t f(uint64_t own) {\n\treturn own & 0x00ULL; }")
	u.env.Settings.A1Low = true
	u.settle()
	u.press("Ctrl+e", "Down", " ")
	u.hasSource("uint64_t f(uint64_t own) {\n\treturn own & 0x100ULL; }")
}

func TestPointerAndCaretShowAnExpression(t *testing.T) {
	u := onBench(t)
	u.code("black | white & a1")
	u.seesNo("black | (white & a1)")
	u.sweepTo("black | (white & a1)\n0x0240 · uint16")
	u.press("End", "Left", "Left", "Left", "Left")
	u.sees("white & a1\n0x0000 · uint16")
	u.write(" ")
	u.seesNo("· uint16")
}

func TestHexWithoutItsPrefixCanBeMended(t *testing.T) {
	for _, source := range []string{"func f(x uint16) uint16 { return x & 7777 }", "uint16_t f(uint16_t x) { return x & 7777; }"} {
		u := inBlankDraft(t, source)
		u.sees("its bits are 0x1e61. Did you mean 0x7777?")
		u.click("retype")
		u.hasSource(strings.Replace(source, "7777", "0x7777", 1))
		u.seesNo("Did you mean")
	}
}

func TestGroupingIsBroughtUpWhenItIsTheCause(t *testing.T) {
	for source, want := range map[string]string{
		"func f(a, b, c, d uint16) uint16 { return a | b | c &^ d }\n" +
			"func g(a, b, c, d uint16) uint16 { return (a | b | c) &^ d }": "Go reads this as (a | b) | (c &^ d)",
		"int f(uint16_t a, uint16_t b) { return a & b == 0; }\n" +
			"int g(uint16_t a, uint16_t b) { return !(a & b); }": "C reads this as a & (b == 0)",
	} {
		u := inBlankDraft(t, source)
		u.seesNo("reads this as")
		u.pickFrom("rival", "g")
		u.sees("The grouping is the cause. " + want)
		u.seesNothingClipped(source)
		u.click("repair")
		u.sees("Proved.")
		u.seesNo("reads this as")
	}
}
