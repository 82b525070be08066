package shell

import (
	"fmt"
	"testing"

	"bitflip/bitops/magic"
	"bitflip/bitops/shogi"
)

func inLab(t testing.TB, lab string) *user {
	u := newUser(t)
	u.squeeze()
	u.click("tab.labs")
	u.click("lab." + lab)
	u.wait()
	u.seesNothingClipped(lab)
	return u
}

// steps runs one of a lab's kernels to its end.
func (u *user) steps(button string, want ...string) {
	u.t.Helper()
	u.click("step." + button)
	for u.settle(); !u.run().AtEnd(); u.press("Right") {
		u.seesNothingClipped(button)
	}
	u.sees(want...)
	u.click("leave")
}

func TestTheAddersFollowTheirInputs(t *testing.T) {
	u := inLab(t, "adders")
	u.sees("0x00e0", "runs through 6 columns")
	u.click("x.bit", 15)
	u.click("y.bit", 15)
	u.sees("the sum overflows")
	u.click("full", 2)
	u.steps("full", "1 + 1 + 1 is 11 in binary")
	u.steps("ripple", "gives 224 in 16 bits")
}

func TestGatheringLandsOrCollides(t *testing.T) {
	u := inLab(t, "multiply")
	u.sees("The window holds 1011", "agree for all 16 patterns")
	u.click("tool", 1)
	u.click("a2")
	u.sees("The window holds 1111")
	u.steps("extract", "the number 15")
	u.click("factor", 9)
	u.sees("this factor fails")
	for i, want := range []string{"is PEXT", "is PEXT", "fails", "11 × 102 gives 1,122"} {
		u.click("example", i)
		u.wait()
		u.sees(want)
		u.seesNothingClipped(want)
	}
	u.hasBoard(start)
}

func TestAMagicIsUsedSoughtAndTested(t *testing.T) {
	u := inLab(t, "magic")
	u.click("clear")
	u.sees("Rook on d4 attacks 14 squares", "102,400", "5,248")
	u.click("d6")
	u.sees("attacks 12 squares")
	u.steps("magic", "holds the attacks: 12 squares")
	u.click("piece", 2)
	u.click("tool", 1)
	u.click("a1")
	u.sees("Queen on a1 attacks 21 squares")
	u.click("half", 1)
	u.click("part", 1)
	u.sees("Attempt 1")
	u.click("try")
	u.sees("Attempt 2", "their attacks differ")
	u.seesNothingClipped("a clash")
	u.click("run")
	u.wait()
	u.sees(fmt.Sprintf("%#016x, is magic", magic.Magic(magic.Bishop, 0)))
	u.enter("0x1", "constant")
	u.sees("Your constant", "fails after 1 of 64")
	u.enter("0x1ffffffffffffffff", "constant")
	u.sees("does not fit in 64 bits")
}

func (u *user) clickShogi(names ...string) {
	for _, name := range names {
		u.click("shogi.square", int(name[1]-'a')*9+int('9'-name[0]))
	}
}

func TestShogiIsPlayedAndItsLinesFollowed(t *testing.T) {
	u := inLab(t, "shogi")
	u.sees("Horse on 5e", "one word of 49 bits")
	u.steps("horse", "has 4 captures")
	u.clickShogi("3f")
	u.click("line", int(shogi.File))
	u.sees("Dragon on 3f", "one word of 63 bits")
	u.steps("line", "all the attacks of 3f")
	u.steps("Comparisons", "word 1")
	for i := range 4 {
		u.click("presets")
		u.click("presets.item", i)
		u.seesNothingClipped("a preset")
	}
	u.sees("593 legal moves")
	u.paste("position startpos moves 7g7f 3c3d")
	u.clickShogi("8h", "2b")
	u.click("promote", 1)
	u.clickShogi("3a", "2b")
	u.click("hand", int(shogi.Bishop))
	u.clickShogi("5e")
	if got := u.sfen(); got != "lnsgkg1nl/1r5s1/pppppp1pp/6p2/4B4/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6" {
		t.Errorf("the position is %s", got)
	}
	u.click("undo")
	u.enter("4k4/9/9/9/P8/P8/9/9/4K4 b - 1", "sfen")
	u.sees("two pawns on file 9")
	u.enter("1a1i", "sfen")
	u.sees("1a1i is not legal here")
}

func TestAPieceIsFollowedToItsValue(t *testing.T) {
	u := inLab(t, "values")
	u.click("entry", 15-7)
	u.sees("Rook: code −7, so entry 15 + code = 8, which holds 642", "−7 becomes −15")
	u.sees("642 off the board + 642 into the hand, unpromoted = a swing of 1,284")
	for _, way := range []string{"Branch", "Abs", "Offset"} {
		u.steps(way, "That entry holds 642")
	}
}
