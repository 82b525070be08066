package othello

// EastWrapping moves every disc one square east, wrongly: column d wraps round.
func EastWrapping(x uint16) uint16 {
	return x >> 1
}

// East moves every disc one square east. Those in column d leave the board.
func East(x uint16) uint16 {
	inside := x & 0xeeee // columns a, b and c
	return inside >> 1
}

// Neighbours returns the squares next to any disc of x, in all eight directions.
func Neighbours(x uint16) uint16 {
	notA := x & 0x7777
	notD := x & 0xeeee
	near := (notA << 1) | (notD >> 1)
	near |= (x << 4) | (x >> 4)
	near |= (notD << 3) | (notA >> 3)
	near |= (notA << 5) | (notD >> 5)
	return near
}
