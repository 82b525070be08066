package solved

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
)

// opponent is who plays the other colour.
type opponent uint8

const (
	nobody opponent = iota
	fallible
	perfect
)

// matchView is the play against an opponent, and the puzzle in hand.
type matchView struct {
	screen.Idle
	*analysis
	opponent opponent
	human    othello.Side
	revealed bool             // the values are shown
	puzzle   othello.Position // the zero position, which has no move, if there is none
	thinking time.Duration    // how long until the opponent moves
	onScreen bool
}

// thinkingTime lets the user see their own move before the reply.
const thinkingTime = 700 * time.Millisecond

func newMatchView(a *analysis) *matchView {
	t := &matchView{analysis: a}
	a.game.Watch(func(change game.Change) {
		t.promptOpponent()
		if change == game.Reviewed { // or else the opponent would leave the line that is being looked at
			t.thinking = 0
		}
	})
	return t
}

func (t *matchView) Update()      { t.updateCensus() }
func (t *matchView) Moving() bool { return t.thinking > 0 }

func (t *matchView) Enter() {
	t.onScreen = true
	t.promptOpponent()
}

func (t *matchView) Leave() { t.onScreen, t.thinking = false, 0 }

func (t *matchView) Board() screen.Board {
	c := t.game.Column()
	if t.revealed {
		c = t.valuedColumn()
	}
	c.OnMove, c.OnUndo = t.play, func() { t.game.UndoWhile(t.opponentIsToMove) }
	if t.thinking > 0 {
		c.Status = words.Get("match.thinking", words.Side(c.Turn))
	} else if t.puzzle == c.Position && !c.Over() {
		c.Status = words.Get("match.puzzle", words.Side(c.Turn))
	}
	return c
}

func (t *matchView) setMatch(against opponent, human othello.Side) {
	t.opponent, t.human, t.puzzle = against, human, othello.Position{}
	t.promptOpponent()
}

func (t *matchView) opponentIsToMove() bool {
	p := t.game.Position()
	inMatch := t.onScreen && t.opponent != nobody && !t.game.Editing() && p.Size == othello.Four
	return inMatch && p.Turn != t.human && !p.Over()
}

func (t *matchView) promptOpponent() {
	t.thinking = 0
	if t.opponentIsToMove() {
		t.thinking = thinkingTime
	}
}

// Tick has the opponent move once its time is up and the values are known.
func (t *matchView) Tick(dt time.Duration) {
	const slipsOneIn = 2
	if t.thinking == 0 {
		return
	}
	t.thinking = max(t.thinking-dt, 1)
	verdict := t.verdict()
	if t.thinking > 1 || verdict == nil {
		return
	}
	choices := slices.Clone(verdict.Choices)
	if t.opponent == perfect || t.env.Random.IntN(slipsOneIn) != 0 {
		choices = slices.DeleteFunc(choices, func(c solve.Choice) bool { return c.Value < verdict.Value })
	}
	t.game.Play(choices[t.env.Random.IntN(len(choices))].Move)
}

// play takes the user's move. In a puzzle only the right one is played.
func (t *matchView) play(move othello.Move) {
	_, err := t.game.Position().Play(move)
	if t.env.Refuse(err) || t.thinking > 0 {
		return
	}
	verdict := t.verdict()
	if t.game.Position() != t.puzzle || verdict == nil {
		t.game.Play(move)
		return
	}
	value := verdict.ValueOf(move)
	if value < verdict.Value {
		t.env.Warn(words.Get("match.wrong", words.Move(move), words.Signed(value)))
		return
	}
	t.puzzle = othello.Position{}
	t.game.Play(move)
	t.env.Say(words.Get("match.right", words.Move(move), words.Int(value)))
}

// nextPuzzle sets up a position in which only one of several moves wins.
func (t *matchView) nextPuzzle() {
	const leastMoves, mostDiscs = 3, 12
	census := t.census()
	if census == nil {
		return
	}
	puzzles := slices.DeleteFunc(slices.Clone(census.Answers[solve.OnlyOneWins]), func(n *solve.Node) bool {
		return bits.OnesCount64(n.Position.Legal()) < leastMoves || bits.OnesCount64(n.Position.Black|n.Position.White) > mostDiscs
	})
	if len(puzzles) == 0 {
		t.env.Warn(words.Get("match.no-puzzle"))
		return
	}
	puzzle := puzzles[t.env.Random.IntN(len(puzzles))]
	t.visit(puzzle.Route())
	t.setMatch(cmp.Or(t.opponent, perfect), puzzle.Position.Turn)
	t.puzzle, t.revealed = puzzle.Position, false
}

// mistake is a move that gave something away.
type mistake struct {
	Ply          int // the moves before it
	Side         othello.Side
	Move, Better othello.Move
	Cost         int
}

// review returns Black's margin with best play before each move of the line and after the last, and the mistakes.
func review(g *game.Game, tree *solve.Tree) (margins []int, mistakes []mistake) {
	p := g.Start()
	for ply, move := range g.Moves() {
		best := tree.Choices(p)[0]
		if cost := best.Value + tree.Node(p.After(move)).Value; cost > 0 {
			mistakes = append(mistakes, mistake{ply, p.Turn, move, best.Move, cost})
		}
		margins, p = append(margins, tree.Node(p).ForBlack()), p.After(move)
	}
	return append(margins, tree.Node(p).ForBlack()), mistakes
}
