package course

import (
	"cmp"
	"context"
	"math/rand/v2"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
)

// Reach is which inputs a count of operations holds for.
type Reach string

// The reaches.
const (
	AllInputs  Reach = "all"    // no input that meets the condition takes more
	SomeInputs Reach = "sample" // an input that was not tried may take more
	NoInputs   Reach = "none"   // a run was cut off, by its length or by the time limit
)

// Tally is the most operations that a function was found to take.
type Tally struct {
	Most  int
	Reach Reach
}

const (
	samples      = 200
	sampleBudget = 200_000
	// Every input is run if they have so few bits, and each run is so short.
	everyBits, everyBudget = 16, 1000
)

// Count counts the operations of a claim's Left, which has been proved.
func Count(ctx context.Context, claim prove.Claim) Tally {
	bound, bounded := lang.MostOperations(claim.Left)
	c := counter{ctx: ctx, claim: claim, inputs: cmp.Or(claim.Right, claim.Left)}
	whole := c.runSamples()
	switch {
	case bounded && (c.most == bound || c.met == 0): // the samples may all miss a narrow condition
		return Tally{bound, AllInputs}
	case !whole:
		return Tally{c.most, NoInputs}
	case c.runAll():
		return Tally{c.most, AllInputs}
	case c.met == 0:
		return Tally{0, NoInputs}
	}
	return Tally{c.most, SomeInputs}
}

// Cost is the Most of Count, without a time limit. Only Count tells whether some input may take more.
func Cost(claim prove.Claim) int { return Count(context.Background(), claim).Most }

// counter runs a function on inputs that meet its condition.
type counter struct {
	ctx       context.Context
	claim     prove.Claim
	inputs    *lang.Func // the reference, as an answer in C may have wider parameters
	most, met int
}

// run reports whether the input was followed to its end.
func (c *counter) run(args []trace.Value, budget int) bool {
	if c.ctx.Err() != nil {
		return false
	}
	if c.claim.Given != nil {
		given := trace.Run(c.claim.Given, sampleBudget, args...)
		if given.Fault != nil || given.Results[0].Bits == 0 {
			return given.Fault == nil
		}
	}
	run := trace.Run(c.claim.Left, budget, args...)
	c.most = max(c.most, run.Operations)
	c.met++
	return run.Fault == nil
}

// runSamples runs seeded inputs, the extremes first.
func (c *counter) runSamples() (whole bool) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range samples {
		var args []trace.Value
		for _, param := range c.inputs.Params {
			dense, single := random.Uint64(), uint64(1)<<random.IntN(param.Type.Width)
			patterns := []uint64{0, ^uint64(0), dense, single, random.Uint64N(16), dense & random.Uint64()}
			pick := i
			if i > 1 {
				pick = random.IntN(len(patterns))
			}
			args = append(args, trace.Value{Type: param.Type, Bits: patterns[pick] & param.Type.Mask()})
		}
		if !c.run(args, sampleBudget) {
			return false
		}
	}
	return true
}

// runAll runs every input, if that is quick.
func (c *counter) runAll() (whole bool) {
	params, width := c.inputs.Params, 0
	for _, param := range params {
		width += param.Type.Width
	}
	if width > everyBits {
		return false
	}
	args := make([]trace.Value, len(params))
	for input := range uint64(1) << width {
		for i, param := range params {
			args[i] = trace.Value{Type: param.Type, Bits: input & param.Type.Mask()}
			input >>= param.Type.Width
		}
		if !c.run(args, everyBudget) {
			return false
		}
	}
	return true
}
