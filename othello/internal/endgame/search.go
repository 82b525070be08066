package endgame

// Every search asks whether a position's value exceeds alpha, and returns a
// bound: above alpha the value is at least that, and otherwise at most that.

// With fewer empty squares than these, a technique costs more than it saves.
const (
	minSortedEmpties      = 7 // sorting and the table
	minChildLookUpEmpties = 9
	minEstimatedEmpties   = 13
)

func (s *Solver) search(own, opp uint64, alpha, empties int) int {
	if empties < minSortedEmpties {
		return s.searchByParity(own, opp, alpha, empties, oddQuadrants(^(own | opp)))
	}
	s.nodes++
	if ceiling, low := stableCeiling(own, opp, alpha, empties); low {
		return ceiling
	}
	moves := legalMoves(own, opp)
	if moves == 0 {
		if legalMoves(opp, own) == 0 {
			return s.margin(own, opp)
		}
		return -s.search(opp, own, -alpha-1, empties)
	}
	bound, _ := s.searchMoves(own, opp, moves, alpha, empties)
	return bound
}

// searchMoves searches with the table. If the bound exceeds alpha, a move on square reaches it.
func (s *Solver) searchMoves(own, opp, moves uint64, alpha, empties int) (bound, square int) {
	known := s.known.find(own, opp)
	if int(known.lower) > alpha {
		return int(known.lower), int(known.square)
	}
	if int(known.upper) <= alpha {
		return int(known.upper), noSquare
	}
	s.poll()
	// The move that was good enough before may be so again, and then nothing needs sorting.
	bound, square = belowAll, int(known.square)
	if square != noSquare {
		moves &^= 1 << square
		turned := flips(own, opp, square)
		bound = -s.search(opp^turned, own^turned^1<<square, -alpha-1, empties-1)
	}
	if bound <= alpha && moves != 0 {
		var rest int
		rest, square = s.searchSorted(own, opp, moves, alpha, empties)
		bound = max(bound, rest)
	}
	if s.cancelled {
		return bound, square
	}
	known.empties = uint8(empties)
	if bound > alpha {
		known.lower, known.square = int8(bound), uint8(square)
	} else {
		known.upper = int8(bound)
	}
	s.known.store(known)
	return bound, square
}

// searchSorted tries moves, the cheapest first, until one exceeds alpha.
func (s *Solver) searchSorted(own, opp, moves uint64, alpha, empties int) (bound, square int) {
	list := s.listMoves(own, opp, moves, empties)
	if empties >= minChildLookUpEmpties {
		// A move that is already proved good enough settles the question without a search.
		for _, c := range list {
			if bound := -int(s.known.find(c.own, c.opp).upper); bound > alpha {
				return bound, c.square
			}
		}
	}
	if empties >= minEstimatedEmpties && len(list) > 1 {
		s.addEstimates(list, alpha, empties)
	}
	bound = belowAll
	for ; len(list) > 0 && bound <= alpha && !s.cancelled; list = list[1:] {
		c := bringCheapestFirst(list)
		bound, square = max(bound, -s.search(c.own, c.opp, -alpha-1, empties-1)), c.square
	}
	return bound, square
}
