package shell

import (
	"slices"
	"strings"
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/ui"
)

// firstPage returns the first one of a sort.
func firstPage(t *testing.T, wanted func(*course.Page) bool) *course.Page {
	t.Helper()
	pages := course.Pages()
	i := slices.IndexFunc(pages, wanted)
	if i < 0 {
		t.Fatal("the course has no such page")
	}
	return pages[i]
}

func TestEnterContinuesAfterAnyKindOfTask(t *testing.T) {
	for _, do := range []course.Action{
		course.ClickBits, course.Paint, course.TypeHex, course.TypeCount, course.Choose, course.PickMove, course.Step, course.Predict,
	} {
		page := firstPage(t, func(p *course.Page) bool { return p.Task.Do == do })
		u := onPage(t, page.ID)
		u.doTask(page.Task)
		if !offersContinue(u) {
			t.Fatalf("%s offers no Continue", page.ID)
		}
		u.press("Enter")
		if u.page() == page {
			t.Errorf("Enter stays on %s", page.ID)
		}
	}
}

func TestAStageKeepsItsBoardInSight(t *testing.T) {
	for _, id := range []string{"full/loop", "magic/walk", "solving/winner", "solving/negamax", "multiply/gather"} {
		u := onPage(t, id)
		u.squeeze()
		u.doTask(u.page().Task)
		if u.place("a1").W < 18 {
			t.Errorf("%s has squares of %v", id, u.place("a1"))
		}
	}
}

func TestAFailingCaseIsShownWithoutMovingTheEditor(t *testing.T) {
	u := onPage(t, "shifts/west")
	u.squeeze()
	before := u.place("editor")
	u.code("func West(x uint16) uint16 { return x << 1 }")
	after := u.place("editor")
	if after.X != before.X || after.Y != before.Y || after.W < 680 || !u.place("a1").Intersect(after).Empty() {
		t.Errorf("the editor went from %v to %v, and the board is at %v", before, after, u.place("a1"))
	}
	u.place("back-to-game")
	u.seesNothingClipped("the failing case")
}

func TestALessonsBoardIsNeverHeadedGameOver(t *testing.T) {
	u := onPage(t, "solving/winner")
	for !u.board().Over() {
		u.board().OnMove(u.board().Moves()[0])
	}
	all, _ := u.read()
	if slices.Contains(all, "Game over") || !slices.Contains(all, "Lesson board") {
		t.Error(u.text())
	}
}

func TestALongTextScrollsAndContinueStaysInReach(t *testing.T) {
	page, u := *firstPage(t, func(p *course.Page) bool { return p.Task.Do == course.Paint && p.Toy == nil }), newUser(t)
	page.Task.Hints = []string{strings.Repeat("A long hint. ", 200) + "[Its end](#bit)"}
	u.squeeze()
	u.openPage(&page)
	u.click("hint")
	u.seesNothingClipped("a long hint")
	endIsInSight := func() bool {
		end := u.Surface.Find(ui.Named("term.bit"))
		return end != nil && u.place("response-text").Contains(end.Rect.Centre())
	}
	if endIsInSight() {
		t.Fatal("the hint fits")
	}
	for range 30 {
		u.press("PageDown")
	}
	if !endIsInSight() {
		t.Error("the hint's end cannot be reached")
	}

	page.Title = strings.Repeat("A title that leaves little room. ", 12)
	u.click("answer")
	u.place("question-text.bar")
	onward := u.place("next-page")
	if onward.H < 30 || onward.Y < u.place("response-text").Bottom() || !offersContinue(u) {
		t.Errorf("Continue is at %v", onward)
	}
}

func TestAToyLeadsToItsQuestionAndBack(t *testing.T) {
	page, u := firstPage(t, func(p *course.Page) bool { return p.ToyFirst() && p.Task.Answer != "" }), newUser(t)
	u.openPage(page)
	u.press("Enter")
	u.click("answer") // Show me
	u.wait()
	if !offersContinue(u) || u.solved() {
		t.Fatalf("the toy's goal must bring Continue, and leave the page undone:\n%s", u.text())
	}
	u.click("next-page")
	u.place("check")
	u.click("back-to-toy")
	if !offersContinue(u) {
		t.Error("the toy has forgotten its goal")
	}
	u.press("Enter")
	u.doTask(page.Task)
	if !u.solved() {
		t.Error("the page is not done")
	}
}

// A question that sets up no picture gets the starting position, which has nothing to do with it.
func TestNoPageIsALoneAnswerBox(t *testing.T) {
	u := newUser(t)
	for _, page := range course.Pages() {
		task := page.Task
		isAsked := task.Do == course.TypeCount || task.Do == course.TypeHex || task.Do == course.Choose
		hasPicture := task.Stage+task.Beside+task.Board+task.Mark != "" || len(task.Show) > 0 || (page.Toy != nil && page.Toy.Stays)
		if isAsked && !hasPicture {
			t.Errorf("%s needs a toy that stays, a stage, rows, a board or a mark", page.ID)
		}
		u.openPage(page)
		text, top := u.place("question-text"), u.place("tab.lessons").Bottom()
		if !slices.ContainsFunc(u.Surface.Regions(), func(r ui.Region) bool { return r.Rect.X > text.Right() && r.Rect.Y > top }) {
			t.Errorf("%s has nothing in its picture to point at", page.ID)
		}
	}
}

func TestChoicesLeaveTheQuestionItsRoomOrCountAsClipped(t *testing.T) {
	page, u := *firstPage(t, func(p *course.Page) bool { return p.Task.Do == course.Choose && p.Toy == nil }), newUser(t)
	page.Task.Choices = slices.Repeat(page.Task.Choices, 5)
	u.squeeze()
	u.openPage(&page)
	_, faulty := u.read()
	if u.place("question-text").H < 46 || !slices.Contains(faulty, "answer") {
		t.Errorf("the question has %v, and only %q is clipped", u.place("question-text"), faulty)
	}
}

func TestAMissIsHeadedByItsVerdict(t *testing.T) {
	page := firstPage(t, func(p *course.Page) bool { return p.Task.Do == course.Choose })
	u := onPage(t, page.ID)
	u.click("choice", slices.IndexFunc(page.Task.Choices, func(c course.Choice) bool { return !c.Right }))
	u.sees("\nNot that one.\n")
}
