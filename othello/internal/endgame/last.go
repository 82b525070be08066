package endgame

import "bitflip/internal/vector"

// Most nodes have only a few empty squares. There it is quicker to try each
// square than to generate and sort moves.

// quadrantH8 is the 4×4 quarter of the board that holds bit 0.
const quadrantH8 = 0x0f_0f_0f_0f

// quadrant returns the quarter of the board that holds a square.
func quadrant(square int) uint64 { return quadrantH8 << (square & (32 | 4)) }

// oddQuadrants returns the quarters with an odd number of empty squares. Whoever
// plays first in one tends to play last in it too, which is an advantage.
func oddQuadrants(empty uint64) uint64 {
	const firstSquares = 1<<36 | 1<<32 | 1<<4 | 1
	empty ^= empty >> 1
	empty ^= empty >> 2
	empty ^= empty >> 8
	empty ^= empty >> 16
	return (empty & firstSquares) * quadrantH8
}

// searchLast is search for a position with at most vector.MaxLast empty squares.
func (w *worker) searchLast(own, opp uint64, alpha, empties int) int {
	odd := oddQuadrants(^(own | opp))
	if !w.vectors || empties < vector.MinLast {
		return w.searchByParity(own, opp, alpha, empties, odd)
	}
	bound, nodes := vector.Last(own, opp, odd, alpha, w.prize)
	w.nodes += int64(nodes)
	return bound
}

// searchByParity tries the squares in odd quadrants first.
func (w *worker) searchByParity(own, opp uint64, alpha, empties int, odd uint64) int {
	w.nodes++
	if ceiling, low := stableCeiling(own, opp, alpha, empties); low {
		return ceiling
	}
	empty := ^(own | opp)
	bound := belowAll
	candidates := empty & around(opp)
	for group, later := candidates&odd, candidates&^odd; group|later != 0; group &= group - 1 {
		if group == 0 {
			group, later = later, 0
		}
		square, move := lowest(group), group&-group
		turned := flips(own, opp, square)
		if turned == 0 {
			continue
		}
		var value int
		if empties == 4 {
			value = -w.lastThree(opp^turned, own^turned^move, -alpha-1, odd^quadrant(square))
		} else {
			value = -w.searchByParity(opp^turned, own^turned^move, -alpha-1, empties-1, odd^quadrant(square))
		}
		if value > alpha {
			return value
		}
		bound = max(bound, value)
	}
	if bound != belowAll {
		return bound
	}
	if legalMoves(opp, own) == 0 {
		return w.margin(own, opp)
	}
	return -w.searchByParity(opp, own, -alpha-1, empties, odd)
}

func (w *worker) lastThree(own, opp uint64, alpha int, odd uint64) int {
	w.nodes++
	empty := ^(own | opp)
	a := lowest(empty & odd) // three squares always leave a quadrant odd
	empty &^= 1 << (a & 63)
	b, c := lowest(empty), lowest(empty&(empty-1))
	if bound := w.tryThree(own, opp, alpha, a, b, c); bound != belowAll {
		return bound
	}
	if bound := w.tryThree(opp, own, -alpha-1, a, b, c); bound != belowAll {
		return -bound
	}
	return w.margin(own, opp)
}

// tryThree returns belowAll if own has no move.
func (w *worker) tryThree(own, opp uint64, alpha, a, b, c int) int {
	bound := belowAll
	for range 3 {
		if lines.neighbours[a&63]&opp != 0 {
			if turned := flips(own, opp, a); turned != 0 {
				bound = max(bound, -w.lastTwo(opp^turned, own^turned^1<<(a&63), -alpha-1, b, c))
				if bound > alpha {
					break
				}
			}
		}
		a, b, c = b, c, a
	}
	return bound
}

func (w *worker) lastTwo(own, opp uint64, alpha, a, b int) int {
	w.nodes++
	if bound := w.tryTwo(own, opp, alpha, a, b); bound != belowAll {
		return bound
	}
	if bound := w.tryTwo(opp, own, -alpha-1, a, b); bound != belowAll {
		return -bound
	}
	return w.margin(own, opp)
}

// tryTwo returns belowAll if own has no move.
func (w *worker) tryTwo(own, opp uint64, alpha, a, b int) int {
	bound := belowAll
	if lines.neighbours[a&63]&opp != 0 {
		if turned := flips(own, opp, a); turned != 0 {
			bound = -w.lastOne(opp^turned, b)
			if bound > alpha {
				return bound
			}
		}
	}
	if lines.neighbours[b&63]&opp != 0 {
		if turned := flips(own, opp, b); turned != 0 {
			bound = max(bound, -w.lastOne(opp^turned, a))
		}
	}
	return bound
}

// lastOne returns the exact value. It needs only own, as the opponent has all the other discs.
func (w *worker) lastOne(own uint64, square int) int {
	w.nodes++
	margin := 2*count(own) - 63
	if turned := lastFlipCount(own, square); turned != 0 {
		return margin + 2*turned + 1
	}
	opp := ^own &^ (1 << (square & 63))
	if turned := lastFlipCount(opp, square); turned != 0 {
		return margin - 2*turned - 1
	}
	return w.margin(own, opp)
}
