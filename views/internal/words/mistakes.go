package words

import (
	"context"
	"errors"
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/internal/toyspec"
	"bitflip/othello/notation"
	"bitflip/tutorials/course"
)

// Mistakes puts the error of loading a course into words: a message for each mistake, with its file and line.
func Mistakes(err error) (messages []string) {
	all, isMistakes := errors.AsType[course.Mistakes](err)
	if !isMistakes {
		return []string{Error(err)}
	}
	for _, m := range all {
		message := mistake(m)
		if m.Line > 0 {
			message = Get("mistake.on-line", Quote(m.File), strconv.Itoa(m.Line), message)
		} else if m.File != "" {
			message = Get("mistake.in-file", Quote(m.File), message)
		}
		messages = append(messages, message)
	}
	return messages
}

func mistake(m *course.Mistake) string {
	return Get("mistake."+string(m.Problem), Quote(m.Detail), cause(m.Cause))
}

// cause is Error without the line and column, which would be those of a snippet and not of the course's file.
func cause(err error) string {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*course.Mistake](err); ok {
		return mistake(e)
	}
	if e, ok := errors.AsType[*toyspec.Error](err); ok {
		return Get("mistake.toy-"+e.Problem, Quote(e.Detail), cause(e.Cause))
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return Get("mistake.out-of-time")
	}
	if message, found := playerError(err); found {
		return message
	}
	if e, ok := errors.AsType[*lang.Error](err); ok {
		return sourceError(e)
	}
	if e, ok := errors.AsType[*trace.Fault](err); ok {
		return fault(e)
	}
	if e, ok := errors.AsType[*course.ForbiddenError](err); ok {
		return Get("exercise.forbidden", e.Symbol, e.Allowed)
	}
	if e, ok := errors.AsType[*notation.Error](err); ok {
		unplaced := *e
		unplaced.Line = 0
		return notationError(&unplaced)
	}
	return Error(err)
}
