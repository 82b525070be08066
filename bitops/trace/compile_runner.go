package trace

import (
	"context"

	"bitflip/bitops/internal/ir"
)

// runner is the state of a compiled run. A fault unwinds it by a panic that catch recovers.
type runner struct {
	ctx     context.Context
	fuel    int // until ctx is next looked at
	reserve int // the rest of the budget
	depth   int
	cells   int
	library *ir.Span // the call into math/bits that is running, which takes the blame for its faults

	frame  []uint64               // of the running call
	frames [MaxDepth + 1][]uint64 // by depth, kept from run to run
}

// cancelled ends a run whose context is done.
type cancelled struct{}

func (r *runner) catch(err *error) {
	switch fault := recover().(type) {
	case nil:
	case *Fault:
		*err = fault
	case cancelled:
		*err = r.ctx.Err()
	default:
		panic(fault)
	}
}

func (r *runner) fault(cause Cause, at *ir.Span) *Fault {
	if r.library != nil {
		at = r.library
	}
	return &Fault{cause, *at}
}

func (r *runner) spend(fuel int, at *ir.Span) {
	r.fuel -= fuel
	if r.fuel < 0 {
		r.refuel(at)
	}
}

func (r *runner) refuel(at *ir.Span) {
	const portion = 1 << 16
	select {
	case <-r.ctx.Done():
		panic(cancelled{})
	default:
	}
	left := r.reserve + r.fuel
	if left < 0 {
		panic(r.fault(TooManySteps, at))
	}
	r.fuel = min(left, portion)
	r.reserve = left - r.fuel
}

// open returns the frame for a call, with every variable zero.
func (r *runner) open(callee *routine, at *ir.Span) []uint64 {
	if r.depth == MaxDepth {
		panic(r.fault(TooDeep, at))
	}
	if r.cells+callee.arrayCells > ir.MaxCells {
		panic(r.fault(TooManyCells, at))
	}
	if callee.body == nil {
		callee.compile()
	}
	r.spend(callee.cost, at)
	frame := r.frames[r.depth]
	if len(frame) < callee.size {
		return r.grow(callee, at)
	}
	clear(frame[:callee.variables])
	return frame
}

// grow makes a larger frame for the present depth.
func (r *runner) grow(callee *routine, at *ir.Span) []uint64 {
	const mostCells = 16 * ir.MaxCells // values in transit are not held to ir.MaxCells, but they too take memory
	clear(r.frames[r.depth:])
	held := callee.size
	for _, frame := range r.frames[:r.depth] {
		held += len(frame)
	}
	if held > mostCells {
		panic(r.fault(TooManyCells, at))
	}
	r.frames[r.depth] = make([]uint64, callee.size)
	return r.frames[r.depth]
}

// execute runs a routine on a frame from open, which holds its results until the next call.
func (r *runner) execute(callee *routine, frame []uint64) {
	caller := r.frame
	r.frame = frame
	r.depth++
	r.cells += callee.arrayCells
	callee.body(r)
	r.cells -= callee.arrayCells
	r.depth--
	r.frame = caller
}
