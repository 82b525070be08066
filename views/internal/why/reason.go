package why

import (
	"math/bits"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// Reason is Mistake in two sentences: the most telling fact in which the played line is worse, beside the best line's.
// Only the values are proved, so the fact is offered as a clue, and a slight one is not offered at all.
func Reason(from othello.Position, played, best Line) string {
	worse, better := playOut(from, played), playOut(from, best)
	contrast := func(key string, clause func(line) string) string {
		return words.Get(key, words.Move(played.Moves[0]), clause(worse), words.Move(best.Moves[0]), clause(better))
	}
	switch {
	case worse.givesUpCorner() && bits.OnesCount64(worse.openCorners()) > bits.OnesCount64(better.openCorners()):
		return contrast("contrast.at-once", line.openCornerClause)
	case worse.cornerFact().merit < better.cornerFact().merit:
		return contrast("contrast.in-one-line", line.cornerClause)
	case worse.replies() >= max(2*better.replies(), better.replies()+2):
		return contrast("contrast.at-once", line.replyClause)
	case worse.passFact().merit <= better.passFact().merit-2:
		return contrast("contrast.in-one-line", line.passClause)
	}
	return contrast("contrast.no-clue", line.outcome)
}

// openCorners returns those that the opponent can take straight after the first move.
func (l line) openCorners() uint64 { return l.after[0].Legal() & corners(l.from.Size) }

// givesUpCorner reports whether the opponent goes on to take one of those. An open corner may be a trap.
func (l line) givesUpCorner() bool { return l.openCorners()&l.cornersTaken(l.after[0].Turn) != 0 }

func (l line) replies() int { return bits.OnesCount64(l.after[0].Legal()) }

func (l line) openCornerClause() string {
	other, open := words.Side(l.after[0].Turn), l.openCorners()
	if open == 0 {
		return words.Get("contrast.no-open-corner", other)
	}
	return words.Count("contrast.open-corners", bits.OnesCount64(open), other, tutorials.SquareList(l.from.Size, open))
}

func (l line) replyClause() string {
	other, replies := words.Side(l.after[0].Turn), l.replies()
	if replies == 0 {
		return words.Get("contrast.no-reply", other)
	}
	return words.Count("contrast.replies", replies, other)
}

func (l line) cornerClause() string {
	return l.bothSides("contrast.no-corner", func(side othello.Side) (int, string) {
		count := bits.OnesCount64(l.cornersTaken(side))
		return count, words.Count("contrast.corners", count, words.Side(side))
	})
}

func (l line) passClause() string {
	return l.bothSides("contrast.no-pass", func(side othello.Side) (int, string) {
		return l.passes(side), words.Count("contrast.passes", l.passes(side), words.Side(side))
	})
}

// bothSides joins the clauses of the sides whose count is not 0. none is the key for neither.
func (l line) bothSides(none string, count func(othello.Side) (n int, clause string)) string {
	own, ownClause := count(l.from.Turn)
	opp, oppClause := count(l.from.Turn.Other())
	switch {
	case own == 0 && opp == 0:
		return words.Get(none)
	case own == 0:
		return oppClause
	case opp == 0:
		return ownClause
	}
	return words.Get("contrast.both", ownClause, oppClause)
}
