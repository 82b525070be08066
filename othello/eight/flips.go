package eight

// Flips64 returns the discs of opp that a disc on the empty square move captures.
func Flips64(own, opp, move uint64) uint64 {
	sideways := opp & 0x7e7e7e7e7e7e7e7e // columns b to g only
	flips := rayUp64(own, sideways, move, 1)
	flips |= rayDown64(own, sideways, move, 1)
	upright := opp & 0x00ffffffffffff00 // rows 2 to 7 only
	flips |= rayUp64(own, upright, move, 8)
	flips |= rayDown64(own, upright, move, 8)
	diagonal := opp & 0x007e7e7e7e7e7e00 // no edge at all
	flips |= rayUp64(own, diagonal, move, 7)
	flips |= rayDown64(own, diagonal, move, 7)
	flips |= rayUp64(own, diagonal, move, 9)
	flips |= rayDown64(own, diagonal, move, 9)
	return flips
}

// rayUp64 returns the discs that move captures toward the high bits.
func rayUp64(own, opp, move uint64, step int) uint64 {
	run := (move << step) & opp
	run |= (run << step) & opp
	pairs := opp & (opp << step)
	run |= (run << (2 * step)) & pairs
	run |= (run << (2 * step)) & pairs
	if ((run << step) & own) == 0 {
		return 0
	}
	return run
}

// rayDown64 returns the discs that move captures toward the low bits.
func rayDown64(own, opp, move uint64, step int) uint64 {
	run := (move >> step) & opp
	run |= (run >> step) & opp
	pairs := opp & (opp >> step)
	run |= (run >> (2 * step)) & pairs
	run |= (run >> (2 * step)) & pairs
	if ((run >> step) & own) == 0 {
		return 0
	}
	return run
}
