package trace

import (
	"cmp"

	"bitflip/bitops/internal/ir"
)

// widened returns v in 64 bits, as Go extends it.
func (v Value) widened() uint64 { return ir.Widen(v.Type, v.Bits) }

func compare(x, y Value) int {
	if x.Type.Signed {
		return cmp.Compare(x.Int(), y.Int())
	}
	return cmp.Compare(x.Bits, y.Bits)
}

// operate applies an operator that faultOf has passed. The caller cuts the result to its type's width.
func operate(op ir.Op, x, y Value) uint64 {
	switch op {
	case ir.Add:
		return x.Bits + y.Bits
	case ir.Sub:
		return x.Bits - y.Bits
	case ir.Mul:
		return x.Bits * y.Bits
	case ir.Div, ir.Rem:
		return divide(op, x, y)
	case ir.And, ir.AndAlso:
		return x.Bits & y.Bits
	case ir.Or, ir.OrElse:
		return x.Bits | y.Bits
	case ir.Xor:
		return x.Bits ^ y.Bits
	case ir.AndNot:
		return x.Bits &^ y.Bits
	case ir.Shl, ir.Shr:
		return shift(op, x, y.Bits)
	case ir.Min, ir.Max:
		if (compare(x, y) < 0) == (op == ir.Min) {
			return x.Bits
		}
		return y.Bits
	}
	return truth(holds(op, x, y))
}

func divide(op ir.Op, x, y Value) uint64 {
	quotient := x.Bits / y.Bits
	if x.Type.Signed {
		quotient = uint64(x.Int() / y.Int())
	}
	if op == ir.Div {
		return quotient
	}
	return x.Bits - quotient*y.Bits
}

func shift(op ir.Op, x Value, places uint64) uint64 {
	switch {
	case op == ir.Shl:
		return x.Bits << places
	case x.Type.Signed:
		return uint64(x.Int() >> places)
	}
	return x.Bits >> places
}

func holds(op ir.Op, x, y Value) bool {
	switch op {
	case ir.Eq:
		return x.Equal(y)
	case ir.Ne:
		return !x.Equal(y)
	case ir.Lt:
		return compare(x, y) < 0
	case ir.Le:
		return compare(x, y) <= 0
	case ir.Gt:
		return compare(x, y) > 0
	}
	return compare(x, y) >= 0
}
