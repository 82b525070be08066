package trail

import (
	"math/bits"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Wrap is a disc that a shift has carried off one side of the board and in at the other.
type Wrap struct {
	From, To   othello.Move
	Rows, Cols int // the way that the shift moves every disc that does not wrap
}

// findWrap returns the first of some ones in a step's result that came over an edge, or nil.
func findWrap(e *tutorials.Explanation, index int, n naming, ones uint64) *Wrap {
	step := &e.Steps[index]
	if step.IsStatement() || !step.Op.IsShift() || step.Operands[0].Constant { // 1 << n picks a square, and moves no disc
		return nil
	}
	cells := -step.Distance()
	if n.a1Low {
		cells = step.Distance()
	}
	rows, cols, found := heading(n.size, cells)
	if !found || (rows != 0 && movesOneColumn(e, index, n)) {
		return nil
	}
	for ; ones != 0; ones &= ones - 1 {
		bit := bits.TrailingZeros64(ones)
		from, starts := n.square(bit - step.Distance())
		to, ends := n.square(bit)
		if !starts || !ends {
			continue
		}
		if row, col := from.RowCol(); !n.size.Has(row+rows, col+cols) {
			return &Wrap{From: from, To: to, Rows: rows, Cols: cols}
		}
	}
	return nil
}

// heading reads a distance in cells as one, two or four steps along a row or a diagonal. Any other has no direction to speak of.
func heading(size othello.Size, cells int) (rows, cols int, found bool) {
	for steps := 1; steps < size.Side(); steps *= 2 {
		for _, rows := range []int{0, steps, -steps} {
			if cols := cells - rows*size.Side(); cols == steps || cols == -steps {
				return rows, cols, true
			}
		}
	}
	return 0, 0, false
}

// movesOneColumn reports whether a shift's operand or its result is masked down to a single column.
// A mirror does that to move the column along the rows on purpose, by a distance that is also that of a diagonal.
func movesOneColumn(e *tutorials.Explanation, shift int, n naming) bool {
	if from := e.Steps[shift].Operands[0].From; from >= 0 && keepsOneColumn(&e.Steps[from], n) {
		return true
	}
	isResult := func(operand trace.Operand) bool { return operand.From == shift }
	for i := shift + 1; i <= min(e.Steps[shift].Owner, len(e.Steps)-1); i++ {
		if slices.ContainsFunc(e.Steps[i].Operands, isResult) {
			return keepsOneColumn(&e.Steps[i], n)
		}
	}
	return false
}

func keepsOneColumn(step *trace.Step, n naming) bool {
	if step.Motion() != trace.Mask || !step.Commutes() {
		return false
	}
	return slices.ContainsFunc(step.Operands, func(mask trace.Operand) bool {
		columns := map[int]bool{}
		for square := range n.size.Squares(mask.Bits & n.size.All()) {
			_, col := square.RowCol()
			columns[col] = true
		}
		return mask.Constant && len(columns) == 1
	})
}
