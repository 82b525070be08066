package toyspec

import (
	"cmp"
	"fmt"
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
		return fmt.Errorf("base is %s, and must be %s or %s", m.Spec.Base, Binary, Hex)
	}
	word, err := m.constant(m.Spec.Word)
	m.addWord("word", m.Bits, word)
	m.compute = func(s Setting) Values { return Values{"word": m.word(s["word"])} }
	return err
}
