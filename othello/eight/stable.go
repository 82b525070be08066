package eight

// Stable64 returns discs of own that no game can flip, if not always all.
func Stable64(own, opp uint64) uint64 {
	const notA, notH = 0x7f7f7f7f7f7f7f7f, 0xfefefefefefefefe
	const all, edges = 0xffffffffffffffff, 0xff818181818181ff
	empty := ^(own | opp)
	row := 0x8181818181818181 | ^along64(empty, 1, notH, notA)
	column := 0xff000000000000ff | ^along64(empty, 8, all, all)
	rising := edges | ^along64(empty, 7, notA, notH)
	falling := edges | ^along64(empty, 9, notH, notA)
	stable := uint64(0)
	for { // what wraps round lands on an edge, which is safe anyway
		safe := own & (row | (stable << 1) | (stable >> 1))
		safe &= column | (stable << 8) | (stable >> 8)
		safe &= rising | (stable << 7) | (stable >> 7)
		safe &= falling | (stable << 9) | (stable >> 9)
		if safe == stable {
			return stable
		}
		stable = safe
	}
}

// along64 spreads x both ways along its lines. A step may land only on up, or down.
func along64(x uint64, step uint, up, down uint64) uint64 {
	x |= ((x << step) & up) | ((x >> step) & down)
	up, down = up&(up<<step), down&(down>>step)
	x |= ((x << (2 * step)) & up) | ((x >> (2 * step)) & down)
	up, down = up&(up<<(2*step)), down&(down>>(2*step))
	return x | ((x << (4 * step)) & up) | ((x >> (4 * step)) & down)
}
