package othello

// FullByLoop reports whether no cell is 0, the mark of an empty square.
func FullByLoop(cells [16]uint8) bool {
	for i := range 16 {
		if cells[i] == 0 {
			return false
		}
	}
	return true
}

// Full reports whether every square holds a disc, without a branch.
func Full(black, white uint16) bool {
	occupied := black | white
	empty := ^occupied
	return empty == 0
}

// FullAsInC is what C makes of ~(black|white) == 0. It is never true.
func FullAsInC(black, white uint16) bool {
	occupied := int32(black) | int32(white) // C widens short to int first
	empty := ^occupied
	return empty == 0
}

// FullRepaired is the C test with the cast that makes it right.
func FullRepaired(black, white uint16) bool {
	occupied := int32(black) | int32(white)
	empty := uint16(^occupied) // back to the board's 16 bits
	return empty == 0
}
