package prove

import (
	"math/rand/v2"
	"slices"
	"testing"

	"bitflip/bitops/internal/ir"
)

// C has no arithmetic on so few bits, but here every input can be run.
func TestCheckedOperatorsFaultWhereTheTracerDoes(t *testing.T) {
	t.Parallel()
	tiny := &ir.Type{Width: 5, Signed: true}
	for _, expr := range []string{"x + y", "x - y", "-x", "x * y", "x / y", "x % y", "x << y", "x >> y", "x * -3", "(x >> 2) * (y >> 3)"} {
		fn := parse(t, "func F(x, y int8) int8 { return "+expr+" }").Left
		for _, v := range fn.Vars {
			v.Type = tiny
		}
		fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) { e.Type, e.Bits, e.Checked = tiny, e.Bits&tiny.Mask(), true })
		checkAgainstTracer(t, fn, mediumTable, slices.Collect(spaceOf(fn).lightestFirst))
	}
}

func TestOverflowOfWideWordsHasASmallDiagram(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, expr := range []string{"x + y", "x - y", "-x", "x * 10", "(x & 15) * (y & 15)"} {
		fn := parse(t, "func F(x, y int64) int64 { return "+expr+" }").Left
		fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) { e.Checked = true })
		var inputs []input
		for range 200 {
			inputs = append(inputs, spaceOf(fn).sample(random))
		}
		checkAgainstTracer(t, fn, mediumTable, inputs)
	}
}
