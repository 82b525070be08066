package eight

// LegalMoves64 returns every empty square from which own captures something.
func LegalMoves64(own, opp uint64) uint64 {
	empty := ^(own | opp)
	sideways := opp & 0x7e7e7e7e7e7e7e7e // columns b to g only
	moves := movesUp64(own, sideways, empty, 1)
	moves |= movesDown64(own, sideways, empty, 1)
	upright := opp & 0x00ffffffffffff00 // rows 2 to 7 only
	moves |= movesUp64(own, upright, empty, 8)
	moves |= movesDown64(own, upright, empty, 8)
	diagonal := opp & 0x007e7e7e7e7e7e00 // no edge at all
	moves |= movesUp64(own, diagonal, empty, 7)
	moves |= movesDown64(own, diagonal, empty, 7)
	moves |= movesUp64(own, diagonal, empty, 9)
	moves |= movesDown64(own, diagonal, empty, 9)
	return moves
}

// movesUp64 returns the empty squares just past a run, toward the high bits.
func movesUp64(own, opp, empty uint64, step int) uint64 {
	runs := (own << step) & opp
	runs |= (runs << step) & opp
	pairs := opp & (opp << step)
	runs |= (runs << (2 * step)) & pairs
	runs |= (runs << (2 * step)) & pairs
	return (runs << step) & empty
}

// movesDown64 returns the empty squares just past a run, toward the low bits.
func movesDown64(own, opp, empty uint64, step int) uint64 {
	runs := (own >> step) & opp
	runs |= (runs >> step) & opp
	pairs := opp & (opp >> step)
	runs |= (runs >> (2 * step)) & pairs
	runs |= (runs >> (2 * step)) & pairs
	return (runs >> step) & empty
}
