package reference_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bitflip/bitops"
	"bitflip/bitops/lang"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/internal/reference"
	"bitflip/othello/solve"
)

// lookAhead rates a move by the discs less eight times the replies.
const lookAhead = `
func Pick(own, opp uint16) uint16 {
	best, most := uint16(0), -999
	for moves := LegalMoves(own, opp); moves != 0; moves &= moves - 1 {
		mine, theirs := Play(own, opp, moves&-moves)
		rating := bits.OnesCount16(mine) - bits.OnesCount16(theirs) - 8*bits.OnesCount16(LegalMoves(theirs, mine))
		if rating > most {
			best, most = moves&-moves, rating
		}
	}
	return best
}`

// option is a legal move with what the players look at.
type option struct {
	cell, flips int
	next        reference.Board
}

// walkedGame is the whole game, square by square.
type walkedGame struct {
	start    reference.Board
	values   map[reference.Board]int
	options  map[reference.Board][]option // in reading order
	children map[reference.Board][]reference.Board
}

func walkGame() *walkedGame {
	g := &walkedGame{start: reference.Board{Cells: "-----OX--XO-----", Turn: 'X'}, options: map[reference.Board][]option{}}
	g.children = map[reference.Board][]reference.Board{}
	g.values = g.start.Values(true)
	for board := range g.values {
		children := board.Children()
		g.children[board] = children
		for cell := range 16 {
			if flips := board.Flips(cell); flips != nil {
				g.options[board] = append(g.options[board], option{cell, len(flips), children[len(g.options[board])]})
			}
		}
	}
	return g
}

// figures are a player's choices, best moves, and worst margins as Black and as White.
type figures [4]int

// grade plays the move with the highest rating, and of equals the last in reading order, which has the lowest bit.
func (g *walkedGame) grade(rating func(option) int) (f figures) {
	picked := map[reference.Board]reference.Board{}
	for board, options := range g.options {
		most := math.MinInt
		for _, o := range options {
			if rating(o) >= most {
				picked[board], most = o.next, rating(o)
			}
		}
		if len(options) > 1 {
			f[0]++
		}
		if len(options) > 1 && -g.values[picked[board]] == g.values[board] {
			f[1]++
		}
	}
	f[2], f[3] = g.worst(g.start, 'X', picked), g.worst(g.start, 'O', picked)
	return f
}

func (g *walkedGame) worst(board reference.Board, side byte, picked map[reference.Board]reference.Board) int {
	children := g.children[board]
	switch {
	case children == nil && board.Turn == side:
		return g.values[board]
	case children == nil:
		return -g.values[board]
	case board.Turn == side && g.options[board] != nil:
		return g.worst(picked[board], side, picked)
	}
	worst := math.MaxInt
	for _, child := range children {
		worst = min(worst, g.worst(child, side, picked))
	}
	return worst
}

func isCorner(o option) int {
	if slices.Contains([]int{0, 3, 12, 15}, o.cell) {
		return 1
	}
	return 0
}

func lead(o option) int {
	return strings.Count(o.next.Cells, string(o.next.Passed().Turn)) - strings.Count(o.next.Cells, string(o.next.Turn))
}

func lookingAhead(t *testing.T) *grade.Player {
	kernels, err := lang.Load(lang.Package{Path: "bitflip/bitops", Files: bitops.Kernels},
		lang.Package{Path: "othello", Files: othello.Kernels})
	if err != nil {
		t.Fatal(err)
	}
	code, err := lang.Open(lang.Source{Text: lookAhead, Kernels: kernels})
	if err != nil {
		t.Fatal(err)
	}
	fn, err := code.Func("Pick")
	if err != nil {
		t.Fatal(err)
	}
	player, err := grade.Own(fn)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func TestPlayersAreGradedAsByWalkingTheSquares(t *testing.T) {
	g, tree := walkGame(), solve.NewTree(othello.Start(), solve.Winner)
	replies := func(o option) int { return len(g.options[o.next]) }
	for _, test := range []struct {
		player *grade.Player
		rating func(option) int
		want   figures
	}{
		{grade.Find("most-flips"), func(o option) int { return o.flips }, figures{22601, 12912, -14, -16}},
		{grade.Find("lowest-bit"), func(option) int { return 0 }, figures{22601, 13313, -12, -16}},
		{grade.Find("corner-first"), isCorner, figures{22601, 15572, -12, -8}},
		{grade.Find("fewest-replies"), func(o option) int { return -replies(o) }, figures{22601, 18034, -12, -4}},
		{grade.Find("perfect"), func(o option) int { return -g.values[o.next] }, figures{22601, 22601, -10, 10}},
		{lookingAhead(t), func(o option) int { return lead(o) - 8*replies(o) }, figures{22601, 18571, -12, 2}},
	} {
		report, err := grade.Of(t.Context(), tree, test.player, nil)
		if err != nil {
			t.Fatal(err)
		}
		graded := figures{report.Choices, report.Best, report.Worst[othello.Black].Margin, report.Worst[othello.White].Margin}
		if walked := g.grade(test.rating); graded != test.want || walked != test.want {
			t.Errorf("%s: graded %v, walked %v, want %v", test.player.Func.Name, graded, walked, test.want)
		}
	}
}
