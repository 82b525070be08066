package reason

import (
	"go/ast"
	"go/types"
	"math/bits"
	"slices"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/rays"
	"bitflip/views/internal/words"
)

// disc explains a bit of one of the position's own words.
func (q Question) disc(name string, bit int) string {
	sides := map[string]othello.Side{
		"black": othello.Black, "white": othello.White, "own": q.Position.Turn, "opp": q.Position.Turn.Other(),
	}
	side, isSide := sides[name]
	if !isSide || !q.IsSquares {
		return ""
	}
	return q.holds(bit) + " " + words.Get("reason.word-of", words.Side(side))
}

// holds says what stands on a square.
func (q Question) holds(bit int) string {
	switch {
	case q.Position.Black>>bit&1 != 0:
		return words.Get("reason.holds-black", q.place(bit))
	case q.Position.White>>bit&1 != 0:
		return words.Get("reason.holds-white", q.place(bit))
	}
	return words.Get("reason.holds-none", q.place(bit))
}

func (q Question) call(e *ast.CallExpr, bit int, r *Reason) string {
	if position, isMoves := q.mover(e, "LegalMoves"); isMoves {
		return q.legal(position, bit, r)
	}
	if position, move := q.played(e); move != othello.Pass {
		return q.flipped(position, move, bit, r)
	}
	if _, isEmpty := q.mover(e, "Empty"); isEmpty {
		return q.holds(bit)
	}
	if operand, from := q.origin(e, bit); from == bit {
		x, _ := q.value(operand)
		return words.Get("reason.stays", q.place(bit), q.name(operand), digit(x, bit))
	} else if from >= 0 {
		return q.moved(operand, from, bit, r)
	}
	return ""
}

// mover returns the position, with the turn that a call of some kernel on both sides' discs gives it.
func (q Question) mover(e *ast.CallExpr, kernel string) (position othello.Position, ok bool) {
	if !q.IsSquares || strings.TrimSuffix(types.ExprString(e.Fun), "64") != kernel {
		return position, false
	}
	first, _ := q.value(e.Args[0])
	second, _ := q.value(e.Args[1])
	position = q.Position
	for _, position.Turn = range []othello.Side{othello.Black, othello.White} {
		if own, opp := position.Words(); own == first && opp == second {
			return position, true
		}
	}
	return position, false
}

// played returns the move whose flips a call asks for, or else Pass.
func (q Question) played(e *ast.CallExpr) (othello.Position, othello.Move) {
	position, isFlips := q.mover(e, "Flips")
	if !isFlips {
		return position, othello.Pass
	}
	move, _ := q.value(e.Args[2])
	if bits.OnesCount64(move) != 1 || move&(position.Black|position.White) != 0 {
		return position, othello.Pass
	}
	return position, position.Size.First(move)
}

func (q Question) legal(position othello.Position, bit int, r *Reason) string {
	if (position.Black|position.White)>>bit&1 != 0 {
		return q.holds(bit) + " " + words.Get("reason.taken")
	}
	all := rays.From(position, q.square(bit))
	if i := slices.IndexFunc(all, captures); i >= 0 {
		r.Rays = all[i : i+1]
		return along(position, all[i])
	}
	r.Rays = slices.DeleteFunc(all, func(ray rays.Ray) bool { return ray.Run == 0 })
	switch len(r.Rays) {
	case 0:
		return words.Get("reason.no-neighbour", q.place(bit), words.Side(position.Turn.Other()))
	case 1:
		return along(position, r.Rays[0])
	}
	return along(position, r.Rays[0]) + " " + words.Get("reason.nor-others")
}

func (q Question) flipped(position othello.Position, move othello.Move, bit int, r *Reason) string {
	if _, opp := position.Words(); opp>>bit&1 == 0 {
		return q.holds(bit) + " " + words.Get("reason.only-opponent", words.Side(position.Turn.Other()))
	}
	for _, ray := range rays.From(position, move) {
		if ray.Run>>bit&1 != 0 {
			r.Rays = []rays.Ray{ray}
			return along(position, ray)
		}
	}
	return words.Get("reason.out-of-reach", move.String(), q.place(bit), words.Side(position.Turn.Other()))
}

func captures(ray rays.Ray) bool { return ray.Flips != 0 }

// along says what a ray that has a run meets behind it.
func along(position othello.Position, ray rays.Ray) string {
	run := tutorials.SquareList(position.Size, ray.Run)
	return words.Get("reason.ray-"+string(ray.Ending), ray.Move.String(), run, words.Move(ray.End), words.Side(position.Turn))
}
