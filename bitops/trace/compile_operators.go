package trace

import "bitflip/bitops/internal/ir"

func truth(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

func (c *compiler) unary(e *ir.Expr) wordFunc {
	x, mask := c.word(e.Args[0]), e.Type.Mask()
	if e.Op != ir.Negate {
		return func(r *runner) uint64 { return ^x(r) & mask }
	}
	return func(r *runner) uint64 {
		bits := x(r)
		if e.Checked {
			r.check(e, Value{Type: e.Type}, Value{Type: e.Type, Bits: bits})
		}
		return -bits & mask
	}
}

func (r *runner) check(e *ir.Expr, x, y Value) {
	if cause := faultOf(e, x, y); cause != "" {
		panic(r.fault(cause, &e.Span))
	}
}

// binary has closures of their own for the operators that bit tricks are made of, and leaves the rest to the tracer's arithmetic.
func (c *compiler) binary(e *ir.Expr) wordFunc {
	if e.Args[0].Type.IsArray() {
		return c.compareCells(e)
	}
	x, y := c.word(e.Args[0]), c.word(e.Args[1])
	mask, overflowing := e.Type.Mask(), e.Checked && e.Type.Signed
	switch {
	case e.Op == ir.And:
		return func(r *runner) uint64 { return x(r) & y(r) }
	case e.Op == ir.Or:
		return func(r *runner) uint64 { return x(r) | y(r) }
	case e.Op == ir.Xor:
		return func(r *runner) uint64 { return x(r) ^ y(r) }
	case e.Op == ir.AndNot:
		return func(r *runner) uint64 { return x(r) &^ y(r) }
	case e.Op == ir.AndAlso:
		return func(r *runner) uint64 { return truth(x(r) != 0 && y(r) != 0) }
	case e.Op == ir.OrElse:
		return func(r *runner) uint64 { return truth(x(r) != 0 || y(r) != 0) }
	case e.Op == ir.Eq:
		return func(r *runner) uint64 { return truth(x(r) == y(r)) }
	case e.Op == ir.Ne:
		return func(r *runner) uint64 { return truth(x(r) != y(r)) }
	case e.Op == ir.Add && !overflowing:
		return func(r *runner) uint64 { return (x(r) + y(r)) & mask }
	case e.Op == ir.Sub && !overflowing:
		return func(r *runner) uint64 { return (x(r) - y(r)) & mask }
	case e.Op.IsShift():
		return shifting(e, x, y)
	}
	return func(r *runner) uint64 { return r.apply(e, x(r), y(r)) }
}

func shifting(e *ir.Expr, x, y wordFunc) wordFunc {
	mask, width := e.Type.Mask(), e.Type.Width
	return func(r *runner) uint64 {
		bits, places := x(r), y(r)
		switch {
		case places >= uint64(width): // a negative count is such a one too
			return r.apply(e, bits, places)
		case e.Op == ir.Shl:
			return bits << places & mask
		case e.Type.Signed:
			return uint64(ir.SignExtend(bits, width)>>places) & mask
		}
		return bits >> places
	}
}

func (r *runner) apply(e *ir.Expr, xBits, yBits uint64) uint64 {
	x, y := Value{Type: e.Args[0].Type, Bits: xBits}, Value{Type: e.Args[1].Type, Bits: yBits}
	r.check(e, x, y)
	return operate(e.Op, x, y) & e.Type.Mask()
}
