package othello_test

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/othello/internal/reference"
)

// flippable notes, for a board and each that can follow it, the squares whose disc some game from there flips.
func flippable(b reference.Board, known map[reference.Board]uint64) uint64 {
	if squares, found := known[b]; found {
		return squares
	}
	var squares uint64
	black, white := b.Words()
	for _, child := range b.Children() {
		nextBlack, nextWhite := child.Words()
		squares |= black&nextWhite | white&nextBlack | flippable(child, known)
	}
	known[b] = squares
	return squares
}

func TestNoGameFlipsAStableDisc(t *testing.T) {
	for _, start := range []othello.Position{othello.Start(), othello.ParallelStart()} {
		known := map[reference.Board]uint64{}
		flippable(reference.Board{Cells: start.Board(), Turn: 'X'}, known)
		var found, safe, exact int
		for b, flips := range known {
			black, white := b.Words()
			stable := uint64(othello.Stable(uint16(black), uint16(white)) | othello.Stable(uint16(white), uint16(black)))
			never := (black | white) &^ flips
			if stable&^never != 0 {
				t.Fatalf("%#04x are called stable, but only %#04x never flip:%s", stable, never, b)
			}
			found += bits.OnesCount64(stable)
			safe += bits.OnesCount64(never)
			if stable == never {
				exact++
			}
		}
		got := [4]int{found, safe, exact, len(known)}
		if documented := [4]int{606_878, 650_608, 36_495, 62_789}; start == othello.Start() && got != documented {
			t.Errorf("discs found, discs that never flip, exact positions and positions are %v, but the manual says %v", got, documented)
		}
	}
}

// stableByWalking applies the kernels' rule square by square.
func stableByWalking(size othello.Size, own, opp uint64) (stable uint64) {
	safe := func(row, col, down, right int) bool {
		full := true
		for _, way := range []int{1, -1} {
			r, c := row+way*down, col+way*right
			if !size.Has(r, c) || stable&size.Bit(othello.At(r, c)) != 0 {
				return true
			}
			for ; size.Has(r, c); r, c = r+way*down, c+way*right {
				full = full && (own|opp)&size.Bit(othello.At(r, c)) != 0
			}
		}
		return full
	}
	for before := ^stable; before != stable; {
		before = stable
		for square := range size.Squares(own) {
			row, col := square.RowCol()
			if safe(row, col, 0, 1) && safe(row, col, 1, 0) && safe(row, col, 1, 1) && safe(row, col, 1, -1) {
				stable |= size.Bit(square)
			}
		}
	}
	return stable
}

func TestStableDiscsMatchWalking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 6))
	for i := range 3000 {
		discs, colour := random.Uint64(), random.Uint64()|random.Uint64()
		for range i % 5 {
			discs |= random.Uint64()
		}
		own, opp := discs&colour, discs&^colour
		if got, want := eight.Stable64(own, opp), stableByWalking(othello.Eight, own, opp); got != want {
			t.Fatalf("Stable64(%#x, %#x) = %#x, want %#x", own, opp, got, want)
		}
		own, opp = own>>48, opp>>48
		if got, want := uint64(othello.Stable(uint16(own), uint16(opp))), stableByWalking(othello.Four, own, opp); got != want {
			t.Fatalf("Stable(%#x, %#x) = %#x, want %#x", own, opp, got, want)
		}
	}
}
