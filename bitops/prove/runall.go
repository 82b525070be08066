package prove

import (
	"context"
	"errors"
	"time"

	"bitflip/bitops/internal/circuit"
)

// Sweep says how all inputs were run.
type Sweep struct {
	Lanes int // inputs at a time on each core; 1 if the code makes no circuit of a useful size
	Gates int // of the circuit that compares the two functions
	Cores int
}

// ErrTooManyInputs is the error of RunAll for a claim with more than 32 bits of input.
var ErrTooManyInputs = errors.New("too many inputs to run them all")

// CanRunAll reports whether RunAll takes a claim: its functions can be compared, and have at most 32 bits of input.
func CanRunAll(claim Claim) bool {
	return claim.check() == nil && claim.inputs().bits <= circuit.MaxInputs
}

// RunAll decides a claim by running every input, on all cores. It calls progress, which may be nil, about ten times a
// second on the caller's goroutine. The verdict is Undecided only if ctx ends or some run outlasts its budget.
// The error is ErrTooManyInputs or one of Prove's.
func RunAll(ctx context.Context, claim Claim, progress func(done, total uint64)) (Result, error) {
	if err := claim.check(); err != nil {
		return Result{}, err
	}
	if !CanRunAll(claim) {
		return Result{}, ErrTooManyInputs
	}
	result, err := sweepAll(ctx, claim, sliced(ctx, claim), func(done, total uint64) bool {
		if progress != nil {
			progress(done, total)
		}
		return true
	})
	return claim.conclude(ctx, result, err)
}

const (
	trialTime = 300 * time.Millisecond
	patience  = 2 * time.Minute // where there is no deadline
)

// runAllInTime is RunAll, but stops as soon as its pace shows that it would not end in time.
func runAllInTime(ctx context.Context, claim Claim, progress func(done, total uint64)) (Result, error) {
	program := sliced(ctx, claim)
	start := time.Now()
	allowed := patience
	if deadline, ok := ctx.Deadline(); ok {
		allowed = deadline.Sub(start)
	}
	var estimate time.Duration
	result, err := sweepAll(ctx, claim, program, func(done, total uint64) bool {
		progress(done, total)
		spent := time.Since(start)
		if spent < min(trialTime, allowed/4) {
			return true
		}
		const longest = 1000 * time.Hour
		estimate = time.Duration(min(float64(spent)*float64(total)/float64(max(done, 1)), float64(longest)))
		// A busy moment can spoil the first estimates, so a near miss is given a longer trial.
		return estimate < allowed || (estimate < 2*allowed && spent < allowed/8)
	})
	progress(1, 1)
	if result.Obstacle == OutOfTime {
		result.Estimate = estimate
	}
	return result, err
}
