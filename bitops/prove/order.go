package prove

import "slices"

// variableOrder returns the position of the input bit that each variable stands for.
//
// The order decides the size of a diagram. Bits that meet in a column stay
// together, highest first, so that sums share their carries. Arrays follow,
// last element first. The selectors, which choose among other bits, come before all.
func variableOrder(inputs space, selectors []int) []int {
	order := slices.Clone(selectors)
	for position := range inputs.bits {
		if !slices.Contains(selectors, position) {
			order = append(order, position)
		}
	}
	height := func(position int) int {
		param, cell, bit := inputs.locate(position)
		if !inputs.params[param].Type.IsArray() {
			cell = maxVariables
		}
		return cell*64 + bit
	}
	slices.SortStableFunc(order[len(selectors):], func(a, b int) int { return height(b) - height(a) })
	return order
}

// wholeParameters returns every position of the parameters that some positions lie in, in their usual order.
func wholeParameters(inputs space, positions []int) []int {
	chosen := map[int]bool{}
	for _, position := range positions {
		param, _, _ := inputs.locate(position)
		chosen[param] = true
	}
	return slices.DeleteFunc(variableOrder(inputs, nil), func(position int) bool {
		param, _, _ := inputs.locate(position)
		return !chosen[param]
	})
}

// Each selector may double a diagram, so a count that hangs on many bits names none.
const (
	maxSelectorWidth = 8
	maxSelectors     = 12
)

// selection is the variables that shift counts and indexes were seen to hang on.
type selection struct {
	selectors []int
	wide      []int // some variables of the first count or index that hangs on too many
	examined  map[bit]bool
}

func (m *machine) noteSelector(w word) {
	if m.wiring != nil || !slices.ContainsFunc(w, func(b bit) bool { return b > one && !m.examined[b] }) {
		return
	}
	var levels []int
	seen := map[bit]bool{zero: true, one: true}
	for _, b := range w {
		m.examined[b] = true
	}
	for stack := slices.Clone(w); len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !seen[b] {
			n := m.nodeOf(b)
			seen[b] = true
			stack = append(stack, n.low, n.high)
			levels = union(levels, int(n.level))
		}
		if len(levels) > maxSelectorWidth {
			if m.wide == nil {
				m.wide = levels
			}
			return
		}
	}
	slices.Sort(levels)
	if all := union(m.selectors, levels...); len(all) <= maxSelectors {
		m.selectors = all
	}
}

func union(list []int, more ...int) []int {
	for _, n := range more {
		if !slices.Contains(list, n) {
			list = append(list, n)
		}
	}
	return list
}
