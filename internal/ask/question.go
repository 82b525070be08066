package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello/solve"
	"bitflip/tutorials"
)

// Question is a condition on a position. In C, any number but 0 is true.
type Question struct {
	Text     string
	Language lang.Language
}

// IsBlank reports whether there is no condition, so that every position fits.
func (q Question) IsBlank() bool { return strings.TrimSpace(q.Text) == "" }

func (q Question) span(start, end int) lang.Span {
	span := lang.SpanOf(q.Text, q.Language)
	span.Start, span.End = start, end
	return span
}

// NoConditionError says that a question is sound, but neither true nor false.
type NoConditionError struct {
	Span lang.Span
	Type *lang.Type // nil unless it has one value
}

func (e *NoConditionError) Error() string { return "no condition: " + e.Span.Text() }

// FaultError says that a question has no answer in a position: of those, one with the fewest discs.
type FaultError struct {
	Fault  *trace.Fault
	Span   lang.Span // in the question's text
	Kernel string    // the one that the question calls, if the fault lies inside it
	Node   *solve.Node
}

func (e *FaultError) Error() string { return fmt.Sprintf("%s in %s", e.Fault.Cause, e.Node.Position) }

// Ask runs a question on every position, and keeps percent up to date.
// The error is a *lang.Error, an *AssignmentError, a *NoConditionError, a *FaultError or that of ctx.
func (p *Positions) Ask(ctx context.Context, q Question, percent *atomic.Int64) (*Answer, error) {
	if q.IsBlank() {
		return p.All(), nil
	}
	fn, err := q.check(ctx)
	if err != nil {
		return nil, err
	}
	r := &run{question: q, fn: fn, positions: p, percent: percent}
	return r.answer(ctx)
}

// All returns the answer that every position fits.
func (p *Positions) All() *Answer {
	answer := &Answer{Among: len(p.nodes)}
	for _, node := range p.nodes {
		answer.add(node)
	}
	return answer
}

func (q Question) check(ctx context.Context) (*lang.Func, error) {
	if err := q.refuseAssignment(); err != nil {
		return nil, err
	}
	fn, err := tutorials.TypedExpression(ctx, q.Text, q.Language, func(name string) string { return typeOf(name, q.Language) })
	if err != nil {
		return nil, err
	}
	var result *lang.Type
	if len(fn.Results) == 1 {
		result = fn.Results[0].Type
	}
	if result == nil || result.IsArray() || (q.Language == lang.Go && !result.IsBool()) {
		trimmed := strings.TrimSpace(q.Text)
		start := strings.Index(q.Text, trimmed)
		return nil, &NoConditionError{q.span(start, start+len(trimmed)), result}
	}
	return fn, nil
}

// placed turns a fault of fn, which wraps the question, into a *FaultError.
func (q Question) placed(err error, fn *lang.Func, node *solve.Node) error {
	fault, isFault := errors.AsType[*trace.Fault](err)
	if !isFault {
		return err
	}
	const before = "return "
	at, wrapper := fault.Span.InSource(), fn.Span.InSource().File
	offset := strings.Index(wrapper.Text, before) + len(before)
	if at.File == wrapper && at.Start >= offset && at.End <= offset+len(q.Text) {
		return &FaultError{Fault: fault, Span: q.span(at.Start-offset, at.End-offset), Node: node}
	}
	holdsFault := func(f *lang.Func) bool {
		return f.Span.File == at.File && f.Span.Start <= at.Start && at.End <= f.Span.End
	}
	for _, kernel := range fn.Reach()[1:] {
		call := strings.Index(q.Text, kernel.Name+"(")
		if call >= 0 && slices.ContainsFunc(kernel.Reach(), holdsFault) {
			return &FaultError{Fault: fault, Span: q.span(call, call+len(kernel.Name)), Kernel: kernel.Name, Node: node}
		}
	}
	return &FaultError{Fault: fault, Span: q.span(0, len(q.Text)), Node: node}
}

// Place returns where an error of Ask lies in the question's text. It is empty if the error has no place.
func Place(err error) lang.Span {
	if e, ok := errors.AsType[*FaultError](err); ok {
		return e.Span
	}
	if e, ok := errors.AsType[*NoConditionError](err); ok {
		return e.Span
	}
	if e, ok := errors.AsType[*AssignmentError](err); ok {
		return e.Span
	}
	if e, ok := errors.AsType[*lang.Error](err); ok {
		return e.Span
	}
	return lang.Span{}
}

// Trap returns the first place where a question in C groups its operators otherwise than it would in Go, as x & m == m does.
func (q Question) Trap() (advice lang.Advice, found bool) {
	if q.Language == lang.Go {
		return lang.Advice{}, false
	}
	for _, advice := range lang.Habits("var _ = " + q.Text) {
		if advice.Habit == lang.Grouping {
			return advice, true
		}
	}
	return lang.Advice{}, false
}
