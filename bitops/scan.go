package bitops

import "math/bits"

// LowestDisc returns only the lowest 1 bit of discs, or 0 if there is none.
func LowestDisc(discs uint16) uint16 {
	negated := ^discs + 1 // the same as -discs
	return discs & negated
}

// Visit takes the discs one by one, and returns the bit number of the last, or -1.
func Visit(discs uint16) int {
	index := -1
	for discs != 0 {
		square := discs & -discs
		index = bits.TrailingZeros16(square)
		discs ^= square
	}
	return index
}
