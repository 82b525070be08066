package workbench

import (
	"context"
	"errors"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// shippedPrefix tells our kernel from a draft's function of the same name.
const shippedPrefix = "kernel:"

type buildQuestion struct {
	id    draftID
	draft store.Draft
	size  othello.Size // of an expression's words
}

// build is a draft, checked.
type build struct {
	ID        draftID
	Source    string
	Err       error
	Exercise  *course.Exercise // if it is one
	Objection error            // to how the exercise is done
	Advice    []lang.Advice
	Functions []string
	Kernel    *tutorials.Kernel // the chosen function; nil with Err
	Rivals    []option          // what it can be compared with
	Givens    []option          // and under which conditions
	Rival     option
	Given     option
}

// option is a function on offer for a proof. The zero option is none.
type option struct {
	ID   string
	Func *lang.Func
}

// Shipped reports whether the option is one of our kernels.
func (o option) Shipped() bool { return strings.HasPrefix(o.ID, shippedPrefix) }

func compile(q buildQuestion) *build { return compileUntil(context.Background(), q) }

// compileUntil gives up between its stages once ctx has ended. What it returns then is not to be used.
func compileUntil(ctx context.Context, q buildQuestion) *build {
	id, draft := q.id, q.draft
	b := &build{ID: id, Source: draft.Source, Exercise: id.exercise()}
	var program *lang.Program
	var fn *lang.Func
	if id.IsLine() {
		fn, b.Err = tutorials.Expression(draft.Source, q.size)
	} else {
		program, b.Err = tutorials.Parse("", draft.Source)
	}
	if !id.IsLine() && b.Err == nil && ctx.Err() == nil {
		fn, b.Err = program.Func(b.chooseFunction(program, draft.Function))
	}
	if ctx.Err() != nil {
		return nil
	}
	if b.Err != nil {
		b.Advice = lang.Habits(draft.Source)
		return b
	}
	b.Kernel = tutorials.Own(fn)
	b.Advice = slices.DeleteFunc(lang.Habits(fn.Span.File.Text), func(a lang.Advice) bool {
		return a.Habit != lang.Shadow && a.Habit != lang.Grouping
	})
	if b.Exercise != nil {
		if len(b.Exercise.Inputs) == len(fn.Params) {
			b.Kernel.Inputs = b.Exercise.Inputs
		}
		var claim prove.Claim
		claim, b.Objection = b.Exercise.Claim(fn)
		if b.Objection == nil {
			b.Rival.Func, b.Given.Func = claim.Right, claim.Given
		}
		return b
	}
	b.offer(ctx, program, fn)
	chosen := func(options []option, id string) option {
		return options[max(slices.IndexFunc(options, func(o option) bool { return o.ID == id }), 0)]
	}
	b.Rival, b.Given = chosen(b.Rivals, draft.Against), chosen(b.Givens, draft.Given)
	return b
}

// chooseFunction lists the program's functions, and returns the name of the one to run. An exercise leaves no choice.
func (b *build) chooseFunction(program *lang.Program, wanted string) string {
	if b.Exercise != nil {
		return b.Exercise.Function()
	}
	b.Functions = program.Names()
	if len(b.Functions) > 0 && !slices.Contains(b.Functions, wanted) {
		return b.Functions[0]
	}
	return wanted
}

// unparsed returns the fault that kept the source from being parsed, if there is one.
func (b *build) unparsed() error {
	if fault, ok := errors.AsType[*lang.Error](b.Err); ok && (fault.Problem == lang.Syntax || fault.IsLimit()) {
		return fault
	}
	return nil
}

func (b *build) offer(ctx context.Context, program *lang.Program, fn *lang.Func) {
	const mostOffered = 30 // checking each function costs as much as checking the chosen one
	b.Rivals = []option{{}}
	for _, kernel := range tutorials.Kernels() {
		if prove.SameSignature(fn, kernel.Func) {
			b.Rivals = append(b.Rivals, option{shippedPrefix + kernel.Name, kernel.Func})
		}
	}
	for _, condition := range tutorials.Conditions(fn) {
		b.Givens = append(b.Givens, option{string(condition), condition.For(fn)})
	}
	for _, name := range b.Functions[:min(len(b.Functions), mostOffered)] {
		if ctx.Err() != nil {
			return
		}
		other, err := program.Func(name)
		if err != nil || name == fn.Name {
			continue
		}
		if prove.SameSignature(fn, other) {
			b.Rivals = append(b.Rivals, option{name, other})
		}
		isCondition := len(other.Results) == 1 && other.Results[0].Type.IsBool()
		if isCondition && prove.SameSignature(&lang.Func{Params: fn.Params, Results: other.Results}, other) {
			b.Givens = append(b.Givens, option{name, other})
		}
	}
}
