package course

import (
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/internal/grade"
	"bitflip/tutorials"
)

func TestWhatTheLaterPagesSay(t *testing.T) {
	saying(t, "asking/corner", "has one in 52,211 positions, and loses 18,458")
	saying(t, "asking/three", "626 of these positions are lost")
	saying(t, "asking/four", "never loses")
	if (&filler{ctx: t.Context()}).tally("losses", "(own & 0x9009) == 0x9009") != "0" {
		t.Error("four corners can lose")
	}
	start := saying(t, "magic/write", "b1, c1, a2 and a3").Game().End()
	mask, err := tutorials.Evaluate("b1 | c1 | a2 | a3", start)
	if err != nil || mask.Bits != 0x6880 {
		t.Errorf("the rook's mask is %#x: %v", mask.Bits, err)
	}
}

// A search in which one side makes every move picks a best move more often than negamax without passes. The worst game parts them.
func TestASearchThatNeverChangesSidesFailsTheNegamaxPage(t *testing.T) {
	spec := FindPage("perfect/negamax").Task.Challenge
	source := strings.Replace(spec.Solution, "-value(theirs, mine)", "value(mine, theirs)", 1)
	code, err := tutorials.Open(t.Context(), lang.Source{Text: source, Language: lang.Go})
	if err != nil {
		t.Fatal(err)
	}
	pick, err := code.Func("Pick")
	if err != nil {
		t.Fatal(err)
	}
	player, err := grade.Own(pick)
	if err != nil {
		t.Fatal(err)
	}
	report, err := grade.Of(t.Context(), wholeGame(), player, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	if spec.Judge(report, grade.Ladder(wholeGame())) == nil {
		t.Errorf("it passes, with %d best moves", report.Best)
	}
}
