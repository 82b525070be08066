package shogi

// Bonanza learned these values from game records. 13, a promoted gold, is
// unused.
var valuesByKind = [16]int16{
	0, 87, 232, 257, 369, 444, 569, 642,
	15000, 534, 489, 510, 495, 0, 827, 945,
}

// valuesByCode holds the same values twice, mirrored about the empty square.
var valuesByCode = [31]int16{
	945, 827, 0, 495, 510, 489, 534, 15000, 642, 569, 444, 369, 257, 232, 87,
	0,
	87, 232, 257, 369, 444, 569, 642, 15000, 534, 489, 510, 495, 0, 827, 945,
}

// ValueByBranch drops the sign of a piece's code with a branch.
func ValueByBranch(piece int8) int {
	kind := piece
	if piece < 0 {
		kind = -piece
	}
	return int(valuesByKind[kind])
}

// ValueByAbs drops the sign with a mask: all ones for White, else zero.
func ValueByAbs(piece int8) int {
	sign := piece >> 7
	kind := (piece ^ sign) - sign
	return int(valuesByKind[kind])
}

// ValueByOffset keeps the sign, and reads a table that has room for it.
func ValueByOffset(piece int8) int {
	index := 15 + piece
	return int(valuesByCode[index])
}

// Promoted adds 8 to the magnitude of a piece that can promote.
func Promoted(piece int8) int8 {
	sign := piece >> 7
	kind := (piece ^ sign) - sign
	if kind == 0 || kind == 5 || kind >= 8 {
		return piece // no piece, a gold, a king, or promoted already
	}
	promoted := kind + 8
	return (promoted ^ sign) - sign
}

// Exchange is the swing of a capture: one side loses the piece as it stood,
// and the other gains it unpromoted. A king never comes to hand.
func Exchange(piece int8) int {
	sign := piece >> 7
	kind := (piece ^ sign) - sign
	unpromoted := kind & 7
	onBoard := int(valuesByCode[15+piece])
	inHand := int(valuesByCode[15+unpromoted])
	return onBoard + inHand
}
