package shogi

// These tables are built by Prepare. A line's end squares never block
// anything, so seven bits say all that matters about it.
var (
	// By square: where its line starts in the word.
	rankShifts, fileShifts, risingShifts, fallingShifts [81]uint8

	// By square and seven bits: the squares attacked along the line.
	rankReach                            [81][128]uint32
	fileReach, risingReach, fallingReach [81][128][3]uint32
)

// RankAttacks slides along a rank, which lies within the square's own word.
func RankAttacks(word uint32, square int) uint32 {
	shift := rankShifts[square]
	index := (word >> shift) & 127
	return rankReach[square][index]
}

// FileAttacks slides along a file, on the board rotated into 7×9 bits.
func FileAttacks(files uint64, square int) (top, middle, bottom uint32) {
	shift := fileShifts[square]
	index := (files >> shift) & 127
	top = fileReach[square][index][0]
	middle = fileReach[square][index][1]
	bottom = fileReach[square][index][2]
	return top, middle, bottom
}

// RisingAttacks slides along a diagonal like /, on a board of 7×7 bits.
func RisingAttacks(rising uint64, square int) (top, middle, bottom uint32) {
	shift := risingShifts[square]
	index := (rising >> shift) & 127
	top = risingReach[square][index][0]
	middle = risingReach[square][index][1]
	bottom = risingReach[square][index][2]
	return top, middle, bottom
}

// FallingAttacks slides along a diagonal like \, on a board of 7×7 bits.
func FallingAttacks(falling uint64, square int) (top, middle, bottom uint32) {
	shift := fallingShifts[square]
	index := (falling >> shift) & 127
	top = fallingReach[square][index][0]
	middle = fallingReach[square][index][1]
	bottom = fallingReach[square][index][2]
	return top, middle, bottom
}
