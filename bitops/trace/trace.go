// Package trace evaluates a kernel on values, one operator at a time, and keeps
// every step.
package trace

import (
	"fmt"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// MaxSteps is the most steps that a trace holds.
const MaxSteps = 100_000

// MaxDepth is how deep calls may nest.
const MaxDepth = ir.MaxCallDepth

// Kind says what a step does.
type Kind uint8

// Operations come first, then the statements that use their results.
const (
	Unary   Kind = iota // one operand
	Binary              // two operands
	Convert             // one operand
	Index               // an array and an index
	Library             // a call into math/bits
	Enter               // a call starts; the operands are its arguments
	Assign              // the operands are stored in Targets
	Test                // the operand decides an if, a case or a loop
	Return              // the operands are the call's results
	Select              // an operation too: ?: with its condition, and the arm that it took
)

// Operand is a value as a step uses it.
type Operand struct {
	Value
	Span     lang.Span // the expression that gave it; empty if the source does not spell it
	From     int       // the operation that computed it, or -1
	Constant bool

	lineage *lineage
}

// Step is one operation or statement. It never changes once Record returns.
type Step struct {
	Kind     Kind
	Op       ir.Op
	Name     string // of the math/bits function
	Span     lang.Span
	Operands []Operand
	Targets  []string // of an assignment, as the source spells them
	Result   Value    // of an operation; for a statement, its first operand if it has one
	Implicit bool     // a conversion that the source does not spell out
	Call     *Call
	Owner    int // the statement that an operation is part of; a statement owns itself
	Round    int // of the innermost loop around it in its call, from 1; 0 outside any

	before, after *binding
}

// IsStatement reports whether s is more than one operation.
func (s *Step) IsStatement() bool { return s.Kind >= Enter && s.Kind <= Return }

// Call is one run of a function.
type Call struct {
	Func        *lang.Func
	Caller      *Call
	First, Last int     // its steps
	Results     []Value // nil if it never returned
}

// binding is a variable's value, on top of all that were set before it in a call.
type binding struct {
	name  string
	value Value
	older *binding
}

// Variables returns the call's bools and integers as the step finds them, and any that it declares.
func (s *Step) Variables() map[string]Value {
	values := map[string]Value{}
	for _, newest := range []*binding{s.before, s.after} {
		for b := newest; b != nil; b = b.older {
			if _, seen := values[b.name]; !seen {
				values[b.name] = b.value
			}
		}
	}
	return values
}

// Trace is the record of one run.
type Trace struct {
	Steps      []Step
	Results    []Value
	Operations int
	Fault      *Fault // why the run stopped early, if it did

	lineages []*lineage // of the results
}

// Cause is why a run stopped early.
type Cause string

// The causes. The last four are limits; the others are faults of the code.
const (
	DivideByZero  Cause = "divide-by-zero"
	NegativeShift Cause = "negative-shift"
	OutOfRange    Cause = "out-of-range"
	Panicked      Cause = "panic"
	badCarry      Cause = "bad-carry"   // math/bits defines no result for it
	Overflow      Cause = "overflow"    // of a signed type in C
	ShiftRange    Cause = "shift-range" // a count in C that is negative, or not below the width
	Unset         Cause = "unset"       // a variable in C is read before it has a value
	ZeroScan      Cause = "zero-scan"   // __builtin_ctz or clz of 0
	NoReturn      Cause = "no-return"   // a function in C runs off its end
	Assertion     Cause = "assertion"
	Endless       Cause = "endless" // a loop came back to an earlier state
	TooManySteps  Cause = "too-many-steps"
	TooSlow       Cause = "too-slow" // to build its tables
	TooDeep       Cause = "too-deep"
	TooManyCells  Cause = "too-many-cells"
)

// Fault is a run's early end.
type Fault struct {
	Cause Cause
	Span  lang.Span
}

func (f *Fault) Error() string {
	line, col := f.Span.LineCol()
	return fmt.Sprintf("%d:%d: %s", line, col, f.Cause)
}

// IsLimit reports whether the run might have ended well with more room.
func (f *Fault) IsLimit() bool {
	return f.Cause == TooManySteps || f.Cause == TooSlow || f.Cause == TooDeep || f.Cause == TooManyCells
}

// Record runs fn on one value for each parameter, and keeps the steps up to its end or fault.
// A value of another integer type is converted to the parameter's.
func Record(fn *lang.Func, args ...Value) *Trace {
	m := &machine{recording: true, fuel: 20 * MaxSteps, effects: map[**ir.Stmt]effects{}}
	t := m.run(fn, args)
	t.Steps = m.steps
	for call := m.call; call != nil; call = call.Caller {
		call.Last = len(t.Steps) - 1
	}
	return t
}

// Run is Record without the steps. It gives up after about budget operations,
// and notices a loop that can never end.
func Run(fn *lang.Func, budget int, args ...Value) *Trace {
	return (&machine{fuel: budget}).run(fn, args)
}
