package solve

import (
	"math/bits"
	"slices"

	"bitflip/othello"
)

// Question is a kind of position to look for.
type Question string

// The questions.
const (
	OnlyOneWins    Question = "only-one-wins" // of several moves
	GreedLoses     Question = "greed-loses"   // the one move that flips most loses, and another wins
	ForcedPass     Question = "forced-pass"
	WipeOut        Question = "wipe-out" // one colour is gone
	TieWithEmpties Question = "tie-with-empties"
	Finished       Question = "finished"
)

// Questions lists the questions.
func Questions() []Question {
	return []Question{OnlyOneWins, GreedLoses, ForcedPass, WipeOut, TieWithEmpties, Finished}
}

// Census sorts the positions of a tree. Every list has those with fewer discs first.
type Census struct {
	ByDiscs             [17][]*Node
	ByMargin            map[int][]*Node // finished positions, by Black's margin
	GamesByMargin       map[int]int
	Answers             map[Question][]*Node
	Wins, Draws, Losses int // positions, for the side to move
	UpToSymmetry        int
	PerfectGames        int
}

// Census counts and sorts every position.
func (t *Tree) Census() *Census {
	c := &Census{ByMargin: map[int][]*Node{}, GamesByMargin: map[int]int{}, Answers: map[Question][]*Node{}}
	canonical, perfect := map[othello.Position]bool{}, map[*Node]int{t.Root: 1}
	for _, node := range t.order {
		discs := 16 - node.Position.Empties()
		c.ByDiscs[discs] = append(c.ByDiscs[discs], node)
		canonical[node.Position.Canonical()] = true
		for _, a := range node.arrivals {
			if games := perfect[a.from]; games > 0 && a.from.Value == -node.Value {
				perfect[node] += games
			}
		}
	}
	c.UpToSymmetry = len(canonical)
	for _, node := range slices.Concat(c.ByDiscs[:]...) {
		c.add(node, t.Choices(node.Position))
		if node.Nodes == 1 {
			c.PerfectGames += perfect[node]
		}
	}
	return c
}

func (c *Census) add(node *Node, choices []Choice) {
	switch {
	case node.Value > 0:
		c.Wins++
	case node.Value < 0:
		c.Losses++
	default:
		c.Draws++
	}
	if choices == nil {
		c.ByMargin[node.ForBlack()] = append(c.ByMargin[node.ForBlack()], node)
		c.GamesByMargin[node.ForBlack()] += node.Orders
	}
	for _, question := range Questions() {
		if question.holds(node, choices) {
			c.Answers[question] = append(c.Answers[question], node)
		}
	}
}

func (q Question) holds(node *Node, choices []Choice) bool {
	p := node.Position
	switch q {
	case OnlyOneWins:
		return len(choices) > 1 && choices[0].Value > 0 && choices[1].Value <= 0
	case GreedLoses:
		return len(choices) > 1 && node.Value > 0 && greedLoses(p, choices)
	case ForcedPass:
		return choices != nil && choices[0].Move == othello.Pass
	case WipeOut:
		return p.Black == 0 || p.White == 0
	case TieWithEmpties:
		return choices == nil && node.Value == 0 && p.Empties() > 0
	}
	return choices == nil
}

func greedLoses(p othello.Position, choices []Choice) bool {
	own, opp := words(p)
	flips := func(c Choice) int { return bits.OnesCount16(othello.Flips(own, opp, uint16(p.Size.Bit(c.Move)))) }
	byFlips := slices.SortedFunc(slices.Values(choices), func(a, b Choice) int { return flips(b) - flips(a) })
	return flips(byFlips[0]) > flips(byFlips[1]) && byFlips[0].Value < 0
}
