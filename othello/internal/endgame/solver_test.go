package endgame

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"unsafe"

	"bitflip/internal/vector"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func mustSolve(tb testing.TB, s *Solver, own, opp uint64) (value int, move uint64) {
	value, move, err := s.Best(tb.Context(), own, opp)
	if err != nil {
		tb.Fatal(err)
	}
	return value, move
}

// followBestLine plays best moves to the end, and checks that they lead to the value promised.
func followBestLine(tb testing.TB, s *Solver, own, opp uint64) {
	want, move := mustSolve(tb, s, own, opp)
	for legalMoves(own, opp)|legalMoves(opp, own) != 0 {
		own, opp = play(own, opp, move)
		want = -want
		var value int
		value, move = mustSolve(tb, s, own, opp)
		if value != want {
			tb.Fatalf("%#x %#x on the best line: %+d, want %+d", own, opp, value, want)
		}
	}
}

func checkAgainstSlow(t *testing.T, s *Solver, own, opp uint64) {
	t.Helper()
	value, move := mustSolve(t, s, own, opp)
	if want := slowValue(own, opp, s.prize == 1); value != want {
		t.Fatalf("%#x %#x: %+d, want %+d", own, opp, value, want)
	}
	if moves := slowMoves(own, opp); !slices.Contains(moves, move) && (moves != nil || move != 0) {
		t.Fatalf("%#x %#x: move %#x is illegal", own, opp, move)
	}
	followBestLine(t, s, own, opp)
}

func TestAgreesWithSlowNegamax(t *testing.T) {
	for _, winnerTakesEmpties := range []bool{true, false} {
		random := seeded(1)
		s := New(winnerTakesEmpties, 0) // the smallest table, so that entries are often replaced
		for i := range 250 {
			s.vectors = vector.Available() && i%7 < 4
			own, opp := randomGame(random, i%10)
			checkAgainstSlow(t, s, own, opp)
			own, opp = randomBoard(random, i%9)
			checkAgainstSlow(t, s, own, opp)
		}
	}
}

func TestSparseAndOneColourBoards(t *testing.T) {
	const full = ^uint64(0)
	for _, winnerTakesEmpties := range []bool{true, false} {
		for _, p := range [][2]uint64{
			{0, 0}, {full, 0}, {0, full}, {at(3, 3), 0},
			{at(0, 0), at(7, 7)}, // a tie with empty squares
			{at(0, 0), at(1, 0)}, // one move takes everything
			{at(1, 0), at(0, 0)}, // the same after a pass
		} {
			checkAgainstSlow(t, New(winnerTakesEmpties, 0), p[0], p[1])
		}
	}
}

// Slow negamax cannot reach the depths where every technique is in use.
func TestDeepValueIsTheBestOfItsChildren(t *testing.T) {
	random := seeded(2)
	for i := range 12 {
		winnerTakesEmpties := i%2 == 0
		own, opp := randomGame(random, 15)
		s := New(winnerTakesEmpties, 15)
		value, _ := mustSolve(t, s, own, opp)
		followBestLine(t, s, own, opp)
		moves, best := slowMoves(own, opp), belowAll
		for _, move := range moves {
			nextOwn, nextOpp := play(own, opp, move)
			reply, _ := mustSolve(t, New(winnerTakesEmpties, 14), nextOwn, nextOpp)
			best = max(best, -reply)
		}
		if moves != nil && value != best {
			t.Errorf("%#x %#x: %+d, but its best child gives %+d", own, opp, value, best)
		}
	}
}

func TestIsDeterministicAndRemembers(t *testing.T) {
	own, opp := randomGame(seeded(3), 16)
	first, second := New(true, 16), New(true, 16)
	first.Threads, second.Threads = 1, 1
	_, move := mustSolve(t, first, own, opp)
	if _, again := mustSolve(t, second, own, opp); again != move || first.Nodes() != second.Nodes() {
		t.Errorf("%#x in %d nodes, then %#x in %d", move, first.Nodes(), again, second.Nodes())
	}
	followBestLine(t, second, own, opp)
	if extra := second.Nodes() - first.Nodes(); extra > first.Nodes()/4 {
		t.Errorf("the best line took %d more nodes after %d", extra, first.Nodes())
	}
}

func TestATeamFindsTheLineOfOnePortableWorker(t *testing.T) {
	random := seeded(8)
	for i := range 12 {
		own, opp := randomGame(random, 15+i%3)
		alone, team := New(i%2 == 0, 17), New(i%2 == 0, 0) // the team fights over the smallest table
		alone.Threads, alone.vectors = 1, false
		team.Threads = 2 + i%5
		for legalMoves(own, opp)|legalMoves(opp, own) != 0 {
			want, wantMove := mustSolve(t, alone, own, opp)
			if value, move := mustSolve(t, team, own, opp); value != want || move != wantMove {
				t.Fatalf("%#x %#x: %+d by %#x, want %+d by %#x", own, opp, value, move, want, wantMove)
			}
			own, opp = play(own, opp, wantMove)
		}
	}
}

// cancelAfter returns a context that ends once s has visited so many more nodes.
func cancelAfter(t *testing.T, s *Solver, nodes int64) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	limit := s.Nodes() + nodes
	go func() {
		defer cancel()
		for s.Nodes() < limit && ctx.Err() == nil {
			runtime.Gosched()
		}
	}()
	return ctx
}

func TestCancelStopsAnEndlessSolve(t *testing.T) {
	s := New(true, 16)
	for _, empties := range []int{40, 60} {
		own, opp := randomGame(seeded(4), empties)
		ctx := cancelAfter(t, s, 100_000)
		for range 2 { // the second time it is cancelled beforehand
			if _, _, err := s.Best(ctx, own, opp); !errors.Is(err, context.Canceled) {
				t.Fatalf("%d empty squares: error %v", empties, err)
			}
		}
	}
}

func TestCancelLeavesNothingFalseBehind(t *testing.T) {
	random := seeded(5)
	for range 4 {
		own, opp := randomGame(random, 17)
		want, _ := mustSolve(t, New(true, 17), own, opp)
		s := New(true, 17)
		for range 5 {
			if value, _, err := s.Best(cancelAfter(t, s, 30_000), own, opp); err == nil && value != want {
				t.Errorf("%#x %#x: %+d without an error, want %+d", own, opp, value, want)
			}
		}
		if value, _ := mustSolve(t, s, own, opp); value != want {
			t.Errorf("%#x %#x: %+d after cancelling, want %+d", own, opp, value, want)
		}
		followBestLine(t, s, own, opp)
	}
}

func TestTableIsBounded(t *testing.T) {
	for _, empties := range []int{-1, MaxEmpties, 64} {
		known := newTable(empties)
		if size := len(known) * int(unsafe.Sizeof(bucket{})); size == 0 || size > 128<<20 {
			t.Errorf("%d empty squares: %d bytes", empties, size)
		}
	}
}
