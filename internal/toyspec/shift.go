package toyspec

import (
	"bitflip/othello"
)

// Heading splits a shift into the rows down and the columns right that it moves a disc which does not wrap.
// Half a row is taken as a move along the row.
func Heading(size othello.Size, by int) (rows, cols int) {
	side := size.Side()
	rows = (max(by, -by) + side/2 - 1) / side
	if by < 0 {
		rows = -rows
	}
	return rows, by - rows*side
}

// wrapping returns the squares from which a shift carries a disc over the left or the right edge.
func wrapping(size othello.Size, by int) (squares uint64) {
	_, cols := Heading(size, by)
	for square := range size.Squares(size.All()) {
		if row, col := square.RowCol(); !size.Has(row, col+cols) {
			squares |= size.Bit(square)
		}
	}
	return squares
}

func buildShift(m *Model) error {
	if err := m.setBits(16, 64); err != nil {
		return err
	}
	reach := m.Size().Side() + 1 // a diagonal step
	if max(m.Spec.By, -m.Spec.By) > reach {
		return oneOf("by", between(-reach, reach))
	}
	word, err := m.constant(m.Spec.Word)
	if err != nil {
		return inKey("word", err)
	}
	if word == 0 {
		return refuse("word", "no-disc", "")
	}
	m.addChoice("by", between(-reach, reach), m.Spec.By)
	if err := m.addMask(); err != nil {
		return err
	}
	shift, err := m.shifter()
	m.compute = func(s Setting) Values { return m.shifted(word, s, shift) }
	return err
}

func (m *Model) addMask() error {
	if m.Spec.Mask == "" && (m.Spec.After || m.Spec.Masked) {
		return refuse("mask", "no-mask", "")
	}
	if m.Spec.Mask == "" {
		return nil
	}
	mask, err := m.constant(m.Spec.Mask)
	if err != nil {
		return inKey("mask", err)
	}
	m.addChoice("masked", between(0, 1), int(truth(m.Spec.Masked).Bits))
	m.addWord("mask", m.Bits, mask)
	return nil
}

// shifter returns a shift of the toy's words, to the right if by is positive.
func (m *Model) shifter() (func(word uint64, by int) uint64, error) {
	f, err := m.formula("word >> max(by, 0) << max(-by, 0)", Values{"word": m.word(0), "by": number(0)})
	return func(word uint64, by int) uint64 {
		values := Values{"word": m.word(word), "by": number(by)}
		f.store(values, "word")
		return values["word"].Bits
	}, err
}

func (m *Model) shifted(word uint64, s Setting, shift func(word uint64, by int) uint64) Values {
	by, masked := s.Choice("by"), s["masked"] != 0
	var stopped uint64
	switch {
	case masked && m.Spec.After:
		stopped = shift(shift(word, by)&^s["mask"], -by)
	case masked:
		stopped = word &^ s["mask"]
	}
	moving := word &^ stopped
	result := shift(moving, by)
	values := Values{
		"word": m.word(word), "by": number(by), "result": m.word(result), "stopped": m.word(stopped),
		"lost": m.word(moving &^ shift(result, -by)), "wrapped": m.word(shift(moving&wrapping(m.Size(), by), by)),
	}
	if m.Spec.Mask != "" {
		values["mask"], values["masked"] = m.word(m.Start["mask"]), truth(masked)
	}
	if masked { // a mask that is put away meets no goal, as nobody sees it
		values["mask"] = m.word(s["mask"])
	}
	return values
}
