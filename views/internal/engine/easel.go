package engine

import (
	"context"
	"slices"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/workbench"
)

// easel runs a part on inputs that the learner paints. They always meet the exercise's condition, as only there is the part proved.
type easel struct {
	screen.Idle
	env       screen.Env
	drafts    *workbench.Drafts
	standings Standings
	part      *course.Part

	mounts  screen.Job[*course.Answers, mount]
	results screen.Job[trial, result]
	inputs  []uint64 // nil until the part is mounted
	changes int      // to the inputs
	refused bool     // the last change would have broken the condition
}

// mount is a proved answer with the terms of its exercise.
type mount struct {
	answer           *course.Solved
	reference, given *lang.Func // the reference names the parameters as the exercise does; given may be nil
	first            []uint64
	err              error
}

// trial is a run of a mount on the inputs after so many changes.
type trial struct {
	mount   *mount
	changes int
}

type result struct {
	value trace.Value
	err   error
}

func newMount(ctx context.Context, answers *course.Answers, part *course.Part) *mount {
	exercise := part.Exercise()
	answer := answers.To(ctx, exercise)
	if answer == nil {
		return &mount{err: errUnproved}
	}
	claim, err := exercise.Claim(answer.Func)
	if err != nil {
		return &mount{err: err}
	}
	kernel := tutorials.Own(claim.Right)
	inputs := kernel.Inputs
	if part.Inputs != nil {
		inputs = part.Inputs
	} else if exercise.Inputs != nil {
		inputs = exercise.Inputs
	}
	args, err := kernel.Arguments(inputs, tutorials.SizeFor(claim.Right).Start())
	m := &mount{answer: answer, reference: claim.Right, given: claim.Given, err: err}
	for _, arg := range args {
		m.first = append(m.first, arg.Bits)
	}
	return m
}

// condition returns a test of whether the exercise allows some inputs.
func (m *mount) condition() func(inputs []uint64) bool {
	if m.given == nil {
		return func([]uint64) bool { return true }
	}
	given := trace.Compile(m.given)
	return func(inputs []uint64) bool {
		holds, err := given.Word(context.Background(), budget, inputs...)
		return err == nil && holds != 0
	}
}

func (e *easel) Update() {
	answers := e.drafts.Built()
	m := e.mounts.Ask(e.env.Background, answers, func(ctx context.Context) *mount { return newMount(ctx, answers, e.part) })
	if m == nil || m.err != nil {
		return
	}
	if e.inputs == nil {
		e.inputs = m.first
	}
	inputs := e.inputs
	e.results.Ask(e.env.Background, trial{m, e.changes}, func(ctx context.Context) *result {
		word, err := call(ctx, m.answer, inputs...)
		return &result{trace.Value{Type: m.reference.Results[0].Type, Bits: word}, err}
	})
}

// mount returns the one that the inputs are for, or nil.
func (e *easel) mount() *mount {
	m := e.mounts.Latest()
	if m == nil || m.err != nil || e.inputs == nil {
		return nil
	}
	return m
}

func isSquares(t *lang.Type) bool { return !t.Signed && othello.SizeOf(t.Width).Cells() == t.Width }

func (e *easel) Cells() int {
	if e.mount() == nil {
		return 0
	}
	return tutorials.SizeFor(e.mount().reference).Cells()
}

// Click toggles a square of the first input.
func (e *easel) Click(square othello.Move) {
	m := e.mount()
	if m != nil && isSquares(m.reference.Params[0].Type) {
		bit := tutorials.SizeFor(m.reference).Bit(square)
		e.paint(m, 0, bit, e.inputs[0]&bit == 0)
	}
}

// paint changes a bit of an input. Where the condition asks for it, the square leaves the other inputs, or is alone in its own.
func (e *easel) paint(m *mount, param int, bit uint64, on bool) {
	painted := bitview.Painted(e.inputs[param], bit, on)
	if !on {
		e.take(m, with(e.inputs, param, painted))
		return
	}
	cleared := slices.Clone(e.inputs)
	for i, other := range m.reference.Params {
		if isSquares(other.Type) {
			cleared[i] &^= bit
		}
	}
	e.take(m, with(e.inputs, param, painted), with(cleared, param, painted), with(e.inputs, param, bit), with(cleared, param, bit))
}

// nudge moves a number up or down, to the next that the condition allows.
func (e *easel) nudge(m *mount, param, by int) {
	const farthest = 10_000
	allows, mask := m.condition(), m.reference.Params[param].Type.Mask()
	for distance := range min(farthest, mask/2) {
		next := with(e.inputs, param, (e.inputs[param]+uint64(by)*(distance+1))&mask)
		if allows(next) {
			e.take(m, next)
			return
		}
	}
	e.refused = true
}

// take makes the inputs the first choice that the condition allows, if there is one.
func (e *easel) take(m *mount, choices ...[]uint64) {
	at := slices.IndexFunc(choices, m.condition())
	e.refused = at < 0
	if at >= 0 {
		e.inputs = choices[at]
		e.changes++
	}
}

func with(inputs []uint64, param int, value uint64) []uint64 {
	inputs = slices.Clone(inputs)
	inputs[param] = value
	return inputs
}
