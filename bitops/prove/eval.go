package prove

import (
	"math/bits"
	"slices"

	"bitflip/bitops/internal/ir"
)

// list returns a copy of the cells of exprs, end to end.
func (m *machine) list(s *state, exprs []*ir.Expr) (cells []word) {
	for _, e := range exprs {
		cells = append(cells, m.cellsOf(s, e)...)
	}
	m.spend(len(cells) / cellsPerFuel)
	return cells
}

// cellsOf evaluates any expression. The cells may be a variable's own.
func (m *machine) cellsOf(s *state, e *ir.Expr) []word {
	if m.hole != nil && slices.Contains(m.hole.uses, e) {
		return m.filled(s, e)
	}
	return m.plainCellsOf(s, e)
}

func (m *machine) plainCellsOf(s *state, e *ir.Expr) []word {
	m.spend(1)
	switch e.Kind {
	case ir.Const:
		return []word{m.constant(e.Bits, e.Type.Width)}
	case ir.Table:
		return m.table(e)
	case ir.Load:
		return m.frame.variable(s, e.Var)
	case ir.Call:
		return m.call(s.guard, e.Callee, m.list(s, e.Args))
	case ir.ArrayLit:
		cells := m.zeroed(nil, e.Type)
		for i, arg := range e.Args {
			copy(cells[e.At[i]*arg.Type.Cells():], m.cellsOf(s, arg))
		}
		return cells
	case ir.Index:
		return m.element(m.cellsOf(s, e.Args[0]), e.Type.Cells(), m.index(s, e))
	case ir.Convert:
		return converted(m.cellsOf(s, e.Args[0]), e.Args[0].Type.Scalar(), e.Type.Scalar().Width)
	case ir.Select:
		return m.selected(s, e)
	case ir.Guarded:
		m.fail(s.guard, m.not(m.eval(s, e.Args[0])[0]))
		return m.cellsOf(s, e.Args[1])
	case ir.Unary:
		x := m.eval(s, e.Args[0])
		if e.Op == ir.Negate {
			return []word{m.difference(s, e, m.constant(0, len(x)), x)}
		}
		return []word{m.complement(x)}
	}
	return []word{m.binary(s, e)}
}

// converted returns cells of one type in another width.
func converted(cells []word, from *ir.Type, width int) []word {
	if from.Width == width {
		return cells
	}
	resized := make([]word, len(cells))
	for i, cell := range cells {
		resized[i] = cell.resized(width, from.Signed)
	}
	return resized
}

func (m *machine) selected(s *state, e *ir.Expr) []word {
	cond := m.eval(s, e.Args[0])[0]
	switch cond {
	case one:
		return m.cellsOf(s, e.Args[1])
	case zero:
		return m.cellsOf(s, e.Args[2])
	}
	return m.chooseCells(cond, m.assuming(cond, s, e.Args[1]), m.assuming(m.not(cond), s, e.Args[2]))
}

// assuming evaluates an expression that only the inputs of cond get to, so that only they can fault in it.
func (m *machine) assuming(cond bit, s *state, e *ir.Expr) []word {
	m.assumed = append(m.assumed, cond)
	cells := m.cellsOf(s, e)
	m.assumed = m.assumed[:len(m.assumed)-1]
	return cells
}

// eval evaluates a bool or an integer.
func (m *machine) eval(s *state, e *ir.Expr) word { return m.cellsOf(s, e)[0] }

type constantKey struct {
	bits  uint64
	width int
}

// constant shares equal words, which keeps large tables small.
func (m *machine) constant(bits uint64, width int) word {
	key := constantKey{bits, width}
	w := m.constants[key]
	if w == nil {
		w = constant(bits, width)
		m.constants[key] = w
	}
	return w
}

func (m *machine) table(e *ir.Expr) []word {
	key := &e.Cells()[0]
	if m.tables[key] == nil {
		cells, width := make([]word, len(e.Cells())), e.Type.Scalar().Width
		for i, cell := range e.Cells() {
			cells[i] = m.constant(cell, width)
		}
		m.tables[key] = cells
	}
	return m.tables[key]
}

// zeroed appends the zero value of t to cells.
func (m *machine) zeroed(cells []word, t *ir.Type) []word {
	m.spend(t.Cells() / cellsPerFuel)
	blank := m.constant(0, t.Scalar().Width)
	for range t.Cells() {
		cells = append(cells, blank)
	}
	return cells
}

