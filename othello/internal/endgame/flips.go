package endgame

// A line is a row, column or diagonal gathered into a byte. A square's place
// in it is 0 to 7: its bit number within its row, or for a column that of its row.

// gatherColumn has a bit for each row, seven apart, so that multiplying by it moves column h to the top byte.
const gatherColumn = 1<<56 | 1<<49 | 1<<42 | 1<<35 | 1<<28 | 1<<21 | 1<<14 | 1<<7

func columnLine(discs uint64, x uint) uint8 {
	return uint8((discs >> x & columnH) * gatherColumn >> 56)
}

// diagonalLine adds up the rows, in each of which a diagonal has a different bit.
func diagonalLine(discs, diagonal uint64) uint8 { return uint8((discs & diagonal) * columnH >> 56) }

func lineFlips(own, opp uint8, place uint) uint8 {
	return lines.between[place][lines.runEnds[place][opp]&own]
}

// flips returns the discs that own turns by playing on an empty square: none if the move is illegal.
func flips(own, opp uint64, square int) uint64 {
	x, y, rowShift := uint(square&7), uint(square>>3&7), uint(square&56)
	rising, falling := lines.rising[square&63], lines.falling[square&63]
	turned := uint64(lineFlips(uint8(own>>rowShift), uint8(opp>>rowShift), x)) << rowShift
	turned |= lines.asColumn[lineFlips(columnLine(own, x), columnLine(opp, x), y)] << x
	turned |= uint64(lineFlips(diagonalLine(own, rising), diagonalLine(opp, rising), x)) * columnH & rising
	turned |= uint64(lineFlips(diagonalLine(own, falling), diagonalLine(opp, falling), x)) * columnH & falling
	return turned
}

// lastFlipCount counts the flips on the only empty square, where whatever is not own is the opponent's.
func lastFlipCount(own uint64, square int) int {
	x, y := uint(square&7), uint(square>>3&7)
	inRow := &lines.lastFlips[x]
	return int(inRow[uint8(own>>(square&56))] +
		lines.lastFlips[y][columnLine(own, x)] +
		inRow[diagonalLine(own, lines.rising[square&63])] +
		inRow[diagonalLine(own, lines.falling[square&63])])
}
