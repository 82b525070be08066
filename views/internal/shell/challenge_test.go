package shell

import (
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// retype replaces the question in Ask's box.
func retype(u *user, question string) {
	u.click("question")
	u.press("Ctrl+a")
	u.paste(question)
}

func stands(u *user, page string, want store.Standing) {
	u.t.Helper()
	u.settle()
	got := u.Saving.snapshot().Standings[page]
	if got != want {
		u.t.Errorf("%s stands as %q, want %q", page, got, want)
	}
}

func TestAQuestionPassesByItsPositionsAndNotItsSpelling(t *testing.T) {
	u := onPage(t, "asking/four")
	u.sees("takes in 8,056 positions") // 9,244 with three corners, less 1,188 with four
	retype(u, "own == 0")
	u.sees("Not yet.")
	retype(u, "false")
	u.sees("leaves out 1,188 positions")
	u.click("show-one")
	u.sees("Back to the counts")
	retype(u, "own &")
	stands(u, "asking/four", "")
	u.click("answer")
	stands(u, "asking/four", store.Revealed)
	retype(u, "CountFields(own & (a1|d1|a4|d4)) > 3")
	u.sees("Passed.", "52 are draws")
	stands(u, "asking/four", store.Solved)
}

func TestALessonsPlayerMustBeTheLearnersOwn(t *testing.T) {
	const borrowed = "func Pick(own, opp uint16) uint16 { return PickCornerFirst(own, opp) }"
	u := onPage(t, "player/corners")
	if strings.Contains(u.text(), "Copy one of ours") {
		t.Error("our players are offered")
	}
	u.code(borrowed)
	u.sees("It calls PickCornerFirst")
	stands(u, "player/corners", "")
	u.click("answer")
	u.sees("Passed.", "grabbing discs does worse")
	u.sees("57.1%", "58.9%") // 12,912 and 13,313 of 22,601
	stands(u, "player/corners", store.Revealed)
	kept := u.Saving.snapshot().Drafts["player:player/corners~1"].Source
	if kept != borrowed {
		t.Errorf("kept %q", kept)
	}
}

func TestTheWeightsOfTheProofAreAsItsHintsSay(t *testing.T) {
	u := onPage(t, "unbeaten/proof")
	weighed := func(weight string) string {
		return strings.Replace(u.page().Task.Challenge.Solution, "8*", weight+"*", 1)
	}
	for _, weight := range []string{"1", "2", "3", "4"} {
		u.code(weighed(weight))
		u.sees("Not yet. Its worst game as White ends at −2")
	}
	u.code(weighed("5"))
	u.sees("Passed.", "Your player cannot lose as White")
	u.place("moment")
	stands(u, "unbeaten/proof", store.Solved)
}

func TestAConditionOutlastsTheAnswerAndARestart(t *testing.T) {
	const own = "own&a1 != 0"
	folder, u := t.TempDir(), newUser(t)
	u.Saving.Restore(store.In(folder))
	openTask(u, course.FindPage("asking/four"))
	retype(u, own)
	u.click("course")
	openTask(u, course.FindPage("asking/four"))
	u.sees(own)
	u.click("answer")
	retype(u, u.page().Task.Challenge.Solution+" // mine")
	stands(u, "asking/four", store.Revealed)
	u.click("course")
	openTask(u, course.FindPage("asking/four"))
	u.click("answer")
	u.must(u.Saving.Close())
	u = reopened(t, folder)
	openTask(u, course.FindPage("asking/four"))
	u.sees("Passed.")
	u.click("tries")
	u.sees("// mine")
	u.press("Down", "Down", "Enter")
	u.sees(own, "Not yet.")
}

func TestARevealedPartIsNotCalledTheLearners(t *testing.T) {
	u := newUser(t)
	openTask(u, course.FindPage("moves/write"))
	u.click("answer")
	u.code("// Mine.\n" + course.FindExercise(u.page().Task.Exercise).Model() + " /* all mine */")
	stands(u, "moves/write", store.Revealed)
	goToEnding(u, "moves/write")
	u.sees("our revealed AllMoves")
	if strings.Contains(u.text(), "your AllMoves") {
		t.Error(u.text())
	}
}

func TestTheFirstEndingShowsOnlyThePartsThatAreNear(t *testing.T) {
	u := newUser(t)
	goToEnding(u, course.Pages()[0].ID)
	u.sees("Set a square")
	if strings.Contains(u.text(), "Lesson 5") {
		t.Error(u.text())
	}
}

func TestAPlayersPageHasALargeBoardAndAnEditorThatWidens(t *testing.T) {
	u := onPage(t, "unbeaten/proof")
	if u.place("a1").W < 40 {
		t.Errorf("the board has squares of %v", u.place("a1"))
	}
	u.squeeze()
	u.click("wide")
	if u.place("editor").W < 680 {
		t.Errorf("the editor has %v", u.place("editor"))
	}
	u.sees("Not yet.", "Step this choice")
	u.seesNothingClipped("the wide editor")
	u.click("wide")
	u.place("rung.yours")
}
