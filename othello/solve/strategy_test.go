package solve_test

import (
	"slices"
	"testing"

	"bitflip/internal/strategy"
	"bitflip/othello"
	"bitflip/othello/internal/reference"
	"bitflip/othello/solve"
)

func asReference(p othello.Position) reference.Board {
	return reference.Board{Cells: p.Board(), Turn: "XO"[p.Turn]}
}

func finalForWhite(b reference.Board) int {
	if b.Turn == 'X' {
		return -b.Values(true)[b]
	}
	return b.Values(true)[b]
}

// fewestMoves tries every strategy of White's on the reference, with no use of values to rule any out.
func fewestMoves(b reference.Board, margin int, known map[reference.Board]int) (moves int) {
	const impossible = 1 << 20
	if moves, found := known[b]; found {
		return moves
	}
	children := b.Children()
	if (children == nil && finalForWhite(b) < margin) || (children != nil && b.Turn == 'O') {
		moves = impossible
	}
	for _, child := range children {
		below := fewestMoves(child, margin, known)
		switch {
		case b.Turn == 'X':
			moves += below
		case child.Cells == b.Cells:
			moves = below
		default:
			moves = min(moves, below+1)
		}
	}
	known[b] = moves
	return moves
}

// playThrough plays a plan of White's on the reference, and returns its moves and its worst margin.
func playThrough(t *testing.T, plan *strategy.Plan) (moves, worst int) {
	b := asReference(plan.Position)
	children, want := b.Children(), len(b.Children())
	if children == nil {
		return 0, finalForWhite(b)
	}
	if b.Turn == 'O' {
		want = 1
	}
	worst = solve.Unbounded
	for _, branch := range plan.Branches {
		next := asReference(branch.Position)
		at := slices.Index(children, next)
		if at < 0 || plan.Position.After(branch.Move) != branch.Position {
			t.Fatalf("%s does not lead from%sto%s", branch.Move, b, next)
		}
		children = slices.Delete(children, at, at+1)
		below, margin := playThrough(t, branch.Plan)
		moves, worst = moves+below, min(worst, margin)
		if b.Turn == 'O' && next.Cells != b.Cells {
			moves++
		}
	}
	if len(plan.Branches) != want {
		t.Fatalf("%d moves are covered, not %d, at%s", len(plan.Branches), want, b)
	}
	return moves, worst
}

func TestWhitesSmallestStrategyHas28Moves(t *testing.T) {
	tree := solve.NewTree(othello.Start(), solve.Winner)
	for _, margin := range []int{1, 10} {
		known := map[reference.Board]int{}
		for _, opening := range othello.Start().Moves() {
			from := othello.Start().After(opening)
			plan := strategy.Smallest(tree, from, othello.White, margin)
			moves, worst := playThrough(t, plan)
			fewest := fewestMoves(asReference(from), margin, known)
			if plan.Moves != 28 || moves != 28 || fewest != 28 || worst < margin || worst != plan.Margin {
				t.Errorf("after %s, by %d: %+v; played through, %d moves and %+d; the fewest are %d", opening, margin, plan, moves, worst,
					fewest)
			}
		}
	}
	if strategy.Smallest(tree, othello.Start(), othello.White, 11) != nil ||
		strategy.Smallest(tree, othello.Start(), othello.Black, 0) != nil {
		t.Error("a plan forces more than the game is worth")
	}
}
