package eight

import "math/bits"

// LineCount is 8 rows, 8 columns and twice 11 diagonals. A diagonal of one or two squares can flip nothing.
const LineCount = 38

// These tables are built on first use, by ToLines.
var (
	lineAt      [64][4]int8          // a cell's row, column and diagonals, or -1
	placeAt     [64][4]uint8         // and its digit in each
	lineSquares [LineCount][8]uint64 // the square of each digit
	lineFlips   [2][6561][8]uint8    // by mover, number and place: the digits that flip
)

var powers = [8]int16{1, 3, 9, 27, 81, 243, 729, 2187}

// PlayLines plays a legal move of mover, 1 or 2, on lines in base 3.
func PlayLines(lines [LineCount]int16, mover uint8, cell int) [LineCount]int16 {
	flips := FlipsByLines(lines, mover, cell)
	change := int16(mover) // the new disc's digit was 0
	for {
		for way := range 4 {
			if line := lineAt[cell][way]; line >= 0 {
				lines[line] += change * powers[placeAt[cell][way]]
			}
		}
		if flips == 0 {
			return lines
		}
		cell, change = 63-bits.TrailingZeros64(flips), 2*int16(mover)-3
		flips &= flips - 1
	}
}

// FlipsByLines looks up the lines through a cell. It returns 0 for an illegal move.
func FlipsByLines(lines [LineCount]int16, mover uint8, cell int) (flips uint64) {
	for way := range 4 {
		if line := lineAt[cell][way]; line >= 0 {
			turned := lineFlips[mover-1][lines[line]][placeAt[cell][way]]
			for ; turned != 0; turned &= turned - 1 {
				flips |= lineSquares[line][bits.TrailingZeros8(turned)]
			}
		}
	}
	return flips
}
