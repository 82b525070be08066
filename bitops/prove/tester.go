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

// tester runs a claim on one input at a time, with the ordinary evaluator.
type tester struct {
	ctx        context.Context
	claim      Claim
	inputs     space
	result     Result // with the latest counterexample
	err        error  // the fault of Given
	covered    int64
	unfinished int
}

func newTester(ctx context.Context, claim Claim) *tester {
	return &tester{ctx: ctx, claim: claim, inputs: spaceOf(claim.Left), result: Result{Verdict: Undecided}}
}

func (t *tester) exhausted() bool {
	return t.ctx.Err() != nil || t.unfinished >= hopelessRuns || t.err != nil
}

// breaks reports whether in is a counterexample or makes Given fault.
func (t *tester) breaks(in input) bool {
	t.result.Tried++
	args := t.inputs.values(in)
	if t.claim.Given != nil {
		given := t.run(t.claim.Given, args)
		if faults(given) {
			t.err = given.Fault
			return true
		}
		if given.Fault != nil || given.Results[0].Bits == 0 {
			return false
		}
	}
	t.covered++
	left, right := t.run(t.claim.Left, args), t.run(t.claim.Right, args)
	differ := left.Fault == nil && right.Fault == nil && !slices.EqualFunc(left.Results, right.Results, trace.Value.Equal)
	if !differ && !faults(left) && !faults(right) {
		return false
	}
	t.result.Verdict, t.result.Inputs, t.result.Left, t.result.Right = Different, args, left, right
	return true
}

func (t *tester) run(fn *lang.Func, args []trace.Value) *trace.Trace {
	budget := longBudget
	if t.unfinished >= patientRuns || t.ctx.Err() != nil {
		budget = shortBudget
	}
	run := trace.Run(fn, budget, args...)
	if run.Fault != nil && run.Fault.IsLimit() {
		t.unfinished++
	}
	return run
}

func faults(run *trace.Trace) bool { return run.Fault != nil && !run.Fault.IsLimit() }
