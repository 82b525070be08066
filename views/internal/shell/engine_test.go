package shell

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
	"bitflip/views/internal/ui"
)

// buildParts types the model answers of some pages.
func buildParts(u *user, pages ...string) {
	for _, id := range pages {
		page := course.FindPage(id)
		u.openPage(page)
		if u.settle() != nil && u.Surface.Find(ui.Named("editor")) == nil { // its toy comes first
			u.click("next-page")
		}
		if page.Task.Do == course.WritePlayer {
			u.code(page.Task.Challenge.Solution)
		} else {
			u.code(course.FindExercise(page.Task.Exercise).Model())
		}
		u.settle()
	}
}

func goToCourse(u *user) {
	u.click("tab.lessons")
	if u.settle() != nil && u.Surface.Find(ui.Named("course")) != nil {
		u.click("course")
	}
}

func goToEnding(u *user, page string) {
	pages := course.FindPage(page).Lesson.Pages
	u.openPage(pages[len(pages)-1])
	for range 2 { // a toy, and then its question
		if u.page() != nil {
			u.press("Ctrl+PageDown")
		}
	}
}

func hasStanding(u *user, page string, want store.Standing) {
	u.t.Helper()
	u.settle()
	if got := u.Saving.snapshot().Standings[page]; got != want {
		u.t.Fatalf("%s is %q, want %q", page, got, want)
	}
}

// reopened returns a user of a folder's saved work.
func reopened(t *testing.T, folder string) *user {
	u := newUser(t)
	u.Saving.Restore(store.In(folder))
	t.Cleanup(func() {
		if err := u.Saving.Close(); err != nil {
			t.Error(err)
		}
	})
	return u
}

func TestAMoveIsPlayedByTheLearnersFlips(t *testing.T) {
	u := newUser(t)
	buildParts(u, "flips/all")
	goToEnding(u, "flips/all")
	u.sees("your AllFlips", "Bitflip, until you write it")
	u.click("a1")
	u.sees("your AllFlips returns 0 for a1")
	u.click("b2")
	u.sees("b2 already has a disc")
	u.click("b1")
	u.sees("AllFlips(black, white, b1)\n", "0x0400", "White to move")
	if u.wait() == 0 {
		t.Error("the disc does not turn")
	}
	u.click("undo")
	u.sees("Black to move")
	u.write("d3")
	u.sees("AllFlips(black, white, d3)", "0x0020")
	u.click("go-on")
	if u.page() != course.FindPage("moves/write").Lesson.Pages[0] {
		t.Errorf("the ending leads to %v", u.page())
	}
}

func TestTheLearnersEnginePlaysWholeGames(t *testing.T) {
	u, random := newUser(t), rand.New(rand.NewPCG(1, 7))
	u.squeeze()
	buildParts(u, "fields/write", "flips/all", "moves/write")
	goToEnding(u, "moves/write")
	u.sees("0x4812", "your Count", "your AllFlips", "your AllMoves")
	for range 4 {
		p := othello.Start()
		for !p.Over() {
			u.sees(fmt.Sprintf("0x%04x", p.Legal()))
			move := othello.Pass
			if p.MustPass() {
				u.click("pass")
			} else {
				move = p.Moves()[random.IntN(len(p.Moves()))]
				u.click(move.String())
			}
			p = p.After(move)
			u.seesNothingClipped(p.String())
		}
		black, white := bits.OnesCount64(p.Black), bits.OnesCount64(p.White)
		if black == white {
			u.sees("It is a draw")
		} else {
			u.sees(fmt.Sprintf("wins, %d to %d", max(black, white), min(black, white)))
		}
		u.click("new")
	}
}

func TestTheScoreIsCountedByAnAnswerInC(t *testing.T) {
	u := onPage(t, "count-loop/write")
	u.code("#include <stdint.h>\nint Count(uint16_t x) {\n\tint n = 0;\n\tfor (; x != 0; x &= x - 1) n++;\n\treturn n;\n}\n")
	u.settle()
	goToEnding(u, "count-loop/write")
	u.click("b1")
	u.sees("4\nreturns\nCount(black)", "1\nreturns\nCount(white)")
}

