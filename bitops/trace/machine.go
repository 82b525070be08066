package trace

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

// machine walks the ir. A fault unwinds it by a panic that run recovers.
type machine struct {
	recording  bool
	muted      int // above 0 inside math/bits and hidden bookkeeping
	fuel       int
	refuel     func() bool // for a run that is limited by time: may it go on?
	operations int
	depth      int
	cells      int
	library    ir.Span // the call into math/bits that is running, which takes the blame for its faults

	vars    []Value
	results []Operand
	exit    *ir.Stmt // where the break or continue in flight is going

	ancestry
	effects map[**ir.Stmt]effects // by the start of their list

	steps    []Step
	call     *Call
	round    int
	bindings *binding
	unowned  []int // the operations of the statement in hand
}

// flow is how a statement ends.
type flow uint8

const (
	onward flow = iota
	broke
	continued
	returned
)

func (m *machine) run(fn *ir.Func, args []Value) (t *Trace) {
	t = &Trace{}
	defer func() {
		t.Operations = m.operations
		switch fault := recover().(type) {
		case nil:
		case *Fault:
			t.Fault = fault
		default:
			panic(fault)
		}
	}()
	operands := make([]Operand, len(args))
	for i, arg := range args {
		if arg.Type != nil {
			arg = arg.As(fn.Params[i].Type)
		}
		operands[i] = Operand{Value: Value{fn.Params[i].Type, arg.Bits, slices.Clone(arg.Cells)}, From: -1}
		if m.recording {
			operands[i].lineage = &lineage{kind: given, index: i, varies: true}
		}
	}
	for _, result := range m.invoke(fn, operands, fn.Header) {
		t.Results = append(t.Results, result.Value)
		if m.recording {
			t.lineages = append(t.lineages, result.lineage)
		}
	}
	return t
}

func (m *machine) fault(cause Cause, at ir.Span) *Fault {
	if m.library.File != nil {
		at = m.library
	}
	return &Fault{cause, at}
}

func (m *machine) spend(fuel int, at ir.Span) {
	m.fuel -= fuel
	if m.fuel < 0 {
		m.runOut(at)
	}
}

func (m *machine) runOut(at ir.Span) {
	const portion = 1 << 16
	if m.refuel == nil || !m.refuel() {
		panic(m.fault(TooManySteps, at))
	}
	m.fuel = portion
}

// cellsPerFuel is how many array elements can be copied in the time of one operation.
const cellsPerFuel = 16

func (m *machine) allocate(t *ir.Type, at ir.Span) []uint64 {
	m.spend(t.Cells()/cellsPerFuel, at)
	return make([]uint64, t.Cells())
}

func (m *machine) isRecording() bool { return m.recording && m.muted == 0 }

// record appends a step and returns its index.
func (m *machine) record(step Step, operands ...Operand) int {
	index := len(m.steps)
	if index == MaxSteps {
		panic(m.fault(TooManySteps, step.Span))
	}
	m.spend(len(operands)/4, step.Span)
	step.Operands = slices.Clone(operands)
	for i := range operands {
		step.Operands[i].Value = operands[i].snapshot()
	}
	step.Result = step.Result.snapshot()
	step.Call, step.Owner, step.Round, step.after = m.call, index, m.round, m.bindings
	if step.IsStatement() {
		if len(operands) > 0 {
			step.Result = step.Operands[0].Value
		}
		for _, operation := range m.unowned {
			m.steps[operation].Owner = index
		}
		m.unowned = m.unowned[:0]
	} else {
		m.unowned = append(m.unowned, index)
	}
	if step.Kind != Assign {
		step.before = m.bindings
	}
	m.steps = append(m.steps, step)
	return index
}

func (m *machine) bind(v *ir.Var) {
	if m.isRecording() && v.Name != "" && !v.Type.IsArray() {
		m.bindings = &binding{v.Name, m.vars[v.Slot], m.bindings}
	}
}

