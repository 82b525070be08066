package reference_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"bitflip/internal/review"
	"bitflip/othello"
	"bitflip/othello/internal/reference"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
)

func walked(p othello.Position) reference.Board {
	return reference.Board{Cells: p.Board(), Turn: "XO"[p.Turn]}
}

// The games begin anywhere and stop anywhere, so that set-up starts and unfinished games are among them.
func TestReviewsAgreeWithWalking(t *testing.T) {
	random, passes := rand.New(rand.NewPCG(1, 2)), 0
	for _, scoring := range []solve.Scoring{solve.Winner, solve.Discs} {
		values := walked(othello.Start()).Values(scoring == solve.Winner)
		for range 150 {
			game := notation.Game{Start: othello.Start()}
			for p := game.Start; !p.Over() && random.IntN(30) > 0; p = game.End() {
				game.Moves = append(game.Moves, p.Moves()[random.IntN(len(p.Moves()))])
			}
			skipped := random.IntN(len(game.Moves)/2 + 1)
			game = notation.Game{Start: notation.Game{Start: game.Start, Moves: game.Moves[:skipped]}.End(), Moves: game.Moves[skipped:]}
			reviewer := review.New(game, scoring, 0)
			if err := reviewer.Solve(t.Context(), 0, func(review.Review) {}); err != nil {
				t.Fatal(err)
			}
			known := reviewer.Review()
			if !known.End.Solved || known.End.Value != values[walked(game.End())] {
				t.Fatalf("%v ends with %+v", game, known.End)
			}
			for _, ply := range known.Plies {
				checkPly(t, ply, values)
			}
			if slices.Contains(game.Moves, othello.Pass) {
				passes++
			}
		}
	}
	if passes == 0 {
		t.Error("no game had a pass")
	}
}

func checkPly(t *testing.T, ply review.Ply, values map[reference.Board]int) {
	t.Helper()
	p := ply.Position
	value := values[walked(p)]
	loss := value + values[walked(p.After(ply.Played))]
	if !ply.Solved || ply.Value != value || ply.Loss != loss || (ply.Best == ply.Played) != (loss == 0) || ply.Best != ply.Line[0] {
		t.Fatalf("%+v, want the value %d and the loss %d", ply, value, loss)
	}
	for _, move := range ply.Line {
		next, err := p.Play(move)
		if err != nil || values[walked(next)] != -values[walked(p)] {
			t.Fatalf("%+v: %v is no best move: %v", ply, move, err)
		}
		p = next
	}
	if !p.Over() {
		t.Fatalf("%+v: the line stops before the end", ply)
	}
}
