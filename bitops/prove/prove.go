package prove

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// Claim says that Left and Right agree wherever Given holds. Given may be nil;
// it takes the same parameters and returns one bool.
type Claim struct{ Left, Right, Given *lang.Func }

// Verdict is what became of a claim.
type Verdict string

// The verdicts.
const (
	Equal     Verdict = "equal"
	Different Verdict = "different"
	Undecided Verdict = "undecided"
)

// Method is what gave a verdict, or the last thing tried.
type Method string

// The methods. Sampling never gives Equal.
const (
	Diagrams  Method = "diagrams"
	AllInputs Method = "all-inputs"
	Sampling  Method = "sampling"
)

// Obstacle is why diagrams did not decide.
type Obstacle string

// The obstacles.
const (
	TooLarge  Obstacle = "too-large"
	LongLoop  Obstacle = "long-loop" // a loop or a recursion outlasts the budget
	OutOfTime Obstacle = "out-of-time"
)

// Result is a verdict with its evidence.
type Result struct {
	Verdict  Verdict
	Method   Method
	Obstacle Obstacle // empty if diagrams decided
	Covered  *big.Int // if Equal, the inputs for which Given holds; may be 0
	Tried    int      // inputs run one by one

	Inputs      []trace.Value // if Different, the counterexample
	Left, Right *trace.Trace  // each side's run on it; either may hold a Fault
	Fewest      bool          // no counterexample has fewer bits set
}

// SignatureError says that Other's parameters or results do not fit Func's.
type SignatureError struct {
	Func, Other *lang.Func
	Condition   bool // Other is the claim's Given
}

func (e *SignatureError) Error() string {
	return fmt.Sprintf("signatures differ: %s, %s", e.Func.Name, e.Other.Name)
}

// SameSignature reports whether two functions' parameters and results differ in name at most.
func SameSignature(a, b *lang.Func) bool {
	return sameShapes(a.Params, b.Params) && sameShapes(a.Results, b.Results)
}

func sameShapes(a, b []*ir.Var) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Var) bool { return x.Type.SameShape(y.Type) })
}

func (c Claim) check() error {
	if !SameSignature(c.Left, c.Right) {
		return &SignatureError{Func: c.Left, Other: c.Right}
	}
	if g := c.Given; g != nil && (!sameShapes(c.Left.Params, g.Params) || len(g.Results) != 1 || !g.Results[0].Type.IsBool()) {
		return &SignatureError{Func: c.Left, Other: g, Condition: true}
	}
	return nil
}

// The sizes of node table that are tried in turn. A small one shows early that
// the order is bad, or that a quick search is worth trying first.
const (
	smallTable  = 1 << 15
	mediumTable = 1 << 18
	largeTable  = 1 << 21
)

// Prove decides a claim. If ctx's deadline passes, the verdict is Undecided.
// The error is a *SignatureError, the *trace.Fault of a Given that faults on
// some input, or context.Canceled.
func Prove(ctx context.Context, claim Claim) (Result, error) {
	if err := claim.check(); err != nil {
		return Result{}, err
	}
	result, err := decide(ctx, claim)
	if err == nil && result.Verdict == Undecided && errors.Is(ctx.Err(), context.Canceled) {
		err = ctx.Err()
	}
	return result, err
}

func decide(ctx context.Context, claim Claim) (Result, error) {
	early, cancel := firstPart(ctx)
	defer cancel()
	found := checkSymbolically(early, claim, smallTable, nil)
	if found.tableFull {
		found = checkSymbolically(early, claim, mediumTable, found.selectors)
	}
	var brief Result
	if found.tableFull {
		// The large table takes seconds to fill, and most wrong code is wrong on a light input.
		var err error
		brief, err = search(early, claim, briefSearch)
		brief.Obstacle = TooLarge
		if err != nil || brief.Verdict == Equal || brief.Fewest {
			return brief, err
		}
		found = checkSymbolically(early, claim, largeTable, found.selectors)
	}
	result, err := found.confirm(ctx, claim)
	if err != nil || result.Verdict != Undecided || ctx.Err() != nil && brief.Verdict != Different {
		return result, err
	}
	obstacle := result.Obstacle
	result = brief
	if result.Verdict != Different {
		result, err = search(ctx, claim, fullSearch)
	}
	result.Obstacle = obstacle
	return result, err
}

// firstPart returns a context that ends early enough to leave the search a share of the time.
func firstPart(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/3*2)
	}
	return context.WithCancel(ctx)
}
