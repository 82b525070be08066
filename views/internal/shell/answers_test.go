package shell

import (
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/shogi"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
)

func onPage(t *testing.T, id string) *user {
	u := newUser(t)
	u.OpenPage(course.FindPage(id))
	return u
}

func TestAnswersAreTakenAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct{ page, typed, want string }{
		{"bits/bit", "c2 b3", "Right."},
		{"bits/bit", " B3, c2", "Right."},
		{"bits/bit", "b3|c2", "Right."},
		{"bits/bit", "0000 0010 0100 0000", "Right."},
		{"bits/bit", "black", "neither a number"},
		{"bits/bit", "**e5**", "“**e5**” is not a number"},
		{"bits/hex", "0x0f09", "does not name squares"},
		{"shifts/mask", "0xeeee", "Right."},
		{"bits/binary", "eleven", "is not a number"},
		{"bits/binary", "12", "Not 12. Try again."},
		{"values/code", "11111001", "Right."},
		{"values/code", "200", "no number that fits"},
		{"solving/winner", "−10", "Right."},
		{"solving/negamax", "+4", "Right."},
	} {
		u := onPage(t, c.page)
		u.enter(c.typed, "guess")
		if u.sees(c.want); u.Study.Solved != (c.want == "Right.") {
			t.Errorf("%s: %q is solved: %v", c.page, c.typed, u.Study.Solved)
		}
	}
}

func TestANumberCanBeTypedAsSoonAsItsPageOpens(t *testing.T) {
	u := onPage(t, "bits/bit")
	u.click("next-page")
	u.settle()
	u.write("11")
	u.press("Enter")
	u.sees("Right.")
	u.press("Enter")
	u.sees("Four bits, one hex digit")
}

func TestAGroupingIsAnAsideOnlyUnderRightCode(t *testing.T) {
	for body, isRight := range map[string]bool{"0x8000 >> (row<<2 + col)": true, "0x8000 >> (row<<1 + col)": false} {
		u := onPage(t, "shifts/square")
		u.code("func SquareAt(row, col int) uint16 { return " + body + " }")
		if u.sees("Go reads this as"); strings.Contains(u.text(), "Only a note") != isRight {
			t.Errorf("%s:\n%s", body, u.text())
		}
	}
}

func TestARefusedNumberLeavesNoPartOfItself(t *testing.T) {
	u := onPage(t, "tuned/multiply")
	u.enter("0x20503", "guess")
	if u.sees("does not fit"); u.Study.Guess != 0 {
		t.Errorf("the guess is %#x", u.Study.Guess)
	}
}

func TestCheckingNothingGivesNothingAway(t *testing.T) {
	u := onPage(t, "lowest/borrow")
	if u.click("check"); u.Board().Wrong != 0 || strings.Contains(u.text(), "should be 1.") {
		t.Errorf("it marks %#x and says:\n%s", u.Board().Wrong, u.text())
	}
}

func TestHintsComeRoundAgainAndOutlastAPass(t *testing.T) {
	u := onPage(t, "multiply/majority")
	for _, want := range []string{"Hint 1 of 2.", "Hint 2 of 2.", "Hint\n", "Hint 1 of 2."} {
		u.click("hint")
		u.sees(want)
	}
	u.code("func Majority(a, b, c uint16) uint16 { return (a & b) | (a & c) | (b & c) }")
	u.sees("down to par", "sixteen carries", "wherever at least two")
	u.click("hint")
	u.click("hint")
	u.sees("For par:")
}

func TestHabitsOfOtherLanguagesAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		"return x or square":                        "Write | for bits",
		"return (x and square)":                     "Write & for bits",
		"return x || square":                        "write a single | or &",
		"return x & !square":                        "write ^square",
		"if x == 0:\n\treturn square\nreturn x":     "Go needs braces",
		"if (x == 0) return square;\nreturn x;":     "Go needs braces",
		"if (x == 0)\n\treturn square\nreturn x":    "Go needs braces",
		"return x & 1111111111111111":               "Write 0b1111111111111111",
		"for x != 0 { x := x & (x - 1) }; return x": "makes a second x",
		"if x == 0 { x++ }\nelse { x-- }\nreturn x": "} else {",
		"return x if square == 0 else 0":            "cannot choose inside an expression",
		"run := 0; run |= x; return run":            "run := uint16(0)",
		"return x | a1":                             "a1 is 0x8000",
		"return x\n| square":                        "end of the line above",
		"if x && true { x++ }; return x":            "compare it, as in x != 0",
		"n := 3; return x >> 4 * n":                 "Go reads this as (x >> 4) * n",
		"return x >> 4 * nothing":                   "Nothing is called nothing",
	} {
		u := onPage(t, "sets/set")
		u.code("func Place(x, square uint16) uint16 {\n" + body + "\n}")
		u.sees(want, "You may use")
	}
}

