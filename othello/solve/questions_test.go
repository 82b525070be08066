package solve_test

import (
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/othello"
	"bitflip/othello/internal/reference"
	"bitflip/othello/solve"
)

// walked is a position as the reference sees it.
type walked struct {
	reference.Board
	values map[reference.Board]int
}

func (w walked) corners(side byte) int {
	return strings.Count(w.Cells[:1]+w.Cells[3:4]+w.Cells[12:13]+w.Cells[15:], string(side))
}

// moves returns the value and the number of flips of each move.
func (w walked) moves() (values, flips []int) {
	for _, child := range w.Children() {
		if gained := strings.Count(child.Cells, string(w.Turn)) - strings.Count(w.Cells, string(w.Turn)); gained > 0 {
			values, flips = append(values, -w.values[child]), append(flips, gained-1)
		}
	}
	return values, flips
}

func (w walked) onlyOneWins() bool {
	values, _ := w.moves()
	slices.Sort(values)
	return len(values) > 1 && values[len(values)-1] > 0 && values[len(values)-2] <= 0
}

func (w walked) greedLoses() bool {
	values, flips := w.moves()
	if len(values) < 2 || w.values[w.Board] <= 0 {
		return false
	}
	greediest := slices.Index(flips, slices.Max(flips))
	return !slices.Contains(flips[greediest+1:], flips[greediest]) && values[greediest] < 0
}

func (w walked) isOver() bool { return w.Children() == nil }

func (w walked) forBlack() int {
	if w.Turn == 'X' {
		return w.values[w.Board]
	}
	return -w.values[w.Board]
}

// TestQuestionsFindWhatTheReferenceFinds is here because only the packages of othello may use the reference.
func TestQuestionsFindWhatTheReferenceFinds(t *testing.T) {
	values := reference.Board{Cells: "-----OX--XO-----", Turn: 'X'}.Values(true)
	positions := ask.NewPositions(solve.NewTree(othello.Start(), solve.Winner))
	texts := map[string]string{
		"margin": ask.EndingIn(-4), "discs": ask.WithDiscs(9), "colours": "(black & a1) != 0 && (white & d4) != 0 && value < -3",
		"pattern": ask.Pattern{ask.Own: 0x9000, ask.Opp: 0x0400, ask.Empty: 0x0001}.String(),
	}
	for _, example := range ask.Examples() {
		texts[example.ID] = example.Text
	}
	figures := map[string]ask.Tally{
		"a-corner": {29210, 4543, 18458}, "more-corners": {18420, 1276, 1988}, "three-corners": {8118, 500, 626},
		"four-corners": {1136, 52, 0},
	}
	slow := map[string]func(walked) bool{
		"a-corner":         func(w walked) bool { return w.corners(w.Turn) > 0 },
		"more-corners":     func(w walked) bool { return w.corners(w.Turn) > w.corners(w.Passed().Turn) },
		"three-corners":    func(w walked) bool { return w.corners(w.Turn) >= 3 },
		"four-corners":     func(w walked) bool { return w.corners(w.Turn) == 4 },
		"only-one-wins":    walked.onlyOneWins,
		"greed-loses":      walked.greedLoses,
		"forced-pass":      func(w walked) bool { return slices.Equal(w.Children(), []reference.Board{w.Passed()}) },
		"wipe-out":         func(w walked) bool { return !strings.Contains(w.Cells, "X") || !strings.Contains(w.Cells, "O") },
		"tie-with-empties": func(w walked) bool { return w.forBlack() == 0 && strings.Contains(w.Cells, "-") && w.isOver() },
		"finished":         walked.isOver,
		"margin":           func(w walked) bool { return w.forBlack() == -4 && w.isOver() },
		"discs":            func(w walked) bool { return strings.Count(w.Cells, "-") == 7 },
		"colours":          func(w walked) bool { return w.Cells[0] == 'X' && w.Cells[15] == 'O' && w.values[w.Board] < -3 },
		"pattern": func(w walked) bool {
			return w.Cells[0] == w.Turn && w.Cells[3] == w.Turn && w.Cells[5] == w.Passed().Turn && w.Cells[15] == '-'
		},
	}
	for id, text := range texts {
		want, tally, byDiscs := map[string]int{}, ask.Tally{}, [17]ask.Tally{}
		for board, value := range values {
			if slow[id](walked{board, values}) {
				want[board.Cells+" "+string(board.Turn)] = value
				tally[ask.OutcomeOf(value)]++
				byDiscs[16-strings.Count(board.Cells, "-")][ask.OutcomeOf(value)]++
			}
		}
		if figure, published := figures[id]; len(want) == 0 || (published && tally != figure) {
			t.Errorf("%s: the reference counts %v", id, tally)
		}
		for _, language := range []lang.Language{lang.Go, lang.C} {
			answer, err := positions.Ask(t.Context(), ask.Question{Text: text, Language: language}, new(atomic.Int64))
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			got := map[string]int{}
			for _, node := range answer.Nodes(ask.AlwaysWins) {
				got[node.Position.String()] = node.Value
			}
			if answer.Tally != tally || answer.ByDiscs != byDiscs || !maps.Equal(got, want) {
				t.Errorf("%s in language %d: %v, want %v", text, language, answer.Tally, tally)
			}
		}
	}
}
