package shell

import (
	"slices"
	"testing"

	"bitflip/bitops/shogi"
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// playToy reaches the goal of the page's toy, which is what brings Continue.
func playToy(u *user) {
	toy, err := u.page().PrepareToy()
	u.must(err)
	u.seesNothingClipped(u.page().ID + ", its toy")
	if offersContinue(u) {
		u.t.Fatalf("%s offers Continue before its toy is touched", u.page().ID)
	}
	reachGoal(u, toy.Model)
	u.wait()
	u.seesNothingClipped(u.page().ID + ", its toy played")
	if !offersContinue(u) {
		u.t.Fatalf("%s does not notice its goal:\n%s", u.page().ID, u.text())
	}
}

func offersContinue(u *user) bool {
	all, _ := u.read()
	return slices.Contains(all, "Continue")
}

// doTask gives a wrong answer where the page takes one, and then the right one.
func (u *user) doTask(task course.Task) {
	wrong := func(text string) {
		u.t.Helper()
		u.sees(text)
		if u.solved() {
			u.t.Fatalf("%s takes a wrong answer", u.page().ID)
		}
		u.seesNothingClipped(u.page().ID + ", answered wrongly")
	}
	prepared := u.prepared()
	switch task.Do {
	case course.Step, course.Predict:
		for !u.run().AtEnd() || u.run().Question() != nil {
			if u.run().Question() != nil {
				u.predict()
			} else {
				u.click("next")
			}
		}
	case course.Play:
		playToy(u)
	case course.Choose:
		for i, choice := range task.Choices {
			if !choice.Right {
				u.click("choice", i)
				wrong(choice.Why)
			}
		}
		u.click("choice", slices.IndexFunc(task.Choices, func(c course.Choice) bool { return c.Right }))
	case course.PickMove:
		choices := u.verdict().Choices
		u.click("pick." + choices[len(choices)-1].Move.String())
		wrong("Try another")
		u.click(choices[0].Move.String())
	case course.Ask:
		wrong("Not yet.")
		u.click("show-one")
		wrong("Back to the counts")
		retype(u, task.Challenge.Solution)
		u.sees("Passed.")
	case course.WritePlayer:
		wrong("Not yet.")
		u.code(task.Challenge.Solution)
		u.sees("Passed.")
	case course.Write:
		wrong("Not yet.")
		u.code(course.FindExercise(task.Exercise).Model())
	default:
		typed := func(bits uint64) string {
			if task.Do == course.Paint {
				return words.Line(slices.Collect(u.board().Size.Squares(bits)))
			}
			return trace.Value{Type: prepared.Answer.Type, Bits: bits & prepared.Answer.Type.Mask()}.String()
		}
		u.click("check")
		wrong("no answer to check yet")
		for _, slip := range prepared.Slips {
			if slip.Bits != 0 {
				u.enter(typed(slip.Bits), "guess")
				wrong(slip.Say)
			}
		}
		u.enter(typed(prepared.Answer.Bits^1), "guess")
		wrong("Not ")
		if task.Do == course.ClickBits || task.Do == course.Paint {
			u.click("guess.bit", 0)
			u.click("check")
			passFreshBoard(u)
		} else {
			u.enter(typed(prepared.Answer.Bits), "guess")
		}
	}
}

func TestEveryLessonPlaysToItsEnd(t *testing.T) {
	for _, lesson := range course.Lessons() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.squeeze()
			u.openPage(lesson.Pages[0])
			for _, page := range lesson.Pages {
				u.sees(page.Title)
				if page.ToyFirst() {
					playToy(u)
					u.press("Enter")
				}
				for range u.prepared().Hints {
					u.click("hint")
					u.seesNothingClipped(page.ID + ", with a hint")
				}
				u.doTask(page.Task)
				u.seesNothingClipped(page.ID + ", solved")
				if !u.done(page) {
					t.Fatalf("%s is not done:\n%s", page.ID, u.text())
				}
				u.click("next-page")
			}
			u.place("go-on")
			u.seesNothingClipped("the ending")
			u.click("course")
			u.sees("From one bit")
			u.seesNothingClipped("the list of lessons")
		})
	}
}

func TestTheFirstLessonIsOfferedAndProgressIsKept(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.Saving.Restore(store.In(folder))
	u.click("first-lesson")
	u.click("term.bit")
	u.sees("One binary digit")
	u.seesNothingClipped("the glossary")
	u.press("Escape")
	u.click("next-page")
	u.write("c2b2")
	u.press("Enter")
	u.sees("b2 should be 0", "There is a white disc on b2")
	u.click("answer")
	u.sees("You have written a bitboard")
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	u = newUser(t)
	u.Saving.Restore(store.In(folder))
	u.click("course")
	u.click("go-on")
	u.sees("A row of bits is a number")
}

func TestAShiftTheWrongWayIsNamed(t *testing.T) {
	u := newUser(t)
	u.click("tab.lessons")
	u.click("lesson.shifts")
	u.click("next-page")
	u.write("b2a3")
	u.click("check")
	u.sees("You shifted the wrong way")
}

func TestAMissingEdgeMaskIsNamed(t *testing.T) {
	u := onPage(t, "shifts/safe")
	u.click("a2")
	u.click("c2")
	u.click("check")
	u.sees("a2 should be 0", "You left out the edge mask")
}

func TestTheLabsBoardsAreAsTheirPagesSay(t *testing.T) {
	u := onPage(t, "multiply/gather")
	u.sees("0x0249", "agree for all 16 patterns") // column a, and four copies
	onPage(t, "magic/patterns").sees("Rook on d4")
	onPage(t, "shogi/rotate").sees("Dragon on")
	if shogi.Rook != 7 || shogi.Dragon != 15 || shogi.ValueByOffset(13) != 0 {
		t.Error("the lesson on piece values has other codes")
	}
}

func TestShowingTheAnswerKeepsTheLearnersTry(t *testing.T) {
	const try = "func Place(x, square uint16) uint16 { return x + square }"
	u := newUser(t)
	u.openPage(course.FindPage("sets/set"))
	u.code(try)
	u.click("answer")
	u.sees("Passed.", "Your own try is kept")
	if kept := u.Saving.snapshot().Drafts["exercise:set-square~1"].Source; kept != try {
		t.Errorf("kept %q", kept)
	}
}

func TestAPageIsNotDoneByChangingTheGame(t *testing.T) {
	u, page := newUser(t), course.FindPage("full/loop")
	u.openPage(page)
	u.write("wnu")
	if u.settle() != nil && u.done(page) {
		t.Error("the page is done without a step")
	}
}
