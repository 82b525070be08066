package othello

import "bitflip/bitops"

// Canonical returns the smallest of a board's eight images, black in the high half.
func Canonical(black, white uint16) uint32 {
	least := uint32(0xffffffff)
	for i := range 8 {
		if i%2 == 0 { // these two mirrors in turn reach all eight
			black, white = bitops.MirrorRows(black), bitops.MirrorRows(white)
		} else {
			black, white = bitops.Transpose(black), bitops.Transpose(white)
		}
		least = min(least, (uint32(black)<<16)|uint32(white))
	}
	return least
}
