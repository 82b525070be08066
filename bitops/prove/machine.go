package prove

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

const (
	maxFuel         = 1 << 21 // operations in one run, which also bounds its memory
	cellsPerFuel    = 4
	maxCells        = 1 << 16 // variables and array elements in all the calls under way
	maxRounds       = 1 << 10 // of a loop that only some inputs are in
	cycleCheckRound = 64      // a loop over a word's bits has ended by now
)

// machine walks the ir for all inputs at once. The inputs part at a branch, and
// their states merge where the paths meet.
type machine struct {
	*diagram
	selection
	constants map[constantKey]word
	tables    map[*uint64][]word
	operands  *operandOrder // nil to take them as written
	hole      *hole         // while a constant is solved for

	fuel  int
	cells int
	frame *frame
	// assumed is what holds on the way to the code in hand, beyond its state's guard.
	// It is kept apart because most code never needs it, and it would swell every diagram.
	assumed []bit
	// The values for these inputs mean nothing from the moment that they join.
	faulted, unfinished bit
}

// state is a call's variables, for the inputs in guard. It is nil where no input arrives.
type state struct {
	guard bit
	cells []word
}

// frame is a call under way, with the states that wait for the walk to reach their destination.
type frame struct {
	fn               *ir.Func
	caller           *frame
	offsets          []int // of each variable in a state's cells
	broke, continued map[*ir.Stmt]*state
	returned         *state // its cells are the results
}

func (f *frame) variable(s *state, v *ir.Var) []word {
	return s.cells[f.offsets[v.Slot]:][:v.Type.Cells()]
}

// outcome is what a function does on each input of a domain.
type outcome struct {
	results             []word
	faulted, unfinished bit
}

func newMachine(d *diagram) *machine {
	return &machine{
		diagram:   d,
		selection: selection{examined: map[bit]bool{}},
		constants: map[constantKey]word{},
		tables:    map[*uint64][]word{},
	}
}

func (m *machine) run(fn *ir.Func, args []word, domain bit) outcome {
	m.fuel, m.assumed, m.faulted, m.unfinished = maxFuel, []bit{domain}, zero, zero
	results := m.call(one, fn, args)
	return outcome{results, m.faulted, m.unfinished}
}

func (m *machine) spend(fuel int) {
	m.fuel -= fuel
	if m.fuel < 0 {
		panic(LongLoop)
	}
	m.checkTime()
}

// reached returns the inputs of guard that really get to the code in hand.
func (m *machine) reached(guard bit) bit {
	for _, assumption := range slices.Backward(m.assumed) {
		guard = m.and(guard, assumption)
	}
	return m.andNot(m.andNot(guard, m.faulted), m.unfinished)
}

func (m *machine) fail(guard, cond bit) {
	m.faulted = m.or(m.faulted, m.reached(m.and(guard, cond)))
}

func (m *machine) giveUp(guard bit) { m.unfinished = m.or(m.unfinished, m.reached(guard)) }

// abandons reports whether a loop or a recursion need not be followed for the inputs of guard. Gates cannot show that
// none is left, so those that the probe misses count as unfinished.
func (m *machine) abandons(guard bit) bool {
	reached := m.reached(guard)
	if m.wiring == nil || m.wiring.reaches(reached) {
		return reached == zero
	}
	m.giveUp(guard)
	return true
}

func (m *machine) call(guard bit, fn *ir.Func, args []word) (results []word) {
	depth, recursive := 0, false
	for f := m.frame; f != nil; f = f.caller {
		depth, recursive = depth+1, recursive || f.fn == fn
	}
	if depth == ir.MaxCallDepth {
		m.giveUp(guard)
	} else if !recursive || !m.abandons(guard) {
		m.assumed = append(m.assumed, guard)
		returned := m.invoke(fn, args)
		m.assumed = m.assumed[:len(m.assumed)-1]
		if returned != nil {
			return returned.cells
		}
	}
	for _, result := range fn.Results {
		results = m.zeroed(results, result.Type)
	}
	return results
}

func (m *machine) invoke(fn *ir.Func, args []word) *state {
	f := &frame{fn: fn, caller: m.frame, broke: map[*ir.Stmt]*state{}, continued: map[*ir.Stmt]*state{}}
	var cells []word
	for _, v := range fn.Vars {
		m.cells += v.Type.Cells()
		if m.cells > maxCells {
			panic(TooLarge)
		}
		f.offsets = append(f.offsets, len(cells))
		cells = m.zeroed(cells, v.Type)
	}
	m.spend(len(fn.Vars) / cellsPerFuel)
	copy(cells, args)
	m.frame = f
	m.block(&state{one, cells}, fn.Body)
	m.frame, m.cells = f.caller, m.cells-len(cells)
	return f.returned
}

// fork parts s by a condition, and uses it up.
func (m *machine) fork(s *state, cond bit) (yes, no *state) {
	switch holds := m.and(s.guard, cond); holds {
	case s.guard:
		return s, nil
	case zero:
		return nil, s
	default:
		m.spend(len(s.cells) / cellsPerFuel)
		return &state{holds, slices.Clone(s.cells)}, &state{m.andNot(s.guard, cond), s.cells}
	}
}

