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
	quick := c.withVariable(e)
	if quick != nil {
		return quick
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

// withVariable compiles the commonest operations on a variable, which read it without a closure of its own. For others it returns nil.
func (c *compiler) withVariable(e *ir.Expr) wordFunc {
	left, right := e.Args[0], e.Args[1]
	switch {
	case e.Op == ir.And && right.Kind == ir.Load:
		x, y := c.word(left), c.offsets[right.Var.Slot]
		return func(r *runner) uint64 { return x(r) & r.frame[y] }
	case e.Op == ir.Or && left.Kind == ir.Load:
		x, y := c.offsets[left.Var.Slot], c.word(right)
		return func(r *runner) uint64 {
			first := r.frame[x]
			return first | y(r)
		}
	case e.Op.IsShift() && !e.Type.Signed && left.Kind == ir.Load && right.Kind == ir.Load:
		return shiftingVariables(e, c.offsets[left.Var.Slot], c.offsets[right.Var.Slot])
	}
	return nil
}

func shiftingVariables(e *ir.Expr, x, y int) wordFunc {
	mask, width, isLeft := e.Type.Mask(), uint64(e.Type.Width), e.Op == ir.Shl
	return func(r *runner) uint64 {
		bits, places := r.frame[x], r.frame[y]
		switch {
		case places >= width:
			return r.apply(e, bits, places)
		case isLeft:
			return bits << places & mask
		}
		return bits >> places
	}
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
