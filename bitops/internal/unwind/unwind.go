// Package unwind lets a front end stop at its first fault, however deep it is, by a panic that its entry points catch.
package unwind

// carried is an error on its way to Catch.
type carried struct{ err error }

// With unwinds to Catch with any error.
func With(err error) { panic(carried{err}) }

// Must unwinds to Catch if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		With(err)
	}
	return value
}

// Catch, when deferred, stores the error that was given to With, or the Refusal that was panicked with.
// Any other panic is a bug, and goes on.
func Catch[Refusal error](err *error) {
	switch fault := recover().(type) {
	case nil:
	case carried:
		*err = fault.err
	case Refusal:
		*err = fault
	default:
		panic(fault)
	}
}
