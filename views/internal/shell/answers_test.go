package shell

import (
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
)

func onPage(t *testing.T, id string) *user {
	u := newUser(t)
	openTask(u, course.FindPage(id))
	return u
}

// openTask opens a page, and skips the toy that it may begin with.
func openTask(u *user, page *course.Page) {
	u.openPage(page)
	if page.ToyFirst() {
		u.click("next-page")
	}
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
		{"bits/binary", "12", "Not 12.\nTry again."},
		{"values/code", "11111001", "Right."},
		{"values/code", "200", "no number that fits"},
		{"solving/winner", "−10", "Right."},
		{"solving/negamax", "+4", "Right."},
	} {
		u := onPage(t, c.page)
		u.enter(c.typed, "guess")
		u.sees(c.want)
		if u.solved() != (c.want == "Right.") {
			t.Errorf("%s: %q is solved: %v", c.page, c.typed, u.solved())
		}
	}
}

func TestANumberCanBeTypedAsSoonAsItsPageOpens(t *testing.T) {
	u := onPage(t, "bits/binary")
	u.settle()
	u.write("11")
	u.press("Enter")
	u.sees("Right.")
	u.press("Enter")
	u.sees("Four bits, one hex digit")
}

func TestAGroupingThatIsNotTheCauseIsLeftAlone(t *testing.T) {
	for _, body := range []string{"0x8000 >> (row<<2 + col)", "0x8000 >> (row<<1 + col)"} {
		u := onPage(t, "shifts/square")
		u.code("func SquareAt(row, col int) uint16 { return " + body + " }")
		u.seesNo("Go reads this as")
	}
}

func TestARefusedNumberLeavesNoPartOfItself(t *testing.T) {
	u := onPage(t, "tuned/multiply")
	u.enter("0x20503", "guess")
	u.sees("does not fit")
	if !strings.Contains(u.text(), "0x0000") {
		t.Errorf("a guess is left:\n%s", u.text())
	}
}

func TestCheckingNothingGivesNothingAway(t *testing.T) {
	u := onPage(t, "lowest/borrow")
	u.click("check")
	if strings.Contains(u.text(), "should be 1.") {
		t.Errorf("it says:\n%s", u.text())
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
		"if x == 0 { x++ } elif x == 1 { x-- }; return x": "Where Python has elif",
		"if x === 0 { x++ }; return x":                    "Where JavaScript has ===",
		"return x or square":                              "Write | for bits",
		"return (x and square)":                           "Write & for bits",
		"return x || square":                              "write a single | or &",
		"return x & !square":                              "write ^square",
		"if x == 0:\n\treturn square\nreturn x":           "Go needs braces",
		"if (x == 0) return square;\nreturn x;":           "Go needs braces",
		"if (x == 0)\n\treturn square\nreturn x":          "Go needs braces",
		"return x & 1111111111111111":                     "Write 0b1111111111111111",
		"for x != 0 { x := x & (x - 1) }; return x":       "makes a second x",
		"if x == 0 { x++ }\nelse { x-- }\nreturn x":       "} else {",
		"return x if square == 0 else 0":                  "cannot choose inside an expression",
		"run := 0; run |= x; return run":                  "run := uint16(0)",
		"return x | a1":                                   "a1 is 0x8000",
		"return x\n| square":                              "end of the line above",
		"if x && true { x++ }; return x":                  "compare it, as in x != 0",
		"n := 3; return x >> 4 * n":                       "Go reads this as (x >> 4) * n",
		"return (x & eeee) >> 5":                          "write 0xeeee",
		"return x >> 4 * nothing":                         "Nothing is called nothing",
	} {
		u := onPage(t, "sets/set")
		u.code("func Place(x, square uint16) uint16 {\n" + body + "\n}")
		u.sees(want, "You may use")
	}
}