func (m *machine) invoke(fn *ir.Func, args []Operand, at ir.Span) []Operand {
	m.depth++
	if m.depth > MaxDepth {
		panic(m.fault(TooDeep, at))
	}
	m.spend(1+len(fn.Vars)/4, at)
	vars, cells, call, bindings, unowned := m.vars, m.cells, m.call, m.bindings, m.unowned
	m.vars, m.bindings, m.unowned, m.results = make([]Value, len(fn.Vars)), nil, nil, nil
	for i, v := range fn.Vars {
		m.vars[i].Type = v.Type
		if v.Type.IsArray() {
			m.cells += v.Type.Cells()
			if m.cells > ir.MaxCells {
				panic(m.fault(TooManyCells, at))
			}
			m.vars[i].Cells = m.allocate(v.Type, at)
		}
		if i < len(args) {
			m.vars[i].Bits = args[i].Bits
			copy(m.vars[i].Cells, args[i].Cells)
		}
		if i < len(fn.Params)+len(fn.Results) {
			m.bind(v)
		}
	}
	caller, round := m.ancestry, m.round
	m.ancestry, m.round = ancestry{}, 0
	if m.isRecording() {
		m.lineages = make([]*lineage, len(fn.Vars))
		for i, arg := range args {
			m.lineages[i] = arg.lineage
		}
		m.call = &Call{Func: fn, Caller: call, First: len(m.steps)}
		m.record(Step{Kind: Enter, Span: fn.Header}, args...)
	}
	if m.block(fn.Body) != returned {
		m.results = nil
	}
	if m.isRecording() {
		m.call.Last = len(m.steps) - 1
		for _, result := range m.results {
			m.call.Results = append(m.call.Results, result.snapshot())
		}
	}
	m.vars, m.cells, m.call, m.bindings, m.unowned = vars, cells, call, bindings, unowned
	m.ancestry, m.round = caller, round
	m.depth--
	return m.results
}

func (m *machine) block(list []*ir.Stmt) flow {
	for _, s := range list {
		if how := m.stmt(s); how != onward {
			return how
		}
	}
	return onward
}

func (m *machine) stmt(s *ir.Stmt) flow {
	m.spend(1, s.Span)
	switch s.Kind {
	case ir.Assign:
		m.assign(s)
	case ir.If, ir.Loop, ir.Block:
		before := m.path
		how := m.compound(s)
		m.rejoin(s, before)
		return how
	case ir.Break:
		m.exit = s.Exit
		return broke
	case ir.Continue:
		m.exit = s.Exit
		return continued
	case ir.Return:
		m.results = m.list(nil, s.Values)
		if m.isRecording() {
			m.noteCopies(m.results)
			for i := range m.results {
				m.results[i].lineage = m.carry(m.results[i].lineage)
			}
			m.record(Step{Kind: Return, Span: s.Span}, m.results...)
		}
		return returned
	case ir.Panic:
		panic(m.fault(Cause(s.Cause), s.Span))
	}
	return onward
}

func (m *machine) compound(s *ir.Stmt) flow {
	if s.Kind == ir.If {
		taken, skipped := s.Body, s.Else
		if !m.test(s) {
			taken, skipped = skipped, taken
		}
		m.spare(skipped)
		return m.block(taken)
	}
	var how flow
	if s.Kind == ir.Loop {
		outer := m.round
		how = m.loop(s)
		m.round = outer
	} else {
		how = m.block(s.Body)
	}
	m.spare(s.Body)
	if how == broke && m.exit == s {
		return onward
	}
	return how
}

func (m *machine) test(s *ir.Stmt) bool {
	if s.Hidden {
		m.muted++
		defer func() { m.muted-- }()
	}
	cond := m.eval(s.Cond)
	if m.isRecording() {
		m.path = &decision{m.record(Step{Kind: Test, Span: s.Cond.Span}, cond), m.path}
	}
	return cond.Bits != 0
}

func (m *machine) loop(s *ir.Stmt) flow {
	var checkpoint []Value // the variables at the last round that was a power of two
	for m.round = 1; s.Cond == nil || m.test(s); m.round++ {
		m.spend(1, s.Span)
		if how := m.block(s.Body); how != onward {
			if how == returned || m.exit != s {
				return how
			}
			if how == broke {
				break
			}
		}
		if m.advance(s) == broke {
			break
		}
		if !m.recording && m.refuel == nil && m.round >= 64 { // while tables are built, they are state too
			checkpoint = m.detectCycle(s, m.round, checkpoint)
		}
	}
	return onward
}

func (m *machine) advance(loop *ir.Stmt) flow {
	if loop.Hidden {
		m.muted++
		defer func() { m.muted-- }()
	}
	return m.block(loop.Post)
}

// detectCycle is Brent's method. The variables are a loop's whole state, as calls change nothing.
func (m *machine) detectCycle(loop *ir.Stmt, round int, checkpoint []Value) []Value {
	m.spend((m.cells+len(m.vars))/cellsPerFuel, loop.Span)
	if checkpoint != nil && slices.EqualFunc(m.vars, checkpoint, Value.Equal) {
		panic(m.fault(Endless, loop.Span))
	}
	if round&(round-1) == 0 {
		checkpoint = slices.Clone(m.vars)
		for i := range checkpoint {
			checkpoint[i].Cells = slices.Clone(checkpoint[i].Cells)
		}
	}
	return checkpoint
}