func TestALessonsBoardCannotBeChangedFromTheSide(t *testing.T) {
	u := onPage(t, "sets/and")
	before := u.Game.Position().String()
	u.click("black.bit", 12)
	u.enter("0x0001", "white.hex")
	u.hasBoard(before)
}

func TestTheBoardFollowsAMoveAndItsUndoing(t *testing.T) {
	u := onPage(t, "flips/xor")
	before := u.Game.Position()
	move, _ := othello.ParseSquare("b4")
	for !strings.Contains(u.text(), "The move is made") && !u.Run.AtEnd() {
		u.click("next")
	}
	if got, want := u.Board(), before.After(move); got.Black != want.Black || got.White != want.White {
		t.Errorf("the board shows %s, want %s", got.Position, want)
	}
	if u.click("last"); u.Board().Position != before {
		t.Errorf("undone, it shows %s", u.Board().Position)
	}
}

func TestAPagesKernelFollowsTheLabsBoard(t *testing.T) {
	u := onPage(t, "magic/walk")
	u.click("clear")
	u.click("last")
	u.sees("The rook attacks 14 squares")

	u = onPage(t, "shogi/horse")
	u.clickShogi("5e")
	u.sees("the board stays as it is")
	u.click("last")
	u.sees("The horse on 5e has 4 captures")
}

func TestTheShogiBoardShowsEachCaptureAsItIsFound(t *testing.T) {
	u := onPage(t, "shogi/horse")
	var found []string
	for !u.Run.AtEnd() {
		if u.click("next"); slices.Contains(u.Run.Current().Targets, "to") {
			worked, _ := u.Worked()
			for square := range shogi.Square(81) {
				if worked.Has(square) {
					found = append(found, square.String())
					u.sees("can take on " + square.String())
				}
			}
		}
	}
	if want := []string{"3c", "7c", "5f", "7g"}; !slices.Equal(found, want) {
		t.Errorf("it marks %v, want %v", found, want)
	}
}

func TestShogiCodeDoesNotFollowToTheOthelloBoard(t *testing.T) {
	u := onPage(t, "shogi/horse")
	u.click("tab.step")
	u.sees("Legal moves: all at once")
}

func TestAPredictionCanBePaintedOnTheBoard(t *testing.T) {
	u := newUser(t)
	u.Pick(tutorials.Find("Empty"))
	u.click("practise")
	u.click("next")
	p := u.Game.Position()
	for square := range p.Size.Squares(p.Black | p.White) {
		u.click(square.String())
	}
	u.click("check")
	u.sees("1 of 1 right first time")
}

func TestAStrokePaintsOrClears(t *testing.T) {
	u := onPage(t, "shifts/mask")
	stroke := func(squares ...string) {
		u.Surface.Press(u.place(squares[0]).Centre())
		for _, square := range squares {
			u.point(square)
		}
		u.Surface.Release(u.place(squares[len(squares)-1]).Centre())
	}
	stroke("a1", "d1", "b1")
	stroke("b1", "b2", "a2", "a1")
	if got := u.Board().Painted; got != 0x3000 {
		t.Errorf("painted %#04x, want c1 and d1", got)
	}
}

func TestAReturnShowsWhichValuesAreOutOfDate(t *testing.T) {
	u := newUser(t)
	u.Pick(tutorials.Find("CountLowest"))
	u.click("last")
	u.sees("x at first")
}

func TestTheTwoFullBoardRacesShareAChart(t *testing.T) {
	u := onPage(t, "forms/branches")
	u.click("heat.full-random")
	u.sees("\npredictable\n", "\nrandom\n")
}
