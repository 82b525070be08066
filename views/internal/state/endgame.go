package state

import (
	"context"
	"math/rand/v2"
	"sync/atomic"

	"bitflip/othello"
	"bitflip/othello/solve"
)

// QuickEmpties is the most empty squares with which an 8×8 position is solved without being asked.
const QuickEmpties = 16

// endgames is what is known of 8×8 positions.
type endgames struct {
	known   map[problem]*solve.Verdict
	solving job[problem, []solve.Verdict]
	solver  atomic.Pointer[solve.Endgame] // the one at work
	granted int                           // the user has asked for a solve with this many empty squares
	refused problem                       // or has cancelled this one
}

// Solving is how far an 8×8 position is from having a verdict.
type Solving uint8

// The states without a verdict.
const (
	TooEarly Solving = iota
	OnRequest
	UnderWay
)

// Solving says why an 8×8 position has no verdict, and how many nodes have been searched for it.
func (s *Session) Solving() (state Solving, nodes int64) {
	e, empties := &s.analysis.endgames, s.Game.Position().Empties()
	switch {
	case s.Game.Position().Over():
	case empties > solve.MaxEmpties:
		return TooEarly, 0
	case empties > max(QuickEmpties, e.granted) || e.refused == s.problem():
		return OnRequest, 0
	}
	if solver := e.solver.Load(); solver != nil {
		nodes = solver.Nodes()
	}
	return UnderWay, nodes
}

// RequestSolve solves the position, and from now on those of this line that are no harder.
func (s *Session) RequestSolve() {
	s.analysis.endgames.granted, s.analysis.endgames.refused = s.Game.Position().Empties(), problem{}
}

// CancelSolve stops solving the position.
func (s *Session) CancelSolve() {
	s.analysis.endgames.granted, s.analysis.endgames.refused = 0, s.problem()
	s.analysis.endgames.solving.stop()
}

func (s *Session) endgameVerdict() *solve.Verdict {
	const mostKnown = 5000
	e, q := &s.analysis.endgames, s.problem()
	if state, _ := s.Solving(); e.known[q] != nil || state != UnderWay {
		e.solving.stop()
		return e.known[q]
	}
	line := e.solving.ask(s.background, q, func(ctx context.Context) *[]solve.Verdict { return e.solveLine(ctx, q) })
	if line == nil {
		s.pulse()
		return nil
	}
	if e.known == nil || len(e.known) > mostKnown {
		e.known, s.Anchor = map[problem]*solve.Verdict{}, s.Game.played
	}
	for i, verdict := range *line {
		e.known[problem{verdict.Position, q.scoring}] = &(*line)[i]
	}
	return e.known[q]
}

// solveLine solves a position and each one on its best line, so that the tree can show their moves.
func (e *endgames) solveLine(ctx context.Context, q problem) *[]solve.Verdict {
	solver, _ := solve.NewEndgame(q.position, q.scoring) // Solving has checked the limit
	e.solver.Store(solver)
	defer e.solver.Store(nil)
	var line []solve.Verdict
	for p := q.position; ; {
		verdict, err := solver.Verdict(ctx, p)
		if line = append(line, verdict); err != nil || len(verdict.Line) == 0 {
			return &line
		}
		p = p.After(verdict.Line[0])
	}
}

// Choices returns a position's moves with their values, best first, or nil if they are not known.
func (s *Session) Choices(p othello.Position) []solve.Choice {
	if verdict := s.analysis.endgames.known[problem{p, s.Scoring}]; verdict != nil {
		return verdict.Choices
	} else if tree := s.Tree(); tree != nil {
		return tree.Choices(p)
	}
	return nil
}

// LoadEndgame sets up an 8×8 game that has been played at random down to some empty squares, the same each time.
func (s *Session) LoadEndgame(empties int) {
	start := othello.Eight.Start()
	s.Game.replace(start, randomGame(rand.New(rand.NewPCG(uint64(empties), 1)), start, empties))
	s.changed()
}

// randomGame plays from start until some squares are left empty, and there is a move to make.
func randomGame(random *rand.Rand, start othello.Position, empties int) (moves []othello.Move) {
	for p := start; p.Empties() > empties || p.Legal() == 0; p = p.After(moves[len(moves)-1]) {
		if p.Over() {
			p, moves = start, nil
		}
		moves = append(moves, p.Moves()[random.IntN(len(p.Moves()))])
	}
	return moves
}
