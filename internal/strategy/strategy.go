// Package strategy finds the smallest way to force a result in a solved game.
package strategy

import (
	"slices"

	"bitflip/othello"
	"bitflip/othello/solve"
)

// Plan is a strategy from a position on: one move wherever its side is to move, and every move of the opponent.
// It is counted as a tree, so a position that two orders of moves reach counts twice.
type Plan struct {
	Position othello.Position
	Branches []Branch // none once the game is over
	Moves    int      // that its side has to know; a pass is none
	Games    int
	Depth    int // of the longest game, in moves and passes of both sides
	Margin   int // the least that its side ends with
}

// Branch is a move, and the plan after it.
type Branch struct {
	Move othello.Move
	*Plan
}

// Smallest returns a plan of the fewest moves with which a side ends at least margin ahead, from a position of the tree.
// It returns nil if the side cannot force that.
func Smallest(tree *solve.Tree, from othello.Position, side othello.Side, margin int) *Plan {
	s := search{tree, side, margin, map[othello.Position]*Plan{}}
	return s.plan(from)
}

type search struct {
	tree   *solve.Tree
	side   othello.Side
	margin int
	known  map[othello.Position]*Plan
}

func (s *search) plan(p othello.Position) *Plan {
	if plan := s.known[p]; plan != nil {
		return plan
	}
	value := s.tree.Node(p).Value
	if p.Turn != s.side {
		value = -value
	}
	if value < s.margin {
		return nil
	}
	var branches []Branch
	for _, move := range p.Moves() {
		if next := s.plan(p.After(move)); next != nil { // always so for the opponent's moves
			branches = append(branches, Branch{move, next})
		}
	}
	plan := &Plan{Position: p, Games: 1, Margin: value}
	switch {
	case branches == nil:
	case p.Turn != s.side:
		plan.take(branches)
	default:
		plan.take([]Branch{slices.MinFunc(branches, func(a, b Branch) int { return a.Moves - b.Moves })})
		if !p.MustPass() {
			plan.Moves++
		}
	}
	s.known[p] = plan
	return plan
}

func (p *Plan) take(branches []Branch) {
	p.Branches, p.Games = branches, 0
	for _, branch := range branches {
		p.Moves += branch.Moves
		p.Games += branch.Games
		p.Depth = max(p.Depth, branch.Depth+1)
		p.Margin = min(p.Margin, branch.Margin)
	}
}
