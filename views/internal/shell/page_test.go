package shell

import (
	"slices"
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
	if after.X != before.X || after.Y != before.Y || after.W < 680 || u.place("a1").Y < after.Bottom() {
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
	scrolled := 0
	for _, page := range course.Pages() {
		if page.Task.Do != course.Step {
			continue
		}
		u := onPage(t, page.ID)
		u.squeeze()
		u.click("last")
		onward := u.place("next-page")
		if onward.H < 30 || onward.Y < u.place("response-text").Bottom() {
			t.Errorf("%s has Continue at %v", page.ID, onward)
		}
		if !slices.ContainsFunc(u.Surface.Regions(), func(r ui.Region) bool { return r.ID.Name == "question-text.bar" }) {
			continue
		}
		scrolled++
		before := u.picture()
		u.press("PageDown")
		if u.picture() == before || u.place("next-page") != onward {
			t.Errorf("%s does not scroll, or Continue moves with it", page.ID)
		}
	}
	if scrolled == 0 {
		t.Error("no text was long enough to scroll")
	}
}
