package course

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
)

// Unproved is the problem of a call to an exercise that has no proved answer. The detail is the exercise's title.
const Unproved lang.Problem = "unproved"

// markingTime is how long the proof of an answer may take.
const markingTime = 10 * time.Second

// Solved is an answer that has been proved.
type Solved struct {
	Name     string // of its function
	Exercise *Exercise
	Lesson   int // the one that sets it, from 1
	Source   string
	Func     *lang.Func // with the exercise's signature
}

// Answers is a learner's answers to the exercises, for their other code to call. Each is marked when it is first
// needed. It is safe for concurrent use, and nil holds none.
type Answers struct{ answers []*answer } // in the order of the exercises

type answer struct {
	exercise *Exercise
	source   lang.Source
	solved   atomic.Pointer[Solved] // nil unless it is known to pass

	marking sync.Mutex
	marked  bool
}

// NewAnswers takes the source of each answer, by its exercise's ID. The exercises are ours, and those of the other courses.
func NewAnswers(sources map[string]lang.Source, others ...*Course) *Answers {
	var a Answers
	exercises := Exercises()
	for _, other := range others {
		exercises = slices.Concat(exercises, other.Exercises)
	}
	for _, e := range exercises {
		if source, found := sources[e.ID]; found {
			a.answers = append(a.answers, &answer{exercise: e, source: source})
		}
	}
	return &a
}

// Open is tutorials.Open for code that may also call the proved answers. One of those wins over a kernel of its name.
func (a *Answers) Open(ctx context.Context, source lang.Source) (lang.Code, error) {
	if a == nil {
		return tutorials.Open(ctx, source)
	}
	source.Supplied = func(name string) *lang.Func {
		if solved := a.find(ctx, name); solved != nil {
			return solved.Func
		}
		return nil
	}
	code, err := tutorials.Open(ctx, source)
	if err != nil {
		return nil, err
	}
	return callingCode{code}, nil
}

// find returns the proved answer with a name. Where exercises share one, it is that of the latest.
func (a *Answers) find(ctx context.Context, name string) *Solved {
	for _, answer := range slices.Backward(a.answers) {
		if answer.exercise.Function() == name && answer.passes(ctx) {
			return answer.solved.Load()
		}
	}
	return nil
}

// Proved lists the answers that can be called.
func (a *Answers) Proved(ctx context.Context) (all []Solved) {
	if a == nil {
		return nil
	}
	for _, answer := range a.answers {
		if solved := a.find(ctx, answer.exercise.Function()); solved != nil && solved.Exercise == answer.exercise {
			all = append(all, *solved)
		}
	}
	return all
}

// Called lists the answers that a function from Open calls, directly or not.
func (a *Answers) Called(fn *lang.Func) (called []Solved) {
	if a == nil {
		return nil
	}
	reached := fn.Reach()
	for _, answer := range a.answers {
		if solved := answer.solved.Load(); solved != nil && slices.Contains(reached, solved.Func) {
			called = append(called, *solved)
		}
	}
	return called
}

func (a *answer) passes(ctx context.Context) bool {
	a.marking.Lock()
	defer a.marking.Unlock()
	if a.marked {
		return a.solved.Load() != nil
	}
	fn := a.proved(ctx)
	if fn != nil {
		e := a.exercise
		a.solved.Store(&Solved{Name: e.Function(), Exercise: e, Lesson: lessonOf(e), Source: a.source.Text, Func: fn})
	}
	a.marked = fn != nil || ctx.Err() == nil
	return fn != nil
}

// proved returns the answer's function if it passes, or else nil. Why it fails is for the exercise's own page to say.
func (a *answer) proved(ctx context.Context) *lang.Func {
	ctx, cancel := context.WithTimeout(ctx, markingTime)
	defer cancel()
	claim, result, err := a.exercise.mark(ctx, a.source)
	if err != nil || result.Verdict != prove.Equal {
		return nil
	}
	return lang.Retyped(claim.Left, claim.Right)
}

// Rejects reports whether an answer is known not to pass. One whose marking runs out of time is not.
func (e *Exercise) Rejects(ctx context.Context, source lang.Source) bool {
	ctx, cancel := context.WithTimeout(ctx, markingTime)
	defer cancel()
	_, result, err := e.mark(ctx, source)
	return ctx.Err() == nil && (err != nil || result.Verdict == prove.Different)
}

// mark reads an answer and tries to prove it. The error is a fault in it, or an objection.
func (e *Exercise) mark(ctx context.Context, source lang.Source) (claim prove.Claim, result prove.Result, err error) {
	code, err := tutorials.Open(ctx, source)
	if err != nil {
		return claim, result, err
	}
	fn, err := e.AnswerIn(code)
	if err != nil {
		return claim, result, err
	}
	claim, err = e.Claim(fn)
	if err != nil {
		return claim, result, err
	}
	result, err = prove.Prove(ctx, claim)
	return claim, result, err
}

// lessonOf returns the number of the first lesson that sets an exercise, or 0.
func lessonOf(e *Exercise) int {
	sets := func(page *Page) bool { return page.Task.Exercise == e.ID }
	return 1 + slices.IndexFunc(e.course.Lessons, func(lesson *Lesson) bool { return slices.ContainsFunc(lesson.Pages, sets) })
}

// callingCode tells a call to an exercise that is not solved yet from a misspelt name.
type callingCode struct{ lang.Code }

func (c callingCode) Func(name string) (*lang.Func, error) { return tellUnproved(c.Code.Func(name)) }

func (c callingCode) Answer(name string) (*lang.Func, error) {
	return tellUnproved(c.Code.Answer(name))
}

func tellUnproved(fn *lang.Func, err error) (*lang.Func, error) {
	fault, isFault := errors.AsType[*lang.Error](err)
	if !isFault || !fault.IsUndefined() {
		return fn, err
	}
	for _, e := range Exercises() {
		if e.Function() == fault.Span.Text() {
			return nil, &lang.Error{Problem: Unproved, Span: fault.Span, Detail: e.Title}
		}
	}
	return fn, err
}
