package solve

import (
	"slices"

	"bitflip/othello"
)

// Choice is a legal move and its value for the side that makes it.
type Choice struct {
	Move  othello.Move
	Value int
}

// Verdict is what best play makes of one position.
type Verdict struct {
	Position othello.Position
	Scoring  Scoring
	Value    int
	Choices  []Choice         // best first, equals in reading order
	Line     []othello.Move   // one best line to the end, passes included
	End      othello.Position // where Line ends
}

// Verdict solves p.
func (s *Solver) Verdict(p othello.Position) Verdict { return verdict(p, s.scoring, s.Value) }

func verdict(p othello.Position, scoring Scoring, value func(othello.Position) int) Verdict {
	v := Verdict{Position: p, Scoring: scoring, Value: value(p), Choices: choices(p, value), End: p}
	for next := v.Choices; len(next) > 0; next = choices(v.End, value) {
		v.Line = append(v.Line, next[0].Move)
		v.End = v.End.After(next[0].Move)
	}
	return v
}

func choices(p othello.Position, value func(othello.Position) int) []Choice {
	var all []Choice
	for _, move := range p.Moves() {
		all = append(all, Choice{move, -value(p.After(move))})
	}
	slices.SortStableFunc(all, func(a, b Choice) int { return b.Value - a.Value })
	return all
}

// Mirrors returns the groups of moves that lead to mirror images of each other.
func (v Verdict) Mirrors() [][]othello.Move {
	var groups [][]othello.Move
	image := func(move othello.Move) othello.Position { return v.Position.After(move).Canonical() }
	for _, choice := range v.Choices {
		i := slices.IndexFunc(groups, func(group []othello.Move) bool { return image(group[0]) == image(choice.Move) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], choice.Move)
	}
	return slices.DeleteFunc(groups, func(group []othello.Move) bool { return len(group) < 2 })
}

// ValueOf returns the value of a legal move.
func (v Verdict) ValueOf(move othello.Move) int {
	return v.Choices[slices.IndexFunc(v.Choices, func(c Choice) bool { return c.Move == move })].Value
}
