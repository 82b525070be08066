// Package game is a game of Othello with its history, and the left column that shows it.
package game

import (
	"math/rand/v2"
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
)

// Game is the user's game, or one that a screen has made for itself.
type Game struct {
	history
	env      screen.Env
	opening  othello.Position // where a new 4×4 game starts
	editing  bool
	fixed    *Caption // nil if the user may change the game
	anchored bool     // its start can be neither edited nor swapped for the other size
	loader   *Loader  // nil if nothing can be pasted into it
	watchers []func(Change)

	// OpenRules leads to Your rules. The column offers that unless it is nil.
	OpenRules func()
	// OpenReview leads to the review. The column offers that at the end of a game, unless it is nil.
	OpenReview func()

	trial  *Game        // nil unless a learner's rules are set
	shown  bool         // of a trial: it is on screen
	uncut  *line        // of a trial: its line before the rules last changed, so that a passing slip in the code loses no moves
	failed othello.Move // of a trial: the move whose flips have just ended in a fault, or Pass

	turning   uint64  // the discs that the last move is turning
	turnPhase float64 // how far they are
	moveList  moveList
}

// Caption is what the column says of a game that the user cannot change. An empty title names the side to move.
type Caption struct{ Title, Status string }

// Change is what has happened to a game.
type Change uint8

// The changes.
const (
	Replaced Change = iota // in any way but the following
	Played                 // one move was made on the board
	Reviewed               // it went back to within its line, so that the next move is the line's own
)

// New returns a game to be played on.
func New(env screen.Env, record notation.Game) *Game {
	first := line{start: record.Start, moves: record.Moves, played: len(record.Moves)}
	return &Game{env: env, history: history{line: first}, opening: othello.Start()}
}

// Fixed returns a game to be looked at.
func Fixed(env screen.Env, record notation.Game, caption Caption) *Game {
	g := New(env, record)
	g.fixed = &caption
	return g
}

// From returns a game to be played from one position alone.
func From(env screen.Env, start othello.Position) *Game {
	g := New(env, notation.Game{Start: start})
	g.anchored = true
	return g
}

// Watch has each change reported.
func (g *Game) Watch(watcher func(Change)) { g.watchers = append(g.watchers, watcher) }

func (g *Game) changed(change Change) {
	g.turning, g.failed, g.uncut = 0, othello.Pass, nil
	g.env.Hush()
	g.env.Changed()
	for _, watcher := range g.watchers {
		watcher(change)
	}
}

// Play makes a move, or says why it is not legal. It reports whether it was.
func (g *Game) Play(move othello.Move) bool {
	before := g.Position()
	if !g.allows(move) {
		return false
	}
	g.follow(g.played, move)
	g.changed(Played)
	g.turnFrom(before)
	if move == othello.Pass {
		g.env.Say(words.Get("status.passed", words.Side(before.Turn), words.Side(before.Turn.Other())))
	}
	return true
}

// turnFrom starts the turning of the discs that have changed colour since a position.
func (g *Game) turnFrom(before othello.Position) {
	after := g.Position()
	g.turning, g.turnPhase = before.Black&after.White|before.White&after.Black, 0
}

func (g *Game) allows(move othello.Move) bool {
	if g.IsTrial() {
		return g.tryMove(move)
	}
	_, err := g.Position().Play(move)
	return !g.env.Refuse(err)
}

// Follow goes back to some of the moves, and plays others from there.
func (g *Game) Follow(played int, moves ...othello.Move) {
	g.follow(played, moves...)
	g.changed(Replaced)
}

// SwapLastMove plays another move in place of the one that led here.
func (g *Game) SwapLastMove(move othello.Move) {
	g.swapLast(move)
	g.changed(Replaced)
}

// Load puts another game on the board, in a way that can be undone.
func (g *Game) Load(record notation.Game) {
	g.replace(record.Start, slices.Clone(record.Moves))
	g.changed(Replaced)
}

// Jump goes to the position after some of the line's moves.
func (g *Game) Jump(played int) {
	g.played = played
	if played < len(g.moves) {
		g.changed(Reviewed)
	} else {
		g.changed(Replaced)
	}
}

// Undo takes back a move, an edit or a load.
func (g *Game) Undo() { g.UndoWhile(func() bool { return false }) }

// UndoWhile is Undo, and goes on taking back single moves for as long as again holds.
func (g *Game) UndoWhile(again func() bool) {
	g.undo()
	for again() && g.played > 0 && (g.played != g.loaded || g.branch) {
		g.undo()
	}
	if len(g.future) > 0 && g.played < len(g.moves) { // a line that was left has come back
		g.changed(Reviewed)
	} else {
		g.changed(Replaced)
	}
}

// Redo reverses Undo.
func (g *Game) Redo() {
	g.redo()
	g.changed(Replaced)
}

// Restart goes back to the start.
func (g *Game) Restart() {
	g.editing = false
	if g.Size() == othello.Four {
		g.setPosition(g.opening)
	} else {
		g.setPosition(g.Size().Start())
	}
}

// SetOpening restarts from one of the two 4×4 starts.
func (g *Game) SetOpening(start othello.Position) {
	g.opening = start
	g.Restart()
}

// SetSize changes the board, and brings back the game that was last on it.
func (g *Game) SetSize(size othello.Size) {
	if size != g.Size() {
		g.push(*g.latest(size))
		g.changed(Replaced)
	}
}

// Random plays from start until some squares are left empty, and there is a move to make.
func Random(random *rand.Rand, start othello.Position, empties int) notation.Game {
	var moves []othello.Move
	for p := start; p.Empties() > empties || p.Legal() == 0; p = p.After(moves[len(moves)-1]) {
		if p.Over() {
			p, moves = start, nil
		}
		moves = append(moves, p.Moves()[random.IntN(len(p.Moves()))])
	}
	return notation.Game{Start: start, Moves: moves}
}

// Example returns an 8×8 game that has been played at random down to some empty squares, the same each time.
func Example(empties int) notation.Game {
	return Random(rand.New(rand.NewPCG(uint64(empties), 1)), othello.Eight.Start(), empties)
}
