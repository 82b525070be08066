package state

import (
	"context"
	"io"
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/report"
)

// View is one of the Solve tab's screens.
type View string

// The views.
const (
	TreeView   View = "tree"
	WholeView  View = "whole"
	MatchView  View = "match"
	SearchView View = "search"
)

// Views lists the views in order.
var Views = []View{TreeView, WholeView, MatchView, SearchView}

// Exploring is where the user is on the Solve tab.
type Exploring struct {
	View    View
	Opening othello.Position // where a new game starts
	Anchor  int              // how many of the game's moves lie before the drawn tree's root
	Method  solve.Method
}

// problem is a position under a rule of scoring.
type problem struct {
	position othello.Position
	scoring  solve.Scoring
}

type analysis struct {
	verdict  job[problem, solve.Verdict]
	tree     job[problem, solve.Tree]
	census   job[*solve.Tree, solve.Census]
	visits   job[problem, map[solve.Method]int]
	endgames endgames
	replay   job[searchQuestion, Replay]
}

func (s *Session) problem() problem { return problem{s.Game.Position(), s.Scoring} }

// Verdict returns what best play makes of the position, or nil while that is being worked out.
func (s *Session) Verdict() *solve.Verdict {
	if s.Size() == othello.Eight {
		return s.endgameVerdict()
	}
	q := s.problem()
	if tree := s.analysis.tree.known(problem{s.Game.start, s.Scoring}); tree != nil {
		return new(tree.Verdict(q.position))
	}
	return s.analysis.verdict.ask(s.background, q, func(context.Context) *solve.Verdict {
		return new(solve.NewSolver(q.scoring).Verdict(q.position))
	})
}

// Tree returns the whole game from the line's start, or nil while that is being worked out and on 8×8.
func (s *Session) Tree() *solve.Tree {
	if s.Size() == othello.Eight {
		return nil
	}
	q := problem{s.Game.start, s.Scoring}
	return s.analysis.tree.ask(s.background, q, func(context.Context) *solve.Tree { return solve.NewTree(q.position, q.scoring) })
}

// Census returns the Tree's, or nil while that is being worked out.
func (s *Session) Census() *solve.Census {
	tree := s.Tree()
	if tree == nil {
		return nil
	}
	return s.analysis.census.ask(s.background, tree, func(context.Context) *solve.Census { return tree.Census() })
}

// ShowsValues reports whether the board shows what each move is worth.
func (s *Session) ShowsValues() bool {
	return s.Screen() == SolveTab && (s.Size() == othello.Eight || (s.View != SearchView && (s.View != MatchView || s.Match.Revealed)))
}

// ShowsTree reports whether the Solve tab has a tree of values to show.
func (s *Session) ShowsTree() bool {
	return s.Verdict() != nil && (s.Size() == othello.Eight || (s.View == TreeView && s.Tree() != nil))
}

// Explore changes the Solve tab's view.
func (s *Session) Explore(view View) {
	s.View = view
	s.Show(SolveTab)
}

// SetOpening starts a new game from one of the two starts.
func (s *Session) SetOpening(start othello.Position) {
	s.Opening = start
	s.NewGame()
}

// Follow goes back to some of the game's moves and plays others from there. The drawn tree keeps its root.
func (s *Session) Follow(played int, moves ...othello.Move) {
	s.Game.follow(played, moves...)
	s.changedBelow(min(s.Anchor, played))
}

// Forward plays the game's next move, or at its end the best one.
func (s *Session) Forward() {
	played := s.Game.played
	if played < len(s.Game.moves) {
		s.Follow(played, s.Game.moves[played])
	} else if verdict := s.Verdict(); verdict != nil && len(verdict.Line) > 0 {
		s.Follow(played, verdict.Line[0])
	}
}

// SwapLastMove plays another move in place of the one that led here.
func (s *Session) SwapLastMove(move othello.Move) {
	s.Game.swapLast(move)
	s.changedBelow(min(s.Anchor, s.Game.played-1))
}

// changedBelow is changed for a move within the drawn tree, whose root only moves on past 8×8 positions that are not solved.
func (s *Session) changedBelow(anchor int) {
	s.changed()
	for ply := anchor; ply < s.Game.played && s.Size() == othello.Eight; ply++ {
		if s.Choices(s.Game.At(ply)) == nil {
			anchor = ply + 1
		}
	}
	s.Anchor = anchor
}

// Visit puts another game from the same start on the board, in a way that can be undone.
func (s *Session) Visit(moves []othello.Move) {
	s.Game.replace(s.Game.start, slices.Clone(moves))
	s.changed()
}

// StepLastMove goes to the Step tab for the flips of the move that led here.
func (s *Session) StepLastMove() {
	s.Show(StepTab)
	before, move := s.Game.At(s.Game.played-1), s.Game.LastMove()
	if s.explainMove(before, move, false); move != othello.Pass {
		s.Run.SeekStep(s.Run.Rays[0].Call.Caller.First)
	}
}

// Export saves the position's row, or with all the row of every position that can follow, for a spreadsheet.
func (s *Session) Export(all bool) {
	q := s.problem()
	s.save("bitflip.csv", func(w io.Writer) error {
		rows := report.NewCSV(w)
		for verdict := range report.Verdicts(q.position, q.scoring, all) {
			rows.Add(verdict)
		}
		return rows.Flush()
	})
}
