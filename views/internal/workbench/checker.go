package workbench

import (
	"context"
	"strings"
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
}

type runQuestion struct {
	build    *build
	inputs   string
	position othello.Position
}

// outcome is what a build and its rival make of the inputs.
type outcome struct {
	Err         error
	Func        *lang.Func // that gave Mine; the build may be newer
	Mine, Rival *trace.Trace
	Working     *tutorials.Explanation // of an expression
}

// proof is the answer to whether a build equals its rival.
type proof struct {
	prove.Result
	Err  error
	Cost course.Tally // of an exercise that passes
}

// update starts what is due, and cancels the work on text that is gone. inputs says what a kernel is to run on.
func (c *checker) update(q buildQuestion, inputs func(*tutorials.Kernel) step.Setup) {
	b := c.builds.Overtake(c.background, q, func(ctx context.Context) *build { return compileUntil(ctx, q) })
	if b == nil || b.Err != nil {
		c.stop()
		return
	}
	setup := inputs(b.Kernel)
	question := runQuestion{b, strings.Join(setup.Inputs, "\n"), setup.On}
	c.runs.Overtake(c.background, question, func(ctx context.Context) *outcome { return b.run(ctx, setup) })
	if c.halted || b.Rival.Func == nil || b.Objection != nil {
		c.proofs.Stop()
		return
	}
	c.proofs.Overtake(c.background, b, b.prove)
}

func (c *checker) stop() {
	c.runs.Stop()
	c.proofs.Stop()
}

// build returns the draft, checked. While an edit is being checked, it returns the one before, or nil.
func (c *checker) build() *build { return c.builds.Latest() }

// outcome likewise returns the latest run.
func (c *checker) outcome() *outcome { return c.runs.Latest() }

// proof returns a build's, or nil while that runs or is halted.
func (c *checker) proof(b *build) *proof {
	if c.halted {
		return nil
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
		return &outcome{Err: err}
	}
	o := &outcome{Func: b.Kernel.Func, Mine: trace.Run(b.Kernel.Func, runBudget, args...)}
	switch {
	case ctx.Err() != nil:
	case o.Mine.Fault != nil:
		o.Err = o.Mine.Fault
	case b.ID.IsLine():
		o.Working = b.Kernel.Explain(args, setup.On.Turn)
	case b.Rival.Func != nil && b.Exercise == nil:
		o.Rival = runByValue(b.Rival.Func, args)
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

func (b *build) prove(ctx context.Context) *proof {
	ctx, cancel := context.WithTimeout(ctx, proofTime)
	defer cancel()
	claim, p := prove.Claim{Left: b.Kernel.Func, Right: b.Rival.Func, Given: b.Given.Func}, &proof{}
	p.Result, p.Err = prove.Prove(ctx, claim)
	if b.Exercise != nil && p.Verdict == prove.Equal {
		p.Cost = course.Count(ctx, claim)
	}
	return p
}
