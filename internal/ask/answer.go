package ask

import (
	"iter"
	"slices"

	"bitflip/othello/solve"
)

// Outcome is how best play ends for the side to move.
type Outcome int

// The outcomes.
const (
	Win Outcome = iota
	Draw
	Loss
)

// Outcomes lists them, best first.
func Outcomes() []Outcome { return []Outcome{Win, Draw, Loss} }

// OutcomeOf returns the outcome that a value stands for.
func OutcomeOf(value int) Outcome {
	switch {
	case value > 0:
		return Win
	case value < 0:
		return Loss
	}
	return Draw
}

func (o Outcome) String() string { return [...]string{"win", "draw", "loss"}[o] }

// Tally counts positions by their Outcome.
type Tally [3]int

// Total returns the number of positions.
func (t Tally) Total() int { return t[Win] + t[Draw] + t[Loss] }

// Answer is the positions that fit a question.
type Answer struct {
	Tally
	ByDiscs [mostDiscs + 1]Tally
	Among   int // how many positions were asked

	nodes [3][]*solve.Node // by outcome; those with fewer discs first
}

func (a *Answer) add(node *solve.Node) {
	outcome := OutcomeOf(node.Value)
	a.Tally[outcome]++
	a.ByDiscs[Discs(node)][outcome]++
	a.nodes[outcome] = append(a.nodes[outcome], node)
}

// Nodes lists the positions with those that are furthest from a claim first, so its exceptions lead.
// Within one outcome, those with fewer discs come first.
func (a *Answer) Nodes(claim Claim) []*solve.Node {
	if claim.Allows(Win) {
		return slices.Concat(a.nodes[Loss], a.nodes[Draw], a.nodes[Win])
	}
	return slices.Concat(a.nodes[:]...)
}

// Claim is something said of the side to move in all positions of an answer.
type Claim string

// The claims.
const (
	AlwaysWins  Claim = "always-wins"
	NeverLoses  Claim = "never-loses"
	NeverWins   Claim = "never-wins"
	AlwaysLoses Claim = "always-loses"
)

// Claims lists the claims.
func Claims() []Claim { return []Claim{AlwaysWins, NeverLoses, NeverWins, AlwaysLoses} }

// Allows reports whether an outcome is in keeping with the claim.
func (c Claim) Allows(outcome Outcome) bool {
	switch c {
	case AlwaysWins:
		return outcome == Win
	case NeverLoses:
		return outcome != Loss
	case NeverWins:
		return outcome != Win
	}
	return outcome == Loss
}

// Exceptions returns how many positions refute a claim.
func (t Tally) Exceptions(claim Claim) (count int) {
	for _, outcome := range Outcomes() {
		if !claim.Allows(outcome) {
			count += t[outcome]
		}
	}
	return count
}

// Claim returns the strongest claim that holds, or if none does the one that the majority suggests.
func (t Tally) Claim() Claim {
	for _, claim := range []Claim{AlwaysWins, AlwaysLoses, NeverLoses, NeverWins} {
		if t.Exceptions(claim) == 0 {
			return claim
		}
	}
	if t[Win] >= t[Loss] {
		return AlwaysWins
	}
	return AlwaysLoses
}

// Verdicts yields those of some of a tree's positions.
func Verdicts(tree *solve.Tree, nodes []*solve.Node) iter.Seq[solve.Verdict] {
	return func(yield func(solve.Verdict) bool) {
		for _, node := range nodes {
			if !yield(tree.Verdict(node.Position)) {
				return
			}
		}
	}
}
