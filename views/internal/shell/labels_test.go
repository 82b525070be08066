package shell

import (
	"fmt"
	"strings"
	"testing"
)

const longOperand = "((candidatesToTheEast & 0x7777) ^ (candidatesToTheWest & 0x1234) ^ (candidatesToTheEast >> 4) ^ " +
	"(candidatesToTheWest << 8) ^ (alreadyTakenSquares >> 2))"

func TestLongLabelsAndNamesAreShownWhole(t *testing.T) {
	for _, width := range []int{16, 64} {
		u := newUser(t)
		u.squeeze()
		u.stepsOwn(fmt.Sprintf("func f(candidatesToTheEast, candidatesToTheWest, alreadyTakenSquares uint%d) uint%[1]d {\n"+
			"\treturn (^alreadyTakenSquares | 1) & %s\n}\n", width, longOperand))
		u.click("last")
		u.sees("& "+longOperand[1:len(longOperand)-1], "candidatesToTheEast =", "candidatesToTheWest =", "alreadyTakenSquares =")
		u.seesNothingClipped("the stepper")
		u.press("Shift+Left")
		u.sees("(^alreadyTakenSquares | 1) & " + longOperand)
		u.seesNothingClipped("the trail")
	}
}

func TestTheEndOfALongLineIsInTheListing(t *testing.T) {
	picture := func(ending string) string {
		u := newUser(t)
		u.squeeze()
		u.stepsOwn("func f(x uint16) uint16 {\n\treturn x // " + strings.Repeat("and so on ", 20) + ending + "\n}\n")
		return u.picture()
	}
	if first := picture("a"); first != picture("a") || first == picture("b") {
		t.Error("the picture does not follow the line's last letter")
	}
}
