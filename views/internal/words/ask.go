package words

import (
	"errors"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/internal/ask"
	"bitflip/tutorials"
)

// BadQuestion says why a question has no answer, with the place and cause.
func BadQuestion(q ask.Question, err error) string {
	if e, ok := errors.AsType[*ask.NoConditionError](err); ok {
		if e.Type == nil || e.Type.IsArray() {
			return at(e.Span, Get("ask.no-truth"))
		}
		return at(e.Span, Get("ask.no-condition", "("+Plain(e.Span.Text(), 40)+") != 0"))
	}
	if e, ok := errors.AsType[*ask.AssignmentError](err); ok {
		return at(e.Span, Get("ask.assignment", e.Span.Text()))
	}
	if e, ok := errors.AsType[*ask.FaultError](err); ok {
		if route := e.Node.Route(); len(route) > 0 {
			return at(e.Span, Get("ask.fault", questionFault(e), Line(route)))
		}
		return at(e.Span, Get("ask.fault-start", questionFault(e)))
	}
	if e, ok := errors.AsType[*lang.Error](err); ok {
		return unreadQuestion(q, e)
	}
	return Error(err)
}

func questionFault(e *ask.FaultError) string {
	cause := Get("fault."+string(e.Fault.Cause), Quote(e.Fault.Span.Text()), Int(trace.MaxSteps), Int(trace.MaxDepth))
	if e.Fault.Cause == trace.TooManySteps {
		cause = Get("ask.too-many-steps", Int(trace.MaxSteps))
	}
	if e.Kernel != "" {
		return Get("ask.in-kernel", e.Kernel, cause)
	}
	return cause
}

func unreadQuestion(q ask.Question, e *lang.Error) string {
	if q.Language == lang.Go && !e.IsLimit() {
		for _, advice := range lang.Habits(q.Text) {
			if advice.Habit == lang.Spelling || advice.Habit == lang.Script || advice.Habit == lang.Python || advice.Habit == lang.Logic {
				return Advice(advice)
			}
		}
	}
	name, isUnknown := strings.CutPrefix(e.Detail, "undefined: ")
	isUnknown = isUnknown || e.Problem == "c-unknown-name"
	slip, _ := q.Slip()
	switch {
	case slip.Kind == ask.Chain && strings.Contains(e.Detail, "mismatched types untyped bool"):
		return at(e.Span, slipped(slip))
	case strings.HasSuffix(e.Detail, "mismatched types uint16 and int)"): // the usual advice, uint16(value), would make a loss a huge win
		return at(e.Span, Get("ask.signed"))
	case isUnknown && tutorials.Find(name) != nil:
		return at(e.Span, Get("ask.kernel", tutorials.Find(name).Name))
	case isUnknown:
		return at(e.Span, Get("ask.unknown", Plain(name, 24), strings.Join(ask.Names(), ", ")))
	case e.Problem == lang.Syntax && strings.HasPrefix(q.Text[e.Span.Start:], "<-"):
		return at(e.Span, Get("ask.arrow"))
	case strings.HasPrefix(e.Detail, "assignment mismatch"):
		return at(e.Span, Get("ask.several"))
	}
	return Error(e)
}

// Trap warns of a question that is likely to be read otherwise than it was meant. It is empty for any other.
func Trap(q ask.Question) string {
	if advice, found := q.Trap(); found {
		return Get("ask.trap", Plain(advice.C, 60), Plain(advice.Go, 60))
	}
	if slip, found := q.Slip(); found {
		return slipped(slip)
	}
	return ""
}

func slipped(slip ask.Slip) string {
	return Get("misreading."+string(slip.Kind), Plain(slip.Span.Text(), 40), Plain(slip.ProbablyMeant, 70))
}
