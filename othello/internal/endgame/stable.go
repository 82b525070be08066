package endgame

import "bitflip/othello/eight"

// stableCeiling returns the most that own can get, given the opposing discs
// that can never be flipped, if that is no more than alpha.
func stableCeiling(own, opp uint64, alpha, empties int) (ceiling int, low bool) {
	// Stable discs are dear to find, so first see whether there could be enough,
	// reckoning that each empty square leaves one disc open.
	if 64-2*count(opp)+2*empties > alpha {
		return 0, false
	}
	ceiling = 64 - 2*count(eight.Stable64(opp, own))
	return ceiling, ceiling <= alpha
}

// anchored returns the discs that are joined to a corner by their own colour along an edge.
func anchored(discs uint64) uint64 {
	found := discs & corners
	for {
		inRows := ((found&^columnA)<<1 | (found&^columnH)>>1) & (row1 | row8)
		inColumns := (found<<8 | found>>8) & (columnA | columnH)
		more := found | discs&(inRows|inColumns)
		if more == found {
			return found
		}
		found = more
	}
}
