package eight

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

const startBlack, startWhite = 0x0000000810000000, 0x0000001008000000

func TestEachFormMatchesThePublishedPerft(t *testing.T) {
	for _, form := range Forms() {
		t.Run(string(form), func(t *testing.T) {
			t.Parallel()
			for i, want := range []int{4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216} {
				if i == 10 && form != Bitboard { // depth 10 has passes and early ends already
					break
				}
				if got := form.Perft(startBlack, startWhite, i+1); got != want {
					t.Errorf("perft %d = %d, want %d", i+1, got, want)
				}
			}
		})
	}
}

func TestTheFormsAgreeMoveByMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		discs := [3]uint64{1: startBlack, 2: startWhite}
		cells, lines := ToCells(startBlack, startWhite), ToLines(startBlack, startWhite)
		for mover, passes := uint8(1), 0; passes < 2; mover = 3 - mover {
			own, opp := discs[mover], discs[3-mover]
			var legal []int
			for cell := range 64 {
				move := uint64(1) << (63 - cell)
				if cells[cell] != 0 {
					continue
				}
				flips := Flips64(own, opp, move)
				_, flipped := PlayArray(cells, mover, cell)
				isLegal := LegalMoves64(own, opp)&move != 0
				if flipped != bits.OnesCount64(flips) || FlipsByLines(lines, mover, cell) != flips || isLegal != (flips != 0) {
					t.Fatalf("cell %d for %d on %v", cell, mover, cells)
				}
				if flipped > 0 {
					legal = append(legal, cell)
				}
			}
			passes++
			if legal == nil {
				continue
			}
			cell := legal[random.IntN(len(legal))]
			discs[mover], discs[3-mover] = Play64(own, opp, 1<<(63-cell))
			cells, _ = PlayArray(cells, mover, cell)
			lines = PlayLines(lines, mover, cell)
			passes = 0
			if cells != ToCells(discs[1], discs[2]) || lines != ToLines(discs[1], discs[2]) {
				t.Fatalf("after cell %d: %v", cell, cells)
			}
		}
	}
}