func TestPaintedInputsKeepToTheExercisesCondition(t *testing.T) {
	u := newUser(t)
	buildParts(u, "sets/set", "sets/empty", "shifts/square")
	goToCourse(u)
	u.click("part.sets/set")
	u.sees("0x4240")
	u.click("input.square.square", 0) // the square moves, as there can be only one
	u.sees("0x0241")
	u.click("input.square.square", 0)
	u.sees("rules that input out", "0x0241")
	u.click("go-on")
	u.click("part.sets/empty")
	u.click("input.black.square", 10) // takes b2 from White
	u.click("input.black.square", 15)
	u.sees("0x8640", "0x0020", "0x799f")
	u.click("go-on")
	u.click("part.shifts/square")
	u.click("more", 1)
	u.sees("0x0100")
	u.click("more", 1)
	u.sees("rules that input out", "0x0100")
}

func TestEveryModelIsAtParAndRuns(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.squeeze()
	for _, part := range course.Parts() {
		if part.Exercise() == nil {
			continue
		}
		buildParts(u, part.Page.ID)
		hasStanding(u, part.Page.ID, store.AtPar)
		goToEnding(u, part.Page.ID)
		u.click("run." + part.Page.ID)
		u.sees("our " + part.Exercise().Function())
		u.seesNothingClipped(part.Page.ID + ", running")
		if !part.Role.InGame() {
			allowed := func(region ui.Region) bool {
				u.clickAt(region.Rect.Centre())
				return !strings.Contains(u.text(), "rules that input out")
			}
			if !tryAny(u, allowed, "input.", "more") {
				t.Errorf("no input of %s can be changed", part.Page.ID)
			}
		}
	}
	goToCourse(u)
	u.seesNothingClipped("the course, with its parts built")
}

// tryAny reports whether a try works on some region whose name starts in one of some ways.
func tryAny(u *user, try func(ui.Region) bool, prefixes ...string) bool {
	for _, region := range append([]ui.Region{}, u.Surface.Regions()...) {
		for _, prefix := range prefixes {
			if strings.HasPrefix(region.ID.Name, prefix) && try(region) {
				return true
			}
		}
	}
	return false
}

func TestSolvedAtParAndRevealedAreToldApartAndKept(t *testing.T) {
	folder := t.TempDir()
	u := newUser(t)
	u.Saving.Restore(store.In(folder))
	buildParts(u, "sets/set")
	u.click("answer")
	openTask(u, course.FindPage("sets/clear"))
	u.code("func Remove(x, square uint16) uint16 { return (x | square) ^ square }")
	u.settle()
	openTask(u, course.FindPage("sets/empty"))
	u.click("answer")
	u.settle()
	if err := u.Saving.Close(); err != nil {
		t.Fatal(err)
	}
	u = reopened(t, folder)
	hasStanding(u, "sets/empty", store.Revealed) // though it passes again as it opens
	goToCourse(u)
	u.sees("3 of ", "at par\nSet a square", "solved\nClear a square", "revealed\nEmpty squares", "Lesson 3\nFull board")
	u.click("part.sets/empty")
	u.click("open-code")
	u.code("func Vacant(black, white uint16) uint16 { return ^black &^ white }")
	hasStanding(u, "sets/empty", store.AtPar)
}

func TestTheFirstVersionsProgressIsInTheEngine(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/version-1")); err != nil {
		t.Fatal(err)
	}
	u := reopened(t, folder)
	goToCourse(u)
	u.sees("1 of ", "Set a square")
	u.click("part.sets/set")
	u.sees("0x4240")
}

// withoutPassedCode opens work that has a finished page and its draft, as the first version saved it.
func withoutPassedCode(t *testing.T, page, draft, source string) *user {
	folder, work := t.TempDir(), store.Work{}.Clone()
	work.Done[page], work.Drafts[draft] = true, store.Draft{Source: source}
	err := store.In(folder).Save(work)
	if err != nil {
		t.Fatal(err)
	}
	return reopened(t, folder)
}

func TestAPartRunsAsItLastPassed(t *testing.T) {
	folder, u := t.TempDir(), newUser(t)
	u.Saving.Restore(store.In(folder))
	buildParts(u, "moves/write")
	u.code("func AllMoves(own, opp uint16) uint16 { return own }")
	u.sees("Not yet")
	buildParts(u, "player/legal")
	u.code("func Pick(own, opp uint16) uint16 { return 0 }")
	u.sees("Not yet")
	u.must(u.Saving.Close())
	u = reopened(t, folder)
	goToEnding(u, "moves/write")
	u.sees("your AllMoves")
	u.place("b1")
	goToCourse(u)
	u.click("play-engine")
	u.click("b1")
	reply(u)
	u.sees("Your player chose")
}

