package trace

import (
	"context"
	"slices"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// Compiled is a function made ready to run many times, with nothing recorded. It is not safe for concurrent use.
//
// Each node of the ir becomes a closure, so what the tracer decides at every step is decided here once.
type Compiled struct {
	entry    *routine
	routines map[*ir.Func]*routine
	runner   runner
}

// Compile returns fn ready to run. The functions that it calls are compiled when they are first called.
func Compile(fn *lang.Func) *Compiled {
	c := &Compiled{routines: map[*ir.Func]*routine{}}
	c.entry = c.routine(fn)
	return c
}

// Word runs a function whose parameters and first result are bools or integers, and returns that result's bits.
// It gives up after about budget operations. The error is a *Fault or that of ctx.
func (c *Compiled) Word(ctx context.Context, budget int, args ...uint64) (result uint64, err error) {
	defer c.runner.catch(&err)
	frame := c.begin(ctx, budget)
	for i, param := range c.entry.fn.Params {
		frame[c.entry.offsets[i]] = args[i] & param.Type.Mask()
	}
	c.runner.execute(c.entry, frame)
	return frame[c.entry.results], nil
}

// Run is Word for any function. A value of another integer type is converted to the parameter's.
func (c *Compiled) Run(ctx context.Context, budget int, args ...Value) (results []Value, err error) {
	defer c.runner.catch(&err)
	frame := c.begin(ctx, budget)
	for i, arg := range args {
		param := c.entry.fn.Params[i]
		if arg.Type != nil {
			arg = arg.As(param.Type)
		}
		cells := frame[c.entry.offsets[i]:][:param.Type.Cells()]
		if param.Type.IsArray() {
			copy(cells, arg.Cells)
		} else {
			cells[0] = arg.Bits
		}
	}
	c.runner.execute(c.entry, frame)
	cells := frame[c.entry.results:]
	for _, result := range c.entry.fn.Results {
		value := Value{Type: result.Type}
		if result.Type.IsArray() {
			value.Cells = slices.Clone(cells[:result.Type.Cells()])
		} else {
			value.Bits = cells[0]
		}
		results, cells = append(results, value), cells[result.Type.Cells():]
	}
	return results, nil
}

func (c *Compiled) begin(ctx context.Context, budget int) (frame []uint64) {
	r := &c.runner
	r.ctx, r.reserve, r.fuel = ctx, budget, 0
	r.depth, r.cells, r.library = 0, 0, nil
	return r.open(c.entry, &c.entry.fn.Header)
}

// routine is a compiled function. Its frame holds the cells of its variables, then its results, then values in transit.
type routine struct {
	fn         *ir.Func
	owner      *Compiled
	offsets    []int // of each variable, by its slot
	variables  int   // the cells of them all
	arrayCells int   // those that count toward ir.MaxCells
	results    int   // where Return leaves them
	size       int
	cost       int // the fuel for a call, without its loops and calls

	body statement // nil until the first call
}

func (c *Compiled) routine(fn *ir.Func) *routine {
	if c.routines[fn] != nil {
		return c.routines[fn]
	}
	rt := &routine{fn: fn, owner: c}
	for _, v := range fn.Vars {
		rt.offsets = append(rt.offsets, rt.variables)
		rt.variables += v.Type.Cells()
		if v.Type.IsArray() {
			rt.arrayCells += v.Type.Cells()
		}
	}
	rt.results, rt.size = rt.variables, rt.variables
	for _, result := range fn.Results {
		rt.size += result.Type.Cells()
	}
	c.routines[fn] = rt
	return rt
}

func (rt *routine) compile() {
	c := &compiler{routine: rt, exits: map[*ir.Stmt]control{}, compiled: map[*ir.Stmt]statement{}, top: rt.size}
	rt.body = c.block(rt.fn.Body)
	rt.cost = 1 + c.weight + rt.variables/cellsPerFuel
}

// compiler makes the closures of one routine.
type compiler struct {
	*routine
	exits    map[*ir.Stmt]control   // how a break leaves each loop or block
	compiled map[*ir.Stmt]statement // fallthrough shares statements between cases
	top      int                    // the first cell that no value in transit holds
	weight   int                    // the operations so far in the innermost loop, or else in the function
}

// reserve returns room in the frame, until the statement in hand ends.
func (c *compiler) reserve(cells int) (offset int) {
	offset = c.top
	c.top += cells
	c.size = max(c.size, c.top)
	return offset
}
