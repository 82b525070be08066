// Package solve analyses 4×4 Othello completely. Endgame alone is for 8×8.
//
// A value is the final disc margin for the side to move, with best play by both.
package solve

import (
	"math/bits"

	"bitflip/othello"
)

// Scoring says who gets the squares that are empty at the end.
type Scoring uint8

// The two rules of scoring.
const (
	Winner Scoring = iota // the winner does, as in tournaments; a tie stays 0
	Discs                 // nobody does
)

// String returns "winner" or "discs".
func (s Scoring) String() string {
	if s == Winner {
		return "winner"
	}
	return "discs"
}

// margin scores a finished game for the side that holds own.
func (s Scoring) margin(own, opp uint16) int {
	margin := bits.OnesCount16(own) - bits.OnesCount16(opp)
	if s == Discs || margin == 0 {
		return margin
	}
	empty := bits.OnesCount16(^(own | opp))
	if margin > 0 {
		return margin + empty
	}
	return margin - empty
}

// belowAll is less than any value.
const belowAll = -17

// Solver finds values and remembers them. It cuts nothing off, so one
// call values every position reachable from the one asked about. It is not
// safe for concurrent use.
type Solver struct {
	scoring Scoring
	known   table
}

// NewSolver returns a solver that knows nothing yet.
func NewSolver(scoring Scoring) *Solver {
	return &Solver{scoring: scoring, known: newTable()}
}

// Value returns the value of p.
func (s *Solver) Value(p othello.Position) int { return s.search(words(p)) }

func words(p othello.Position) (own, opp uint16) {
	mover, other := p.Words()
	return uint16(mover), uint16(other)
}

func (s *Solver) search(own, opp uint16) int {
	// With two squares left or fewer, working a value out is quicker than looking it up.
	empty := ^(own | opp)
	if first := empty & -empty; first == empty {
		return s.lastSquare(own, opp, empty)
	} else if second := empty ^ first; second&(second-1) == 0 {
		return s.lastTwo(own, opp, first, second)
	}
	key := s.known.key(own, opp)
	if value, found := s.known.get(key); found {
		return value
	}
	best := belowAll
	moves := othello.LegalMoves(own, opp)
	if moves == 0 {
		if othello.LegalMoves(opp, own) == 0 {
			best = s.scoring.margin(own, opp)
		} else {
			best = -s.search(opp, own)
		}
	}
	for ; moves != 0; moves &= moves - 1 {
		move := moves & -moves
		flips := othello.Flips(own, opp, move)
		best = max(best, -s.search(opp^flips, own^flips^move))
	}
	s.known.put(key, best)
	return best
}

func (s *Solver) lastTwo(own, opp, first, second uint16) int {
	if best := s.bestOfTwo(own, opp, first, second); best != belowAll {
		return best
	}
	if best := s.bestOfTwo(opp, own, first, second); best != belowAll {
		return -best
	}
	return s.scoring.margin(own, opp)
}

// bestOfTwo returns belowAll if own can play neither square.
func (s *Solver) bestOfTwo(own, opp, first, second uint16) int {
	best := belowAll
	if flips := othello.Flips(own, opp, first); flips != 0 {
		best = -s.lastSquare(opp^flips, own^flips^first, second)
	}
	if flips := othello.Flips(own, opp, second); flips != 0 {
		best = max(best, -s.lastSquare(opp^flips, own^flips^second, first))
	}
	return best
}

// lastSquare is search with at most one square empty.
func (s *Solver) lastSquare(own, opp, empty uint16) int {
	if flips := othello.Flips(own, opp, empty); flips != 0 {
		return 2*bits.OnesCount16(own|flips|empty) - 16
	}
	if flips := othello.Flips(opp, own, empty); flips != 0 {
		return 2*bits.OnesCount16(own^flips) - 16
	}
	return s.scoring.margin(own, opp)
}
