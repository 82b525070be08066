package prove

import (
	"context"
	"errors"
	"math/big"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// Claim says that Left and Right agree wherever Given holds. Given may be nil; see IsCondition.
// Where integer types differ, values are compared, and the inputs are those that all three can take.
type Claim struct {
	Left, Right, Given *lang.Func

	// Shallow also says that Left's calls keep within trace.MaxDepth, so that a run which goes deeper is a counterexample.
	Shallow bool
}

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
	SameForm  Method = "same-form" // both sides come out as the same logic gates
	AllInputs Method = "all-inputs"
	Sampling  Method = "sampling"
)

// Obstacle is why diagrams did not decide, or why RunAll did not.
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
	Tried    int      // inputs that were run
	Narrowed bool     // the inputs are fewer than Left or Right takes, as the parameters' types differ

	Sweep    Sweep         // if all inputs were run on all cores, how
	Estimate time.Duration // if Undecided, how long RunAll would take, where a trial has shown that

	Inputs      []trace.Value // if Different, the counterexample, in Left's types
	Left, Right *trace.Trace  // each side's run on it; either may hold a Fault
	Fewest      bool          // no counterexample has fewer bits set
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
	return WithProgress(ctx, claim, func(_, _ uint64) {})
}

// WithProgress is Prove. If it comes to running all inputs, it calls progress as RunAll does,
// and once more with done equal to total when that has ended or been given up.
func WithProgress(ctx context.Context, claim Claim, progress func(done, total uint64)) (Result, error) {
	if err := claim.check(); err != nil {
		return Result{}, err
	}
	result, err := decide(ctx, claim, progress)
	return claim.conclude(ctx, result, err)
}

func (c Claim) conclude(ctx context.Context, result Result, err error) (Result, error) {
	if err == nil && result.Verdict == Undecided && errors.Is(ctx.Err(), context.Canceled) {
		err = ctx.Err()
	}
	return c.present(result), err
}

func decide(ctx context.Context, claim Claim, progress func(done, total uint64)) (Result, error) {
	early, cancel := firstPart(ctx)
	defer cancel()
	found := checkSymbolically(early, claim, smallTable, nil)
	if found.tableFull {
		found = checkSymbolically(early, claim, mediumTable, found.selectors)
	}
	var brief Result
	if found.tableFull {
		// The large table is slow to fill. The code may be the same, and most wrong code is wrong on a light input.
		same, err := checkForm(early, claim)
		if err != nil || same.Verdict != Undecided {
			return same, err
		}
		brief, err = search(early, claim, briefSearch)
		brief.Obstacle = TooLarge
		if err != nil || brief.Verdict == Equal || brief.Fewest {
			return brief, err
		}
		chosen, err := checkByChooser(early, claim, found.wide)
		if err != nil || chosen.Verdict != Undecided {
			return chosen, err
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
		result, err = runInputs(ctx, claim, progress)
	}
	result.Obstacle = obstacle
	return result, err
}

// runInputs runs all inputs if there is time, and else as many as a search does.
func runInputs(ctx context.Context, claim Claim, progress func(done, total uint64)) (Result, error) {
	if !CanRunAll(claim) || claim.inputs().bits <= briefSearch.allBits {
		return search(ctx, claim, fullSearch)
	}
	all, err := runAllInTime(ctx, claim, progress)
	if err != nil || all.Verdict != Undecided || ctx.Err() != nil {
		return all, err
	}
	result, err := search(ctx, claim, fullSearch)
	if result.Verdict == Undecided {
		result.Estimate = all.Estimate
	}
	return result, err
}

// firstPart returns a context that ends early enough to leave the search a share of the time.
func firstPart(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/3*2)
	}
	return context.WithCancel(ctx)
}
