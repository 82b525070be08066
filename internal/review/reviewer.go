package review

import (
	"context"
	"sync/atomic"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
)

// Reviewer solves one game. It is safe for concurrent use.
type Reviewer struct {
	deepest int
	known   atomic.Pointer[Review]
	eight   atomic.Pointer[solve.Endgame] // made when first needed, as its table takes up to 128 MiB

	turn    chan struct{} // held while solving; unlike a mutex, the wait for it can be cancelled
	four    *solve.Solver
	threads int
}

// New returns a reviewer that has solved nothing yet. On 8×8 it goes back no further than deepest empty squares, or
// solve.MaxEmpties, and its table is sized for that.
func New(game notation.Game, scoring solve.Scoring, deepest int) *Reviewer {
	r := &Reviewer{deepest: min(deepest, solve.MaxEmpties), turn: make(chan struct{}, 1)}
	r.known.Store(new(Blank(game, scoring)))
	return r
}

// SetThreads says how many cores to search on, in place of all. Call it before Solve.
func (r *Reviewer) SetThreads(threads int) { r.threads = threads }

// Review returns what is known by now, without waiting for Solve.
func (r *Reviewer) Review() Review { return *r.known.Load() }

// Nodes returns how many 8×8 positions have been searched so far.
func (r *Reviewer) Nodes() int64 {
	solver := r.eight.Load()
	if solver == nil {
		return 0
	}
	return solver.Nodes()
}

// Solve works backward from where the last call stopped: through the whole of a 4×4 game, and on 8×8 through the
// positions with at most so many empty squares. It calls arrived after each one. The error is the context's.
func (r *Reviewer) Solve(ctx context.Context, empties int, arrived func(Review)) error {
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for ctx.Err() == nil {
		known := r.Review()
		at := known.next()
		if at < 0 || !within(known.At(at).Position, min(empties, r.deepest)) {
			return nil
		}
		verdict, err := r.verdict(ctx, known, known.At(at).Position)
		if err != nil {
			return err
		}
		more := known.with(at, verdict)
		r.known.Store(&more)
		arrived(more)
	}
	return ctx.Err()
}

func within(p othello.Position, empties int) bool {
	return p.Size == othello.Four || p.Empties() <= empties || p.Over()
}

func (r *Reviewer) verdict(ctx context.Context, known Review, p othello.Position) (solve.Verdict, error) {
	if p.Size == othello.Four {
		if r.four == nil {
			r.four = solve.NewSolver(known.Scoring)
		}
		return r.four.Verdict(p), nil
	}
	if r.eight.Load() == nil {
		solver, err := solve.NewEndgame(r.earliest(known), known.Scoring)
		if err != nil {
			return solve.Verdict{}, err
		}
		if r.threads > 0 {
			solver.SetThreads(r.threads)
		}
		r.eight.Store(solver)
	}
	return r.eight.Load().Best(ctx, p)
}

// earliest returns the deepest position that may be asked about.
func (r *Reviewer) earliest(known Review) othello.Position {
	for _, ply := range known.Plies {
		if within(ply.Position, r.deepest) {
			return ply.Position
		}
	}
	return known.End.Position
}
