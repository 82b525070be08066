package othello

// Flips returns the discs of opp that a disc on the empty square move captures.
func Flips(own, opp, move uint16) uint16 {
	sideways := opp & 0x6666 // columns b and c only
	flips := rayUp(own, sideways, move, 1)
	flips |= rayDown(own, sideways, move, 1)
	upright := opp & 0x0ff0 // rows 2 and 3 only
	flips |= rayUp(own, upright, move, 4)
	flips |= rayDown(own, upright, move, 4)
	diagonal := opp & 0x0660 // the centre only
	flips |= rayUp(own, diagonal, move, 3)
	flips |= rayDown(own, diagonal, move, 3)
	flips |= rayUp(own, diagonal, move, 5)
	flips |= rayDown(own, diagonal, move, 5)
	return flips
}

// rayUp returns the discs that move captures toward the high bits.
func rayUp(own, opp, move uint16, step int) uint16 {
	run := (move << step) & opp
	run |= (run << step) & opp
	if ((run << step) & own) == 0 {
		return 0
	}
	return run
}

// rayDown returns the discs that move captures toward the low bits.
func rayDown(own, opp, move uint16, step int) uint16 {
	run := (move >> step) & opp
	run |= (run >> step) & opp
	if ((run >> step) & own) == 0 {
		return 0
	}
	return run
}
