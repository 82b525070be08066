package state

import (
	"context"
	"slices"
	"strings"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
)

// ProofTime is how long a proof may take.
const ProofTime = 10 * time.Second

// runBudget is about a tenth of a second of the evaluator.
const runBudget = 20 * trace.MaxSteps

// Bench is the Workbench: the open draft, and what has been worked out about it.
type Bench struct {
	Open    DraftID
	Summons int // counts the times that the editor should take the keys

	inputs map[string]string // as typed, by parameter
	halted bool              // the user has cancelled the proof
	build  job[buildQuestion, Build]
	run    job[runQuestion, Outcome]
	proof  job[*Build, Proof]
}

// Build returns the open draft, checked. While an edit is being checked, it returns the one before, or nil.
func (s *Session) Build() *Build {
	q := buildQuestion{s.Bench.Open, s.Draft(), s.Size()}
	current := s.Bench.build.overtake(s.background, q, func(ctx context.Context) *Build { return compileUntil(ctx, q) })
	if s.Bench.proof.question != current {
		s.Bench.proof.stop()
	}
	if s.Bench.run.question.build != current {
		s.Bench.run.stop()
	}
	if build := s.Bench.build.latest; build != nil && build.ID == q.id {
		return build
	}
	return nil
}

// isCurrent reports whether a build is of the open draft as it is now. No work is started for any other.
func (s *Session) isCurrent(b *Build) bool {
	return b == s.Bench.build.known(buildQuestion{s.Bench.Open, s.Draft(), s.Size()})
}

// Retype puts plain characters in place of their lookalikes in the open draft. The editor's undo reverses that.
func (s *Session) Retype() {
	s.Edit(lang.Retype(s.Draft().Source))
	s.Bench.Summons++
}

// BenchInputs returns the text of each of a function's inputs.
func (s *Session) BenchInputs(kernel *tutorials.Kernel) []string {
	inputs := slices.Clone(kernel.Inputs)
	for i, param := range kernel.Func.Params {
		if typed := s.Bench.inputs[param.Name]; typed != "" {
			inputs[i] = typed
		} else if p := s.Game.positionOn(tutorials.SizeFor(kernel.Func)); inputs[i] == "move" && p.Legal() != 0 {
			inputs[i] = p.Moves()[0].String()
		}
	}
	return inputs
}

// SetBenchInput changes an input, and reports whether it is a value. An empty text brings back the first one.
func (s *Session) SetBenchInput(kernel *tutorials.Kernel, param int, text string) bool {
	if _, err := tutorials.ParseInput(text, kernel.Func.Params[param].Type, s.Game.positionOn(tutorials.SizeFor(kernel.Func))); text != "" && s.Refuse(err) {
		return false
	}
	s.Bench.inputs[kernel.Func.Params[param].Name], s.Notice = text, Notice{}
	return true
}

type runQuestion struct {
	build    *Build
	inputs   string
	position othello.Position
}

// Outcome is what a build and its rival make of the inputs.
type Outcome struct {
	Err         error
	Mine, Rival *trace.Trace
	Working     *tutorials.Explanation // of an expression
}

// Outcome runs a sound build. While it does, it returns the outcome before, or nil.
func (s *Session) Outcome(b *Build) *Outcome {
	if !s.isCurrent(b) {
		return s.Bench.run.latest
	}
	inputs, p := s.BenchInputs(b.Kernel), s.Game.positionOn(tutorials.SizeFor(b.Kernel.Func))
	s.Bench.run.overtake(s.background, runQuestion{b, strings.Join(inputs, "\n"), p}, func(ctx context.Context) *Outcome {
		args, err := b.Kernel.Arguments(inputs, p)
		if err != nil {
			return &Outcome{Err: err}
		}
		o := &Outcome{Mine: trace.Run(b.Kernel.Func, runBudget, args...)}
		switch {
		case ctx.Err() != nil:
		case o.Mine.Fault != nil:
			o.Err = o.Mine.Fault
		case b.ID.IsLine():
			o.Working = tutorials.Explain(b.Kernel.Func, args, p.Turn)
		case b.Rival.Func != nil && b.Exercise == nil:
			o.Rival = trace.Run(b.Rival.Func, runBudget, args...)
		}
		return o
	})
	return s.Bench.run.latest
}

