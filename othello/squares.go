package othello

// Each square is one bit. a1 is the top bit, so a word reads like the board.
const (
	A1, B1, C1, D1 = 0x8000, 0x4000, 0x2000, 0x1000
	A2, B2, C2, D2 = 0x0800, 0x0400, 0x0200, 0x0100
	A3, B3, C3, D3 = 0x0080, 0x0040, 0x0020, 0x0010
	A4, B4, C4, D4 = 0x0008, 0x0004, 0x0002, 0x0001
)

// StartWords returns Black's and White's discs at the start.
func StartWords() (black, white uint16) {
	black = B3
	black |= C2
	white = B2 | C3
	return black, white
}

// Empty returns the squares that hold no disc.
func Empty(black, white uint16) uint16 {
	occupied := black | white
	return ^occupied
}
