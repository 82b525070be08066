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

type table struct {
	buckets []bucket
	shift   uint // leaves as many bits of a hash as number a bucket
}

// The range of a table's size, as powers of two.
const (
	minBucketBits = 8
	maxBucketBits = 21
)

func newTable(empties int) table {
	// The work more than doubles with each empty square.
	size := min(max(min(empties, MaxEmpties)*4/3-6, minBucketBits), maxBucketBits)
	return table{buckets: make([]bucket, 1<<size), shift: uint(64 - size)}
}

// The fractional parts of the golden ratio and of √3, times 2^64: their bits have no pattern.
const (
	ownScrambler = 0x9e3779b97f4a7c15
	oppScrambler = 0xbb67ae8584caa73b
)

func (t *table) bucket(own, opp uint64) *bucket {
	high, low := bits.Mul64(own^ownScrambler, opp^oppScrambler)
	return &t.buckets[(high^low)*ownScrambler>>(t.shift&63)]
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
