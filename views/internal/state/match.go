package state

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/words"
)

// Opponent is who plays the other colour.
type Opponent uint8

// The opponents.
const (
	Nobody Opponent = iota
	Fallible
	Perfect
)

// Match is the play against an opponent, and the puzzle in hand.
type Match struct {
	Opponent Opponent
	Human    othello.Side
	Revealed bool             // the values are shown
	Puzzle   othello.Position // the zero position, which has no move, if there is none

	thinking time.Duration // how long until the opponent moves
}

// thinkingTime lets the user see their own move before the reply.
const thinkingTime = 700 * time.Millisecond

// InMatch reports whether the view for playing is on screen.
func (s *Session) InMatch() bool {
	return s.Tab == SolveTab && s.View == MatchView && !s.Editing && s.Size() == othello.Four
}

// SetMatch chooses the opponent and the user's colour.
func (s *Session) SetMatch(opponent Opponent, human othello.Side) {
	s.Match.Opponent, s.Match.Human, s.Match.Puzzle = opponent, human, othello.Position{}
	s.promptOpponent()
}

func (s *Session) opponentIsToMove() bool {
	p := s.Game.Position()
	return s.InMatch() && s.Match.Opponent != Nobody && p.Turn != s.Match.Human && !p.Over()
}

func (s *Session) promptOpponent() {
	if s.Match.thinking = 0; s.opponentIsToMove() {
		s.Match.thinking = thinkingTime
	}
}

func (s *Session) tickOpponent(dt time.Duration) {
	if s.Match.thinking == 0 {
		return
	}
	s.Match.thinking = max(s.Match.thinking-dt, 1)
	if verdict := s.Verdict(); s.Match.thinking == 1 && verdict != nil {
		const slipsOneIn = 2
		choices := slices.Clone(verdict.Choices)
		if s.Match.Opponent == Perfect || s.random.IntN(slipsOneIn) != 0 {
			choices = slices.DeleteFunc(choices, func(c solve.Choice) bool { return c.Value < verdict.Value })
		}
		s.Match.thinking = 0
		s.Play(choices[s.random.IntN(len(choices))].Move)
	}
}

// NextPuzzle sets up a position in which only one of several moves wins.
func (s *Session) NextPuzzle() {
	const leastMoves, mostDiscs = 3, 12
	census := s.Census()
	if census == nil {
		return
	}
	puzzles := slices.DeleteFunc(slices.Clone(census.Answers[solve.OnlyOneWins]), func(n *solve.Node) bool {
		return bits.OnesCount64(n.Position.Legal()) < leastMoves || bits.OnesCount64(n.Position.Black|n.Position.White) > mostDiscs
	})
	if len(puzzles) == 0 {
		s.Notice = Notice{words.Get("match.no-puzzle"), true}
		return
	}
	puzzle := puzzles[s.random.IntN(len(puzzles))]
	s.Visit(puzzle.Route())
	s.Match = Match{Opponent: cmp.Or(s.Match.Opponent, Perfect), Human: puzzle.Position.Turn, Puzzle: puzzle.Position}
	s.promptOpponent()
}

// judge says what a legal move is worth in a puzzle, and whether it may be played.
func (s *Session) judge(move othello.Move) (verdict Notice, goesOn bool) {
	if !s.InMatch() {
		return Notice{}, true
	}
	if s.Match.thinking > 0 {
		return Notice{}, false
	}
	known := s.Verdict()
	if s.Game.Position() != s.Match.Puzzle || known == nil {
		return Notice{}, true
	}
	value := known.ValueOf(move)
	if value < known.Value {
		return Notice{words.Get("match.wrong", words.Move(move), words.Signed(value)), true}, false
	}
	s.Match.Puzzle = othello.Position{}
	return Notice{Text: words.Get("match.right", words.Move(move), words.Int(value))}, true
}

// Mistake is a move that gave something away.
type Mistake struct {
	Ply          int // the moves before it
	Side         othello.Side
	Move, Better othello.Move
	Cost         int
}

// Review returns Black's margin with best play before each move of the line and after the last, and the mistakes.
func (s *Session) Review(tree *solve.Tree) (margins []int, mistakes []Mistake) {
	p := s.Game.start
	for ply, move := range s.Game.moves {
		best := tree.Choices(p)[0]
		if cost := best.Value + tree.Node(p.After(move)).Value; cost > 0 {
			mistakes = append(mistakes, Mistake{ply, p.Turn, move, best.Move, cost})
		}
		margins, p = append(margins, tree.Node(p).ForBlack()), p.After(move)
	}
	return append(margins, tree.Node(p).ForBlack()), mistakes
}
