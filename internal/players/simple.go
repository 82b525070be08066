package players

import (
	"math/bits"

	"bitflip/othello"
)

// PickLowestBit returns the legal move with the lowest bit.
func PickLowestBit(own, opp uint16) uint16 {
	moves := othello.LegalMoves(own, opp)
	return moves & -moves
}

// PickCornerFirst returns a corner if it can, or else the lowest bit.
func PickCornerFirst(own, opp uint16) uint16 {
	moves := othello.LegalMoves(own, opp)
	corners := moves & 0x9009
	if corners != 0 {
		moves = corners
	}
	return moves & -moves
}

// PickMostFlips returns the move that captures the most discs.
func PickMostFlips(own, opp uint16) uint16 {
	best, most := uint16(0), 0
	moves := othello.LegalMoves(own, opp)
	for moves != 0 {
		move := moves & -moves
		moves ^= move
		flips := othello.Flips(own, opp, move)
		count := bits.OnesCount16(flips)
		if count > most {
			best, most = move, count
		}
	}
	return best
}

// PickFewestReplies returns the move that leaves opp the fewest moves.
func PickFewestReplies(own, opp uint16) uint16 {
	best, fewest := uint16(0), 16
	moves := othello.LegalMoves(own, opp)
	for moves != 0 {
		move := moves & -moves
		moves ^= move
		flips := othello.Flips(own, opp, move)
		replies := othello.LegalMoves(opp^flips, own|flips|move)
		count := bits.OnesCount16(replies)
		if count < fewest {
			best, fewest = move, count
		}
	}
	return best
}
