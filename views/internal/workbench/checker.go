package workbench

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
)

// proofTime is how long a proof may take.
const proofTime = 10 * time.Second

// runBudget is about a tenth of a second of the evaluator.
const runBudget = 20 * trace.MaxSteps

// checker builds a draft, runs it and proves it, each in the background and each anew when the step before has changed.
type checker struct {
	background screen.Background
	halted     bool // the user has cancelled the proof

	builds screen.Job[buildQuestion, build]
	runs   screen.Job[runQuestion, outcome]
	proofs screen.Job[*build, proof]
	sweeps screen.Job[*sweep, proof]
	sweep  *sweep // nil unless the user has asked for one
}

// sweep is a run of all of a build's inputs.
type sweep struct {
	build   *build
	percent atomic.Int64
}

type runQuestion struct {
	build    *build
	inputs   string
	position othello.Position
}

// outcome is what a build and its rival make of the inputs.
type outcome struct {
	Senses      *tutorials.Senses
	Err         error
	Func        *lang.Func // that gave Mine; the build may be newer
	Mine, Rival *trace.Trace

	setup  step.Setup
	trails []*step.Inline // of each result, or nil where there is none; an expression's has its working
}

// proof is the answer to whether a build equals its rival.
type proof struct {
	prove.Result
	Err  error
	Cost course.Tally // of an exercise that passes

	failure   *failure // nil unless the verdict is Different
	canRunAll bool     // it is Undecided, and a sweep may settle it
}

// startProof starts the build and then the proof, whichever is due, and cancels the work on text that is gone.
func (c *checker) startProof(q buildQuestion) {
	b := c.builds.Overtake(c.background, q, func(ctx context.Context) *build { return compileUntil(ctx, q) })
	if c.sweep != nil && c.sweep.build != b {
		c.cancelSweep()
	}
	if b == nil || b.Err != nil {
		c.stop()
		return
	}
	if c.halted || b.Rival.Func == nil || b.Objection != nil {
		c.proofs.Stop()
		return
	}
	c.proofs.Overtake(c.background, b, b.prove)
	if c.sweep != nil {
		c.sweeps.Overtake(c.background, c.sweep, c.sweep.run)
	}
}

// startRun runs the build once it is there. inputs says what a kernel is to run on.
func (c *checker) startRun(q buildQuestion, inputs func(*tutorials.Kernel) step.Setup) {
	b := c.builds.Known(q)
	if b == nil || b.Err != nil {
		return
	}
	setup := inputs(b.Kernel)
	question := runQuestion{b, strings.Join(setup.Inputs, "\n"), setup.On}
	c.runs.Overtake(c.background, question, func(ctx context.Context) *outcome { return b.run(ctx, setup) })
}

func (c *checker) stop() {
	c.runs.Stop()
	c.proofs.Stop()
	c.cancelSweep()
}

func (c *checker) startSweep(b *build) { c.sweep = &sweep{build: b} }

func (c *checker) cancelSweep() {
	c.sweeps.Stop()
	c.sweep = nil
}

func (c *checker) isSweeping(b *build) bool {
	return c.sweep != nil && c.sweep.build == b && c.sweeps.Known(c.sweep) == nil
}

// build returns the draft, checked. While an edit is being checked, it returns the one before, or nil.
func (c *checker) build() *build { return c.builds.Latest() }

// proof returns a build's, or nil while that runs or is halted.
func (c *checker) proof(b *build) *proof {
	if c.halted {
		return nil
	}
	if c.sweep != nil && c.sweep.build == b {
		return c.sweeps.Known(c.sweep)
	}
	return c.proofs.Known(b)
}

func (c *checker) isProved(b *build) bool {
	known := c.proof(b)
	return known != nil && known.Err == nil && known.Verdict == prove.Equal
}

// toggleProof cancels the proof, or starts it again.
func (c *checker) toggleProof() { c.halted = !c.halted }

func (b *build) run(ctx context.Context, setup step.Setup) *outcome {
	args, err := b.Kernel.Arguments(setup.Inputs, setup.On)
	if err != nil {
		return &outcome{Err: err, setup: setup}
	}
	o := &outcome{Func: b.Kernel.Func, Mine: trace.Run(b.Kernel.Func, runBudget, args...), setup: setup}
	o.Senses = tutorials.SensesOf(o.Func, o.Mine)
	switch {
	case ctx.Err() != nil:
	case o.Mine.Fault != nil:
		o.Err = o.Mine.Fault
	case b.ID.IsLine():
		o.trails = []*step.Inline{step.NewWorking(b.Kernel.Explain(args, setup.On.Turn))}
	default:
		o.trails = trailsOfResults(b.Kernel.Explain(args, setup.On.Turn))
		if b.Rival.Func != nil && b.Exercise == nil {
			o.Rival = runByValue(b.Rival.Func, args)
		}
	}
	return o
}

// runByValue runs fn on the same numbers in its own types, or returns nil if those cannot hold them.
func runByValue(fn *lang.Func, args []trace.Value) *trace.Trace {
	converted := make([]trace.Value, len(args))
	for i, arg := range args {
		converted[i] = arg.As(fn.Params[i].Type)
		if !converted[i].SameNumbers(arg) {
			return nil
		}
	}
	return trace.Run(fn, runBudget, converted...)
}

func (b *build) claim() prove.Claim {
	return prove.Claim{Left: b.Kernel.Func, Right: b.Rival.Func, Given: b.Given.Func, Shallow: b.Exercise != nil}
}

func (b *build) prove(ctx context.Context) *proof {
	ctx, cancel := context.WithTimeout(ctx, proofTime)
	defer cancel()
	result, err := prove.Prove(ctx, b.claim())
	p := b.newProof(ctx, result, err)
	p.canRunAll = err == nil && result.Verdict == prove.Undecided && prove.CanRunAll(b.claim())
	return p
}

func (s *sweep) run(ctx context.Context) *proof {
	result, err := prove.RunAll(ctx, s.build.claim(), func(done, total uint64) { s.percent.Store(int64(100 * done / max(total, 1))) })
	ctx, cancel := context.WithTimeout(ctx, proofTime)
	defer cancel()
	return s.build.newProof(ctx, result, err)
}

// newProof adds to a result what the panel shows with it.
func (b *build) newProof(ctx context.Context, result prove.Result, err error) *proof {
	p := &proof{Result: result, Err: err}
	switch {
	case err != nil:
	case result.Verdict == prove.Different:
		p.failure = newFailure(b, result)
	case result.Verdict == prove.Equal && b.Exercise != nil:
		p.Cost = course.Count(ctx, b.claim())
	}
	return p
}
