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
	id         draftID
	draft      store.Draft
	rival      store.Draft  // the one that draft.AgainstDraft names
	rivalTitle string       // of that draft
	size       othello.Size // of an expression's words
	a1Low      bool
	exercise   *course.Exercise // that the draft is for, or nil
	revision   int              // of the files on disk
	answers    *course.Answers  // the solved exercises, which it may call; nil for an exercise
}

// build is a draft, checked.
type build struct {
	ID         draftID
	Source     string
	FileName   string // that the spans in Source have
	Language   lang.Language
	Paths      []string // on disk, that it depends on
	Err        error
	Exercise   *course.Exercise // if it is one
	Objection  error            // to how the exercise is done, or to the rival or the condition
	Advice     []lang.Advice
	Functions  []string
	Function   string            // the chosen one
	Kernel     *tutorials.Kernel // that function; nil with Err
	Rival      option
	RivalTitle string // of the draft that holds it, if that is another
	Given      option
}

// option is a function on offer. The zero option is none.
type option struct {
	ID    string
	Draft draftID // if it is in another than the open one
	Func  *lang.Func
}

// Shipped reports whether the option is one of our kernels.
func (o option) Shipped() bool { return strings.HasPrefix(o.ID, shippedPrefix) }

func compile(q buildQuestion) *build { return compileUntil(context.Background(), q) }

// compileUntil gives up between its stages once ctx has ended. What it returns then is not to be used.
func compileUntil(ctx context.Context, q buildQuestion) *build {
	b := &build{ID: q.id, Source: q.draft.Source, FileName: q.id.fileName(q.draft), Language: languageOf(q.draft)}
	b.Exercise, b.RivalTitle = q.exercise, q.rivalTitle
	drafts := library{answers: q.answers}
	code, fn := b.check(ctx, q, &drafts)
	if ctx.Err() != nil {
		return nil
	}
	b.advise(fn)
	if b.Err == nil {
		b.Kernel = tutorials.Own(fn)
		b.Kernel.A1Low = q.a1Low && b.Exercise == nil && tutorials.SizeFor(fn) == othello.Eight
	}
	if b.Err == nil && q.id.isPlayer() && b.Function == pickAmong(b.Functions) && len(fn.Params) == len(sides()) {
		b.Kernel.Inputs = sides()
	}
	switch {
	case b.Err != nil || code == nil:
	case b.Exercise != nil:
		b.setExercise(fn)
	default:
		b.findRival(ctx, q, code, &drafts)
		b.findGiven(q.draft.Given, code)
	}
	b.Paths = drafts.paths()
	return b
}

// check returns the function to run, or sets Err. One line has no code around it.
func (b *build) check(ctx context.Context, q buildQuestion, drafts *library) (code lang.Code, fn *lang.Func) {
	switch {
	case q.id.IsLine() && b.Language == lang.Go:
		fn, b.Err = tutorials.Expression(b.Source, q.size)
	case q.id.IsLine():
		fn, b.Err = tutorials.CExpression(ctx, b.Source, q.size, q.draft.Wrapv)
	default:
		code, b.Err = drafts.open(ctx, q.id, q.draft)
		if b.Err == nil && ctx.Err() == nil {
			fn, b.Err = b.takeFunction(code, q.draft.Function)
		}
	}
	return code, fn
}

// takeFunction returns the one to run, and notes its name. An exercise leaves no choice.
func (b *build) takeFunction(code lang.Code, wanted string) (*lang.Func, error) {
	if b.Exercise != nil {
		b.Function = b.Exercise.Function()
		return b.Exercise.AnswerIn(code)
	}
	b.Function = b.chooseFunction(code, wanted)
	return code.Func(b.Function)
}

// chooseFunction lists the code's functions, and returns the name of the one to run.
func (b *build) chooseFunction(code lang.Code, wanted string) string {
	b.Functions = code.Names()
	if b.ID.isPlayer() && wanted == "" {
		return pickAmong(b.Functions)
	}
	if len(b.Functions) > 0 && !slices.Contains(b.Functions, wanted) {
		return b.Functions[0]
	}
	return wanted
}

