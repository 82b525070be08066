package endgame

import (
	"context"
	"math"
	"runtime"
	"sync"
	"time"
)

// The median tournament position takes so many nodes with 20 empty squares, and each further one multiplies the time:
// by about 2.3 for its nodes, and a little more as a deep search waits longer for the table.
const (
	nodesAt20 = 2.3e6
	growth    = 2.45
)

// nodesPerSecond is one worker's speed on this machine. It is the best of several tries, as a solve may be using every core meanwhile.
var nodesPerSecond = sync.OnceValue(func() (best float64) {
	const tries = 5
	for range tries {
		best = max(best, measureSpeed())
	}
	return best
})

// measureSpeed returns the nodes a second in a solve of some milliseconds.
func measureSpeed() float64 {
	const own, opp = 0x0604144036040c04, 0x7878e8bcc8f870fa
	s := New(true, count(^uint64(own|opp)))
	s.Threads = 1
	began := time.Now()
	if _, _, err := s.Best(context.Background(), own, opp); err != nil {
		panic(err) // nothing cancels it
	}
	return float64(s.Nodes()) / max(time.Since(began), time.Millisecond).Seconds()
}

// UsualWait returns how long all cores take for the value of a typical position. Nine in ten are within a factor of four of it.
func UsualWait(empties int) time.Duration {
	const teamwork = 0.8 // workers do some needless work, and wait for each other
	nodes := nodesAt20 * math.Pow(growth, float64(min(empties, MaxEmpties)-20))
	workers := math.Pow(float64(runtime.GOMAXPROCS(0)), teamwork)
	return time.Duration(nodes / workers / nodesPerSecond() * float64(time.Second))
}
