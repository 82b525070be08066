package bitops

import "math/bits"

// CountLoop counts the 1 bits of x by testing all sixteen in turn.
func CountLoop(x uint16) uint16 {
	count := uint16(0)
	for mask := uint16(0x8000); mask != 0; mask >>= 1 {
		if (x & mask) != 0 {
			count++
		}
	}
	return count
}

// CountLowest counts the 1 bits of x by clearing the lowest until none is left.
func CountLowest(x uint16) uint16 {
	count := uint16(0)
	for x != 0 {
		x &= x - 1 // the borrow stops at the lowest 1
		count++
	}
	return count
}

// CountFields counts the 1 bits of x by adding neighbouring fields, all at once.
func CountFields(x uint16) uint16 {
	x = (x & 0x5555) + ((x >> 1) & 0x5555)
	x = (x & 0x3333) + ((x >> 2) & 0x3333)
	x = (x & 0x0f0f) + ((x >> 4) & 0x0f0f)
	return (x & 0x00ff) + ((x >> 8) & 0x00ff)
}

// CountTuned is CountFields without the masks that it can spare.
func CountTuned(x uint16) uint16 {
	x -= (x >> 1) & 0x5555
	x = (x & 0x3333) + ((x >> 2) & 0x3333)
	x = (x + (x >> 4)) & 0x0f0f // a sum of at most 8 fits in 4 bits
	return (x + (x >> 8)) & 0x1f
}

// CountBoth counts the 1 bits of two words for the price of one.
func CountBoth(black, white uint16) (uint16, uint16) {
	x := (uint32(black) << 16) | uint32(white)
	x = (x & 0x55555555) + ((x >> 1) & 0x55555555)
	x = (x & 0x33333333) + ((x >> 2) & 0x33333333)
	x = (x & 0x0f0f0f0f) + ((x >> 4) & 0x0f0f0f0f)
	x = (x & 0x00ff00ff) + ((x >> 8) & 0x00ff00ff)
	return uint16(x >> 16), uint16(x)
}

// CountMultiply is CountTuned with one multiply to add the bytes' counts.
func CountMultiply(x uint16) uint16 {
	x -= (x >> 1) & 0x5555
	x = (x & 0x3333) + ((x >> 2) & 0x3333)
	x = (x + (x >> 4)) & 0x0f0f
	return (x * 0x0101) >> 8 // the product is x + (x << 8)
}

// CountInstruction leaves the counting to the processor.
func CountInstruction(x uint16) uint16 {
	return uint16(bits.OnesCount16(x))
}

// CountFields64 is CountFields for 64 bits, with two stages more.
func CountFields64(x uint64) uint64 {
	x = (x & 0x5555555555555555) + ((x >> 1) & 0x5555555555555555)
	x = (x & 0x3333333333333333) + ((x >> 2) & 0x3333333333333333)
	x = (x & 0x0f0f0f0f0f0f0f0f) + ((x >> 4) & 0x0f0f0f0f0f0f0f0f)
	x = (x & 0x00ff00ff00ff00ff) + ((x >> 8) & 0x00ff00ff00ff00ff)
	x = (x & 0x0000ffff0000ffff) + ((x >> 16) & 0x0000ffff0000ffff)
	return (x & 0x00000000ffffffff) + ((x >> 32) & 0x00000000ffffffff)
}

// CountMultiply64 counts each byte by field sums, then adds them by a multiply.
func CountMultiply64(x uint64) uint64 {
	x -= (x >> 1) & 0x5555555555555555
	x = (x & 0x3333333333333333) + ((x >> 2) & 0x3333333333333333)
	x = (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f
	return (x * 0x0101010101010101) >> 56
}

// CountLowest64 is CountLowest for 64 bits.
func CountLowest64(x uint64) uint64 {
	count := uint64(0)
	for x != 0 {
		x &= x - 1
		count++
	}
	return count
}

// CountLoop64 is CountLoop for 64 bits.
func CountLoop64(x uint64) uint64 {
	count := uint64(0)
	for mask := uint64(1) << 63; mask != 0; mask >>= 1 {
		if (x & mask) != 0 {
			count++
		}
	}
	return count
}
