package engine

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"bitflip/othello"
	"bitflip/tutorials/course"
)

// rules are the roles that make a game.
var rules = []course.Role{course.KeepsScore, course.TurnsDiscs, course.FindsMoves}

// question is a position to put to the learner's code as it read at one time.
type question struct {
	answers  *course.Answers
	position othello.Position
}

// reading is all that the engine says of one position.
type reading struct {
	position othello.Position
	parts    map[course.Role]*course.Solved // Bitflip's own rule stands in for a role that is missing
	err      error

	moves, replies uint64                  // of the side to move, and of the other if it were to move
	flips          map[othello.Move]uint64 // for each empty square
	score          [2]uint64               // by side
}

func (r *reading) over() bool { return r.moves == 0 && r.replies == 0 }

// read runs the engine on a position. For the role of the part in focus it takes that part, and for the others the latest proved.
func read(ctx context.Context, q question, focus *course.Part) *reading {
	r := &reading{position: q.position, parts: map[course.Role]*course.Solved{}, flips: map[othello.Move]uint64{}}
	for _, part := range course.Parts() {
		if !slices.Contains(rules, part.Role) || (part.Role == focus.Role && part != focus) {
			continue
		}
		answer := q.answers.To(ctx, part.Exercise())
		if answer != nil {
			r.parts[part.Role] = answer
		} else if part == focus {
			r.err = errUnproved
			return r
		}
	}
	own, opp := q.position.Words()
	r.moves, r.replies = r.run(ctx, course.FindsMoves, own, opp), r.run(ctx, course.FindsMoves, opp, own)
	for square := range othello.Four.Squares(othello.Four.All() &^ (own | opp)) {
		r.flips[square] = r.run(ctx, course.TurnsDiscs, own, opp, othello.Four.Bit(square))
	}
	r.score = [2]uint64{r.run(ctx, course.KeepsScore, q.position.Black), r.run(ctx, course.KeepsScore, q.position.White)}
	return r
}

// run has a role done by the learner's part, or else by Bitflip's. It keeps what goes wrong.
func (r *reading) run(ctx context.Context, role course.Role, args ...uint64) uint64 {
	switch {
	case r.parts[role] != nil:
		word, err := call(ctx, r.parts[role], args...)
		r.err = errors.Join(r.err, err)
		return word
	case role == course.FindsMoves:
		return uint64(othello.LegalMoves(uint16(args[0]), uint16(args[1])))
	case role == course.TurnsDiscs:
		return uint64(othello.Flips(uint16(args[0]), uint16(args[1]), uint16(args[2])))
	}
	return uint64(bits.OnesCount64(args[0]))
}

// after returns the position once a disc is placed and the engine's flips are turned.
func (r *reading) after(move othello.Move) othello.Position {
	next := r.position
	next.Turn = next.Turn.Other()
	if move == othello.Pass {
		return next
	}
	own, opp := r.position.Words()
	own, opp = own|r.flips[move]|othello.Four.Bit(move), opp&^r.flips[move]
	next.Black, next.White = own, opp
	if r.position.Turn == othello.White {
		next.Black, next.White = opp, own
	}
	return next
}
