package solved

import (
	"context"
	"sync/atomic"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/screen"
)

// quickEmpties is the most empty squares with which an 8×8 position is solved without being asked.
const quickEmpties = 16

// mostUnannounced is the most with which, once the user has asked for as many, the next ones of the game are solved too.
const mostUnannounced = 20

// endgames is what is known of 8×8 positions.
type endgames struct {
	known   map[problem]*solve.Verdict
	solving screen.Job[problem, []solve.Verdict]
	solver  atomic.Pointer[solve.Endgame] // the one at work
	granted int                           // the user has asked for a solve with this many empty squares
	refused problem                       // or has cancelled this one
}

// progress is how far an 8×8 position is from having a verdict.
type progress uint8

const (
	tooEarly progress = iota
	onRequest
	underWay
)

// progress says why an 8×8 position has no verdict, and how many nodes have been searched for it.
func (a *analysis) progress() (stage progress, nodes int64) {
	e, p := &a.endgames, a.game.Position()
	switch {
	case p.Over():
	case p.Empties() > solve.MaxEmpties:
		return tooEarly, 0
	case p.Empties() > max(quickEmpties, e.granted) || e.refused == a.problem():
		return onRequest, 0
	}
	if solver := e.solver.Load(); solver != nil {
		nodes = solver.Nodes()
	}
	return underWay, nodes
}

// requestSolve solves the position, and from now on those of this line that are no harder.
func (a *analysis) requestSolve() {
	a.endgames.granted, a.endgames.refused = a.game.Position().Empties(), problem{}
}

func (a *analysis) cancelSolve() {
	a.endgames.granted, a.endgames.refused = 0, a.problem()
	a.endgames.solving.Stop()
}

// updateEndgame starts the solve or takes up its result. Nothing stops it when another tab is shown.
func (a *analysis) updateEndgame() {
	const mostKnown = 5000
	e, q := &a.endgames, a.problem()
	stage, _ := a.progress()
	wanted := stage == underWay
	if e.known[q] != nil {
		q, wanted = a.unsolvedNearby()
	}
	if !wanted {
		e.solving.Stop()
		return
	}
	line := e.solving.Ask(a.env.Background, q, func(ctx context.Context) *[]solve.Verdict { return e.solveLine(ctx, q) })
	if line == nil {
		a.env.Pulse()
		return
	}
	if e.known == nil || len(e.known) > mostKnown {
		e.known, a.anchor = map[problem]*solve.Verdict{}, a.game.Played()
	}
	for i, verdict := range *line {
		e.known[problem{verdict.Position, q.scoring}] = &(*line)[i]
	}
	a.updateEndgame() // only work that is under way brings another frame
}

// unsolvedNearby returns a position of the game that the tree should show beside the one on the board: one that follows,
// or in a finished game one of its ending. They are solved with no sign of it, so none may take long.
func (a *analysis) unsolvedNearby() (q problem, missing bool) {
	first, reach := a.game.Played(), max(quickEmpties, min(a.endgames.granted, mostUnannounced))
	if a.game.Size() == othello.Four {
		return q, false
	} else if a.game.Position().Over() {
		first, reach = 0, quickEmpties
	}
	for played := len(a.game.Moves()); played >= first; played-- {
		q = problem{a.game.At(played), a.scoring}
		if a.endgames.known[q] == nil && q.position.Empties() <= reach {
			return q, true
		}
	}
	return q, false
}

// solveLine solves a position and each one on its best line, so that the tree can show their moves.
func (e *endgames) solveLine(ctx context.Context, q problem) *[]solve.Verdict {
	solver, err := solve.NewEndgame(q.position, q.scoring)
	if err != nil {
		panic(err) // progress has checked the limit
	}
	e.solver.Store(solver)
	defer e.solver.Store(nil)
	var line []solve.Verdict
	for p := q.position; ; {
		verdict, err := solver.Verdict(ctx, p)
		line = append(line, verdict)
		if err != nil || len(verdict.Line) == 0 {
			return &line
		}
		p = p.After(verdict.Line[0])
	}
}
