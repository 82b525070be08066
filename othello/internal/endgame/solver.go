// Package endgame solves 8×8 Othello endgames exactly.
//
// A position is two words with a1 as the top bit: own for the side to move
// and opp for the other. A value is own's final disc margin, with best play by both.
package endgame

import (
	"context"
	"runtime"
	"sync/atomic"

	"bitflip/internal/vector"
)

// MaxEmpties is the most empty squares with which a solve is still practical.
const MaxEmpties = 30

// Every value lies strictly between these.
const (
	belowAll = -65
	aboveAll = 65
)

// Solver finds values and remembers what it has proved, which makes later
// calls on related positions cheap. Only Nodes is safe for concurrent use.
type Solver struct {
	// Threads is how many workers search a deep position: at first, one for each core.
	Threads int

	prize   int  // what a square left empty is worth to the winner
	vectors bool // whether the assembly is in use
	known   table
	workers []*worker
	nodes   atomic.Int64
}

// New returns a solver whose table suits positions with so many empty squares, and takes at most 128 MiB.
// Unless the winner takes them, the squares that are empty at the end go to nobody. A tie is always 0.
func New(winnerTakesEmpties bool, empties int) *Solver {
	buildLines()
	buildPatterns()
	s := &Solver{Threads: runtime.GOMAXPROCS(0), vectors: vector.Available(), known: newTable(empties)}
	if winnerTakesEmpties {
		s.prize = 1
	}
	return s
}

// Nodes returns how many positions the solver has visited so far.
func (s *Solver) Nodes() int64 { return s.nodes.Load() }

// Best returns the value of a position and a best move, which is 0 for a pass or a finished game.
// The move depends on the position alone. If ctx ends first, Best returns its error, and the solver can be used again.
func (s *Solver) Best(ctx context.Context, own, opp uint64) (value int, move uint64, err error) {
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	s.withTeam(ctx, count(^(own | opp)), func(w *worker) {
		switch {
		case legalMoves(own, opp) != 0:
			value, move = w.narrow(own, opp)
		case legalMoves(opp, own) != 0:
			value, _ = w.narrow(opp, own)
			value = -value
		default:
			value = w.margin(own, opp)
		}
	})
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	return value, move, nil
}

// narrow closes in on the value of a position that has a move by asking only
// whether it exceeds some number. Such searches cut off the most, and the table carries work between them.
//
// The moves are asked in turn, in an order that nothing in the table affects. So the first that reaches the value is
// returned, however the workers have raced.
func (w *worker) narrow(own, opp uint64) (value int, move uint64) {
	empties := count(^(own | opp))
	list, guess := w.rootMoves(own, opp, empties)
	if known := w.known.find(own, opp); known.lower == known.upper {
		guess = int(known.lower)
	}
	lower, upper := belowAll, aboveAll
	for lower < upper && !w.stopped() {
		alpha := min(max(guess, lower+1), upper) - 1
		bound, tried := belowAll, 0
		for ; tried < len(list) && bound <= alpha; tried++ {
			bound = max(bound, -w.search(&list[tried], -alpha-1, empties-1))
		}
		if bound > alpha {
			list = list[tried-1:] // the others are worse
			lower, move = bound, 1<<list[0].Square
		} else {
			upper = bound
		}
		guess = bound
	}
	if !w.stopped() {
		w.known.store(own, opp, knowledge{int8(lower), int8(lower), uint8(lowest(move)), uint8(empties)})
	}
	return lower, move
}

// margin scores a finished game.
func (s *Solver) margin(own, opp uint64) int {
	margin, prize := count(own)-count(opp), s.prize*count(^(own|opp))
	switch {
	case margin > 0:
		return margin + prize
	case margin < 0:
		return margin - prize
	}
	return 0
}
