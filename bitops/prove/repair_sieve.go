package prove

import (
	"math/rand/v2"
	"slices"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/trace"
)

// A sieve starts with single bits, which pin a mask down fastest, and then samples. A condition may hold for few draws.
const sieveSingles, sieveCases, sieveDraws = 64, 96, 4000

// example is an input with the results that Right gives.
type example struct {
	args, results []trace.Value
	budget        int // operations; a wrong change may loop for ever
}

// sieve is the cases that a change must get right before a proof is worth trying. The counterexamples come first.
type sieve struct {
	claim    Claim
	examples []example
	latest   *example // the one that last rejected a change; it is likely to reject the next one too
}

func newSieve(claim Claim) *sieve {
	s, inputs := &sieve{claim: claim}, claim.inputs()
	random := rand.New(rand.NewPCG(3, 4))
	for draw := 0; draw < sieveDraws && len(s.examples) < sieveCases; draw++ {
		in := inputs.sample(random)
		if draw < min(inputs.bits, sieveSingles) {
			in = inputs.with([]int{draw})
		}
		args := inputs.values(in)
		if claim.Given != nil {
			given := trace.Run(claim.Given, shortBudget, args...)
			if given.Fault != nil || given.Results[0].Bits == 0 {
				continue
			}
		}
		right := trace.Run(claim.Right, shortBudget, args...)
		if right.Fault != nil {
			break
		}
		s.examples = append(s.examples, s.exampleOf(args, right))
	}
	return s
}

func (s *sieve) exampleOf(args []trace.Value, right *trace.Trace) example {
	const leastBudget, slack = 4000, 16
	operations := right.Operations
	if left := trace.Run(s.claim.Left, shortBudget, args...); left.Fault == nil {
		operations = max(operations, left.Operations)
	}
	return example{args, right.Results, leastBudget + slack*operations}
}

// add takes in a counterexample, unless it is one that no change to Left can mend.
func (s *sieve) add(different Result) bool {
	if different.Right.Fault != nil {
		return false
	}
	s.examples = slices.Insert(s.examples, 0, s.exampleOf(different.Inputs, different.Right))
	return true
}

// catches reports whether a function gets some case wrong. Those cases then come first.
func (s *sieve) catches(fn *ir.Func) bool {
	var wrong, right []example
	for _, e := range s.examples {
		if e.rejects(fn) {
			wrong = append(wrong, e)
		} else {
			right = append(right, e)
		}
	}
	s.examples = slices.Concat(wrong, right)
	return wrong != nil
}

func (s *sieve) passes(fn *ir.Func) bool {
	if s.latest != nil && s.latest.rejects(fn) {
		return false
	}
	for _, e := range s.examples {
		if e.rejects(fn) {
			s.latest = &e
			return false
		}
	}
	return true
}

func (e example) rejects(fn *ir.Func) bool {
	run := trace.Run(fn, e.budget, e.args...)
	return run.Fault != nil || !slices.EqualFunc(run.Results, e.results, trace.Value.SameNumbers)
}
