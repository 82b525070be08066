package game

import (
	"slices"

	"bitflip/othello"
	"bitflip/views/internal/rules"
)

// line is one game: a start, its moves, and how many of them are on the board.
type line struct {
	start   othello.Position
	moves   []othello.Move
	played  int
	loaded  int       // the moves that it came with; Undo takes these back in one
	record  string    // in GGF, kept once written, as each save looks at every line
	branch  bool      // it left the line before it, which Undo brings back
	players [2]string // as its file named them, Black first
	left    int       // the moves on the board when another line replaced it
}

// history is the line on the board, with those before and after it for Undo and Redo.
type history struct {
	line
	past, future []line
	referee      *rules.Referee // nil unless the game is a trial
	saved        []line         // the game of the other size that was saved, which Undo does not lead to
}

// mostLines bounds how many edits and loads can be undone.
const mostLines = 1000

// Start returns the position before the first move.
func (h *history) Start() othello.Position { return h.start }

// Moves returns the line's moves, those that were undone included.
func (h *history) Moves() []othello.Move { return h.moves }

// Players returns the names that the game came with, Black first. They are a user's text, and empty if unknown.
func (h *history) Players() [2]string { return h.players }

// Played returns how many moves are on the board.
func (h *history) Played() int { return h.played }

// At returns the position after some of the moves.
func (h *history) At(played int) othello.Position {
	p := h.start
	for _, move := range h.moves[:played] {
		p = h.after(p, move)
	}
	return p
}

func (h *history) after(p othello.Position, move othello.Move) othello.Position {
	if h.referee != nil {
		return h.referee.After(p, move)
	}
	return p.After(move)
}

// Position returns the position on the board.
func (h *history) Position() othello.Position { return h.At(h.played) }

// LastMove returns the move that led to the position, or Pass if none did.
func (h *history) LastMove() othello.Move {
	if h.played == 0 {
		return othello.Pass
	}
	return h.moves[h.played-1]
}

// follow goes back to some of the moves and plays others from there. If those leave the line, it is kept for Undo.
func (h *history) follow(played int, moves ...othello.Move) {
	path := slices.Concat(h.moves[:played], moves)
	switch {
	case startsWith(h.moves, path):
		h.played = len(path)
	case startsWith(path, h.moves):
		h.moves, h.played, h.future = path, len(path), nil
		h.record, h.players = "", [2]string{}
	default:
		h.replace(h.start, path)
		h.branch = true
	}
}

func startsWith(moves, first []othello.Move) bool {
	return len(first) <= len(moves) && slices.Equal(moves[:len(first)], first)
}

// swapLast plays another move in place of the last. Trying one after another
// leaves the line only once, and coming back to its own move rejoins it.
func (h *history) swapLast(move othello.Move) {
	ply := h.played - 1
	if h.branch && h.played == len(h.moves) && len(h.past) > 0 {
		parent := h.past[len(h.past)-1]
		if startsWith(parent.moves, h.moves[:ply]) {
			h.line, h.past, h.future = parent, h.past[:len(h.past)-1], nil
		}
	}
	h.follow(ply, move)
}

func (h *history) replace(start othello.Position, moves []othello.Move) {
	h.push(line{start: start, moves: moves, played: len(moves)})
}

func (h *history) push(next line) {
	h.left, next.loaded, next.branch = h.played, next.played, false
	h.past, h.future = append(h.past[max(len(h.past)-mostLines, 0):], h.line), nil
	h.line = next
}

// latest returns the line that was last on a board, or else its start.
func (h *history) latest(size othello.Size) *line {
	if h.start.Size == size {
		return &h.line
	}
	for _, lines := range [][]line{h.past, h.future, h.saved} {
		for i := range slices.Backward(lines) {
			if lines[i].start.Size == size {
				return &lines[i]
			}
		}
	}
	return &line{start: size.Start()}
}

// CanUndo reports whether there is a move, an edit or a load to take back.
func (h *history) CanUndo() bool { return h.played > 0 || len(h.past) > 0 }

// CanRedo reports whether anything that was undone can be done again.
func (h *history) CanRedo() bool { return h.played < len(h.moves) || len(h.future) > 0 }

func (h *history) undo() {
	if len(h.past) > 0 && (h.played == 0 || h.played == h.loaded || (h.branch && h.played < h.loaded)) {
		h.switchLine(&h.past, &h.future)
	} else if h.played > 0 {
		h.played--
	}
}

func (h *history) redo() {
	if len(h.future) > 0 && (h.played == h.left || h.played == len(h.moves)) {
		h.switchLine(&h.future, &h.past)
	} else if h.played < len(h.moves) {
		h.played++
	}
}

func (h *history) switchLine(from, to *[]line) {
	last := len(*from) - 1
	*to, h.line, *from = append(*to, h.line), (*from)[last], (*from)[:last]
}

// PositionOn returns the position that is on a board, or last was.
func (h *history) PositionOn(size othello.Size) othello.Position {
	return (&history{line: *h.latest(size), referee: h.referee}).Position()
}

// Size returns the board that is in use.
func (h *history) Size() othello.Size { return h.start.Size }
