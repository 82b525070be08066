package prove

import (
	"context"
	"math/rand/v2"

	"bitflip/bitops/internal/circuit"
)

// maxGates is about where running a circuit is no faster than ordinary runs.
const maxGates = 1 << 18

// layout is the choices in turning a claim into gates.
type layout struct {
	probed  [][]int // the inputs of the probe, by the positions of their set bits
	inOrder bool    // commuting operands are put in order
	// A product with a constant adds a copy of the constant for each bit of the variable. That takes more gates than
	// the other way round, but few of them hang on the variable's high bits.
	addsConstants bool
}

// wiring makes a diagram's operations build gates instead of nodes. A gate costs the same whatever it computes, so a
// product stays small. But equal functions may now have different numbers, and an empty set need not be zero.
type wiring struct {
	layout
	circuit *circuit.Circuit
	probe   *circuit.Probe // a loop is unrolled for as long as one of its inputs is in it
}

func (w *wiring) pick(cond, yes, no bit) bit {
	if w.circuit.Size() >= maxGates {
		panic(TooLarge)
	}
	return bit(w.circuit.Pick(circuit.Wire(cond), circuit.Wire(yes), circuit.Wire(no)))
}

func (w *wiring) reaches(set bit) bool { return w.probe.Reaches(circuit.Wire(set)) }

// claimCircuit is a claim as gates, whose inputs are numbered by position. Its bits are sets of inputs.
type claimCircuit struct {
	*machine
	domain     bit // where Given holds
	differs    bit // where the results do, if both sides have any
	faulted    bit // in Given, or in either side within the domain
	unfinished bit // likewise
}

// newWiredChecker returns a checker that builds gates, and the arguments to run it on.
func newWiredChecker(ctx context.Context, inputs space, how layout) (*symbolicChecker, []word) {
	gates := circuit.New(inputs.bits)
	m := newMachine(&diagram{ctx: ctx, wiring: &wiring{how, gates, circuit.NewProbe(gates, how.probed)}})
	if how.inOrder {
		m.operands = newOperandOrder()
	}
	bits := make(word, inputs.bits)
	for position := range bits {
		bits[position] = bit(gates.Input(position))
	}
	return &symbolicChecker{machine: m, inputs: inputs}, inputs.cells(bits)
}

// wire turns a claim into gates. It unwinds its caller as a diagram does.
func wire(ctx context.Context, claim Claim, how layout) claimCircuit {
	s, args := newWiredChecker(ctx, claim.inputs(), how)
	m := s.machine
	c := claimCircuit{machine: m, domain: one}
	run := func(o outcome) []word {
		c.faulted, c.unfinished = m.or(c.faulted, o.faulted), m.or(c.unfinished, o.unfinished)
		return o.results
	}
	if claim.Given != nil {
		c.domain = m.nonZero(run(s.runOn(claim.Given, args, one))[0])
	}
	left, right := run(s.runOn(claim.Left, args, c.domain)), run(s.runOn(claim.Right, args, c.domain))
	leftTypes, rightTypes := cellTypes(claim.Left.Results), cellTypes(claim.Right.Results)
	for i := range left {
		c.differs = m.or(c.differs, m.nonZero(m.differences(left[i], right[i], leftTypes[i], rightTypes[i])))
	}
	return c
}

// probeInputs returns so many inputs, by the positions of their set bits: all ones, then plain and edgy ones in turn.
func probeInputs(inputs space, count int) [][]int {
	random := rand.New(rand.NewPCG(3, 4))
	probed := make([][]int, count)
	for i := range probed {
		if i%2 == 1 {
			probed[i] = inputs.positions(inputs.sample(random))
			continue
		}
		for position := range inputs.bits {
			if i == 0 || random.Uint64()&1 == 0 {
				probed[i] = append(probed[i], position)
			}
		}
	}
	return probed
}

// The outputs of a claim's program.
const (
	clearedOutput = iota // the input meets the condition, and both sides end with the same results
	suspectOutput        // it takes an ordinary run to tell
)

// sliced returns the program that runs a claim on many inputs at a time.
func sliced(ctx context.Context, claim Claim) *circuit.Program {
	program, probed := unsliced(claim), probeInputs(claim.inputs(), circuit.ProbeSize)
	// Whatever the obstacle, ordinary runs get past it or report it.
	attempt(func() {
		program = wire(ctx, claim, layout{probed: probed}).compile()
		if other := wire(ctx, claim, layout{probed: probed, addsConstants: true}).compile(); other.Work() < program.Work() {
			program = other
		}
	})
	return program
}

func (c claimCircuit) compile() *circuit.Program {
	suspect := c.or(c.or(c.faulted, c.unfinished), c.and(c.domain, c.differs))
	return c.wiring.circuit.Compile(circuit.Wire(c.andNot(c.domain, suspect)), circuit.Wire(suspect))
}

// unsliced returns a program that leaves every input to an ordinary run.
func unsliced(claim Claim) *circuit.Program {
	return circuit.New(claim.inputs().bits).Compile(circuit.False, circuit.True)
}

// attempt runs work on a diagram until that ends or meets a limit.
func attempt(work func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil, Obstacle, tableFull:
		default:
			panic(cause)
		}
	}()
	work()
}
