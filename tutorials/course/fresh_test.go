package course

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"
)

// freshBoards returns a page's own board and some that follow it.
func freshBoards(page *Page, count int) []*Prepared {
	random, seen := rand.New(rand.NewPCG(3, 4)), []*Prepared{must(page.Prepare())}
	for range count {
		if fresh := page.Fresh(random, seen); fresh != nil {
			seen = append(seen, fresh)
		}
	}
	return seen
}

func TestAFreshBoardKeepsWhatItsTextNames(t *testing.T) {
	const d1, a2 = 0x1000, 0x0800
	page := &Page{
		question: "Black is `{{hex black}}`, with a disc on d1.", explanation: "It wraps to a2.",
		Task: Task{Do: Paint, Board: "---X-X---------- X", Show: []string{"black"}, Answer: "black >> 1"},
	}
	boards, answers := freshBoards(page, 8), map[uint64]bool{}
	for _, fresh := range boards {
		black := fresh.Position.Black
		if black&d1 == 0 || bits.OnesCount64(black) != 2 || fresh.Answer.Bits != black>>1 || fresh.Answer.Bits&a2 == 0 {
			t.Errorf("%v has the answer %v", fresh.Position, fresh.Answer)
		}
		if !strings.Contains(fmt.Sprint(fresh.Question), fmt.Sprintf("0x%04x", black)) {
			t.Errorf("%v is asked as %v", fresh.Position, fresh.Question)
		}
		answers[fresh.Answer.Bits] = true
	}
	if len(answers) != 9 {
		t.Errorf("%d answers among %d boards", len(answers), len(boards))
	}
}

func TestAVariedConstantIsReplacedEverywhere(t *testing.T) {
	task := Task{Do: Paint, Answer: "0x0f09", Vary: "0x0f09", Hints: []string{"9 is 8 + 1.", "A digit is a row."}}
	fresh := freshBoards(&Page{question: "Paint `0x0f09`.", explanation: "So.", Task: task}, 1)[1]
	if fresh.Answer.Bits == 0x0f09 || !strings.Contains(fmt.Sprint(fresh.Question), fresh.Answer.Hex()) || len(fresh.Hints) != 1 {
		t.Errorf("%+v", fresh)
	}
}

func TestListedBoardsComeRoundAndATiedPageHasNone(t *testing.T) {
	page := &Page{Task: Task{Do: ClickBits, Answer: "black", Boards: []string{"X--------------- X"}}}
	var got []string
	for _, fresh := range freshBoards(page, 3) {
		got = append(got, fresh.Answer.Hex())
	}
	if strings.Join(got, " ") != "0x0240 0x8000 0x0240 0x8000" {
		t.Errorf("got %v", got)
	}
	page.Task.Tied = true
	if len(freshBoards(page, 1)) != 1 {
		t.Error("a tied page has a fresh board")
	}
}

func TestNoFreshBoardOfTheCourseIsTrivial(t *testing.T) {
	for _, page := range Pages() {
		if page.Task.Do != ClickBits && page.Task.Do != Paint {
			continue
		}
		boards := freshBoards(page, 3)
		if task := page.Task; len(boards) < 4 && !task.Tied && (task.Vary != "" || boardWord.MatchString(task.Answer)) {
			t.Errorf("%s has only %d boards: name fewer squares, or say that it is tied", page.ID, len(boards))
		}
		for i, fresh := range boards[1:] {
			answer := fresh.Answer.Bits
			if answer == 0 || answer == boards[i].Answer.Bits || fresh.Position.Black&fresh.Position.White != 0 {
				t.Errorf("%s: %v has the answer %#x", page.ID, fresh.Position, answer)
			}
		}
	}
}
