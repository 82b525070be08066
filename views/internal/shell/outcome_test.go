package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// frames returns what each frame says while the background work is finished one piece at a time.
func frames(u *user) (texts []string) {
	defer func() { u.Surface.Canvas.OnText = nil }()
	for {
		var all []string
		u.Surface.Canvas.OnText = func(text string, _ bool) { all = append(all, text) }
		u.Surface.Invalidate()
		u.Surface.Render(u.w, u.h, 1)
		texts = append(texts, "\n"+strings.Join(all, "\n")+"\n")
		if len(u.jobs) == 0 {
			return texts
		}
		job := u.jobs[0]
		u.jobs = u.jobs[1:]
		job()()
	}
}

func TestNoFrameHasAResultBesideInputsThatItIsNotOf(t *testing.T) {
	u := inBlankDraft(t, "func f(x uint16) uint16 { return x + 1 }")
	u.enter("0x1233", "input")
	u.sees("0x1234")
	u.enter("0x4320", "input")
	for _, frame := range frames(u) {
		if strings.Contains(frame, "0x1234") {
			t.Fatalf("the old result stands beside the new input:\n%s", frame)
		}
	}
	u.sees("0x4321")
}

func TestTheResultOfAFailingCaseLeavesWithIt(t *testing.T) {
	u := onPage(t, "sets/set")
	u.code("func Place(x, square uint16) uint16 { return 0x7000 + 0x777 }")
	u.sees("Not yet", "result 0x7777")
	u.code("func Place(x, square uint16) uint16 { return x | square }")
	for _, frame := range frames(u) {
		if strings.Contains(frame, "Passed.") && !strings.Contains(frame, "\nblack\n") {
			t.Fatalf("the user's own input is not back:\n%s", frame)
		}
		if strings.Contains(frame, "Passed.") && strings.Contains(frame, "0x7777") {
			t.Fatalf("the old result stands beside the user's own input:\n%s", frame)
		}
	}
	u.sees("Passed.")
}

func TestAFaultIsAnnouncedOnce(t *testing.T) {
	u := onPage(t, "count-loop/write")
	u.code("func Count(x uint16) uint16 { return x << (int(x) - 1) }")
	seesOnce(u, "stops with a fault")
}

func seesOnce(u *user, text string) {
	u.t.Helper()
	screen := u.text()
	if times := strings.Count(screen, text); times != 1 {
		u.t.Errorf("%q stands %d times on a screen that says:\n%s", text, times, screen)
	}
}

func TestAForbiddenOperatorIsNamedOnce(t *testing.T) {
	u := onPage(t, "sets/set")
	u.code("func Place(x, square uint16) uint16 { return square / x }")
	u.sees("Not yet.")
	seesOnce(u, "to be done without /")
}

func TestTheAnswerIsOfferedOnlyWhileItIsNotShown(t *testing.T) {
	u := onPage(t, "sets/set")
	u.click("answer")
	u.sees("Passed.")
	lacks(u, "answer")
	u.code("func Place(x, square uint16) uint16 { return x }")
	u.click("answer")
	u.sees("Passed.")
}

func TestAnExerciseOnBytesHasNoBoard(t *testing.T) {
	onPage(t, "perfect/recursion").place("a1") // unless its page sets one up
	u, folder := newUser(t), writeCourse(t, "week")
	err := os.WriteFile(filepath.Join(folder, "exercises.toml"), []byte(strings.ReplaceAll(courseExercises, "uint16", "uint8")), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	openCourse(u, folder)
	clickRow(u, "exercise", "_/odd")
	lacks(u, "a1")
	u.click("step-draft")
	u.seesNothingClipped("its stepper")
	lacks(u, "a1")
}

func TestTheAddersGiveNoNumberForAnUnfinishedSum(t *testing.T) {
	u := inLab(t, "adders")
	u.click("replay")
	u.seesNo("0x0000", "0x00e0")
	u.wait()
	u.sees("0x00e0")
}
