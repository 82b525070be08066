// Package challenge marks the tasks of the course that the solved game judges: a question to ask of it, or a player to write.
package challenge

import (
	"slices"

	"bitflip/bitops/lang"
	"bitflip/internal/ask"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/solve"
)

// Spec is a task's [challenge] table. A player must always move legally, and meet each demand that is set.
type Spec struct {
	Start, Solution string // a condition, or a player's whole source

	Beats   string // the one of our players that it must pick a best move more often than
	Worst   *int   // the least margin at which its games as White may end
	Perfect bool   // it always picks a best move

	Worth  string // of a move, as a Go expression; it must always pick a move that no other exceeds
	OrBest bool   `toml:"or-best"` // a best move will do as well
}

// Demand is something that a player can fall short of.
type Demand string

// The demands.
const (
	OwnWork Demand = "own-work"
	Beats   Demand = "beats"
	Worst   Demand = "worst"
	Perfect Demand = "perfect"
)

// Shortfall is the first demand that a player does not meet.
type Shortfall struct {
	Demand    Demand
	Has, Goal int           // best moves, or for Worst margins
	Rival     *grade.Player // the one to beat
	Borrowed  string        // the function of our players that it calls
}

// Judge returns nil for a player that passes. The ladder is that of the same game.
func (s Spec) Judge(report *grade.Report, ladder []*grade.Report) *Shortfall {
	borrowed := borrowedBy(report.Player.Func)
	if borrowed != nil {
		return &Shortfall{Demand: OwnWork, Borrowed: borrowed.Name}
	}
	for _, rival := range ladder {
		if rival.Player.ID == s.Beats && report.Best <= rival.Best {
			return &Shortfall{Demand: Beats, Has: report.Best, Goal: rival.Best, Rival: rival.Player}
		}
	}
	worst := report.Worst[othello.White].Margin
	switch {
	case s.Worst != nil && worst < *s.Worst:
		return &Shortfall{Demand: Worst, Has: worst, Goal: *s.Worst}
	case s.Perfect && report.Best < report.Choices:
		return &Shortfall{Demand: Perfect, Has: report.Best, Goal: report.Choices}
	}
	return nil
}

// borrowedBy returns the first function from the files of our players that fn reaches, or nil.
func borrowedBy(fn *lang.Func) *lang.Func {
	for _, called := range fn.Reach() {
		if slices.ContainsFunc(grade.Ours(), func(ours *grade.Player) bool { return ours.Func.Span.File == called.Span.File }) {
			return called
		}
	}
	return nil
}

// Difference is where a learner's question parts from the one that was set. It passes if both lists are empty.
type Difference struct{ Extra, Missing []*solve.Node }

// Compare takes two answers about one tree. In each list, positions with fewer discs come first.
func Compare(got, want *ask.Answer) Difference {
	return Difference{Extra: without(got, want), Missing: without(want, got)}
}

func without(all, others *ask.Answer) []*solve.Node {
	isOther := map[*solve.Node]bool{}
	for _, node := range others.Nodes(ask.AlwaysWins) {
		isOther[node] = true
	}
	rest := slices.DeleteFunc(all.Nodes(ask.AlwaysWins), func(node *solve.Node) bool { return isOther[node] })
	slices.SortStableFunc(rest, func(a, b *solve.Node) int { return ask.Discs(a) - ask.Discs(b) })
	return rest
}
