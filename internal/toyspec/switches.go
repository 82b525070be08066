package toyspec

import (
	"cmp"
	"slices"
)

// The bases of a Switches toy.
const (
	Binary = "binary"
	Hex    = "hex"
)

func buildSwitches(m *Model) error {
	m.Bits = 4
	if err := m.setBits(4, 8, 16); err != nil {
		return err
	}
	if !slices.Contains([]string{Binary, Hex}, cmp.Or(m.Spec.Base, Binary)) {
		return oneOf("base", []string{Binary, Hex})
	}
	word, err := m.constant(m.Spec.Word)
	if err != nil {
		return inKey("word", err)
	}
	m.addWord("word", m.Bits, word)
	m.compute = func(s Setting) Values { return Values{"word": m.word(s["word"])} }
	return nil
}
