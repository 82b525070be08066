package shogi

// WordByBranches finds the word that holds a square by asking twice at most.
func WordByBranches(square int) int {
	if square < 27 {
		return 0
	}
	if square < 54 {
		return 1
	}
	return 2
}

// WordByDivision leaves it to the compiler, which multiplies instead.
func WordByDivision(square int) int {
	return square / 27
}

var wordOfSquare = [81]uint8{
	0, 0, 0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0, 0, 0,
	0, 0, 0, 0, 0, 0, 0, 0, 0,
	1, 1, 1, 1, 1, 1, 1, 1, 1,
	1, 1, 1, 1, 1, 1, 1, 1, 1,
	1, 1, 1, 1, 1, 1, 1, 1, 1,
	2, 2, 2, 2, 2, 2, 2, 2, 2,
	2, 2, 2, 2, 2, 2, 2, 2, 2,
	2, 2, 2, 2, 2, 2, 2, 2, 2,
}

// WordByTable trades the arithmetic for a read from memory.
func WordByTable(square int) int {
	return int(wordOfSquare[square])
}

// WordByComparisons adds two comparisons. Go cannot add a bool, so each is
// the sign bit of a difference.
func WordByComparisons(square int) int {
	pastTop := uint32(26-square) >> 31
	pastMiddle := uint32(53-square) >> 31
	return int(pastTop + pastMiddle)
}
