package endgame

import (
	"math/bits"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

const noSquare = 64

// knowledge is what is proved about a position.
type knowledge struct {
	lower, upper int8
	square       uint8 // the move that reaches lower
	empties      uint8
}

var nothingKnown = knowledge{lower: belowAll, upper: aboveAll, square: noSquare}

// learned returns what a search with a bound has proved.
func learned(bound, alpha, square, empties int) knowledge {
	if bound > alpha {
		return knowledge{int8(bound), aboveAll, uint8(square), uint8(empties)}
	}
	return knowledge{belowAll, int8(bound), noSquare, uint8(empties)}
}

func (k *knowledge) add(more knowledge) {
	if more.lower > k.lower {
		k.lower, k.square = more.lower, more.square
	}
	k.upper = min(k.upper, more.upper)
}

// key is the whole position, so no collision can falsify a value.
type key struct{ own, opp uint64 }

func hash(own, opp uint64) uint64 {
	// The fractional parts of the golden ratio and of √3, times 2^64: their bits have no pattern.
	const ownScrambler, oppScrambler = 0x9e3779b97f4a7c15, 0xbb67ae8584caa73b
	high, low := bits.Mul64(own^ownScrambler, opp^oppScrambler)
	return (high ^ low) * ownScrambler >> 32
}

// table holds the deep positions, for all workers. Its length is a power of two.
type table []bucket

// bucket fills one cache line.
type bucket struct {
	locked atomic.Bool
	known  [3]knowledge
	keys   [3]key
}

func newTable(empties int) table {
	const fewestBits, largeBits, mostBits = 8, 19, 21
	bits := min(max(empties-6, fewestBits), mostBits) // the work more than doubles with each empty square
	if bits >= largeBits {
		debug.FreeOSMemory() // or else the tables of cancelled solves pile up between collections
	}
	return make(table, 1<<bits)
}

func (t table) bucket(own, opp uint64) *bucket { return &t[hash(own, opp)&uint64(len(t)-1)] }

// lock spins, as a bucket is held for a few nanoseconds.
func (b *bucket) lock() {
	for !b.locked.CompareAndSwap(false, true) {
		runtime.Gosched()
	}
}

// touch starts to fetch a position's bucket from memory, so that several fetches overlap.
func (t table) touch(own, opp uint64) { t.bucket(own, opp).locked.Load() }

// find returns what is known about a position with at least one disc, which may be nothing.
func (t table) find(own, opp uint64) knowledge {
	b, known := t.bucket(own, opp), nothingKnown
	b.lock()
	for i := range b.keys {
		if b.keys[i] == (key{own, opp}) {
			known = b.known[i]
		}
	}
	b.locked.Store(false)
	return known
}

// store adds to what is known. A new position takes the place of the one that was cheapest to solve.
func (t table) store(own, opp uint64, more knowledge) {
	b, cheapest := t.bucket(own, opp), 0
	b.lock()
	defer b.locked.Store(false)
	for i := range b.keys {
		if b.keys[i] == (key{own, opp}) {
			b.known[i].add(more)
			return
		}
		if b.known[i].empties < b.known[cheapest].empties {
			cheapest = i
		}
	}
	b.keys[cheapest], b.known[cheapest] = key{own, opp}, more
}

// cache holds one worker's latest shallow positions, few enough to stay in the processor's own cache: solving one
// again costs little more than a miss to memory.
type cache [1 << 14]cached

type cached struct {
	key
	knowledge
}

func (c *cache) slot(own, opp uint64) *cached { return &c[hash(own, opp)%uint64(len(c))] }
