package shell

import (
	"testing"

	"bitflip/views/internal/ui"
)

func stepperIsAt(u *user, want string) {
	u.t.Helper()
	u.settle()
	if got := u.stepper().Run.Current().Span.Text(); got != want {
		u.t.Fatalf("the stepper is at %q, want %q", got, want)
	}
}

func TestACellOfAnArrayHasItsOwnTrail(t *testing.T) {
	u := newUser(t)
	u.stepsOwn("func f(x uint8) [3]uint8 {\n\tvar a [3]uint8\n\ta[0] = x | 5\n\ta[2] = (x | 3) << 1\n\treturn a\n}")
	u.enter("8", "input", 0)
	u.click("last")
	u.wait()
	u.point("element", 16+2)
	u.sees("Where the 22 at index 2 came from", "The array holds 22 at index 2.", "\n(x | 3) << 1\n")
	u.seesNo("\nx | 5\n")
	u.point("play")
	u.seesNo("Where the")

	u.press("Shift+Left")
	u.sees("Where the 13 at index 0 came from", "\nx | 5\n")
	u.press("Shift+Right")
	u.sees("Where the 0 at index 1 came from")
	u.press("Shift+Right", "Shift+Right")
	u.sees("Where the 22 at index 2 came from")
	u.click("trail", 1)
	stepperIsAt(u, "(x | 3) << 1")
}

func TestTheWorkingOfOneLineHasTrails(t *testing.T) {
	u := onBench(t)
	u.code("black>>1 | white")
	u.settle()
	u.point("bit", 64+8) // black has c2
	u.sees("Where the 1 at d2 came from", "c2 reaches d2")
	u.point("result.bit", 5)
	u.sees("Where the 1 at c3 came from", "b3 reaches c3")
	u.point("editor")
	u.seesNo("Where the")

	u.press("Escape", "Shift+Left")
	u.sees("Where the 1 at b2 came from")
	u.seesNo("Read as", "line 2")
	u.press("Shift+Right", "Shift+Right")
	u.sees("Where the 1 at d2 came from")
	u.press("Escape")
	u.seesNo("Where the")

	u.click("bit", 64+8)
	u.write(" ")
	u.seesNo("Where the") // it was of the old text
	u.click("bit", 64+8)
	u.click("trail", 0)
	stepperIsAt(u, "black>>1")
}

func TestEachResultOfAFunctionHasTrails(t *testing.T) {
	for _, source := range []string{
		"func f(black uint16) (uint16, uint16) { return black << 4, black >> 1 }",
		"#include <stdint.h>\nuint16_t f(uint16_t black, uint16_t *east) { *east = black >> 1; return black << 4; }",
	} {
		u := onBench(t)
		u.code(source)
		u.settle()
		u.point("result.bit", 13)
		u.sees("Where the 1 at c1 came from", "c2 reaches c1")
		u.click("results")
		u.click("results.item", 1)
		u.press("Escape", "Shift+Left")
		u.sees("Where the 1 at d2 came from", "c2 reaches d2")
	}
}

func TestAnyBitOfAFailingCaseHasATrail(t *testing.T) {
	u := onPage(t, "shifts/square")
	u.code("func SquareAt(row, col int) uint16 { return 0x4000 >> (row*4 + col) }")
	u.settle()
	u.click("yours.bit", 0)
	u.sees("Where the 0 at d4 came from")
	u.press("Shift+Left")
	u.sees("Where the 0 at c4 came from")
	u.point("editor")
	u.press("Escape")
	u.seesNo("Where the 0")

	u = onBench(t)
	u.editCopy("LegalMoves")
	u.code("func LegalMoves(own, opp uint16) uint16 { return own >> 1 }")
	u.settle()
	u.point("case.yours", 15)
	u.sees("Where the 0 at a1 came from")
}

func TestAMissingBracketThatDoesNotCompileNamesTheTypeError(t *testing.T) {
	u := onPage(t, "shifts/square")
	u.code("func SquareAt(row, col int) uint16 { return 0x8000 >> row*4 + col }")
	u.sees("The type is int, but must be uint16. Go reads this as ((0x8000 >> row) * 4) + col.")
	u.squeeze()
	u.seesNothingClipped("the remark")
}

func TestAProofThatIsAnsweredAtOnceIsDrawnInTheSameFrame(t *testing.T) {
	u := &user{t: t, w: Width, h: Height}
	u.Shell = New(Host{Clipboard: &u.clipboard, Background: func(work func() func()) { work()() }})
	u.click("tab.workbench")
	u.editCopy("LegalMoves")
	u.code("func LegalMoves(own, opp uint16) uint16 { return own >> 1 }")
	u.Surface.Render(u.w, u.h, 1)
	if u.Surface.Find(ui.Named("back-to-game")) == nil {
		t.Error("the first frame after the edit lacks the failing case")
	}
	u.sees("Different")
}
