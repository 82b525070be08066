package solve

import (
	"fmt"
	"testing"

	"bitflip/othello"
	"bitflip/othello/internal/reference"
	"bitflip/othello/solve/plain"
)

func position(board reference.Board) (p othello.Position) {
	p.Black, p.White = board.Words()
	if board.Turn == 'O' {
		p.Turn = othello.White
	}
	return p
}

func TestValuesAgreeWithTheReference(t *testing.T) {
	// The last board is one that no game reaches, with its corners taken.
	for _, cells := range []string{"-----OX--XO-----", "-----OO--XX-----", "X--O-OX--XO-O--X"} {
		for _, scoring := range []Scoring{Winner, Discs} {
			solver := NewSolver(scoring)
			for board, want := range (reference.Board{Cells: cells, Turn: 'X'}).Values(scoring == Winner) {
				if got := solver.Value(position(board)); got != want {
					t.Fatalf("%shas value %d under %s scoring, want %d", board, got, scoring, want)
				}
			}
		}
	}
}

func TestVerdictAfterD3(t *testing.T) {
	v := NewSolver(Winner).Verdict(othello.Start().After(othello.At(2, 3)))
	black, white := v.End.Count()
	got := fmt.Sprint(v.Value, v.Choices, v.Line, black, white)
	if want := "10 [{d4 10} {b4 -12} {d2 -14}] [d4 c4 d2 a1 b4 d1 a3 a4 a2] 3 11"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if mirrors := v.Mirrors(); len(mirrors) != 0 {
		t.Errorf("mirrors %v, want none", mirrors)
	}
}

func TestTheFourOpeningsAreMirrorImages(t *testing.T) {
	if got := fmt.Sprint(NewSolver(Winner).Verdict(othello.Start()).Mirrors()); got != "[[b1 a2 d3 c4]]" {
		t.Errorf("mirrors %s", got)
	}
}

func TestTheEmptyBoardIsADraw(t *testing.T) {
	if v := NewSolver(Winner).Verdict(othello.Position{}); v.Value != 0 || v.Line != nil {
		t.Errorf("got %+v", v)
	}
}

func TestThePlainSolveAgrees(t *testing.T) {
	if got := plain.Solve(); got != NewSolver(Winner).Value(othello.Start()) {
		t.Errorf("the plain solve gives %d", got)
	}
}

func BenchmarkSolve(b *testing.B) {
	solve := func() { NewSolver(Winner).Value(othello.Start()) }
	for b.Loop() {
		solve()
	}
	unit := plain.Time()
	b.ReportMetric(unit.Seconds()*1000, "ms/plain-solve")
	b.ReportMetric(float64(unit)/float64(plain.Best(15, solve)), "×faster")
}
