package words

import (
	"errors"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// elsewhereError is an error that has to be told with the name of its file.
type elsewhereError struct {
	error
	file string
}

func (e *elsewhereError) Unwrap() error { return e.error }

// Elsewhere makes Error name the file that a fault lies in, unless that is the one called home.
func Elsewhere(home string, err error) error {
	var span lang.Span
	if e, ok := errors.AsType[*lang.Error](err); ok {
		span = e.Span
	} else if e, ok := errors.AsType[*trace.Fault](err); ok {
		span = e.Span
	}
	if file := FileOf(span); file != "" && file != home {
		return &elsewhereError{err, file}
	}
	return err
}

// FileOf returns the name of the file that a span lies in, or "".
func FileOf(span lang.Span) string {
	if file := span.InSource().File; file != nil {
		return file.Name
	}
	return ""
}
