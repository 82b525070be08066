package endgame

import (
	"slices"
	"testing"

	"bitflip/internal/vector"
	"bitflip/othello/eight"
)

func TestMovesAndFlipsMatchWalking(t *testing.T) {
	buildLines()
	random := seeded(6)
	for i := range 20_000 {
		own, opp := randomBoard(random, 1+i%40)
		var moves uint64
		for empty := ^(own | opp); empty != 0; empty &= empty - 1 {
			want := slowFlips(own, opp, empty&-empty)
			if got := flips(own, opp, lowest(empty)); got != want {
				t.Fatalf("%#x %#x, bit %d: flips %#x, want %#x", own, opp, lowest(empty), got, want)
			}
			if want != 0 {
				moves |= empty & -empty
			}
		}
		if got := legalMoves(own, opp); got != moves {
			t.Fatalf("%#x %#x: moves %#x, want %#x", own, opp, got, moves)
		}
	}
}

func TestVectorsMatchThePortableCode(t *testing.T) {
	if !vector.Available() {
		t.Skip("this processor has no AVX2")
	}
	fast, portable := &worker{Solver: New(true, 0)}, &worker{Solver: New(true, 0)}
	portable.vectors = false
	random := seeded(9)
	for i := range 20_000 {
		own, opp := randomBoard(random, 1+i%50)
		p := &child{Own: own, Opp: opp, Moves: legalMoves(own, opp)}
		if got, want := fast.playAll(p, new([64]child)), portable.playAll(p, new([64]child)); !slices.Equal(got, want) {
			t.Fatalf("%#x %#x: children %x, want %x", own, opp, got, want)
		}
		if got, want := fast.evaluate(p), portable.evaluate(p); got != want {
			t.Fatalf("%#x %#x: evaluated as %d, want %d", own, opp, got, want)
		}
	}
}

func TestStableDiscsAreNeverFlipped(t *testing.T) {
	random := seeded(7)
	for i := range 5_000 {
		own, opp := randomBoard(random, 1+i%20)
		safe := eight.Stable64(opp, own)
		// Either side may take any square here, which tries more than legal play could.
		for _, square := range random.Perm(64) {
			if move := uint64(1) << square; (own|opp)&move == 0 {
				if slowFlips(own, opp, move)&safe != 0 {
					t.Fatalf("%#x %#x: bit %d flips some of %#x", own, opp, square, safe)
				}
				own, opp = play(own, opp, move)
			}
		}
	}
}
