package rules

import (
	"errors"

	"bitflip/bitops/lang"
	"bitflip/othello"
)

// Ref names a function of a learner's. The zero Ref stands for the real rule.
type Ref struct{ Draft, Function string }

// Shelf is all of a learner's code.
type Shelf interface {
	// Stock returns it as it reads now, or nil while that is worked out. The pointer stays the same until the code changes.
	// It starts background work, so it is for Update.
	Stock() *Stock
	// Edit opens a function in the editor.
	Edit(Ref)
	// Copy returns the learner's copy of a kernel, and Add a draft with some source. Each makes it if there is none.
	Copy(kernel string) Ref
	Add(source, function string) Ref
}

// Stock is a shelf's functions at one moment.
type Stock struct {
	Functions  []Function
	Unreadable map[string]error // by draft
}

// Function is one function of a stock.
type Function struct {
	Ref
	Origin string     // the title of its draft
	Func   *lang.Func // nil with Err
	Err    error
	A1Low  bool
}

// ErrGone says that a function has been deleted or renamed.
var ErrGone = errors.New("the function is gone")

// Rule returns a function as a rule, or nil for the zero Ref.
func (s *Stock) Rule(part Part, size othello.Size, ref Ref) *Rule {
	if ref == (Ref{}) {
		return nil
	}
	if err := s.Unreadable[ref.Draft]; err != nil {
		return &Rule{Name: ref.Function, Err: err}
	}
	for _, function := range s.Functions {
		if function.Ref == ref {
			return function.rule(part, size)
		}
	}
	return &Rule{Name: ref.Function, Err: ErrGone}
}

// Fitting lists the functions that have the shape of a part.
func (s *Stock) Fitting(part Part, size othello.Size) (fitting []Function) {
	for _, function := range s.Functions {
		if function.rule(part, size).Err == nil {
			fitting = append(fitting, function)
		}
	}
	return fitting
}

func (f Function) rule(part Part, size othello.Size) *Rule {
	if f.Err != nil {
		return &Rule{Name: f.Function, Err: f.Err}
	}
	return New(part, size, f.Func, f.A1Low)
}
