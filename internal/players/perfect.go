package players

import (
	"math/bits"

	"bitflip/othello"
)

// PickPerfect returns a best move, by searching to the end of the game.
func PickPerfect(own, opp uint16) uint16 {
	best, alpha := uint16(0), -17
	moves := othello.LegalMoves(own, opp)
	for moves != 0 {
		move := moves & -moves
		moves ^= move
		flips := othello.Flips(own, opp, move)
		value := -alphaBeta(opp^flips, own|flips|move, -17, -alpha)
		if value > alpha {
			best, alpha = move, value
		}
	}
	return best
}

// alphaBeta returns own's final margin with best play.
// Outside alpha and beta, the result is only a bound.
func alphaBeta(own, opp uint16, alpha, beta int) int {
	moves := othello.LegalMoves(own, opp)
	if moves == 0 {
		if othello.LegalMoves(opp, own) == 0 {
			return finalMargin(own, opp)
		}
		return -alphaBeta(opp, own, -beta, -alpha)
	}
	for moves != 0 && alpha < beta {
		move := moves & -moves
		moves ^= move
		flips := othello.Flips(own, opp, move)
		value := -alphaBeta(opp^flips, own|flips|move, -beta, -alpha)
		alpha = max(alpha, value)
	}
	return alpha
}

// finalMargin scores a finished game. The winner gets the empty squares.
func finalMargin(own, opp uint16) int {
	margin := bits.OnesCount16(own) - bits.OnesCount16(opp)
	empties := bits.OnesCount16(^(own | opp))
	sign := max(-1, min(margin, 1))
	return margin + sign*empties
}
