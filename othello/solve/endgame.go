package solve

import (
	"context"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/internal/endgame"
)

// MaxEmpties is the most empty squares with which an 8×8 position is solved.
const MaxEmpties = endgame.MaxEmpties

// TooEarlyError is an 8×8 position with too many empty squares to solve.
type TooEarlyError struct{ Empties int }

func (e *TooEarlyError) Error() string { return "too many empty squares" }

// Endgame solves an 8×8 position, and those that follow from it. Only Nodes is safe for concurrent use.
type Endgame struct {
	solver  *endgame.Solver
	scoring Scoring
}

// NewEndgame returns a solver with room for p. The error is a *TooEarlyError.
func NewEndgame(p othello.Position, scoring Scoring) (*Endgame, error) {
	if p.Empties() > MaxEmpties && !p.Over() {
		return nil, &TooEarlyError{p.Empties()}
	}
	return &Endgame{endgame.New(scoring == Winner, min(p.Empties(), MaxEmpties)), scoring}, nil
}

// UsualWait returns about how long Best takes on this machine for a position with so many empty squares.
// A particular one can be several times quicker or slower.
func UsualWait(empties int) time.Duration { return endgame.UsualWait(empties) }

// SetThreads says how many cores to search on, in place of all.
func (e *Endgame) SetThreads(threads int) { e.solver.Threads = threads }

// Nodes returns how many positions have been searched so far.
func (e *Endgame) Nodes() int64 { return e.solver.Nodes() }

// Best is Verdict without the Choices, which is quicker.
func (e *Endgame) Best(ctx context.Context, p othello.Position) (Verdict, error) {
	v := Verdict{Position: p, Scoring: e.scoring}
	for v.End = p; ; {
		own, opp := v.End.Words()
		value, bit, err := e.solver.Best(ctx, own, opp)
		if v.Line == nil {
			v.Value = value
		}
		if err != nil || v.End.Over() {
			return v, err
		}
		move := p.Size.First(bit)
		v.Line, v.End = append(v.Line, move), v.End.After(move)
	}
}

// Verdict solves p and each of its moves. The error is the context's.
func (e *Endgame) Verdict(ctx context.Context, p othello.Position) (Verdict, error) {
	v, err := e.Best(ctx, p)
	v.Choices = choices(p, func(child othello.Position) (value int) {
		if err == nil {
			own, opp := child.Words()
			value, _, err = e.solver.Best(ctx, own, opp)
		}
		return value
	})
	if at := slices.IndexFunc(v.Choices, func(c Choice) bool { return v.Line != nil && c.Move == v.Line[0] }); at > 0 {
		first := v.Choices[at] // of equal moves, the line's own comes first
		v.Choices = slices.Insert(slices.Delete(v.Choices, at, at+1), 0, first)
	}
	return v, err
}
