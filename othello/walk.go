package othello

import "math/bits"

// FlipsByWalking is Flips on an array, one cell at a time.
func FlipsByWalking(own, opp, move uint16) (flips uint16) {
	cells := toCells(own, opp)
	start := bits.LeadingZeros16(move)
	for _, step := range compass {
		flips |= walk(cells, start/4, start%4, step[0], step[1])
	}
	return flips
}

// compass is the eight directions, as rows down and columns right.
var compass = [8][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, 1}, {1, -1}, {-1, -1}, {1, 1}}

// walk returns the discs that a move on row, col captures in one direction.
func walk(cells [16]uint8, row, col, down, right int) (run uint16) {
	for {
		row, col = row+down, col+right
		if row < 0 || row > 3 || col < 0 || col > 3 || cells[4*row+col] == 0 {
			return 0
		}
		if cells[4*row+col] == 1 {
			return run
		}
		run |= A1 >> (4*row + col)
	}
}

// toCells returns the board in reading order: 0 empty, 1 for first, 2 for second.
func toCells(first, second uint16) (cells [16]uint8) {
	for i := range cells {
		cells[i] = uint8(((first >> (15 - i)) & 1) + 2*((second>>(15-i))&1))
	}
	return cells
}
