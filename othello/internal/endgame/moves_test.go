package endgame

import (
	"testing"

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
