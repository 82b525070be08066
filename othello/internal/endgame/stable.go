package endgame

import "bitflip/othello/eight"

// stableCeiling returns the most that own can get, given the opposing discs
// that can never be flipped, if that is no more than alpha.
func stableCeiling(own, opp uint64, alpha, empties int) (ceiling int, low bool) {
	// Stable discs are dear to find, so first see whether there could be enough,
	// reckoning that each empty square leaves a disc and a half open.
	if 64-2*count(opp)+3*empties > alpha {
		return 0, false
	}
	ceiling = 64 - 2*count(eight.Stable64(opp, own))
	return ceiling, ceiling <= alpha
}
