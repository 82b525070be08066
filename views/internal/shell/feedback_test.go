package shell

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/ui"
)

// onQuiz opens a page at its question.
func onQuiz(t *testing.T, page *course.Page) *user {
	u := newUser(t)
	u.squeeze()
	u.openPage(page)
	u.settle()
	if page.ToyFirst() {
		u.click("next-page")
	}
	return u
}

func asked(u *user) *course.Prepared {
	u.settle()
	return tabOf[*lessons.Tab](u.Shell).Question()
}

func clickBits(u *user, word uint64) {
	for bit := range 64 {
		if word>>bit&1 != 0 {
			u.click("guess.bit", bit)
		}
	}
}

func offersFresh(u *user) bool {
	u.settle()
	return u.Surface.Find(ui.Named("fresh")) != nil
}

// passFreshBoard takes the fresh board, if one is offered, and answers it at the first try.
func passFreshBoard(u *user) {
	if offersFresh(u) {
		u.seesNothingClipped(u.page().ID + ", mended")
		u.click("fresh")
		clickBits(u, asked(u).Answer.Bits)
		u.click("check")
	}
}

var markedBit = regexp.MustCompile(`Not yet: (?:bit (\d+)|(\w\d)) should be`)

// followMarks checks, and clicks whatever is called wrong, until nothing is. It returns how many there were.
func followMarks(u *user) (marks int) {
	for ; ; marks++ {
		u.click("check")
		said := markedBit.FindStringSubmatch(u.text())
		if said == nil {
			return marks
		}
		u.seesNothingClipped(u.page().ID + ", " + said[0])
		bit, err := strconv.Atoi(cmp.Or(said[1], "0")) // a square has no number
		u.must(err)
		word := uint64(1) << bit
		if square, isSquare := othello.ParseSquare(said[2]); isSquare {
			word = asked(u).Position.Size.Bit(square)
		}
		clickBits(u, word)
	}
}

func TestFollowingTheMarksPassesNoPage(t *testing.T) {
	for _, page := range course.Pages() {
		if page.Task.Do != course.ClickBits && page.Task.Do != course.Paint {
			continue
		}
		t.Run(page.ID, func(t *testing.T) {
			t.Parallel()
			u := onQuiz(t, page)
			for range 2 {
				answer := asked(u).Answer.Bits
				clickBits(u, answer^0b111|^answer&(answer+1)) // several bits off, and never empty
				if followMarks(u) == 0 || u.solved() {
					t.Fatalf("nothing is marked, or the marks were enough:\n%s", u.text())
				}
				if !offersFresh(u) {
					return
				}
				u.press("Enter")
				if asked(u).Answer.Bits == answer {
					t.Fatal("the fresh board has the old answer")
				}
			}
			clickBits(u, asked(u).Answer.Bits)
			u.click("check")
			if !u.solved() {
				t.Errorf("a right first try does not pass:\n%s", u.text())
			}
		})
	}
}

func TestAMissNamesOneSquareAndARightAnswerPlaysOut(t *testing.T) {
	u := onQuiz(t, course.FindPage("flips/rule"))
	question := asked(u)
	clickBits(u, ^question.Answer.Bits&0xffff)
	u.click("check")
	if text := u.text(); strings.Count(text, "should be") != 1 {
		t.Errorf("it says:\n%s", text)
	}
	u.click("fresh")
	clickBits(u, asked(u).Answer.Bits)
	u.click("check")
	before := u.picture()
	if u.wait() == 0 || u.picture() == before || !u.solved() {
		t.Error("no disc turns")
	}
}

func TestShowingTheAnswerAfterAMissEndsThePage(t *testing.T) {
	u := onQuiz(t, course.FindPage("sets/and"))
	clickBits(u, 0xffff)
	u.click("check")
	u.click("answer")
	if !u.solved() || offersFresh(u) {
		t.Errorf("it says:\n%s", u.text())
	}
}

func TestAFreshBoardStartsWithAnEmptyBox(t *testing.T) {
	u := onQuiz(t, course.FindPage("sets/and"))
	answer := func() { u.enter(asked(u).Answer.Hex(), "guess") }
	u.enter("a1|d4", "guess")
	u.click("fresh")
	u.seesNo("a1|d4")
	u.seesNo("Not yet")
	u.enter("a1|d4", "guess")
	answer()
	u.sees("That mends this board")
	u.press("Enter")
	u.sees("or type it")
	answer()
	if !u.solved() {
		t.Errorf("it says:\n%s", u.text())
	}
}
