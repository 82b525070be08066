package othello

// Stable returns discs of own that no game can flip, though not always all of them.
func Stable(own, opp uint16) uint16 {
	empty := ^(own | opp)
	row := 0x9999 | ^along(empty, 1, 0xeeee, 0x7777)
	column := 0xf00f | ^along(empty, 4, 0xffff, 0xffff)
	rising := 0xf99f | ^along(empty, 3, 0x7777, 0xeeee)
	falling := 0xf99f | ^along(empty, 5, 0xeeee, 0x7777)
	stable := uint16(0)
	for { // what wraps round lands on an edge, which is safe anyway
		safe := own & (row | (stable << 1) | (stable >> 1))
		safe &= column | (stable << 4) | (stable >> 4)
		safe &= rising | (stable << 3) | (stable >> 3)
		safe &= falling | (stable << 5) | (stable >> 5)
		if safe == stable {
			return stable
		}
		stable = safe
	}
}

// along spreads x both ways along its lines. A step may land only on up, or down.
func along(x uint16, step int, up, down uint16) uint16 {
	for range 3 {
		x |= ((x << step) & up) | ((x >> step) & down)
	}
	return x
}
