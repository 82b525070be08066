package othello

import "bitflip/bitops"

// Turn plays move and returns both sides' discs, then their counts.
func Turn(own, opp, move uint16) (uint16, uint16, uint16, uint16) {
	own, opp = Play(own, opp, move)
	ownCount := bitops.CountFields(own)
	oppCount := bitops.CountFields(opp)
	return own, opp, ownCount, oppCount
}

// Play returns both sides' discs after move. An illegal move changes nothing.
func Play(own, opp, move uint16) (uint16, uint16) {
	if ((own | opp) & move) != 0 {
		return own, opp
	}
	flips := Flips(own, opp, move)
	if flips == 0 {
		return own, opp
	}
	opp ^= flips
	own ^= flips | move
	return own, opp
}

// PlayAndUndo plays move on an empty square, and takes it back.
func PlayAndUndo(own, opp, move uint16) (uint16, uint16) {
	flips := Flips(own, opp, move)
	opp ^= flips
	own ^= flips | move
	opp ^= flips
	own ^= flips | move
	return own, opp
}
