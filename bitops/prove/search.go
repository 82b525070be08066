package prove

import (
	"context"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// effort is how many inputs a search runs.
type effort struct {
	allBits int // inputs of up to so many bits are all run
	light   int // otherwise so many of the lightest,
	samples int // and then so many at random
}

var (
	briefSearch = effort{allBits: 16, light: 2500, samples: 500}
	fullSearch  = effort{allBits: 20, light: 10_000, samples: 200_000}
)

// search runs a claim on inputs one by one.
func search(ctx context.Context, claim Claim, effort effort) (Result, error) {
	c := newConcreteChecker(ctx, claim)
	if c.inputs.bits <= effort.allBits {
		c.result.Method = AllInputs
		if cleared := c.runLightest(1 << c.inputs.bits); cleared > c.inputs.bits {
			c.result.Verdict, c.result.Covered = Equal, big.NewInt(c.covered)
		}
		return c.result, c.err
	}
	c.result.Method = Sampling
	// A slow function must not spend all its time on the lightest inputs.
	early, cancel := firstPart(ctx)
	defer cancel()
	c.ctx = early
	cleared := c.runLightest(effort.light)
	c.ctx = ctx
	random := rand.New(rand.NewPCG(1, 2)) // the same claim gets the same answer
	for i := 0; i < effort.samples && c.result.Verdict == Undecided && !c.exhausted(); i++ {
		if in := c.inputs.sample(random); c.breaks(in) {
			c.result.Fewest = c.shrink(in).weight() == cleared
		}
	}
	return c.result, c.err
}

// runLightest runs up to limit inputs, lightest first, until one breaks the
// claim. The claim is then known to hold for all that weigh less than cleared.
func (c *concreteChecker) runLightest(limit int) (cleared int) {
	for in := range c.inputs.lightestFirst {
		if c.unfinished == 0 {
			cleared = in.weight()
		}
		if c.result.Tried == limit || c.exhausted() {
			return cleared
		}
		if c.breaks(in) {
			c.result.Fewest = in.weight() == cleared
			return cleared
		}
	}
	if c.unfinished == 0 {
		cleared++
	}
	return cleared
}

// sample draws an input. Bit tricks go wrong on sparse words and at the edges
// of a range, and conditions ask for single bits and words that do not overlap.
func (s space) sample(random *rand.Rand) input {
	in := s.with(nil)
	apart := random.IntN(3) == 0
	var previous, taken uint64
	for i, param := range s.params {
		t, style := param.Type.Scalar(), random.Int()
		for j := range in[i] {
			if random.IntN(8) == 0 {
				style = random.Int()
			}
			cell := sampleWord(random, style, t.Width, previous) & t.Mask()
			if apart && !param.Type.IsArray() {
				cell &^= taken
			}
			in[i][j], previous, taken = cell, cell, taken|cell
		}
	}
	return in
}

func sampleWord(random *rand.Rand, style, width int, previous uint64) uint64 {
	dense, single, nudge := random.Uint64(), uint64(1)<<random.IntN(width), random.Uint64N(3)-1
	styles := [...]uint64{
		dense, dense, dense & random.Uint64(), dense & random.Uint64() & random.Uint64(), dense | random.Uint64() | random.Uint64(),
		single, single, ^single, single + nudge, dense & (single - 1), -single,
		nudge, 1<<(width-1) + nudge, random.Uint64N(66), previous + nudge,
	}
	return styles[style%len(styles)]
}

// shrink clears bits of a counterexample for as long as it stays one.
func (c *concreteChecker) shrink(in input) input {
	for before := -1; in.weight() != before; {
		before = in.weight()
		for i := range in {
			for j := range in[i] {
				in = c.shrinkCell(in, i, j)
			}
		}
	}
	return in
}

func (c *concreteChecker) shrinkCell(in input, param, cell int) input {
	drop := func(mask uint64) {
		if in[param][cell]&mask == 0 || c.exhausted() {
			return
		}
		lighter := slices.Clone(in)
		lighter[param] = slices.Clone(in[param])
		lighter[param][cell] &^= mask
		if c.breaks(lighter) {
			in = lighter
		}
	}
	drop(^uint64(0))
	for bit := range bits.Len64(in[param][cell]) {
		drop(1 << bit)
	}
	return in
}
