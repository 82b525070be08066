package reason

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/tutorials/course"
)

func ask(t *testing.T, task course.Task) Question {
	t.Helper()
	prepared, err := (&course.Page{Task: task}).Prepare()
	if err != nil {
		t.Fatal(err)
	}
	return Ask(prepared, task.Fields, task.Fields == 0)
}

func bitOf(name string) uint64 {
	square, _ := othello.ParseSquare(name)
	return othello.Four.Bit(square)
}

func TestEachKindOfAnswerHasItsReason(t *testing.T) {
	const edge, low, middle = "---X-X---------- X", "-X------X---X--- X", "d3 d4 c4 d2 a1"
	for _, c := range []struct{ board, answer, square, want string }{
		{"", "black", "b2", "There is a white disc on b2."},
		{"", "black & 0x0f00", "b3", "At b3, black has a 1 and mask has a 0. AND"},
		{"", "black ^ 0x0f00", "c2", "At c2, black has a 1 and mask has a 1. XOR"},
		{"", "^uint16(0x0f00)", "a2", "At a2, mask has a 1, and NOT"},
		{edge, "black >> 1", "a2", "one place right. What lands at a2 comes from d1, where black has a 1."},
		{edge, "black << 4", "a4", "4 places left. No bit of the word gets to a4"},
		{edge, "(black & 0x0f00) >> 1", "a2", "comes from d1. At d1, black has a 1 and mask has a 0."},
		{edge, "(black >> 1) & 0x0f00", "a2", "At a2, black >> 1 has a 1 and mask has a 1."},
		{edge, "Transpose(black)", "a4", "comes from d1, where black has a 1."},
		{low, "black - 1", "c4", "at a4. Each 0 that it passes becomes a 1."},
		{low, "black - 1", "b1", "stay as they were"},
		{"", "black + 0x0f00", "b2", "A carry comes in too, so the column adds up to 10"},
		{"", "0x0f09", "b4", "for a4 to d4 is 9, which is 8 + 1. b4 is worth 4, which is not needed"},
		{"", "LegalMoves(black, white)", "a1", "from a1 over b2 and c3 ends on d4, which is empty"},
		{"", "LegalMoves(black, white)", "b1", "from b1 over b2 is closed by Black's disc on b3"},
		{"", "LegalMoves(white, black)", "a1", "No disc of Black's stands next to a1"},
		{middle, "Flips(own, opp, b4)", "b2", "from b4 over b2 and b3 ends on b1"},
		{middle, "Flips(own, opp, b4)", "a1", "No straight, unbroken line"},
	} {
		q := ask(t, course.Task{Board: c.board, Answer: c.answer, Show: []string{"black", "mask: 0x0f00"}})
		if got := q.Miss(q.Answer.Bits ^ bitOf(c.square)); !strings.Contains(got.Text, c.want) || 1<<got.Bit != bitOf(c.square) {
			t.Errorf("%s at %s: bit %d, %q", c.answer, c.square, got.Bit, got.Text)
		}
	}
}

func TestABitTravelsFromWhereItIs(t *testing.T) {
	q := ask(t, course.Task{Board: "---X-X---------- X", Answer: "(black & 0xeeee) >> 1", Show: []string{"black"}})
	if got, want := q.Play().Trips, []Trip{{Cell{0, 10}, 9}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryBitOfEveryQuizHasAReason(t *testing.T) {
	for _, page := range course.Pages() {
		if do := page.Task.Do; do != course.ClickBits && do != course.Paint && do != course.TypeHex {
			continue
		}
		own, err := page.Prepare()
		if err != nil {
			t.Fatal(err)
		}
		for _, prepared := range []*course.Prepared{own, page.Fresh(rand.New(rand.NewPCG(1, 2)), []*course.Prepared{own})} {
			if prepared == nil {
				continue
			}
			width := prepared.Answer.Type.Width
			q := Ask(prepared, page.Task.Fields, page.Task.Fields == 0 && width == prepared.Position.Size.Cells())
			for bit := range width {
				if got := q.Miss(q.Answer.Bits ^ 1<<bit); got.Bit != bit || got.Text == "" || strings.ContainsAny(got.Text, "‹{") {
					t.Errorf("%s, bit %d: %q; does it need a why?", page.ID, bit, got.Text)
					break
				}
			}
		}
	}
}
