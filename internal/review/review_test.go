package review

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
)

// randomGame plays on 8×8 until the game is over or so many squares are empty.
func randomGame(seed uint64, empties int) notation.Game {
	random, game := rand.New(rand.NewPCG(seed, 1)), notation.Game{Start: othello.Eight.Start()}
	for p := game.Start; !p.Over() && p.Empties() > empties; p = game.End() {
		game.Moves = append(game.Moves, p.Moves()[random.IntN(len(p.Moves()))])
	}
	return game
}

func solved(t *testing.T, r *Reviewer, empties int) Review {
	t.Helper()
	if err := r.Solve(t.Context(), empties, func(Review) {}); err != nil {
		t.Fatal(err)
	}
	return r.Review()
}

// negamax tries every game to its end.
func negamax(p othello.Position, scoring solve.Scoring) int {
	black, white := p.Count()
	best := []int{black - white, white - black}[p.Turn]
	if scoring == solve.Winner {
		best += min(max(best, -1), 1) * p.Empties()
	}
	for i, move := range p.Moves() {
		value := -negamax(p.After(move), scoring)
		if i == 0 || value > best {
			best = value
		}
	}
	return best
}

func TestEndingsAgreeWithNegamax(t *testing.T) {
	const empties = 7
	for seed := range uint64(60) {
		scoring, game := solve.Scoring(seed%2), randomGame(seed, int(seed%3)*2)
		known := solved(t, New(game, scoring, empties), empties)
		for _, ply := range known.Plies {
			want := Ply{Position: ply.Position, Played: ply.Played}
			if ply.Position.Empties() <= empties {
				want.Solved, want.Value, want.Best, want.Line = true, negamax(ply.Position, scoring), ply.Played, ply.Line
				want.Loss = want.Value + negamax(ply.Position.After(ply.Played), scoring)
			}
			if want.Loss > 0 && -negamax(ply.Position.After(ply.Best), scoring) == want.Value {
				want.Best = ply.Best
			}
			if !reflect.DeepEqual(ply, want) {
				t.Fatalf("seed %d: %+v, want %+v", seed, ply, want)
			}
		}
	}
}

func TestAnswersArriveBackwardAndACancelledReviewGoesOn(t *testing.T) {
	game := randomGame(1, 0)
	r := New(game, solve.Winner, 14)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var arrivals []Review
	err := r.Solve(ctx, 14, func(known Review) {
		arrivals = append(arrivals, known)
		if len(arrivals) == 5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(arrivals) != 5 {
		t.Fatalf("%d answers, then %v", len(arrivals), err)
	}
	solved(t, r, 10)
	if !reflect.DeepEqual(solved(t, r, 30), solved(t, New(game, solve.Winner, 14), 14)) {
		t.Error("a review in stages differs from one in one go, or went deeper than its table was sized for")
	}
	for i, known := range arrivals {
		if known.Unsolved() != len(game.Moves)-i {
			t.Errorf("answer %d has %d moves unsolved", i, known.Unsolved())
		}
	}
}

func TestASearchCanBeCancelledWhileAnotherCallWaits(t *testing.T) {
	r := New(randomGame(2, 30), solve.Winner, 30)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	for range 2 {
		go func() { ended <- r.Solve(ctx, 30, func(Review) {}) }()
	}
	for r.Nodes() == 0 {
		runtime.Gosched()
	}
	cancel()
	for range 2 {
		if err := <-ended; !errors.Is(err, context.Canceled) || r.Review().End.Solved {
			t.Errorf("%v, with %+v", err, r.Review().End)
		}
	}
}

func TestAnEarlyEndIsSolvedOnlyIfTheGameIsOver(t *testing.T) {
	if known := solved(t, New(randomGame(3, 40), solve.Winner, 60), 60); known.End.Solved || known.Unsolved() != len(known.Plies) {
		t.Errorf("a value at 40 empty squares: %+v", known.End)
	}
	wipeOut, err := notation.Read([]byte("e6f4e3f6g5d6e7f5c5"), notation.Options{Size: othello.Eight})
	if err != nil {
		t.Fatal(err)
	}
	for scoring, want := range map[solve.Scoring]int{solve.Winner: 64, solve.Discs: 13} {
		if known := solved(t, New(wipeOut.Games[0], scoring, 20), 20); known.End.ForBlack() != want || known.Unsolved() != 9 {
			t.Errorf("%v: %+v", scoring, known.End)
		}
	}
}

func TestATreeGivesTheReviewThatASearchDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, scoring := range []solve.Scoring{solve.Winner, solve.Discs} {
		tree, game := solve.NewTree(othello.Start(), scoring), notation.Game{Start: othello.Start()}
		for {
			if got, want := FromTree(game, tree), solved(t, New(game, scoring, 0), 0); !reflect.DeepEqual(got, want) {
				t.Fatalf("%v: got %+v, want %+v", game.Moves, got, want)
			}
			moves := game.End().Moves()
			if len(moves) == 0 {
				break
			}
			game.Moves = append(game.Moves, moves[random.IntN(len(moves))])
		}
	}
}
