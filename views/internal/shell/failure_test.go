package shell

import (
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
)

const leakyEast = `uint16_t east(uint16_t own, uint16_t opp, uint16_t move)
{
    uint16_t inner = opp & 0x7777;
    uint16_t run = (move >> 1) & inner;
    run |= (run >> 1) & inner;
    return ((run >> 1) & own) ? run : 0;
}

uint16_t right(uint16_t own, uint16_t opp, uint16_t move)
{
    uint16_t inner = opp & 0x6666;
    uint16_t run = (move >> 1) & inner;
    run |= (run >> 1) & inner;
    return ((run >> 1) & own) ? run : 0;
}
`

// comparing pastes code into a new draft, and compares its first function with the one called right.
func comparing(t *testing.T, source string) *user {
	u := onBench(t)
	u.squeeze()
	u.click("blank")
	u.code(source)
	u.pickFrom("rival", "right")
	return u
}

func (u *user) inExercise(id string) {
	for _, lesson := range course.Lessons() {
		for _, page := range lesson.Pages {
			if page.Task.Exercise == id {
				openTask(u, page)
			}
		}
	}
}

func TestAFailingCaseStandsOnTheBoardUntilItIsSentAway(t *testing.T) {
	u := comparing(t, leakyEast)
	u.sees("Different.", "expected no square", "wraps round to a", "The wrong square is ringed")
	u.seesNothingClipped("a failing case")
	if black, white := u.board().Count(); black != 1 || white != 1 {
		t.Errorf("the board is %s", u.board().Position)
	}
	u.hasBoard(start)
	u.click("back-to-game")
	u.code(leakyEast + "\n")
	u.sees("wraps round to a", "The smallest case")
	u.seesNothingClipped("a case that was sent away")
	if !u.game().ShownIn(u.frontBoard()) {
		t.Error("an edit has brought the case back")
	}
	u.click("show-case")
	u.sees("The failing case")
}

func TestTheTrailLeadsIntoTheStepper(t *testing.T) {
	u := comparing(t, leakyEast)
	u.click("step-counterexample")
	u.sees("expected", "run >> 1: d", "wraps round to a")
	u.seesNothingClipped("the wrap, stepped")
	wrap := u.run().Index()
	u.click("trail-earlier")
	if u.run().Index() >= wrap {
		t.Errorf("earlier than step %d is step %d", wrap, u.run().Index())
	}
	u.click("leave")
	u.click("trail.all")
	u.click("trail", 0)
	u.sees("expected")
	if line, _ := u.run().Current().Span.LineCol(); line != 3 {
		t.Errorf("the trail starts on line %d", line)
	}
}

func TestARepairIsAppliedAndUndone(t *testing.T) {
	u := comparing(t, leakyEast)
	u.sees("on line 3, change 0x7777 to 0x6666")
	u.click("repair")
	u.sees("Proved.")
	u.seesNothingClipped("a repair")
	if got := u.draft().Source; got != strings.Replace(leakyEast, "0x7777", "0x6666", 1) || !u.game().ShownIn(u.frontBoard()) {
		t.Errorf("beside %s the draft is\n%s", u.board().Position, got)
	}
	u.click("undo-repair")
	u.sees("Different.")
	if got := u.draft().Source; got != leakyEast {
		t.Errorf("the draft is\n%s", got)
	}
}

func TestNoRepairIsOfferedWhereThereIsNone(t *testing.T) {
	u := comparing(t, "func f(x uint8) uint8 { return x }\nfunc right(x uint8) uint8 { return x*x>>3 + x<<2 }")
	u.sees("No single change")
	if u.Surface.Find(ui.Named("repair")) != nil {
		t.Error("there is a button for a repair")
	}
}

func TestAnExerciseGivesItsRepairAwayInThreeSteps(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	u.inExercise("step-west")
	u.seesNo("The failing case")
	u.code("func West(x uint16) uint16 {\n\treturn (x << 1) & 0xffff\n}\n")
	u.sees("Not yet.", "wraps round to d", "Can you find it?", "Back to the lesson's board")
	for _, hint := range []string{"on line 2", "A constant has", "0xffff to 0xeeee"} {
		u.seesNo(hint)
		u.click("repair")
		u.sees(hint)
		u.seesNothingClipped(hint)
	}
	u.click("repair")
	u.sees("Passed.")
}

