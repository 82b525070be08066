package shell

import (
	"strings"
	"testing"

	"bitflip/tutorials"
)

func (u *user) stepsOwn(source string) {
	u.t.Helper()
	u.disk.name = "own.go"
	if strings.HasPrefix(source, "#") {
		u.disk.name = "own.c"
	}
	u.disk.Reset()
	u.disk.WriteString(source)
	u.press("Ctrl+o")
	if strings.Count(source, "func ") > 1 { // the list of functions has opened
		u.settle()
		u.press("Enter")
	}
	u.click("step-draft")
}

func TestAReturnedBitLeadsToItsTrueInputs(t *testing.T) {
	u := newUser(t)
	u.seesNo("came from\n", "keeps")
	u.point("bit", 2*64+4) // d3 among the legal moves, which b3 reaches over c3
	u.sees("Where the 1 at d3 came from", "b3 reaches c3", "c3 reaches d3", "from b3 and d3 of own, and from c3 and d3 of opp")
	u.point("play")
	u.seesNo("Where the 1")

	u.click("bit", 2*64+4)
	u.point("play")
	u.sees("Where the 1 at d3 came from")
	u.click("trail.all")
	u.click("trail", 0)
	u.seesNo("Where the 1")
	if step := u.run().Current(); step.Span.Text() != "own | opp" {
		t.Errorf("the first row leads to %s", step.Span.Text())
	}
}

func TestAPointerLeftOnABitDoesNotHideTheNextStep(t *testing.T) {
	u := newUser(t)
	u.point("bit", 2*64+4)
	u.sees("Where the 1 at d3")
	u.press("Left")
	u.settle()
	u.press("Right")
	u.sees("The 1 at d3 comes from")
	u.seesNo("Where the")
}

func TestKeysChooseABitAndFollowItsTrail(t *testing.T) {
	u := newUser(t)
	u.press("Shift+Left")
	u.sees("Where the 1 at b1 came from", "b2 reaches b1")
	u.press("Shift+Left", "Shift+Left")
	u.sees("Where the 0 at a1 came from")
	u.press("Shift+Up")
	u.sees("The 0 at a1 is part of an input.")
	u.press("Escape")
	u.seesNo("Where the")

	u.press("Shift+Down", "Left")
	u.seesNo("Where the") // the step has changed
	u.press("End", "Shift+Down")
	u.press("Tab", "Tab", "Tab", "Tab", "Enter")
	if u.run().AtEnd() {
		t.Error("Enter on a row of the trail went nowhere")
	}
}

func TestAReturnFromAnInnerCallNamesItsOwnInputs(t *testing.T) {
	u := newUser(t)
	u.stepsOwn("func f(black uint16) uint16 { return g(black >> 4) }\nfunc g(x uint16) uint16 {\n\ty := x << 1\n\treturn y\n}")
	u.click("last")
	u.click("back")
	u.point("bit", 64+6)
	u.sees("The 1 at b3 comes from c3 of x.", "c2 reaches c3")
}

func TestACountIsANumberUntilItIsSwitched(t *testing.T) {
	for _, source := range []string{
		"func f(x uint16) (n uint16) {\n\tfor ; x != 0; x &= x - 1 {\n\t\tn++\n\t}\n\treturn n\n}",
		"#include <stdint.h>\nuint16_t f(uint16_t x) {\n  uint16_t n = 0;\n  for (; x; x &= x - 1) n++;\n  return n;\n}",
	} {
		u := newUser(t)
		u.stepsOwn(source)
		u.click("last")
		u.sees("The function returns 2.")
		u.point("label", 1)
		u.sees("read as a number")
		u.click("label", 1)
		u.sees("returns 0x0002 (c4)")
		u.enter("-1", "input", 0)
		u.click("last")
		u.sees("0xffff", "returns 0x0010 (d3)")
		u.press("Shift+Left")
		u.click("sense")
		u.press("Escape")
		u.sees("The function returns 16.")
	}
}

func TestASignedShiftExplainsItsFill(t *testing.T) {
	u := onBench(t)
	u.code("1 | 1<<5")
	u.sees("1 << 5", "2 operations")
	u.code("int8(-8) >> 1")
	u.click("step-draft")
	u.click("last")
	u.sees("-8 is a signed int8, so >> fills from the left with copies of its sign bit", "The framed 1s")
}

func TestLongLabelsAndLineNumbersAreShownWhole(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	for _, word := range []string{"uint16", "uint64"} {
		u.stepsOwn("func f(playersDiscsBeforeTheMove, opponentsDiscsBeforeTheMove " + word + ") " + word +
			" {\n\n\n\n\n\n\treturn playersDiscsBeforeTheMove>>1 & opponentsDiscsBeforeTheMove\n}")
		u.click("last")
		u.sees("\nplayersDiscsBeforeTheMove\n", "\n& opponentsDiscsBeforeTheMove\n", "\n7\n")
		u.seesNothingClipped(word)
		u.click("leave")
	}
}

func TestAMagicProductShowsItsIndex(t *testing.T) {
	u := newUser(t)
	u.pick(tutorials.Find("Gather"))
	u.press("Right", "Right")
	u.wait()
	u.sees("index 10") // a1 and a3 of the first column are 0b1010
}

func TestShogiRanksStandInNines(t *testing.T) {
	u := newUser(t)
	u.pick(tutorials.Find("RankAttacks"))
	gap := func(bit int) float64 { return u.place("bit", bit).X - u.place("bit", bit+1).X }
	if gap(8) < 1.5*gap(7) || gap(17) < 1.5*gap(7) || gap(3) > 1.01*gap(2) {
		t.Errorf("the cells after bits 3, 7, 8 and 17 are %.1f, %.1f, %.1f and %.1f away", gap(3), gap(7), gap(8), gap(17))
	}
}

func TestAWordBoxTakesANegativeNumber(t *testing.T) {
	u := newUser(t)
	u.enter("-32768", "black.hex")
	if black := u.game().Position().Black; black != 0x8000 {
		t.Errorf("Black has %#x", black)
	}
}
