package endgame

import "math/bits"

const noSquare = 64

// entry is what is proved about a position. It holds the whole position, so no collision can falsify a value.
type entry struct {
	own, opp     uint64
	lower, upper int8
	square       uint8 // the move that reaches lower
	empties      uint8
}

// bucket keeps the position that was dearest to solve first, and the latest of the others second.
type bucket [2]entry

// table keeps shallow positions apart, in few enough buckets to stay in the
// processor's cache: solving one again costs little more than a miss to memory.
type table struct {
	shallow, deep []bucket // each length is a power of two
}

const (
	maxShallowEmpties = 9

	minBuckets        = 1 << 8
	maxShallowBuckets = 1 << 14
	maxDeepBuckets    = 1 << 21
)

func newTable(empties int) table {
	// The work more than doubles with each empty square.
	wanted := minBuckets << (max(min(empties, MaxEmpties)-11, 0) * 4 / 3)
	return table{
		shallow: make([]bucket, min(wanted, maxShallowBuckets)),
		deep:    make([]bucket, min(max(wanted/2, minBuckets), maxDeepBuckets)),
	}
}

// The fractional parts of the golden ratio and of √3, times 2^64: their bits have no pattern.
const (
	ownScrambler = 0x9e3779b97f4a7c15
	oppScrambler = 0xbb67ae8584caa73b
)

func (t *table) bucket(own, opp uint64) *bucket {
	buckets := t.deep
	if count(^(own | opp)) <= maxShallowEmpties {
		buckets = t.shallow
	}
	high, low := bits.Mul64(own^ownScrambler, opp^oppScrambler)
	return &buckets[(high^low)*ownScrambler>>32&uint64(len(buckets)-1)]
}

// find returns what is known about a position with at least one disc, which may be nothing.
func (t *table) find(own, opp uint64) entry {
	b := t.bucket(own, opp)
	for i := range b {
		if b[i].own == own && b[i].opp == opp {
			return b[i]
		}
	}
	return entry{own: own, opp: opp, lower: belowAll, upper: aboveAll, square: noSquare}
}

func (t *table) store(e entry) {
	b := t.bucket(e.own, e.opp)
	switch {
	case b[0].own == e.own && b[0].opp == e.opp:
		b[0] = e
	case e.empties >= b[0].empties:
		b[0], b[1] = e, b[0]
	default:
		b[1] = e
	}
}
