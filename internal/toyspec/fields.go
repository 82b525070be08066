package toyspec

import (
	"cmp"
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Merge is a level of the tree of sums, with the code that makes it from the one above.
type Merge struct {
	tutorials.Level
	Code string
}

// Merges returns the levels of CountFields on a setting's word, from single bits to the total.
func (m *Model) Merges(s Setting) (all []Merge) {
	run := tutorials.Find("CountFields").Explain([]trace.Value{m.word(s["x"])}, othello.Black)
	for _, level := range run.Sums(len(run.Steps) - 1) {
		all = append(all, Merge{level, run.Steps[level.Step].Span.Text()})
	}
	return all
}

func buildFields(m *Model) error {
	if m.Position.Size != othello.Four {
		return refuse("kind", "four-only", "")
	}
	if err := m.addX(); err != nil {
		return err
	}
	sizes := []int{1, 2, 4, 8, 16}
	last, first := slices.Index(sizes, cmp.Or(m.Spec.Upto, m.Bits)), cmp.Or(m.Spec.Size, 1)
	if last < 1 {
		return oneOf("upto", sizes[1:])
	}
	if !slices.Contains(sizes[:last+1], first) {
		return oneOf("size", sizes[:last+1])
	}
	m.addChoice("size", sizes[:last+1], first)
	m.compute = func(s Setting) Values {
		level := m.Merges(s)[slices.Index(sizes, s.Choice("size"))]
		return Values{"x": m.word(s["x"]), "size": number(level.Size), "counts": level.Value}
	}
	return nil
}
