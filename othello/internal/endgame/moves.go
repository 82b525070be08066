package endgame

import "math/bits"

// Sets of squares, a byte a row.
const (
	columnH      = 0x01_01_01_01_01_01_01_01
	columnA      = columnH << 7
	row8         = 0xff
	row1         = row8 << 56
	innerColumns = ^uint64(columnA | columnH)
	corners      = (columnA | columnH) & (row1 | row8)
	edges        = columnA | columnH | row1 | row8
)

func count(squares uint64) int { return bits.OnesCount64(squares) }

// lowest returns the bit number of the lowest of some squares.
func lowest(squares uint64) int { return bits.TrailingZeros64(squares) }

// legalMoves returns the squares where own can play.
func legalMoves(own, opp uint64) uint64 {
	inner := opp & innerColumns // a run of these cannot wrap round an edge
	// Adding a run's first bit carries to the square just beyond it.
	moves := (inner + inner&(own<<1)) | beyondDown(own, inner, 1)
	moves |= beyondUp(own, opp, 8) | beyondDown(own, opp, 8)
	moves |= beyondUp(own, inner, 7) | beyondDown(own, inner, 7)
	moves |= beyondUp(own, inner, 9) | beyondDown(own, inner, 9)
	return moves &^ (own | opp)
}

// beyondUp follows the runs of opp that start next to own towards the top bit, and shifts them one step more.
func beyondUp(own, opp uint64, step uint) uint64 {
	run := opp & (own << step)
	run |= opp & (run << step)
	opp &= opp << step // pairs let the run grow by two squares at a time
	run |= opp & (run << (2 * step))
	run |= opp & (run << (2 * step))
	return run << step
}

// beyondDown is beyondUp towards bit 0.
func beyondDown(own, opp uint64, step uint) uint64 {
	run := opp & (own >> step)
	run |= opp & (run >> step)
	opp &= opp >> step
	run |= opp & (run >> (2 * step))
	run |= opp & (run >> (2 * step))
	return run >> step
}

// around returns some squares and all that touch them.
func around(squares uint64) uint64 {
	squares |= (squares&^columnA)<<1 | (squares&^columnH)>>1
	return squares | squares<<8 | squares>>8
}