func TestAPartWithNoCodeThatPassesDoesNotRun(t *testing.T) {
	draft := "exercise:" + course.FindPage("moves/write").Task.Exercise
	u := withoutPassedCode(t, "moves/write", draft, "func AllMoves(own, opp uint16) uint16 { return own }")
	goToEnding(u, "moves/write")
	u.sees("no longer passes")
	if u.Surface.Find(ui.Named("b1")) != nil {
		t.Error("there is a board")
	}
}

func TestEveryEndingFitsAndLeadsOn(t *testing.T) {
	u, lessons := newUser(t), course.Lessons()
	u.squeeze()
	for i, lesson := range lessons {
		goToEnding(u, lesson.Pages[0].ID)
		u.sees("still to do", "Your engine")
		u.seesNothingClipped(lesson.ID + ", at its end")
		u.press("Enter")
		if i+1 < len(lessons) && lessons[i+1].Trail == lesson.Trail {
			u.sees(lessons[i+1].Pages[0].Title)
		} else {
			u.sees("From one bit")
		}
	}
}

// reply lets the discs turn, and the learner's player answer.
func reply(u *user) {
	for u.settle() != nil && u.Moving() {
		u.wait()
	}
}

func TestTheCourseEndsInAGameAgainstTheLearnersPlayer(t *testing.T) {
	u, ours := newUser(t), grade.Find("lowest-bit")
	u.squeeze()
	buildParts(u, "player/legal")
	goToEnding(u, "perfect/pass")
	u.sees("1 of ", "You are Black", "your player")
	p := othello.Start()
	for !p.Over() {
		move, err := ours.Move(t.Context(), p)
		switch {
		case err != nil:
			t.Fatal(err)
		case p.Turn == othello.White && move != othello.Pass && !p.After(move).Over() && !p.After(move).MustPass():
			u.sees("Your player chose " + move.String())
		case p.Turn == othello.White:
		case move == othello.Pass:
			u.click("pass")
		default:
			u.click(move.String())
		}
		reply(u)
		u.seesNothingClipped(p.String())
		p = p.After(move)
	}
	black, white := p.Count()
	u.sees(fmt.Sprintf("wins, %d to %d", max(black, white), min(black, white)))
	u.click("new")
	u.click("b1")
	reply(u)
	u.click("undo")
	u.sees("You are Black")
	u.click("go-on")
	u.sees("Side trips")
}

func TestAPlayerThatHasBeenBrokenSaysHow(t *testing.T) {
	u := withoutPassedCode(t, "player/legal", "player:player/legal", "func Pick(own, opp uint16) uint16 { return 0 }")
	goToCourse(u)
	u.click("play-engine")
	u.click("b1")
	reply(u)
	u.sees("Your code has stopped")
	u.seesNothingClipped("a broken player")
	u.click("undo")
	u.sees("You are Black")
}

func TestAFinishedCourseLeadsToItsEngineAndNotToATrail(t *testing.T) {
	folder, work := t.TempDir(), store.Work{}.Clone()
	for _, page := range course.Pages() {
		work.Done[page.ID] = page.Lesson.Trail == ""
	}
	work.Drafts["player:perfect/pass"] = store.Draft{Source: course.FindPage("perfect/pass").Task.Challenge.Solution}
	if err := store.In(folder).Save(work); err != nil {
		t.Fatal(err)
	}
	u := reopened(t, folder)
	u.squeeze()
	goToCourse(u)
	u.sees("The 4×4 course is complete")
	u.seesNothingClipped("the finished course")
	u.press("Enter")
	u.click("b1")
	reply(u)
	u.sees("Your player chose a1") // the one reply that wins by the most
	goToEnding(u, "perfect/pass")
	u.sees("The 4×4 course is complete")
	u.seesNothingClipped("the course's ending")
}

func TestAnAnswerInCRunsOnPaintedInputs(t *testing.T) {
	u := onPage(t, "full/write")
	u.code("#include <stdint.h>\nint IsFull(uint32_t a, uint32_t b) { return (a | b) == 0xffff; }\n")
	u.settle()
	goToEnding(u, "full/write")
	u.sees("false")
	u.click("input.white.square", 0)
	u.sees("true")
}
