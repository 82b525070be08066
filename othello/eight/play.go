package eight

import "bitflip/bitops"

// Turn64 plays move and returns both sides' discs, then their counts.
func Turn64(own, opp, move uint64) (uint64, uint64, uint64, uint64) {
	own, opp = Play64(own, opp, move)
	ownCount := bitops.CountFields64(own)
	oppCount := bitops.CountFields64(opp)
	return own, opp, ownCount, oppCount
}

// Play64 returns both sides' discs after move. An illegal move changes nothing.
func Play64(own, opp, move uint64) (uint64, uint64) {
	if ((own | opp) & move) != 0 {
		return own, opp
	}
	flips := Flips64(own, opp, move)
	if flips == 0 {
		return own, opp
	}
	opp ^= flips
	own ^= flips | move
	return own, opp
}
