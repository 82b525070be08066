package challenge

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/tutorials"
)

// worthSource follows the solution, so that Worth may call its functions.
const worthSource = `
func worthOfMove(own, opp, move uint16) int {
	flips := Flips(own, opp, move)
	return worthAfter(move, own|flips|move, opp^flips)
}

func worthAfter(move, mine, theirs uint16) int { return %s }
`

// Stray is a position in which a player is not the one that was asked for.
type Stray struct {
	Node   *solve.Node
	Picked othello.Move
	Wanted uint64 // the moves that tie for the highest worth
}

// FindStray returns the one with the fewest discs, or nil. The report is of that tree.
func (s Spec) FindStray(ctx context.Context, tree *solve.Tree, report *grade.Report) (*Stray, error) {
	if s.Worth == "" {
		return nil, nil
	}
	worth, err := s.compileWorth(ctx)
	if err != nil {
		return nil, err
	}
	for node, picked := range report.Picks(tree) {
		at := node.Position
		isBest := -tree.Node(at.After(picked)).Value == node.Value
		if bits.OnesCount64(at.Legal()) == 1 || (s.OrBest && isBest) {
			continue
		}
		wanted, err := worthiest(ctx, worth, at)
		if err != nil {
			return nil, err
		}
		if wanted&othello.Four.Bit(picked) == 0 {
			return &Stray{Node: node, Picked: picked, Wanted: wanted}, nil
		}
	}
	return nil, nil
}

// TryWorth returns the error that FindStray could meet with some player, or nil.
func (s Spec) TryWorth(ctx context.Context, tree *solve.Tree) error {
	if s.Worth == "" {
		return nil
	}
	worth, err := s.compileWorth(ctx)
	if err != nil {
		return err
	}
	for node := range new(grade.Report).Picks(tree) {
		_, err := worthiest(ctx, worth, node.Position)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s Spec) compileWorth(ctx context.Context) (*trace.Compiled, error) {
	code, err := tutorials.Open(ctx, lang.Source{Text: s.Solution + fmt.Sprintf(worthSource, s.Worth), Language: lang.Go})
	if err != nil {
		return nil, err
	}
	fn, err := code.Func("worthOfMove")
	if err != nil {
		return nil, err
	}
	return trace.Compile(fn), nil
}

func worthiest(ctx context.Context, worth *trace.Compiled, at othello.Position) (moves uint64, err error) {
	own, opp := at.Words()
	top := int64(math.MinInt64)
	for square := range othello.Four.Squares(at.Legal()) {
		move := othello.Four.Bit(square)
		word, err := worth.Word(ctx, grade.Budget, own, opp, move)
		if err != nil {
			return 0, err
		}
		if int64(word) > top {
			top, moves = int64(word), 0
		}
		if int64(word) == top {
			moves |= move
		}
	}
	return moves, nil
}
