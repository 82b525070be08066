package toyspec

import (
	"iter"
	"slices"
)

// maxTries keeps Solve short enough for a click. It covers every byte, and any three bits of a 16-bit word.
const maxTries = 2000

// ErrOutOfReach says that no setting near the start, or near the solution given, meets the goal.
var ErrOutOfReach = refuse("goal", "out-of-reach", "")

// Solve returns a setting that meets the goal. It paints as few bits as it can beyond those of the spec's solution.
func (m *Model) Solve() (Setting, error) {
	var cells []cell
	for _, handle := range m.Handles {
		for bit := range handle.Bits {
			cells = append(cells, cell{handle.Name, 1 << bit})
		}
	}
	tries := 0
	for count := range len(cells) + 1 {
		for painted := range flipped(m.outset, cells, count) {
			for setting := range chosen(painted, m.Handles) {
				if m.Meets(setting) {
					return setting, nil
				}
				tries++
				if tries == maxTries {
					return nil, ErrOutOfReach
				}
			}
		}
	}
	return nil, ErrOutOfReach
}

// cell is one bit of a handle.
type cell struct {
	handle string
	bit    uint64
}

// flipped yields the settings that differ from one in exactly count of the cells.
func flipped(from Setting, cells []cell, count int) iter.Seq[Setting] {
	return func(yield func(Setting) bool) {
		if count == 0 {
			yield(from)
			return
		}
		for i, c := range cells {
			for setting := range flipped(from.With(c.handle, from[c.handle]^c.bit), cells[i+1:], count-1) {
				if !yield(setting) {
					return
				}
			}
		}
	}
}

// chosen yields every combination of the handles' choices, those nearest to from first.
func chosen(from Setting, handles []Handle) iter.Seq[Setting] {
	return func(yield func(Setting) bool) {
		if len(handles) == 0 {
			yield(from)
			return
		}
		for _, value := range handles[0].nearest(from) {
			for setting := range chosen(from.With(handles[0].Name, value), handles[1:]) {
				if !yield(setting) {
					return
				}
			}
		}
	}
}

// nearest lists a handle's choices by their distance from where it stands. A word stays as it is.
func (h Handle) nearest(from Setting) (values []uint64) {
	if h.Choices == nil {
		return []uint64{from[h.Name]}
	}
	distance := func(choice int) int { return max(choice-from.Choice(h.Name), from.Choice(h.Name)-choice) }
	for _, choice := range slices.SortedStableFunc(slices.Values(h.Choices), func(a, b int) int { return distance(a) - distance(b) }) {
		values = append(values, uint64(choice))
	}
	return values
}

func (m *Model) loadSolution() error {
	m.outset = m.Start
	for _, given := range m.Spec.Solution {
		name, expression := labelled(given)
		if m.Handle(name).Bits == 0 {
			return refuse("solution", "no-handle", name)
		}
		word, err := m.constant(expression)
		if err != nil {
			return inKey("solution", err)
		}
		m.outset = m.outset.With(name, word)
	}
	return nil
}
