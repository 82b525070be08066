package trace

import (
	"math/bits"

	"bitflip/bitops/internal/ir"
)

// sizesOf returns the cells of each value that some expressions give. A call may give none, or several.
func sizesOf(exprs []*ir.Expr) (sizes []int) {
	for _, e := range exprs {
		if e.Kind != ir.Call {
			sizes = append(sizes, e.Type.Cells())
			continue
		}
		for _, result := range e.Callee.Results {
			sizes = append(sizes, result.Type.Cells())
		}
	}
	return sizes
}

func sum(sizes []int) (total int) {
	for _, size := range sizes {
		total += size
	}
	return total
}

// list compiles putting the values of exprs into the frame, one after another from an offset.
func (c *compiler) list(exprs []*ir.Expr, offset int) func(*runner) {
	var stores []func(*runner)
	for i, e := range exprs {
		size := sum(sizesOf(exprs[i : i+1]))
		stores = append(stores, c.store(e, offset, size))
		offset += size
	}
	return func(r *runner) {
		for _, store := range stores {
			store(r)
		}
	}
}

func (c *compiler) store(e *ir.Expr, offset, size int) func(*runner) {
	if isWord(e) && e.Kind == ir.Load {
		variable := c.offsets[e.Var.Slot]
		return func(r *runner) { r.frame[offset] = r.frame[variable] }
	}
	if isWord(e) {
		value := c.word(e)
		return func(r *runner) { r.frame[offset] = value(r) }
	}
	cells := c.cells(e)
	c.weight += size / cellsPerFuel
	return func(r *runner) { copy(r.frame[offset:offset+size], cells(r)) }
}

// call compiles a call. Its results are good until the next call.
func (c *compiler) call(e *ir.Expr) cellsFunc {
	callee, size := c.owner.routine(e.Callee), sum(sizesOf(e.Args))
	first := c.reserve(size)
	fill := c.list(e.Args, first)
	blamed := e.Callee.Library && !c.fn.Library
	return func(r *runner) []uint64 {
		fill(r)
		outer := r.library
		if blamed && outer == nil {
			r.library = &e.Span
		}
		frame := r.open(callee, &e.Span)
		copy(frame, r.frame[first:first+size])
		r.execute(callee, frame)
		r.library = outer
		return frame[callee.results:]
	}
}

// wordCall compiles a call for its one result. The loops that count and scan bits for math/bits and C's built-ins become instructions.
func (c *compiler) wordCall(e *ir.Expr) wordFunc {
	if e.Callee.Library && c.fn.Library {
		switch e.Callee.Name {
		case "onesCount", "__ones":
			x, width := c.word(e.Args[0]), c.word(e.Args[1])
			return func(r *runner) uint64 { return uint64(bits.OnesCount64(x(r) << (64 - width(r)))) }
		case "trailingZeros", "__trailing":
			x, width := c.word(e.Args[0]), c.word(e.Args[1])
			return func(r *runner) uint64 { return min(uint64(bits.TrailingZeros64(x(r))), width(r)) }
		case "length", "__length":
			x := c.word(e.Args[0])
			return func(r *runner) uint64 { return uint64(bits.Len64(x(r))) }
		}
	}
	call := c.call(e)
	return func(r *runner) uint64 { return call(r)[0] }
}