// index checks the index of e against its array, and returns the bits that can matter.
func (m *machine) index(s *state, e *ir.Expr) word {
	length := uint64(e.Args[0].Type.Len)
	index := m.eval(s, e.Args[1]).resized(64, e.Args[1].Type.Signed)
	m.fail(s.guard, m.less(m.constant(length-1, 64), index, false))
	index = index[:bits.Len64(length-1)]
	m.noteSelector(index)
	return index
}

// element selects size cells from an array by halving it on each bit of index.
func (m *machine) element(array []word, size int, index word) []word {
	if len(index) == 0 {
		return array[:size]
	}
	top, rest := index[len(index)-1], index[:len(index)-1]
	half := size << len(rest)
	switch {
	case top == zero || half >= len(array):
		return m.element(array, size, rest)
	case top == one:
		return m.element(array[half:], size, rest)
	}
	return m.chooseCells(top, m.element(array[half:], size, rest), m.element(array, size, rest))
}

func (m *machine) chooseCells(cond bit, yes, no []word) []word {
	m.spend(1 + len(yes)/cellsPerFuel)
	cells := make([]word, len(yes))
	for i := range cells {
		cells[i] = m.choose(cond, yes[i], no[i])
	}
	return cells
}

// equalCells returns the inputs of within on which x equals y.
func (m *machine) equalCells(within bit, x, y []word) bit {
	m.spend(len(x) / cellsPerFuel)
	for i := range x { // a counter often settles it without a diagram
		a, aKnown := x[i].known()
		if b, bKnown := y[i].known(); aKnown && bKnown && a != b {
			return zero
		}
	}
	for i := range slices.Backward(x) {
		within = m.equal(within, x[i], y[i])
	}
	return within
}

func (m *machine) binary(s *state, e *ir.Expr) word {
	switch e.Op {
	case ir.AndAlso, ir.OrElse:
		return word{m.shortCircuit(s, e)}
	case ir.Eq:
		return word{m.equalCells(one, m.cellsOf(s, e.Args[0]), m.cellsOf(s, e.Args[1]))}
	case ir.Ne:
		return word{m.not(m.equalCells(one, m.cellsOf(s, e.Args[0]), m.cellsOf(s, e.Args[1])))}
	}
	x, y := m.eval(s, e.Args[0]), m.eval(s, e.Args[1])
	if m.operands != nil && commutes(e.Op) {
		return m.operateInOrder(s, e, x, y)
	}
	return m.operate(s, e, x, y)
}

// operate applies the operator of e to two integers.
func (m *machine) operate(s *state, e *ir.Expr, x, y word) word {
	signed := e.Args[0].Type.Signed
	switch e.Op {
	case ir.Add:
		return m.sum(s, e, x, y)
	case ir.Sub:
		return m.difference(s, e, x, y)
	case ir.Mul:
		return m.product(s, e, x, y)
	case ir.Div, ir.Rem:
		m.checkDivision(s, e, x, y)
		quotient, remainder := m.divide(x, y, signed)
		if e.Op == ir.Div {
			return quotient
		}
		return remainder
	case ir.And:
		return columns(x, y, m.and)
	case ir.Or:
		return columns(x, y, m.or)
	case ir.Xor:
		return columns(x, y, m.xor)
	case ir.AndNot:
		return columns(x, y, m.andNot)
	case ir.Shl, ir.Shr:
		m.checkCount(s, e, y)
		m.noteSelector(y[:bits.Len(uint(len(x)-1))])
		if e.Op == ir.Shl {
			return m.shift(x, y, 1, zero)
		}
		return m.shift(x, y, -1, x.sign(signed))
	case ir.Min:
		return m.choose(m.less(x, y, signed), x, y)
	case ir.Max:
		return m.choose(m.less(x, y, signed), y, x)
	case ir.Lt:
		return word{m.less(x, y, signed)}
	case ir.Le:
		return word{m.not(m.less(y, x, signed))}
	case ir.Gt:
		return word{m.less(y, x, signed)}
	}
	return word{m.not(m.less(x, y, signed))}
}

func (m *machine) shortCircuit(s *state, e *ir.Expr) bit {
	goesOn, settled := m.eval(s, e.Args[0])[0], zero
	if e.Op == ir.OrElse {
		goesOn, settled = m.not(goesOn), one
	}
	if goesOn == zero {
		return settled
	}
	return m.pick(goesOn, m.assuming(goesOn, s, e.Args[1])[0][0], settled)
}