func TestALessonsBoardCannotBeChangedFromTheSide(t *testing.T) {
	u := onPage(t, "full/loop")
	before := u.board().Position
	u.click("black.bit", 12)
	u.click("c2")
	if u.board().Position != before {
		t.Errorf("the board became %s", u.board().Position)
	}
	u.hasBoard(start)
}

func TestTheBoardFollowsAMoveAndItsUndoing(t *testing.T) {
	u := onPage(t, "flips/xor")
	before := u.board().Position
	move, _ := othello.ParseSquare("b4")
	for !strings.Contains(u.text(), "The move is made") && !u.run().AtEnd() {
		u.click("next")
	}
	if got, want := u.board(), before.After(move); got.Black != want.Black || got.White != want.White {
		t.Errorf("the board shows %s, want %s", got.Position, want)
	}
	u.click("last")
	if u.board().Position != before {
		t.Errorf("undone, it shows %s", u.board().Position)
	}
}

func TestAPagesKernelFollowsTheLabsBoard(t *testing.T) {
	u := onPage(t, "magic/walk")
	u.write("d2d7g4") // its blockers
	u.click("last")
	u.sees("The rook attacks 14 squares")

	u = onPage(t, "shogi/horse")
	u.clickShogi("5e")
	u.sees("the board stays as it is")
	u.click("last")
	u.sees("The horse on 5e has 4 captures")
}

func TestShogiCodeDoesNotFollowToTheOthelloBoard(t *testing.T) {
	u := onPage(t, "shogi/horse")
	u.click("tab.step")
	u.sees("Legal moves: all at once")
}

func TestAPredictionCanBePaintedOnTheBoard(t *testing.T) {
	u := newUser(t)
	u.pick(tutorials.Find("Empty"))
	u.click("practise")
	u.click("next")
	p := u.board().Position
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
	if got := u.board().Guess.Squares; got != 0x3000 {
		t.Errorf("painted %#04x, want c1 and d1", got)
	}
}

func TestAReturnShowsWhichValuesAreOutOfDate(t *testing.T) {
	u := newUser(t)
	u.pick(tutorials.Find("CountLowest"))
	u.click("last")
	u.sees("x at first")
}

func TestTheTwoFullBoardRacesShareAChart(t *testing.T) {
	u := onPage(t, "forms/branches")
	u.click("heat.full-random")
	u.sees("\npredictable\n", "\nrandom\n")
}

func TestTypingAfterAHintGoesOnInTheEditor(t *testing.T) {
	u := onPage(t, "sets/set")
	u.click("hint")
	u.write("return")
	u.press("Escape")
	u.write(" t")
	u.paste("m")
	if source := u.draft().Source; !strings.Contains(source, "return tm") || u.env.Settings.Light {
		t.Errorf("the source is %q, and the theme is light: %v", source, u.env.Settings.Light)
	}
}

func TestADragPaintsEveryKindOfGrid(t *testing.T) {
	for _, c := range []struct {
		open     []string
		from, to ui.ID
		want     string
	}{
		{nil, ui.ID{Name: "black.bit", Index: 15}, ui.ID{Name: "black.bit", Index: 12}, "0xf240"},
		{[]string{"tab.labs", "lab.adders"}, ui.ID{Name: "x.bit", Index: 15}, ui.ID{Name: "x.bit", Index: 12}, "0xf0b7"},
		{[]string{"tab.labs", "lab.multiply"}, ui.ID{Name: "factor", Index: 15}, ui.ID{Name: "factor", Index: 12}, "0xf249"},
		{[]string{"tab.labs", "lab.magic", "clear"}, ui.Named("a1"), ui.Named("h1"), "0xff00000000000000"},
	} {
		u := newUser(t)
		for _, name := range c.open {
			u.click(name)
		}
		u.Surface.Press(u.place(c.from.Name, c.from.Index).Centre())
		u.point(c.to.Name, c.to.Index)
		u.Surface.Release(u.place(c.to.Name, c.to.Index).Centre())
		u.sees(c.want)
	}
}