// Proof is the answer to whether a build equals its rival.
type Proof struct {
	prove.Result
	Err  error
	Cost course.Tally // of an exercise that passes
}

// Proof compares a sound build with its rival. It is nil while that runs, or if it was halted.
func (s *Session) Proof(b *Build) (proof *Proof, halted bool) {
	if s.Bench.halted {
		return nil, true
	}
	if !s.isCurrent(b) {
		return s.Bench.proof.known(b), false
	}
	return s.Bench.proof.overtake(s.background, b, func(ctx context.Context) *Proof {
		ctx, cancel := context.WithTimeout(ctx, ProofTime)
		defer cancel()
		claim, proof := prove.Claim{Left: b.Kernel.Func, Right: b.Rival.Func, Given: b.Given.Func}, &Proof{}
		proof.Result, proof.Err = prove.Prove(ctx, claim)
		if b.Exercise != nil && proof.Verdict == prove.Equal {
			proof.Cost = course.Count(ctx, claim)
		}
		return proof
	}), false
}

// ToggleProof cancels the proof, or starts it again.
func (s *Session) ToggleProof() {
	s.Bench.halted = !s.Bench.halted
	s.Bench.proof.stop()
}

// StepOpenDraft is StepDraft for the source as it is now, which Build may not have caught up with.
func (s *Session) StepOpenDraft() {
	q := buildQuestion{s.Bench.Open, s.Draft(), s.Size()}
	s.background(func() func() {
		b := compile(q)
		return func() {
			if b.Err == nil && s.Screen() == BenchTab && s.Bench.Open == q.id && s.Draft() == q.draft {
				s.StepDraft(b)
			}
		}
	})
}

// StepDraft puts a build on the stepper, with the inputs of the Workbench.
func (s *Session) StepDraft(b *Build) {
	s.SetSize(tutorials.SizeFor(b.Kernel.Func))
	s.Refuse(s.start(Run{Kernel: b.Kernel, Inputs: s.BenchInputs(b.Kernel), on: s.Game.Position()}, 0))
}

// StepCounterexample is StepDraft for the inputs on which a proof failed. If they are a position, it goes on the board.
func (s *Session) StepCounterexample(b *Build, inputs []trace.Value) {
	p, _, isPosition := Scene(b.Kernel, inputs)
	if isPosition {
		s.Game.stage(p, nil)
		s.changed()
	}
	for i, param := range b.Kernel.Func.Params {
		text := inputs[i].Hex()
		if usual, err := tutorials.ParseInput(b.Kernel.Inputs[i], param.Type, p); isPosition && err == nil && usual.Equal(inputs[i]) && b.Kernel.Inputs[i] != "move" {
			text = ""
		} else if square := p.Size.First(inputs[i].Bits); isPosition && b.Kernel.Inputs[i] == "move" && square != othello.Pass && p.Size.Bit(square) == inputs[i].Bits && !param.Type.Signed {
			text = square.String()
		}
		s.Bench.inputs[param.Name] = text
	}
	s.StepDraft(b)
}

// Scene reads a kernel's inputs as Black's discs, White's and a move, if they can be that.
func Scene(kernel *tutorials.Kernel, inputs []trace.Value) (p othello.Position, move uint64, ok bool) {
	var words [3]uint64
	for i, input := range inputs[:min(len(inputs), len(words))] {
		if p.Size = othello.SizeOf(inputs[0].Type.Width); input.Type.Width != p.Size.Cells() || input.Type.Signed {
			break
		}
		if i == 1 && kernel.Inputs[i] == "move" { // there is no second colour
			words[2] = input.Bits
			break
		}
		words[i], ok = input.Bits, true
	}
	p.Black, p.White = words[0], words[1]
	return p, words[2], ok && words[0]&words[1] == 0
}

// BackToDraft leaves the stepper for the editor.
func (s *Session) BackToDraft() {
	s.Bench.Summons++
	if s.Stepping = false; s.Tab == StepTab {
		s.Show(BenchTab)
	}
}
