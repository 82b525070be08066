package toyspec

import "fmt"

// Error is a mistake in a toy's block. The catalogue has words for each Problem.
type Error struct {
	Key     string // whose value is at fault
	Problem string
	Detail  string // what is at fault, or what would do in its place
	Cause   error  // of an expression, or nil
}

func (e *Error) Error() string {
	return fmt.Sprintf("toy: %s: %s %s: %v", e.Key, e.Problem, e.Detail, e.Cause)
}

func refuse(key, problem, detail string) error {
	return &Error{Key: key, Problem: problem, Detail: detail}
}

// oneOf refuses a value that is not among some.
func oneOf[T any](key string, allowed []T) error {
	list := fmt.Sprint(allowed)
	return refuse(key, "one-of", list[1:len(list)-1])
}

// inKey says in which key an expression has gone wrong.
func inKey(key string, err error) error {
	e, isOurs := err.(*Error) //nolint:errorlint // never wrapped
	if !isOurs {
		return &Error{Key: key, Problem: "expression", Cause: err}
	}
	return &Error{key, e.Problem, e.Detail, e.Cause}
}
