package prove

import (
	"context"
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

const (
	longBudget  = 1 << 22 // enough to see a 16-bit counter come round
	shortBudget = 1 << 15
	// After so many runs that outlast the budget, it is cut, and then the search ends.
	patientRuns, hopelessRuns = 3, 200
)

// concreteChecker runs a claim on one input at a time, with the ordinary evaluator.
type concreteChecker struct {
	ctx        context.Context
	claim      Claim
	inputs     space
	result     Result // with the latest counterexample
	err        error  // the fault of Given
	covered    int64
	unfinished int
}

func newConcreteChecker(ctx context.Context, claim Claim) *concreteChecker {
	return &concreteChecker{ctx: ctx, claim: claim, inputs: claim.inputs(), result: Result{Verdict: Undecided}}
}

func (c *concreteChecker) exhausted() bool {
	return c.ctx.Err() != nil || c.unfinished >= hopelessRuns || c.err != nil
}

// breaks reports whether in is a counterexample or makes Given fault.
func (c *concreteChecker) breaks(in input) bool {
	c.result.Tried++
	args := c.inputs.values(in)
	if c.claim.Given != nil {
		given := c.run(c.claim.Given, args)
		if faults(given) {
			c.err = given.Fault
			return true
		}
		if given.Fault != nil || given.Results[0].Bits == 0 {
			return false
		}
	}
	c.covered++
	left, right := c.run(c.claim.Left, args), c.run(c.claim.Right, args)
	differ := left.Fault == nil && right.Fault == nil && !slices.EqualFunc(left.Results, right.Results, trace.Value.SameNumbers)
	tooDeep := c.claim.Shallow && left.Fault != nil && left.Fault.Cause == trace.TooDeep
	if !differ && !tooDeep && !faults(left) && !faults(right) {
		return false
	}
	c.result.Verdict, c.result.Inputs, c.result.Left, c.result.Right = Different, args, left, right
	return true
}

func (c *concreteChecker) run(fn *lang.Func, args []trace.Value) *trace.Trace {
	budget := longBudget
	if c.unfinished >= patientRuns || c.ctx.Err() != nil {
		budget = shortBudget
	}
	run := trace.Run(fn, budget, args...)
	if run.Fault != nil && run.Fault.IsLimit() {
		c.unfinished++
	}
	return run
}

func faults(run *trace.Trace) bool { return run.Fault != nil && !run.Fault.IsLimit() }
