package prove

import (
	"context"
	"math/rand/v2"

	"bitflip/bitops/internal/circuit"
)

// maxGates is about where running a circuit is no faster than ordinary runs.
const maxGates = 1 << 18

// wiring makes a diagram's operations build gates instead of nodes. A gate costs the same whatever it computes, so a
// product stays small. But equal functions may now have different numbers, and an empty set need not be zero.
type wiring struct {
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

// wire turns a claim into gates. It unwinds its caller as a diagram does.
func wire(ctx context.Context, claim Claim, probed [][]int, order *operandOrder) claimCircuit {
	inputs := claim.inputs()
	gates := circuit.New(inputs.bits)
	m := newMachine(&diagram{ctx: ctx, wiring: &wiring{gates, circuit.NewProbe(gates, probed)}})
	m.operands = order
	bits := make(word, inputs.bits)
	for position := range bits {
		bits[position] = bit(gates.Input(position))
	}
	s, args := &symbolicChecker{machine: m, inputs: inputs}, inputs.cells(bits)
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
	program := unsliced(claim)
	// Whatever the obstacle, ordinary runs get past it or report it.
	attempt(func() {
		c := wire(ctx, claim, probeInputs(claim.inputs(), circuit.ProbeSize), nil)
		suspect := c.or(c.or(c.faulted, c.unfinished), c.and(c.domain, c.differs))
		program = c.wiring.circuit.Compile(circuit.Wire(c.andNot(c.domain, suspect)), circuit.Wire(suspect))
	})
	return program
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
