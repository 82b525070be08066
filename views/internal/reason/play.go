package reason

import (
	"go/ast"
	"slices"

	"bitflip/othello"
	"bitflip/views/internal/rays"
)

// Play is how a right answer comes about.
type Play struct {
	Trips []Trip
	Rays  []rays.Ray   // that capture
	Move  othello.Move // that is played, or Pass
	Mover othello.Side
}

// Trip is the way of a 1 from a row to a bit of the answer.
type Trip struct {
	From Cell
	To   int
}

// Play works out what there is to see once the question is answered.
func (q Question) Play() (play Play) {
	answer := q.parsed()
	if call, isCall := answer.(*ast.CallExpr); isCall {
		play = q.captured(call)
	}
	for bit := range q.Answer.Type.Width {
		if q.Answer.Bits>>bit&1 == 0 {
			continue
		}
		for _, source := range q.sources(answer, bit) {
			if q.Rows[source.Row].Value.Bits>>source.Bit&1 != 0 && !q.countsFields() {
				play.Trips = append(play.Trips, Trip{source, bit})
			}
		}
	}
	return play
}

// captured returns the rays of the move that a call plays, or of all the moves that it finds.
func (q Question) captured(call *ast.CallExpr) (play Play) {
	if position, move := q.played(call); move != othello.Pass {
		return Playing(position, move)
	}
	if position, isMoves := q.mover(call, "LegalMoves"); isMoves {
		for move := range position.Size.Squares(position.Legal()) {
			play.Rays = append(play.Rays, Playing(position, move).Rays...)
		}
	}
	return play
}

// Playing returns the play of a move.
func Playing(position othello.Position, move othello.Move) Play {
	if move == othello.Pass {
		return Play{}
	}
	closed := slices.DeleteFunc(rays.From(position, move), func(ray rays.Ray) bool { return !captures(ray) })
	return Play{Rays: closed, Move: move, Mover: position.Turn}
}

// Flips returns the discs that turn.
func (p Play) Flips() (flips uint64) {
	for _, ray := range p.Rays {
		if ray.Move == p.Move {
			flips |= ray.Flips
		}
	}
	return flips
}
