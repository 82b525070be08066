package shogi

import "math/bits"

// kingNeighbours is built by Prepare.
var kingNeighbours [81][3]uint32

// HorseCaptures counts what a horse can take of the enemy's three words.
func HorseCaptures(rising, falling uint64, top, middle, bottom uint32,
	square int) (count int) {
	riseTop, riseMiddle, riseBottom := RisingAttacks(rising, square)
	fallTop, fallMiddle, fallBottom := FallingAttacks(falling, square)
	reachTop := riseTop | fallTop | kingNeighbours[square][0]
	reachMiddle := riseMiddle | fallMiddle | kingNeighbours[square][1]
	reachBottom := riseBottom | fallBottom | kingNeighbours[square][2]
	count += scanCaptures(reachTop&top, 26)
	count += scanCaptures(reachMiddle&middle, 53)
	count += scanCaptures(reachBottom&bottom, 80)
	return count
}

// scanCaptures visits the squares of a word whose bit 0 is the square last.
func scanCaptures(captures uint32, last int) (count int) {
	for captures != 0 {
		to := last - bits.TrailingZeros32(captures)
		captures ^= 1 << (last - to)
		count++
	}
	return count
}
