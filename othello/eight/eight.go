// Package eight holds the rules of 8×8 Othello in three forms: on an array, on base-3 lines and on
// bitboards. As on 4×4, a1 is the top bit; in an array it is cell 0.
package eight

import (
	"embed"
	"math/bits"
	"unsafe"
)

// Kernels is the source of this package's kernels.
//
//go:embed flips.go moves.go play.go array.go lines.go stable.go
var Kernels embed.FS

// Form is a way to hold a board.
type Form string

// The forms.
const (
	Array    Form = "array"
	Lines    Form = "lines"
	Bitboard Form = "bitboard"
)

// Forms lists the forms, plainest first.
func Forms() []Form { return []Form{Array, Lines, Bitboard} }

// Bytes returns the size of a board in this form, and of the tables that its moves read.
func (f Form) Bytes() (state, tables int) {
	switch f {
	case Array:
		return int(unsafe.Sizeof([64]uint8{})), int(unsafe.Sizeof(directions))
	case Lines:
		geometry := unsafe.Sizeof(lineAt) + unsafe.Sizeof(placeAt) + unsafe.Sizeof(lineSquares)
		return int(unsafe.Sizeof([LineCount]int16{})), int(geometry + unsafe.Sizeof(lineFlips) + unsafe.Sizeof(powers))
	}
	return int(unsafe.Sizeof([2]uint64{})), 0
}

// ToCells returns a board as an array: 0 empty, 1 for first, 2 for second.
func ToCells(first, second uint64) (cells [64]uint8) {
	for i := range cells {
		cells[i] = uint8(first>>(63-i)&1 + 2*(second>>(63-i)&1))
	}
	return cells
}

// Perft counts the ways to play depth more plies. A pass is a ply, and a game that ends sooner adds nothing.
func (f Form) Perft(own, opp uint64, depth int) int {
	switch {
	case depth <= 0:
		return 1
	case f == Array:
		return perftArray(ToCells(own, opp), 1, depth, false)
	case f == Lines:
		return perftLines(ToLines(own, opp), ^(own | opp), 1, depth, false)
	}
	return perftWords(own, opp, depth)
}

func perftWords(own, opp uint64, depth int) (leaves int) {
	moves := LegalMoves64(own, opp)
	switch {
	case moves == 0 && LegalMoves64(opp, own) == 0:
		return 0
	case depth == 1: // the last moves need only be counted
		return max(bits.OnesCount64(moves), 1)
	case moves == 0:
		return perftWords(opp, own, depth-1)
	}
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		flips := Flips64(own, opp, move)
		leaves += perftWords(opp^flips, own^flips^move, depth-1)
	}
	return leaves
}

func perftArray(cells [64]uint8, mover uint8, depth int, passed bool) (leaves int) {
	stuck := true
	for cell := range cells {
		if cells[cell] != 0 {
			continue
		}
		if next, flipped := PlayArray(cells, mover, cell); flipped > 0 {
			stuck = false
			if depth <= 1 {
				leaves++
			} else {
				leaves += perftArray(next, 3-mover, depth-1, false)
			}
		}
	}
	if stuck && !passed {
		return afterPass(perftArray(cells, 3-mover, depth-1, true), depth)
	}
	return leaves
}

func perftLines(lines [LineCount]int16, empty uint64, mover uint8, depth int, passed bool) (leaves int) {
	stuck := true
	for rest := empty; rest != 0; rest &= rest - 1 {
		cell := 63 - bits.TrailingZeros64(rest)
		if FlipsByLines(lines, mover, cell) == 0 {
			continue
		}
		stuck = false
		if depth <= 1 {
			leaves++
		} else {
			leaves += perftLines(PlayLines(lines, mover, cell), empty&^(rest&-rest), 3-mover, depth-1, false)
		}
	}
	if stuck && !passed {
		return afterPass(perftLines(lines, empty, 3-mover, depth-1, true), depth)
	}
	return leaves
}

// afterPass turns what was counted after a pass into leaves: as the last ply, a pass is one if there is a reply.
func afterPass(counted, depth int) int {
	if depth == 1 {
		return min(counted, 1)
	}
	return counted
}