func TestAFailingCaseThatFaultsLeadsToItsLine(t *testing.T) {
	u := comparing(t, "func f(x uint8) uint8 {\n\ty := x + 1\n\treturn x / (y - 4) * 0\n}\nfunc right(x uint8) uint8 { return 0 }")
	u.sees("x\u00a0=\u00a00x03", "Line 3", "divides by zero")
	u.seesNothingClipped("a fault")
	u.click("step-counterexample")
	u.sees("divides by zero")
	if line, _ := u.run().Current().Span.LineCol(); line != 3 {
		t.Errorf("the stepper is on line %d", line)
	}
}

func TestResultsOfEveryShapeAreTold(t *testing.T) {
	for source, want := range map[string]string{
		"func f(x uint8) (a, b uint8) { return x, x | 2 }\nfunc right(x uint8) (a, b uint8) { return x, x }":  "result 2, yours has 2",
		"func f(x uint8) [2]uint8 { return [2]uint8{0, x} }\nfunc right(x uint8) (a [2]uint8) { return a }":   "In cell 1 of",
		"func f(x uint8) bool { return x > 1 }\nfunc right(x uint8) bool { return x > 0 }":                    "false; expected true",
		"func f() int8 { return -1 }\nfunc right() uint8 { return 255 }":                                      "-1; expected 255",
		"func f(own uint64) uint64 { return own >> 1 }\nfunc right(x uint64) uint64 { return x>>1&^(1<<55) }": "h1 wraps round to a2",
	} {
		u := comparing(t, source)
		u.sees(want)
		u.seesNothingClipped(source)
		u.click("step-counterexample")
		u.sees("expected")
		u.seesNothingClipped(source + ", stepped")
	}
}

func TestEveryExerciseKeepsItsResultInReach(t *testing.T) {
	u := newUser(t)
	u.squeeze()
	for _, exercise := range course.Exercises() {
		u.inExercise(exercise.ID)
		u.click("hint")
		u.sees("Step the code", "result")
		u.seesNothingClipped(exercise.ID)
		if editor := u.place("editor"); editor.H < 58 {
			t.Errorf("%s leaves the editor a height of %.0f", exercise.ID, editor.H)
		}
	}
}

func TestAWrapIsNamedWithA1Low(t *testing.T) {
	u := newUser(t)
	u.choose("view", "8×8")
	u.click("tab.workbench")
	u.click("order", 1)
	u.click("blank")
	u.code("func f(own uint64) uint64 { return own << 1 }\nfunc right(x uint64) uint64 { return x << 1 &^ 0x100 }")
	u.pickFrom("rival", "right")
	u.sees("Yours returns a2", "h1 wraps round to a2")
	if got := u.board().String(); !strings.HasPrefix(got, "-------X-") {
		t.Errorf("the board is %s", got)
	}
}

func TestEditingOneInputOfACaseKeepsTheOthers(t *testing.T) {
	u := comparing(t, "func f(a, b int8) int8 { return a }\nfunc right(a, b int8) int8 {\nif b == 5 { return 1 }\nreturn a\n}")
	u.enter("7", "input", 0)
	u.click("step-draft")
	u.settle()
	if got := strings.Join(u.run().Inputs, " "); got != "7 5" {
		t.Errorf("the inputs are %s", got)
	}
}

func TestARepairKeepsToTheRulesOfItsExercise(t *testing.T) {
	const source = "func West(x uint16) uint16 { return (x & 0x7777) | 2 }\n" // a multiply would mend it
	u := comparing(t, source+"func right(x uint16) uint16 { return (x & 0x7777) << 1 }")
	u.sees("One change makes it right")
	u.click("tab.lessons")
	u.inExercise("step-west")
	u.code(source)
	u.sees("No single change")
}
