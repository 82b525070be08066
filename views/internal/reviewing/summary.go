package reviewing

import (
	"bitflip/internal/review"
	"bitflip/othello/solve"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Summary is the graph of a game's value and the list of its mistakes. It is part of the review, and of Play.
type Summary struct {
	game     *game.Game
	name     string       // what the names of its regions start with
	onWhy    func(at int) // nil if a mistake has no Why button
	mistakes follower
}

// NewSummary returns the summary of a game that may still be going on.
func NewSummary(g *game.Game) *Summary { return &Summary{game: g, name: "summary"} }

// DrawFrom draws the graph over the mistakes, with the values of a tree that holds the game.
func (s *Summary) DrawFrom(f *ui.Frame, r paint.Rect, tree *solve.Tree) {
	known := review.FromTree(recordOf(s.game), tree)
	if mistakesOf(known) == nil {
		f.Callout(r.CutBottom(60, ui.Pad), words.Get("reviewing.flawless-so-far"), f.Input, ui.Body)
	} else {
		s.drawMistakes(f, r.CutBottom(r.H*0.45, ui.Pad), known)
	}
	toCome := known.End.Position.Empties()
	if known.End.Position.Over() {
		toCome = 0
	}
	s.drawGraph(f, r, known, plot{moves: len(known.Plies), toCome: toCome})
}

// choose goes to the position before a move, or to the nearest that there is.
func (s *Summary) choose(move int) { s.game.Jump(min(max(move, 0), len(s.game.Moves()))) }

// follower is a scroll position that brings the chosen row into view once, and then leaves the wheel alone.
type follower struct {
	offset   float64
	followed paint.Rect
}

// follow takes the chosen row's place within the content.
func (s *follower) follow(row paint.Rect, room float64) {
	if row != s.followed {
		s.offset = ui.Revealing(s.offset, row.Y, row.Bottom(), room)
		s.followed = row
	}
}
