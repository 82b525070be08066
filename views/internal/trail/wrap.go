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
func findWrap(e *tutorials.Explanation, step *trace.Step, n naming, ones uint64) *Wrap {
	if step.IsStatement() || !step.Op.IsShift() || step.Operands[0].Constant { // 1 << n picks a square, and moves no disc
		return nil
	}
	cells := -step.Distance()
	if n.a1Low {
		cells = step.Distance()
	}
	rows, cols, found := heading(n.size, cells)
	if !found || (rows != 0 && takesOneColumn(e, step, n)) {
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

// takesOneColumn reports whether a shift's operand is masked down to a single column. A mirror does that to move it across on purpose.
func takesOneColumn(e *tutorials.Explanation, shift *trace.Step, n naming) bool {
	from := shift.Operands[0].From
	if from < 0 || e.Steps[from].Motion() != trace.Mask || !e.Steps[from].Commutes() {
		return false
	}
	return slices.ContainsFunc(e.Steps[from].Operands, func(mask trace.Operand) bool {
		columns := map[int]bool{}
		for square := range n.size.Squares(mask.Bits & n.size.All()) {
			_, col := square.RowCol()
			columns[col] = true
		}
		return mask.Constant && len(columns) == 1
	})
}
