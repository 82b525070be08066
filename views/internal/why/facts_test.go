package why

import (
	"slices"
	"testing"

	"bitflip/othello"
)

func TestTheHeadlineNamesWhatFollowsTheMove(t *testing.T) {
	for _, test := range []struct {
		black, white      uint64
		headline, replies string
		moves             []othello.Move
	}{
		{othello.C1, othello.B1, "a1 costs Black 4, and ends the game", "White has none.",
			[]othello.Move{othello.At(0, 0)}},
		{othello.C1 | othello.C4 | othello.D4, othello.B1 | othello.B4, "a1 costs Black 4, though White must pass", "White has none.",
			[]othello.Move{othello.At(0, 0), othello.Pass}},
		{othello.C1 | othello.C4, othello.B1 | othello.B4, "a1 costs Black 4: White answers d4", "White has 1, including the corner d4.",
			[]othello.Move{othello.At(0, 0), othello.At(3, 3)}},
	} {
		from := othello.Position{Black: test.black, White: test.white}
		m := &Mistake{lines: [2]line{playOut(from, Line{test.moves, -2}), {Line: Line{Value: 2}}}}
		got := []string{m.headline(), m.lines[playedLine].replyFact().text}
		if !slices.Equal(got, []string{test.headline, test.replies}) {
			t.Errorf("%s: %q", from, got)
		}
	}
}
