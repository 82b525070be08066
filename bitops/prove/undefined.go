package prove

import "bitflip/bitops/internal/ir"

// mayOverflow reports whether a result that does not fit is a fault.
func mayOverflow(e *ir.Expr) bool { return e.Checked && e.Type.Signed }

// sum and difference read an overflow off the signs, which takes no further carry.
func (m *machine) sum(s *state, e *ir.Expr, x, y word) word {
	sum := m.add(x, y)
	if mayOverflow(e) {
		m.fail(s.guard, m.andNot(m.signsDiffer(x, sum), m.signsDiffer(x, y)))
	}
	return sum
}

func (m *machine) difference(s *state, e *ir.Expr, x, y word) word {
	difference := m.subtract(x, y)
	if mayOverflow(e) {
		m.fail(s.guard, m.and(m.signsDiffer(x, difference), m.signsDiffer(x, y)))
	}
	return difference
}

func (d *diagram) signsDiffer(x, y word) bit { return d.xor(x.sign(true), y.sign(true)) }

// product needs one more bit, not twice as many: either the factors' leading bits are too high together,
// or the true product fits in that.
func (m *machine) product(s *state, e *ir.Expr, x, y word) word {
	width := len(x)
	if !mayOverflow(e) || x.significant()+y.significant() <= width {
		return m.multiply(x, y)
	}
	tooHigh, xReaches := zero, zero
	for i := 1; i < width-1; i++ {
		xReaches = m.or(xReaches, m.xor(x[width-1-i], x.sign(true)))
		tooHigh = m.or(tooHigh, m.and(xReaches, m.xor(y[i], y.sign(true))))
	}
	product := m.multiply(x.resized(width+1, true), y.resized(width+1, true))
	m.fail(s.guard, m.or(tooHigh, m.xor(product[width], product[width-1])))
	return product[:width]
}

// significant is the width of a signed word without the copies of its sign.
func (w word) significant() int {
	width := len(w)
	for width > 1 && w[width-1] == w[width-2] {
		width--
	}
	return width
}

func (m *machine) checkDivision(s *state, e *ir.Expr, x, y word) {
	m.fail(s.guard, m.not(m.nonZero(y)))
	if mayOverflow(e) {
		byMinusOne := m.equal(one, y, m.constant(e.Type.Mask(), len(y)))
		m.fail(s.guard, m.equal(byMinusOne, x, m.constant(1<<(len(x)-1), len(x))))
	}
}

func (m *machine) checkCount(s *state, e *ir.Expr, count word) {
	signed := e.Args[1].Type.Signed
	m.fail(s.guard, count.sign(signed))
	if e.Checked {
		m.fail(s.guard, m.less(m.constant(uint64(e.Type.Width-1), 64), count.resized(64, signed), false))
	}
}
