// Package endgame solves 8×8 Othello endgames exactly.
//
// A position is two words with a1 as the top bit: own for the side to move
// and opp for the other. A value is own's final disc margin, with best play by both.
package endgame

import (
	"context"
	"sync/atomic"
)

// MaxEmpties is the most empty squares with which a solve is still practical.
const MaxEmpties = 26

// Every value lies strictly between these.
const (
	belowAll = -65
	aboveAll = 65
)

// nodesPerPoll is about a millisecond's work.
const nodesPerPoll = 1 << 14

// Solver finds values and remembers what it has proved, which makes later
// calls on related positions cheap. Only Nodes is safe for concurrent use.
type Solver struct {
	winnerTakesEmpties bool
	known              table
	children           [64][64]child // by empty squares: the moves being tried there

	nodes     int64
	published atomic.Int64 // nodes at the last poll; counting atomically would slow the search
	nextPoll  int64
	cancel    <-chan struct{}
	cancelled bool // values found from then on are meaningless and must not be stored
}

// New returns a solver whose table suits positions with so many empty squares, and takes under 100 MiB.
// Unless the winner takes them, the squares that are empty at the end go to nobody. A tie is always 0.
func New(winnerTakesEmpties bool, empties int) *Solver {
	buildLines()
	return &Solver{winnerTakesEmpties: winnerTakesEmpties, known: newTable(empties)}
}

// Nodes returns how many positions the solver has visited so far.
func (s *Solver) Nodes() int64 { return s.published.Load() }

// Best returns the value of a position and a best move, which is 0 for a pass or a finished game.
// The same series of calls always gives the same moves. If ctx ends first,
// Best returns its error, and the solver can be used again.
func (s *Solver) Best(ctx context.Context, own, opp uint64) (value int, move uint64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	s.cancel, s.cancelled = ctx.Done(), false
	switch {
	case legalMoves(own, opp) != 0:
		value, move = s.narrow(own, opp)
	case legalMoves(opp, own) != 0:
		value, _ = s.narrow(opp, own)
		value = -value
	default:
		value = s.margin(own, opp)
	}
	s.published.Store(s.nodes)
	if s.cancelled {
		return 0, 0, ctx.Err()
	}
	return value, move, nil
}

// narrow closes in on the value of a position that has a move by asking only
// whether it exceeds some number. Such searches cut off the most, and the table carries work between them.
func (s *Solver) narrow(own, opp uint64) (value int, move uint64) {
	moves, empties := legalMoves(own, opp), count(^(own | opp))
	lower, upper := belowAll, aboveAll
	guess := s.guess(own, opp, empties)
	for lower < upper && !s.cancelled {
		alpha := min(max(guess, lower+1), upper) - 1
		bound, square := s.searchMoves(own, opp, moves, alpha, empties)
		if bound > alpha {
			lower, move = bound, 1<<square
		} else {
			upper = bound
		}
		guess = bound
	}
	return lower, move
}

// poll now and then publishes progress and looks for cancellation.
func (s *Solver) poll() {
	if s.nodes < s.nextPoll {
		return
	}
	s.published.Store(s.nodes)
	s.nextPoll = s.nodes + nodesPerPoll
	select {
	case <-s.cancel:
		s.cancelled = true
	default:
	}
}

// margin scores a finished game.
func (s *Solver) margin(own, opp uint64) int {
	margin := count(own) - count(opp)
	if !s.winnerTakesEmpties || margin == 0 {
		return margin
	}
	empties := count(^(own | opp))
	if margin > 0 {
		return margin + empties
	}
	return margin - empties
}