// join merges two states. cond holds for all inputs of yes, and none of no.
func (m *machine) join(cond bit, yes, no *state) *state {
	switch {
	case yes == nil:
		return no
	case no == nil:
		return yes
	}
	return &state{m.or(yes.guard, no.guard), m.chooseCells(cond, yes.cells, no.cells)}
}

func (m *machine) merge(s, other *state) *state {
	if s == nil {
		return other
	}
	return m.join(s.guard, s, other)
}

// resume merges into s the state that waits at a statement.
func (m *machine) resume(s *state, waiting map[*ir.Stmt]*state, at *ir.Stmt) *state {
	s = m.merge(s, waiting[at])
	delete(waiting, at)
	return s
}

// block returns the state that runs off the end of list.
func (m *machine) block(s *state, list []*ir.Stmt) *state {
	for i := 0; i < len(list) && s != nil; i++ {
		s = m.stmt(s, list[i])
	}
	return s
}

func (m *machine) stmt(s *state, stmt *ir.Stmt) *state {
	m.spend(1)
	f := m.frame
	switch stmt.Kind {
	case ir.Assign:
		m.assign(s, stmt)
		return s
	case ir.If:
		cond := m.eval(s, stmt.Cond)[0]
		yes, no := m.fork(s, cond)
		return m.join(cond, m.block(yes, stmt.Body), m.block(no, stmt.Else))
	case ir.Loop:
		m.loop(s, stmt)
		return m.resume(nil, f.broke, stmt)
	case ir.Block:
		return m.resume(m.block(s, stmt.Body), f.broke, stmt)
	case ir.Break:
		f.broke[stmt.Exit] = m.merge(s, f.broke[stmt.Exit])
	case ir.Continue:
		f.continued[stmt.Exit] = m.merge(s, f.continued[stmt.Exit])
	case ir.Return:
		f.returned = m.merge(&state{s.guard, m.list(s, stmt.Values)}, f.returned)
	case ir.Panic:
		m.fail(s.guard, one)
	}
	return nil
}

// loop unrolls until no input is left. Those that leave wait as if they broke
// out, so a counter stays a plain number for those that go on.
func (m *machine) loop(s *state, loop *ir.Stmt) {
	f := m.frame
	var checkpoint []word // the variables at the last round that was a power of two
	for round := 1; s != nil; round++ {
		m.spend(1)
		if round > maxRounds && s.guard != one {
			m.giveUp(s.guard)
			return
		}
		if checkpoint != nil {
			var endless *state
			endless, s = m.fork(s, m.equalCells(s.guard, s.cells, checkpoint))
			if endless != nil {
				m.fail(endless.guard, one)
			}
		}
		if round > 1 && round&(round-1) == 0 && s != nil {
			if m.abandons(s.guard) {
				return
			}
			if round > cycleCheckRound {
				checkpoint = slices.Clone(s.cells)
			}
		}
		if loop.Cond != nil && s != nil {
			var done *state
			s, done = m.fork(s, m.eval(s, loop.Cond)[0])
			f.broke[loop] = m.merge(done, f.broke[loop])
		}
		s = m.block(m.resume(m.block(s, loop.Body), f.continued, loop), loop.Post)
	}
}

// place is cells that an assignment changes, for the inputs in when.
type place struct {
	cells []word
	when  bit
}

func (m *machine) assign(s *state, stmt *ir.Stmt) {
	// Go finds every place and value before it stores any.
	places := make([][]place, len(stmt.Targets))
	for i, target := range stmt.Targets {
		if target != nil {
			places[i] = m.places(s, target)
		}
	}
	values, types := m.list(s, stmt.Values), valueTypes(stmt.Values)
	for i := range places {
		size := types[i].Cells()
		for _, p := range places[i] {
			copy(p.cells, m.chooseCells(p.when, values[:size], p.cells))
		}
		values = values[size:]
	}
}

func valueTypes(exprs []*ir.Expr) (types []*ir.Type) {
	for _, e := range exprs {
		if e.Kind != ir.Call {
			types = append(types, e.Type)
			continue
		}
		for _, result := range e.Callee.Results {
			types = append(types, result.Type)
		}
	}
	return types
}

// places lists all that target can name.
func (m *machine) places(s *state, target *ir.Expr) (places []place) {
	if target.Kind == ir.Load {
		return []place{{m.frame.variable(s, target.Var), one}}
	}
	arrays, index, size := m.places(s, target.Args[0]), m.index(s, target), target.Type.Cells()
	first, end := uint64(0), uint64(target.Args[0].Type.Len)
	if only, ok := index.known(); ok {
		first, end = only, min(only+1, end)
	}
	for _, array := range arrays {
		for i := first; i < end; i++ {
			m.spend(1)
			if when := m.equal(array.when, index, constant(i, len(index))); when != zero {
				places = append(places, place{array.cells[int(i)*size:][:size], when})
			}
		}
	}
	return places
}
