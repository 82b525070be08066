package cli

import (
	"io"
	"strings"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
)

// firstMoves returns a whole 8×8 game, each move the first in reading order.
func firstMoves() (moves []string) {
	for p := othello.Eight.Start(); !p.Over(); p = p.After(p.Moves()[0]) {
		moves = append(moves, p.Moves()[0].String())
	}
	return moves
}

func TestReview(t *testing.T) {
	eight := firstMoves()
	check(t,
		transcript{line: "review|--json|d3b4", want: []string{
			`{"ply":1,"move":"d3","value":-10,"best":"d3","loss":0,`, `{"ply":2,"move":"b4","value":10,"best":"d4","loss":22,`,
		}},
		transcript{line: "review|d3b4", want: []string{
			"   2  White  b4        +10    22  d4", "Black gave away 0, and White 22", "not finished. Black wins by 12",
		}},
		transcript{line: "review|--json|--scoring|discs|d3", want: []string{`"value":-8`}},
		transcript{line: "review|--json|b1c1d3a1pass", want: []string{`{"ply":5,"move":"pass"`, `"best":"pass","loss":0`}},
		transcript{line: "review|--empties|6|--threads|1|" + strings.Join(eight, " "), want: []string{"more than 6 empty", "has won by"}},
		transcript{line: "review|" + strings.Join(eight[:40], " "), status: undecided, want: []string{"Add --empties 2"}},
		transcript{line: "review|f5d6", status: undecided, want: []string{"59 empty squares", "at most 30"}},
		transcript{line: "review", status: badInput, want: []string{"no moves to review"}},
		transcript{line: "review|--empties|31|d3", status: badInput, want: []string{"from 1 to 30"}},
	)
}

func TestReviewPrintsOnlySolvedMoves(t *testing.T) {
	_, stdout, _ := run("review|--json|--empties|6|"+strings.Join(firstMoves(), " "), "")
	first, _, _ := strings.Cut(stdout, "\n")
	if !strings.HasSuffix(first, `"empties":6}`) || strings.Count(stdout, `"empties":7`) > 0 {
		t.Error(stdout)
	}
}

func TestTheWindowIsToldWhoPlayed(t *testing.T) {
	var header notation.Header
	window := Window{OpenList: func(reading notation.Reading) error {
		header = reading.Headers[0]
		return nil
	}}
	const record = "(;GM[Othello]PB[first]PW[second]TY[4]BO[4 ---- -O*- -*O- ---- *]B[d3];)"
	status := window.Run([]string{record}, strings.NewReader(""), io.Discard, io.Discard)
	if status != 0 || header.Black != "first" || header.White != "second" {
		t.Errorf("status %d, and the header %+v", status, header)
	}
}
