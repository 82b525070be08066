package othello

// LegalMoves returns every empty square from which own captures something.
func LegalMoves(own, opp uint16) uint16 {
	empty := ^(own | opp)    // C writes this NOT as ~
	sideways := opp & 0x6666 // columns b and c only
	moves := movesUp(own, sideways, empty, 1)
	moves |= movesDown(own, sideways, empty, 1)
	upright := opp & 0x0ff0 // rows 2 and 3 only
	moves |= movesUp(own, upright, empty, 4)
	moves |= movesDown(own, upright, empty, 4)
	diagonal := opp & 0x0660 // the centre only
	moves |= movesUp(own, diagonal, empty, 3)
	moves |= movesDown(own, diagonal, empty, 3)
	moves |= movesUp(own, diagonal, empty, 5)
	moves |= movesDown(own, diagonal, empty, 5)
	return moves
}

// movesUp returns the empty squares just past a run, toward the high bits.
func movesUp(own, opp, empty uint16, step int) uint16 {
	runs := (own << step) & opp
	runs |= (runs << step) & opp
	return (runs << step) & empty
}

// movesDown returns the empty squares just past a run, toward the low bits.
func movesDown(own, opp, empty uint16, step int) uint16 {
	runs := (own >> step) & opp
	runs |= (runs >> step) & opp
	return (runs >> step) & empty
}
