// Package plain is the plain solve: the unit in which the benchmarks of all
// packages state their times, so that the figures carry over between machines.
package plain

import (
	"math/bits"
	"time"

	"bitflip/othello"
)

// Solve returns the value of the 4×4 start by negamax on bitboards, with a built-in map and no symmetry.
func Solve() int { return table{}.negamax(othello.StartWords()) }

// Time returns how long Solve takes: the best of some runs, which leaves out other programs' noise.
func Time() time.Duration { return Best(15, func() { Solve() }) }

// Best returns the shortest of some runs of work.
func Best(runs int, work func()) time.Duration {
	best := time.Duration(1<<63 - 1)
	for range runs {
		began := time.Now()
		work()
		best = min(best, time.Since(began))
	}
	return best
}

type table map[uint32]int

func (t table) negamax(own, opp uint16) int {
	key := uint32(own)<<16 | uint32(opp)
	if value, found := t[key]; found {
		return value
	}
	best, moves := -16, othello.LegalMoves(own, opp)
	switch {
	case moves != 0:
		for ; moves != 0; moves &= moves - 1 {
			move := moves & -moves
			flips := othello.Flips(own, opp, move)
			best = max(best, -t.negamax(opp^flips, own^flips^move))
		}
	case othello.LegalMoves(opp, own) != 0:
		best = -t.negamax(opp, own)
	case bits.OnesCount16(own) > bits.OnesCount16(opp):
		best = 16 - 2*bits.OnesCount16(opp)
	case bits.OnesCount16(own) < bits.OnesCount16(opp):
		best = 2*bits.OnesCount16(own) - 16
	default:
		best = 0
	}
	t[key] = best
	return best
}
