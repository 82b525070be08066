// Package review finds what each move of a game cost, by solving the game backward from its end.
package review

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/othello/solve"
)

// UsualEmpties is how far back an 8×8 game is solved unless more is asked for.
const UsualEmpties = 20

// Ply is a position of the game and the move that was played there. The fields after Solved mean nothing without it.
type Ply struct {
	Position othello.Position
	Played   othello.Move

	Solved bool
	Value  int            // before the move, for the mover
	Best   othello.Move   // the played move, wherever that is as good as any
	Loss   int            // what the played move gave away
	Line   []othello.Move // best play to the end, starting with Best
}

// ForBlack returns the value as Black's margin.
func (p Ply) ForBlack() int {
	if p.Position.Turn == othello.White {
		return -p.Value
	}
	return p.Value
}

// Review is what is known of a game so far. It never changes, so any goroutine may keep it.
type Review struct {
	Scoring solve.Scoring
	Plies   []Ply // one for each move, passes included; the solved ones are the last
	End     Ply   // where the record stops: nothing was played or lost there, and a finished game has no Line
}

// Blank returns a game's review with nothing solved.
func Blank(game notation.Game, scoring solve.Scoring) Review {
	r, p := Review{Scoring: scoring}, game.Start
	for _, move := range game.Moves {
		r.Plies = append(r.Plies, Ply{Position: p, Played: move})
		p = p.After(move)
	}
	r.End.Position = p
	return r
}

// FromTree returns the whole review of a game that the tree holds. It searches nothing.
func FromTree(game notation.Game, tree *solve.Tree) Review {
	r := Blank(game, tree.Scoring)
	for at := len(r.Plies); at >= 0; at-- {
		r = r.with(at, tree.Verdict(r.At(at).Position))
	}
	return r
}

// At returns the ply after so many moves, which is End after all of them.
func (r Review) At(moves int) Ply {
	if moves == len(r.Plies) {
		return r.End
	}
	return r.Plies[moves]
}

// Number returns the number that players give the move after so many plies. They count no passes, so a pass has the next move's.
func (r Review) Number(plies int) int {
	return r.At(0).Position.Empties() - r.At(plies).Position.Empties() + 1
}

// Unsolved returns how many moves, from the first on, are not solved.
func (r Review) Unsolved() int {
	count := 0
	for count < len(r.Plies) && !r.Plies[count].Solved {
		count++
	}
	return count
}

// Next returns the position that is to be solved next, unless all are solved.
func (r Review) Next() (p othello.Position, left bool) {
	at := r.next()
	return r.At(max(at, 0)).Position, at >= 0
}

// next returns the number of moves before the last unsolved position, or -1.
func (r Review) next() int {
	if !r.End.Solved {
		return len(r.Plies)
	}
	return r.Unsolved() - 1
}

// Lost returns what a side gave away in its solved moves.
func (r Review) Lost(side othello.Side) int {
	lost := 0
	for _, ply := range r.Plies {
		if ply.Position.Turn == side {
			lost += ply.Loss
		}
	}
	return lost
}

// with returns the review with one more position solved, the one after so many moves.
func (r Review) with(at int, verdict solve.Verdict) Review {
	ply := r.At(at)
	ply.Solved, ply.Value, ply.Line = true, verdict.Value, verdict.Line
	if at < len(r.Plies) {
		after := r.At(at + 1)
		ply.Loss = ply.Value + after.Value // the value after the move is the opponent's
		if ply.Loss == 0 {
			ply.Line = append([]othello.Move{ply.Played}, after.Line...)
		}
	}
	if len(ply.Line) > 0 {
		ply.Best = ply.Line[0]
	}
	if at == len(r.Plies) {
		r.End = ply
	} else {
		r.Plies = slices.Clone(r.Plies)
		r.Plies[at] = ply
	}
	return r
}
