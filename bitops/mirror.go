package bitops

// MirrorColumns reflects a 4×4 board from left to right.
func MirrorColumns(x uint16) uint16 {
	x = deltaSwap(x, 0x5555, 1)
	return deltaSwap(x, 0x3333, 2)
}

// MirrorRows reflects a 4×4 board from top to bottom.
func MirrorRows(x uint16) uint16 {
	x = deltaSwap(x, 0x0f0f, 4)
	return deltaSwap(x, 0x00ff, 8)
}

// Transpose reflects a 4×4 board in its a1–d4 diagonal: rows become columns.
func Transpose(x uint16) uint16 {
	x = deltaSwap(x, 0x0a0a, 3)
	return deltaSwap(x, 0x00cc, 6)
}

// deltaSwap exchanges each bit under mask with the bit delta places above it.
func deltaSwap(x, mask uint16, delta int) uint16 {
	differ := ((x >> delta) ^ x) & mask
	toggle := (differ << delta) | differ
	return x ^ toggle // toggling two unequal bits swaps them
}
