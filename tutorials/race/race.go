// Package race measures the lessons' claims on the user's machine, with compiled code.
package race

import (
	"context"
	"slices"
	"sync/atomic"
	"time"
)

// Heat is one job that several contestants do on the same inputs.
type Heat struct {
	ID string
	// Prepare builds the inputs and any tables, and says how many items one run handles.
	Prepare func() (items int, contestants []Contestant)
}

// Contestant is one way to do a job.
type Contestant struct {
	ID         string
	TableBytes int
	// Run has its own loop, so that the compiler can inline the work as it would in an engine.
	// It returns a sum of all results, so that the compiler cannot drop any.
	Run func() uint64
}

// Timing is a contestant's nanoseconds for one item, over the rounds.
type Timing struct {
	ID                       string
	TableBytes               int
	Fastest, Median, Slowest float64
}

const (
	rounds  = 9
	lapTime = 15 * time.Millisecond
)

var sink atomic.Uint64

// Measure runs a heat, with the contestants taking turns so that a busy moment hits them alike.
// It keeps percent up to date, and returns nil if it is cancelled.
func (h Heat) Measure(ctx context.Context, percent *atomic.Int64) []Timing {
	items, contestants := h.Prepare()
	laps := make([][]float64, len(contestants))
	for round := range rounds {
		for i, contestant := range contestants {
			if ctx.Err() != nil {
				return nil
			}
			began, runs := time.Now(), 0
			for ; time.Since(began) < lapTime; runs++ {
				sink.Add(contestant.Run())
			}
			laps[i] = append(laps[i], float64(time.Since(began))/float64(max(runs, 1)*items))
		}
		percent.Store(int64(100 * (round + 1) / rounds))
	}
	timings := make([]Timing, len(contestants))
	for i, contestant := range contestants {
		slices.Sort(laps[i])
		timings[i] = Timing{contestant.ID, contestant.TableBytes, laps[i][0], laps[i][rounds/2], laps[i][rounds-1]}
	}
	return timings
}
