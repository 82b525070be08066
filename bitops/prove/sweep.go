package prove

import (
	"context"
	"math/big"
	"runtime"
	"sync/atomic"
	"time"

	"bitflip/bitops/internal/circuit"
)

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
	ended := make(chan any, len(sweepers)) // with its panic, if a core has one
	for i := range sweepers {
		sweepers[i] = &sweeper{sweep: s, plain: newConcreteChecker(running, claim)}
		go func() {
			defer func() { ended <- recover() }()
			sweepers[i].work()
		}()
	}
	ticker := time.NewTicker(time.Second / 10)
	defer ticker.Stop()
	for working := len(sweepers); working > 0; {
		select {
		case cause := <-ended:
			if cause != nil {
				panic(cause) // where the caller can report it
			}
			working--
		case <-ticker.C:
			if running.Err() == nil && !goesOn(inputsDone(sweepers), s.total()) {
				stop()
			}
		}
	}
	goesOn(inputsDone(sweepers), s.total())
	return s.outcome(ctx, sweepers)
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

func (s *sweep) outcome(ctx context.Context, sweepers []*sweeper) (Result, error) {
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
