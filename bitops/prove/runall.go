package prove

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"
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
func runAllInTime(ctx context.Context, claim Claim) (Result, error) {
	program := sliced(ctx, claim)
	start := time.Now()
	allowed := patience
	if deadline, ok := ctx.Deadline(); ok {
		allowed = deadline.Sub(start)
	}
	var estimate time.Duration
	result, err := sweepAll(ctx, claim, program, func(done, total uint64) bool {
		spent := time.Since(start)
		if spent < min(trialTime, allowed/4) {
			return true
		}
		const longest = 1000 * time.Hour
		estimate = time.Duration(min(float64(spent)*float64(total)/float64(max(done, 1)), float64(longest)))
		// A busy moment can spoil the first estimates, so a near miss is given a longer trial.
		return estimate < allowed || (estimate < 2*allowed && spent < allowed/8)
	})
	if result.Obstacle == OutOfTime {
		result.Estimate = estimate
	}
	return result, err
}

// sweep is a run through all inputs. The cores take its batches in chunks, and in order.
type sweep struct {
	program *circuit.Program
	chunk   int          // batches
	next    atomic.Int64 // the first batch that no core has taken
	broken  atomic.Int64 // the first batch that is known to hold a counterexample, or beyond the last
}

// sweeper is one core's share of a sweep.
type sweeper struct {
	*sweep
	plain   *concreteChecker
	done    atomic.Uint64 // inputs
	cleared int64         // inputs that meet the condition, and that the circuit found no fault with
	found   input         // a counterexample,
	foundIn int           // and its batch
}

// sweepAll runs a claim's program on all inputs, for as long as goesOn wants.
func sweepAll(ctx context.Context, claim Claim, program *circuit.Program, goesOn func(done, total uint64) bool) (Result, error) {
	const longestChunk, fewestChunks = 256, 64
	running, stop := context.WithCancel(ctx)
	defer stop()
	s := &sweep{program: program, chunk: min(max(program.Batches()/fewestChunks, 1), longestChunk)}
	s.broken.Store(int64(program.Batches()))
	sweepers := make([]*sweeper, min(runtime.GOMAXPROCS(0), program.Batches()))
	var group sync.WaitGroup
	for i := range sweepers {
		sweepers[i] = &sweeper{sweep: s, plain: newConcreteChecker(running, claim)}
		group.Go(sweepers[i].work)
	}
	ended := make(chan struct{})
	go func() {
		group.Wait()
		close(ended)
	}()
	ticker := time.NewTicker(time.Second / 10)
	defer ticker.Stop()
	for {
		select {
		case <-ended:
			goesOn(inputsDone(sweepers), s.total())
			return s.outcome(ctx, claim, sweepers)
		case <-ticker.C:
			if running.Err() == nil && !goesOn(inputsDone(sweepers), s.total()) {
				stop()
			}
		}
	}
}

func (s *sweep) total() uint64 { return uint64(s.program.Batches()) * uint64(s.program.Width()) }

func inputsDone(sweepers []*sweeper) (done uint64) {
	for _, s := range sweepers {
		done += s.done.Load()
	}
	return done
}

// work goes on below a counterexample that another core has found, so that a claim always gets the same answer.
func (s *sweeper) work() {
	runner := s.program.NewRunner()
	for {
		end := int(s.next.Add(int64(s.chunk)))
		for batch := end - s.chunk; batch < end; batch++ {
			if int64(batch) >= s.broken.Load() || s.plain.exhausted() || !s.check(runner, batch) {
				return
			}
		}
	}
}

// check reports whether it got through a batch. The inputs that the circuit cannot vouch for get an ordinary run.
func (s *sweeper) check(runner *circuit.Runner, batch int) bool {
	runner.Run(batch)
	s.cleared += int64(runner.Count(clearedOutput))
	suspects := runner.Count(suspectOutput)
	for lane := 0; suspects > 0 && lane < s.program.Width(); lane++ {
		if !runner.IsSet(suspectOutput, lane) {
			continue
		}
		if s.plain.exhausted() {
			return false
		}
		if in := s.plain.inputs.with(s.program.Input(batch, lane)); s.plain.breaks(in) {
			s.report(in, batch)
			return false
		}
		s.done.Add(1)
	}
	s.done.Add(uint64(s.program.Width() - suspects))
	return true
}

func (s *sweeper) report(in input, batch int) {
	s.found, s.foundIn = in, batch
	for known := s.broken.Load(); int64(batch) < known; known = s.broken.Load() {
		s.broken.CompareAndSwap(known, int64(batch))
	}
}

func (s *sweep) outcome(ctx context.Context, claim Claim, sweepers []*sweeper) (Result, error) {
	done := inputsDone(sweepers)
	how := Sweep{Lanes: s.program.Width(), Gates: s.program.Gates(), Cores: len(sweepers)}
	var covered int64
	var plainRuns, unfinished int
	for _, w := range sweepers {
		if w.found != nil && int64(w.foundIn) == s.broken.Load() {
			result, err := lighten(ctx, w.plain, w.found)
			result.Method = AllInputs
			return result, err
		}
		covered += w.cleared + w.plain.covered
		plainRuns += w.plain.result.Tried
		unfinished += w.plain.unfinished
	}
	if uint64(plainRuns) >= done {
		how.Lanes, how.Gates = 1, 0
	}
	result := Result{Verdict: Undecided, Method: AllInputs, Tried: int(done), Sweep: how}
	switch {
	case unfinished > 0 && ctx.Err() == nil:
		result.Obstacle = LongLoop
	case unfinished > 0 || done < s.total():
		result.Obstacle = OutOfTime
	default:
		result.Verdict, result.Covered = Equal, big.NewInt(covered)
	}
	return result, nil
}

// lighten looks for a counterexample with fewer bits set than the one that c has just found.
func lighten(ctx context.Context, c *concreteChecker, found input) (Result, error) {
	if c.err != nil {
		return c.result, c.err
	}
	c.ctx = ctx
	found = c.shrink(found)
	limit := fullSearch.light
	if c.inputs.bits <= fullSearch.allBits {
		limit = 1 << c.inputs.bits
	}
	lightest := newConcreteChecker(ctx, c.claim)
	cleared := lightest.runLightest(limit)
	if lightest.result.Verdict == Different || lightest.err != nil {
		return lightest.result, lightest.err
	}
	c.result.Fewest = found.weight() == cleared
	return c.result, c.err
}
