package toyspec

import (
	"bitflip/bitops/trace"
)

// addX adds the one word that a toy has to paint.
func (m *Model) addX() error {
	word, err := m.constant(m.Spec.Word)
	if err != nil {
		return inKey("word", err)
	}
	m.addWord("x", m.Bits, word)
	return nil
}

func buildBorrow(m *Model) error {
	if err := m.setBits(8, 16); err != nil {
		return err
	}
	if err := m.addX(); err != nil {
		return err
	}
	less, err := m.formula("x - 1", Values{"x": m.word(0)})
	m.compute = func(s Setting) Values {
		x := m.word(s["x"])
		subtraction := trace.Record(less.fn, x).Steps[1] // the first step only enters the function
		return Values{"x": x, "result": subtraction.Result, "borrows": m.word(subtraction.Carries())}
	}
	return err
}
