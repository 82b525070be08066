// Package vector holds the 8×8 rules in AVX2, with one lane for each of the four lines through a square.
//
// A call into assembly is never inlined, so each call does a batch of work: all the moves of a position, or a whole
// search of the last few squares. Nothing here but Available may be called unless that reports true.
package vector

import "sync"

// Available reports whether the processor has the instructions, and makes the tables ready.
var Available = sync.OnceValue(func() bool {
	if hasInstructions() {
		buildSquares()
	}
	return hasInstructions()
})

// Child is the position after a move, with the opponent to move.
type Child struct {
	Own, Opp uint64
	Moves    uint64 // Own's
	Square   int32  // the bit number of the move that led here
	Cost     int32  // for the caller's ordering
}

// MaxLast is the most empty squares that Last searches, and MinLast the fewest.
const (
	MinLast = 4
	MaxLast = 5
)

// Indexes are 32 numbers that are added up side by side.
type Indexes [32]uint16

// RowIndexes holds what the discs of each row, as a byte, add to some Indexes.
type RowIndexes [8][256]Indexes
