package trace

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

// wordFunc is a compiled expression that gives a bool or an integer.
type wordFunc func(*runner) uint64

// cellsFunc is a compiled expression that gives an array, or names a place. The cells are not a copy.
type cellsFunc func(*runner) []uint64

func isWord(e *ir.Expr) bool {
	return e.Type != nil && !e.Type.IsArray() && (e.Kind != ir.Call || len(e.Callee.Results) == 1)
}

func constant(bits uint64) wordFunc { return func(*runner) uint64 { return bits } }

func (c *compiler) word(e *ir.Expr) wordFunc {
	switch e.Kind {
	case ir.Const:
		return constant(e.Bits)
	case ir.Load:
		offset := c.offsets[e.Var.Slot]
		return func(r *runner) uint64 { return r.frame[offset] }
	}
	c.weight++
	switch e.Kind {
	case ir.Call:
		return c.wordCall(e)
	case ir.Unary:
		return c.unary(e)
	case ir.Binary:
		return c.binary(e)
	case ir.Convert:
		return c.convert(e)
	case ir.Select:
		return selecting(c.word(e.Args[0]), c.word(e.Args[1]), c.word(e.Args[2]))
	case ir.Guarded:
		return guarding(e, c.word(e.Args[0]), c.word(e.Args[1]))
	}
	cell := c.cells(e)
	return func(r *runner) uint64 { return cell(r)[0] }
}

func selecting[Result uint64 | []uint64](cond wordFunc, yes, no func(*runner) Result) func(*runner) Result {
	return func(r *runner) Result {
		if cond(r) != 0 {
			return yes(r)
		}
		return no(r)
	}
}

func guarding[Result uint64 | []uint64](e *ir.Expr, cond wordFunc, value func(*runner) Result) func(*runner) Result {
	return func(r *runner) Result {
		if cond(r) == 0 {
			panic(r.fault(Cause(e.Cause), &e.Span))
		}
		return value(r)
	}
}

func (c *compiler) cells(e *ir.Expr) cellsFunc {
	switch e.Kind {
	case ir.Table:
		return func(*runner) []uint64 { return e.Cells() }
	case ir.Load:
		first := c.offsets[e.Var.Slot]
		end := first + e.Type.Cells()
		return func(r *runner) []uint64 { return r.frame[first:end] }
	case ir.Call:
		return c.call(e)
	case ir.Index:
		return c.index(e)
	case ir.ArrayLit:
		return c.literal(e)
	case ir.Select:
		return selecting(c.word(e.Args[0]), c.cells(e.Args[1]), c.cells(e.Args[2]))
	case ir.Guarded:
		return guarding(e, c.word(e.Args[0]), c.cells(e.Args[1]))
	}
	return c.convertCells(e)
}

// lasting is cells for an array that is still needed after another expression is evaluated, which may make calls.
func (c *compiler) lasting(e *ir.Expr) cellsFunc {
	if isStored(e) {
		return c.cells(e)
	}
	size := e.Type.Cells()
	first := c.reserve(size)
	store := c.store(e, first, size)
	return func(r *runner) []uint64 {
		store(r)
		return r.frame[first : first+size]
	}
}

// isStored reports whether an array is a variable or a table, or a part of one.
func isStored(e *ir.Expr) bool {
	return e.Kind == ir.Load || e.Kind == ir.Table || (e.Kind == ir.Index && isStored(e.Args[0]))
}

func (c *compiler) index(e *ir.Expr) cellsFunc {
	array, index := c.lasting(e.Args[0]), c.widened(e.Args[1])
	length, size := uint64(e.Args[0].Type.Len), uint64(e.Type.Cells())
	return func(r *runner) []uint64 {
		cells, i := array(r), index(r)
		if i >= length {
			panic(r.fault(OutOfRange, &e.Span))
		}
		return cells[i*size : (i+1)*size]
	}
}

func (c *compiler) literal(e *ir.Expr) cellsFunc {
	size := e.Type.Cells()
	first := c.reserve(size)
	var stores []func(*runner)
	for i, arg := range e.Args {
		stores = append(stores, c.store(arg, first+e.At[i]*arg.Type.Cells(), arg.Type.Cells()))
	}
	c.weight += len(stores) + size/cellsPerFuel
	return func(r *runner) []uint64 {
		cells := r.frame[first : first+size]
		clear(cells)
		for _, store := range stores {
			store(r)
		}
		return cells
	}
}

func (c *compiler) convertCells(e *ir.Expr) cellsFunc {
	from, cells := e.Args[0].Type, c.cells(e.Args[0])
	c.weight += from.Cells() / cellsPerFuel
	return func(r *runner) []uint64 { return Value{Type: from, Cells: cells(r)[:from.Cells()]}.As(e.Type).Cells }
}

func (c *compiler) compareCells(e *ir.Expr) wordFunc {
	x, y, size := c.lasting(e.Args[0]), c.cells(e.Args[1]), e.Args[0].Type.Cells()
	c.weight += size / cellsPerFuel
	return func(r *runner) uint64 { return truth(slices.Equal(x(r), y(r)[:size]) == (e.Op == ir.Eq)) }
}

// widened compiles an integer that is extended to 64 bits.
func (c *compiler) widened(e *ir.Expr) wordFunc {
	x, width := c.word(e), e.Type.Width
	if !e.Type.Signed || width == 64 {
		return x
	}
	return func(r *runner) uint64 { return uint64(ir.SignExtend(x(r), width)) }
}

func (c *compiler) convert(e *ir.Expr) wordFunc {
	from := e.Args[0].Type
	if !from.Signed && from.Width <= e.Type.Width {
		return c.word(e.Args[0])
	}
	x, mask := c.widened(e.Args[0]), e.Type.Mask()
	return func(r *runner) uint64 { return x(r) & mask }
}
