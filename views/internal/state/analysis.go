package state

import "bitflip/othello/solve"

// Analysis is what the solver has found out about the position.
type Analysis struct {
	Verdict *solve.Verdict // nil while it is being worked out

	solver *solve.Solver // nil while a background job has it
	busy   bool
}

// analyse solves the position in the background, as an edited one can take longer than a frame.
func (s *Session) analyse() {
	a, p := &s.Analysis, s.Game.Position()
	if a.Verdict != nil && a.Verdict.Position == p {
		return
	}
	if a.Verdict = nil; a.busy {
		return
	}
	solver := a.solver
	a.solver, a.busy = nil, true
	s.background(func() func() {
		if solver == nil {
			solver = solve.NewSolver(solve.Winner)
		}
		verdict := solver.Verdict(p)
		return func() {
			a.Verdict, a.solver, a.busy = &verdict, solver, false
			s.analyse()
		}
	})
}
