package state

import (
	"slices"

	"bitflip/othello"
)

// line is one game: a start, its moves, and how many of them are on the board.
type line struct {
	start  othello.Position
	moves  []othello.Move
	played int
	loaded int    // the moves that it came with; Undo takes these back in one
	record string // in GGF, kept once written, as saving looks at every line after every gesture
	staged bool   // a lesson, Predict or a proof set it up, so the next such line may take its place
	branch bool   // it left the line before it, which Undo brings back
	left   int    // the moves on the board when another line replaced it
}

// Game is the line on the board, with those before and after it for Undo and Redo.
type Game struct {
	line
	past, future []line
	saved        []line // the game of the other size that was saved, which Undo does not lead to
}

// mostLines bounds how many edits and loads can be undone.
const mostLines = 1000

// Start returns the position before the first move.
func (g *Game) Start() othello.Position { return g.start }

// Moves returns the line's moves, those that were undone included.
func (g *Game) Moves() []othello.Move { return g.moves }

// Played returns how many moves are on the board.
func (g *Game) Played() int { return g.played }

// At returns the position after some of the moves.
func (g *Game) At(played int) othello.Position {
	p := g.start
	for _, move := range g.moves[:played] {
		p = p.After(move)
	}
	return p
}

// Position returns the position on the board.
func (g *Game) Position() othello.Position { return g.At(g.played) }

// LastMove returns the move that led to the position, or Pass if none did.
func (g *Game) LastMove() othello.Move {
	if g.played == 0 {
		return othello.Pass
	}
	return g.moves[g.played-1]
}

func (g *Game) play(move othello.Move) { g.follow(g.played, move) }

// follow goes back to some of the moves and plays others from there. If those leave the line, it is kept for Undo.
func (g *Game) follow(played int, moves ...othello.Move) {
	path := slices.Concat(g.moves[:played], moves)
	switch {
	case startsWith(g.moves, path):
		g.played = len(path)
	case startsWith(path, g.moves):
		g.moves, g.played, g.future = path, len(path), nil
		g.staged, g.record = false, ""
	default:
		g.replace(g.start, path)
		g.branch = true
	}
}

func startsWith(moves, first []othello.Move) bool {
	return len(first) <= len(moves) && slices.Equal(moves[:len(first)], first)
}

// swapLast plays another move in place of the last. Trying one after another
// leaves the line only once, and coming back to its own move rejoins it.
func (g *Game) swapLast(move othello.Move) {
	ply := g.played - 1
	if g.branch && g.played == len(g.moves) && len(g.past) > 0 {
		parent := g.past[len(g.past)-1]
		if startsWith(parent.moves, g.moves[:ply]) {
			g.line, g.past, g.future = parent, g.past[:len(g.past)-1], nil
		}
	}
	g.follow(ply, move)
}

func (g *Game) replace(start othello.Position, moves []othello.Move) {
	g.push(line{start: start, moves: moves, played: len(moves)})
}

// stage is replace for a game that is not the user's. Their own stays one Undo away.
func (g *Game) stage(start othello.Position, moves []othello.Move) {
	if g.staged && len(g.past) > 0 {
		g.switchLine(&g.past, &g.future)
	}
	g.replace(start, moves)
	g.staged = true
}

func (g *Game) push(next line) {
	g.left, next.loaded, next.branch = g.played, next.played, false
	g.past, g.future = append(g.past[max(len(g.past)-mostLines, 0):], g.line), nil
	g.line = next
}

// latest returns the line that was last on a board, or else its start.
func (g *Game) latest(size othello.Size) *line {
	if g.start.Size == size {
		return &g.line
	}
	for _, lines := range [][]line{g.past, g.future, g.saved} {
		for i := range slices.Backward(lines) {
			if lines[i].start.Size == size {
				return &lines[i]
			}
		}
	}
	return &line{start: size.Start()}
}

// positionOn returns the position that is on a board, or last was.
func (g *Game) positionOn(size othello.Size) othello.Position {
	return (&Game{line: *g.latest(size)}).Position()
}

// CanUndo reports whether there is a move, an edit or a load to take back.
func (g *Game) CanUndo() bool { return g.played > 0 || len(g.past) > 0 }

// CanRedo reports whether anything that was undone can be done again.
func (g *Game) CanRedo() bool { return g.played < len(g.moves) || len(g.future) > 0 }

func (g *Game) undo() {
	if len(g.past) > 0 && (g.played == 0 || g.played == g.loaded || (g.branch && g.played < g.loaded)) {
		g.switchLine(&g.past, &g.future)
	} else if g.played > 0 {
		g.played--
	}
}

func (g *Game) redo() {
	if len(g.future) > 0 && (g.played == g.left || g.played == len(g.moves)) {
		g.switchLine(&g.future, &g.past)
	} else if g.played < len(g.moves) {
		g.played++
	}
}

func (g *Game) switchLine(from, to *[]line) {
	last := len(*from) - 1
	*to, g.line, *from = append(*to, g.line), (*from)[last], (*from)[:last]
}
