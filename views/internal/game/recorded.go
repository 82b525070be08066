package game

import (
	"slices"

	"bitflip/othello"
)

// recorded returns the moves of the game that was loaded or played out, also while a variation on it is on the board.
func (h *history) recorded() []othello.Move {
	trunk := h.line
	for i := len(h.past) - 1; trunk.branch && i >= 0; i-- {
		trunk = h.past[i]
	}
	switch {
	case trunk.start != h.start:
		return nil
	case (&history{line: trunk, referee: h.referee}).At(len(trunk.moves)).Over():
		return trunk.moves
	}
	return trunk.moves[:trunk.loaded]
}

// IsRecorded reports whether the game that was loaded or played out starts with some moves.
func (h *history) IsRecorded(moves []othello.Move) bool { return startsWith(h.recorded(), moves) }

// Rejoin is Follow, but where the moves lead back from a variation, the rest of the recorded game comes back too.
func (g *Game) Rejoin(played int, moves ...othello.Move) {
	path, recorded := slices.Concat(g.moves[:played], moves), g.recorded()
	if startsWith(recorded, path) && !startsWith(g.moves, recorded) {
		g.follow(0, recorded...)
	}
	g.Follow(0, path...)
}
