package words

import (
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/tutorials"
)

// Verdict says who wins, by how much and with what final score.
func Verdict(v solve.Verdict) string {
	black, white := v.End.Count()
	score := Get("verdict.score", Int(black), Int(white))
	if empty := v.End.Empties(); empty > 0 {
		score = Count("verdict.score-with-empty", empty, score)
	}
	winner, margin := v.Position.Turn, v.Value
	if margin < 0 {
		winner, margin = winner.Other(), -margin
	}
	switch over := v.Position.Over(); {
	case over && margin == 0:
		return Get("verdict.drawn", score)
	case over:
		return Get("verdict.won", Side(winner), Int(margin), score)
	case margin == 0:
		return Get("verdict.draw", score)
	}
	return Get("verdict.wins", Side(winner), Int(margin), score)
}

// Mirrors says which moves are mirror images, or nothing if none are.
func Mirrors(v solve.Verdict) string {
	groups := v.Mirrors()
	if len(groups) == 0 {
		return ""
	}
	var squares uint64
	for _, move := range groups[0] {
		squares |= v.Position.Size.Bit(move)
	}
	if v.Position == othello.Start() {
		return Count("verdict.mirror-openings", len(groups[0]), tutorials.SquareList(v.Position.Size, squares))
	}
	return Get("verdict.mirrors", tutorials.SquareList(v.Position.Size, squares))
}
