package bitops

// Has reports whether x has the one bit of square.
func Has(x, square uint16) bool {
	return (x & square) != 0
}

// Set returns x with the bit of square on.
func Set(x, square uint16) uint16 {
	return x | square
}

// Clear returns x with the bit of square off.
func Clear(x, square uint16) uint16 {
	others := ^square // C writes this NOT as ~
	return x & others
}

// Toggle returns x with the bit of square changed.
func Toggle(x, square uint16) uint16 {
	return x ^ square
}
