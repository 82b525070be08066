package bitops

import "math/bits"

// HalfAdd adds two bits.
func HalfAdd(a, b uint8) (sum, carry uint8) {
	sum = a ^ b
	carry = a & b
	return sum, carry
}

// FullAdd adds two bits and the carry from the column before.
func FullAdd(a, b, in uint8) (sum, carry uint8) {
	sum = a ^ b ^ in
	carry = (a & b) | (a & in) | (b & in) // the majority
	return sum, carry
}

// RippleAdd adds two words without +, by handing the carries on until none is left.
func RippleAdd(x, y uint16) uint16 {
	for y != 0 {
		carries := x & y
		x ^= y
		y = carries << 1
	}
	return x
}

// MultiplyByShifts multiplies by adding a shifted copy of x for each 1 of factor.
func MultiplyByShifts(x, factor uint16) (product uint16) {
	for ; factor != 0; factor &= factor - 1 {
		shifted := x << bits.TrailingZeros16(factor)
		product += shifted
	}
	return product
}

// Gather packs the masked bits by one multiply, if factor suits mask.
func Gather(x, mask, factor uint16) uint16 {
	wanted := x & mask
	product := wanted * factor
	return product >> (16 - bits.OnesCount16(mask))
}

// Extract packs the bits of x that mask selects into the low end, as PEXT does.
func Extract(x, mask uint16) (packed uint16) {
	for place := 0; mask != 0; place++ {
		if (x & mask & -mask) != 0 {
			packed |= 1 << place
		}
		mask &= mask - 1
	}
	return packed
}
