package player

import (
	"math/bits"

	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const captionHeight = 22

func (v *View) drawMoves(f *ui.Frame, r paint.Rect, s *story) {
	const usualLength = 15 // there is always room for it, so that the boards keep their size from one game to the next
	places := len(s.Moves)
	if s.isWhole() {
		places = max(places, usualLength)
	}
	const fewestColumns, largest = 1, 120
	columns, side := bitview.BoardGrid(r, places, fewestColumns, captionHeight, largest)
	if !s.isWhole() { // a short way is not spread out
		r.W = min(r.W, float64(columns)*(side+ui.Margin))
	}
	height := side + captionHeight + ui.Gap
	for ply := range s.Moves {
		cell := r.Column(ply%columns, columns, 0)
		cell.Y, cell.H = r.Y+height*float64(ply/columns), height
		board := paint.Rect{X: cell.Centre().X - side/2, Y: cell.Y + ui.Tight, W: side, H: side}
		caption := s.caption(ply)
		style := f.Mono(min(ui.Small, max(cell.W/5.5, ui.Tiny))).In(f.Muted)
		ring := f.Accent
		if s.isMarked(ply) {
			style, ring = f.MonoBold(style.Size).In(f.Loss.Ink), f.Loss
		}
		bitview.Position(f, board, s.Positions[ply+1], s.Moves[ply])
		switch {
		case ply == s.ply:
			f.Outline(board.Inset(-ui.Tight, -ui.Tight), side/16+ui.Tight, 2, ring.Ink)
		case f.Pointing(cell):
			f.Outline(board.Inset(-ui.Tight, -ui.Tight), side/16+ui.Tight, 1, f.Muted)
		}
		under := board.At(0.5, 1).Add(0, captionHeight/2+ui.Hair)
		f.Label(under.Box(cell.W+ui.Gap, captionHeight), caption, style.Centred())
		f.Add(ui.Region{ID: ui.ID{Name: "worst", Index: ply}, Rect: cell, TabStop: true, Click: func() { v.seek(ply) }})
	}
}

// isMarked reports whether a ply is where the player first goes wrong.
func (s *story) isMarked(ply int) bool {
	if !s.isWhole() {
		return ply == len(s.Moves)-1
	}
	return s.Mistake != nil && s.Mistake.Ply == ply
}

func (s *story) caption(ply int) string {
	number := words.MoveNumber(s.Moves[:ply])
	switch {
	case !s.isMarked(ply) && s.Moves[ply] == othello.Pass:
		return words.Move(othello.Pass)
	case !s.isMarked(ply):
		return words.Get("player.ply", number, words.Move(s.Moves[ply]))
	case s.failure == nil:
		return words.Get("player.ply-mistake", number, words.Move(s.Moves[ply]))
	case s.failure.Fault == nil && bits.OnesCount64(s.failure.Word) == 1 && s.failure.Word <= othello.Four.All():
		return words.Get("player.ply-mistake", number, words.Move(othello.Four.First(s.failure.Word)))
	}
	return words.Get("player.ply-failed", number)
}
