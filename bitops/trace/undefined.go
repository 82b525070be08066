package trace

import (
	"math"

	"bitflip/bitops/internal/ir"
)

// faultOf returns why an operator has no result, or "" if it has one. A negation is 0 - y.
func faultOf(e *ir.Expr, x, y Value) Cause {
	switch {
	case e.Checked && e.Op.IsShift() && (y.Negative() || y.Bits >= uint64(e.Type.Width)):
		return ShiftRange
	case e.Checked && e.Type.Signed && overflows(e.Op, x.Int(), y.Int(), e.Type.Width):
		return Overflow
	case (e.Op == ir.Div || e.Op == ir.Rem) && y.Bits == 0:
		return DivideByZero
	case e.Op.IsShift() && y.Negative():
		return NegativeShift
	}
	return ""
}

func (m *machine) check(e *ir.Expr, x, y Value) {
	if cause := faultOf(e, x, y); cause != "" {
		panic(m.fault(cause, e.Span))
	}
}

// overflows reports whether the true result of a signed operation does not fit in so many bits.
func overflows(op ir.Op, x, y int64, width int) bool {
	least := int64(-1) << (width - 1)
	var result int64
	switch op {
	case ir.Add:
		result = x + y
		if (result > x) != (y > 0) {
			return true
		}
	case ir.Sub, ir.Negate:
		result = x - y
		if (result < x) != (y > 0) {
			return true
		}
	case ir.Mul:
		result = x * y
		if x != 0 && (result/x != y || (x == -1 && y == math.MinInt64)) {
			return true
		}
	case ir.Div, ir.Rem:
		return x == least && y == -1
	}
	return result < least || result > ^least
}
