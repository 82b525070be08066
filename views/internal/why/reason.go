package why

import (
	"bitflip/othello"
	"bitflip/views/internal/words"
)

// Reason is Mistake in two sentences: the most telling fact in which the played line is worse, beside the best line's.
func Reason(from othello.Position, played, best Line) string {
	const afterReply = 1
	worse, better := playOut(from, played), playOut(from, best)
	move, instead := words.Move(played.Moves[0]), words.Move(best.Moves[0])
	opensCorner := worse.after[0].Legal()&corners(from.Size) != 0
	for _, kind := range []struct {
		title      string
		applies    bool
		own, other fact
	}{
		{"why.reason-replies", opensCorner && better.after[0].Legal()&corners(from.Size) == 0, worse.replyFact(), better.replyFact()},
		{"why.reason-corners", true, worse.cornerFact(), better.cornerFact()},
		{"why.reason-replies", true, worse.replyFact(), better.replyFact()},
		{"why.reason-passes", true, worse.passFact(), better.passFact()},
		{"why.reason-stable", true, worse.stableFact(worse.reach(afterReply)), better.stableFact(better.reach(afterReply))},
	} {
		if kind.applies && kind.own.merit < kind.other.merit {
			return words.Get("why.reason", words.Get(kind.title), move, kind.own.text, instead, kind.other.text)
		}
	}
	return words.Get("why.no-reason", move, worse.outcome(), instead, better.outcome())
}