// advise finds the habits of other languages in Go. In a file from disk, those outside the chosen function are left alone.
// In either language it finds hex that lacks its 0x.
func (b *build) advise(fn *lang.Func) {
	switch {
	case b.Language != lang.Go || b.ID.isFolder():
	case b.Err != nil:
		b.Advice = lang.Habits(b.Source)
	case b.ID.IsLine() || b.owns(fn.Span):
		whole := fn.Span.InSource()
		b.Advice = slices.DeleteFunc(lang.Habits(whole.File.Text), func(a lang.Advice) bool {
			elsewhere := b.FileName != "" && (a.Span.Start < whole.Start || a.Span.End > whole.End)
			matters := a.Habit == lang.Shadow || (a.Habit == lang.Grouping && b.ID.IsLine())
			return elsewhere || !matters
		})
	}
	if b.Err == nil {
		own := slices.DeleteFunc(lang.Decimals(fn), func(a lang.Advice) bool { return !b.owns(a.Span) })
		b.Advice = append(own, b.Advice...)
	}
}

// withholds reports whether the build is of an exercise with no answer to show, so that nothing else may spell one out either.
func (b *build) withholds() bool { return b.Exercise != nil && b.Exercise.Solution == "" }

// owns reports whether a span lies in the draft's own text.
func (b *build) owns(span lang.Span) bool {
	file := span.InSource().File
	return file == nil || b.ID.IsLine() || file.Text == b.Source || (b.FileName != "" && file.Name == b.FileName)
}

// place returns the chosen function, or else its fault.
func (b *build) place() lang.Span {
	if b.Err != nil {
		return spanOf(b.Err)
	}
	return b.Kernel.Func.Span.InSource()
}

func (b *build) setExercise(fn *lang.Func) {
	if len(b.Exercise.Inputs) == len(fn.Params) {
		b.Kernel.Inputs = b.Exercise.Inputs
	}
	var claim prove.Claim
	claim, b.Objection = b.Exercise.Claim(fn)
	if b.Objection == nil {
		b.Rival.Func, b.Given.Func = claim.Right, claim.Given
	}
}

// findRival sets the one that the draft names. One that can no longer be compared stays chosen, with an objection.
func (b *build) findRival(ctx context.Context, q buildQuestion, code lang.Code, drafts *library) {
	rival := option{ID: q.draft.Against, Draft: draftID(q.draft.AgainstDraft)}
	switch kernel := tutorials.Find(strings.TrimPrefix(rival.ID, shippedPrefix)); {
	case rival.Shipped() && kernel != nil:
		rival.Func = kernel.Func
	case rival.Draft != "":
		code, b.Objection = drafts.open(ctx, rival.Draft, q.rival)
		if b.Objection == nil {
			rival.Func, b.Objection = code.Func(rival.ID)
		}
	case rival.ID != b.Function && slices.Contains(b.Functions, rival.ID):
		rival.Func, b.Objection = code.Func(rival.ID)
	default:
		return
	}
	if b.Objection == nil && !prove.Comparable(b.Kernel.Func, rival.Func) {
		b.Objection = &prove.SignatureError{Func: b.Kernel.Func, Other: rival.Func}
	}
	if b.Objection != nil {
		rival.Func = nil
	}
	b.Rival = rival
}

// findGiven sets the condition that the draft names, if it fits.
func (b *build) findGiven(name string, code lang.Code) {
	fn := b.Kernel.Func
	if condition := tutorials.Condition(name).For(fn); condition != nil {
		b.Given = option{ID: name, Func: condition}
	}
	if name == b.Function || !slices.Contains(b.Functions, name) {
		return
	}
	given, err := code.Func(name)
	if err == nil && prove.IsCondition(given, fn) {
		b.Given = option{ID: name, Func: given}
	}
}

// unparsed returns the fault that kept the source from being parsed, if there is one.
func (b *build) unparsed() error {
	if fault, ok := errors.AsType[*lang.Error](b.Err); ok && (fault.Problem == lang.Syntax || fault.IsLimit()) {
		return fault
	}
	return nil
}
