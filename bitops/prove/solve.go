package prove

import (
	"context"
	"slices"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/trace"
)

// solveFuel bounds one run with an unknown constant, which may decide how long a loop goes on.
const solveFuel = 1 << 14

// hole is an unknown constant: in the place of some constants, or as a mask on an expression.
type hole struct {
	uses  []*ir.Expr
	masks bool
	width int
	near  uint64 // of the solutions, one is preferred that differs from this in few bits
	value word
}

// filled evaluates an expression that is a use of the hole.
func (m *machine) filled(s *state, e *ir.Expr) []word {
	h := m.hole
	value := h.value.resized(e.Type.Width, false)
	if !h.masks {
		return []word{value}
	}
	return []word{columns(m.plainCellsOf(s, e)[0], value, m.and)}
}

// solve turns the prover round: the inputs are known, and the bits of the constant are the variables. Each example
// leaves the set of constants that get it right.
func solve(ctx context.Context, fn *ir.Func, h *hole, examples []example) (value uint64, found bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Obstacle, tableFull:
			found = false
		default:
			panic(cause)
		}
	}()
	m := newMachine(newDiagram(ctx, h.width, smallTable))
	m.hole, h.value = h, make(word, h.width)
	changed := make(word, h.width) // the variables, so that the lightest solution is the nearest
	for i := range changed {
		changed[i] = m.variable(h.width - 1 - i)
		h.value[i] = m.xor(changed[i], constant(h.near, h.width)[i])
	}
	solutions := one
	for _, e := range lightFirst(examples) {
		solutions = m.getRight(fn, e, solutions)
		if solutions == zero {
			return 0, false
		}
		h.value = m.narrow(h.value, solutions) // what is settled keeps the later diagrams small
	}
	value = h.near
	for _, level := range m.lightest(m.mostRegular(h.value, solutions)) {
		value ^= 1 << (h.width - 1 - level)
	}
	return value & (^uint64(0) >> (64 - h.width)), true
}

// lightFirst puts examples with few bits ahead, which settle the constant before a dense one has to be worked out.
// The first stays first: it is a counterexample, and rules out most holes.
func lightFirst(examples []example) []example {
	sorted := slices.Clone(examples)
	slices.SortStableFunc(sorted[1:], func(a, b example) int { return weightOf(a.args) - weightOf(b.args) })
	return sorted
}

// getRight returns those of some constants for which a function gives an example's results.
func (m *machine) getRight(fn *ir.Func, e example, among bit) bit {
	var args []word
	for i, arg := range e.args {
		args = append(args, m.wordsOf(arg.As(fn.Params[i].Type))...)
	}
	m.fuel, m.assumed, m.faulted, m.unfinished = solveFuel, []bit{among}, zero, zero
	results, types := m.call(one, fn, args), cellTypes(fn.Results)
	among = m.andNot(m.andNot(among, m.faulted), m.unfinished)
	for _, expected := range e.results {
		for _, cell := range m.wordsOf(expected) {
			among = m.andNot(among, m.nonZero(m.differences(results[0], cell, types[0], expected.Type.Scalar())))
			results, types = results[1:], types[1:]
		}
	}
	return among
}

func (m *machine) wordsOf(v trace.Value) (words []word) {
	cells := v.Cells
	if !v.Type.IsArray() {
		cells = []uint64{v.Bits}
	}
	for _, cell := range cells {
		words = append(words, m.constant(cell, v.Type.Scalar().Width))
	}
	return words
}

// mostRegular keeps the solutions that repeat with the shortest period, as the masks of a board do.
func (m *machine) mostRegular(value word, solutions bit) bit {
	for period := 4; period < len(value) && period <= 8; period *= 2 {
		regular := solutions
		for i := period; i < len(value); i++ {
			regular = m.andNot(regular, m.xor(value[i], value[i-period]))
		}
		if regular != zero {
			return regular
		}
	}
	return solutions
}
