package endgame

// stableCeiling returns the most that own can get, given the opposing discs
// that can never be flipped, if that is no more than alpha.
func stableCeiling(own, opp uint64, alpha, empties int) (ceiling int, low bool) {
	// Stable discs are dear to find, so first see whether there could be enough,
	// reckoning that each empty square leaves one disc open.
	if 64-2*count(opp)+2*empties > alpha {
		return 0, false
	}
	ceiling = 64 - 2*count(stable(opp, ^(own|opp)))
	return ceiling, ceiling <= alpha
}

// stable returns discs of one colour that can never be flipped, though not
// all such. On each of its lines, a stable disc is at the end, or next to another, or the line is full.
func stable(discs, empty uint64) uint64 {
	inRow := ^reach(empty, 1, columnH, columnA) | columnA | columnH
	inColumn := ^reach(empty, 8, row8, row1) | row1 | row8
	inRising := ^reach(empty, 7, columnA, columnH) | edges
	inFalling := ^reach(empty, 9, columnH, columnA) | edges
	var found uint64
	for {
		// What wraps round lands on an edge, which is safe in that direction anyway.
		more := discs & (inRow | found<<1 | found>>1) & (inColumn | found<<8 | found>>8) &
			(inRising | found<<7 | found>>7) & (inFalling | found<<9 | found>>9)
		if more == found {
			return found
		}
		found = more
	}
}

// reach spreads squares both ways along their lines. A step up may not land on wrapUp, nor a step down on wrapDown.
func reach(squares uint64, step uint, wrapUp, wrapDown uint64) uint64 {
	up, down := ^wrapUp, ^wrapDown
	squares |= squares<<step&up | squares>>step&down
	up, down = up&(up<<step), down&(down>>step)
	squares |= squares<<(2*step)&up | squares>>(2*step)&down
	up, down = up&(up<<(2*step)), down&(down>>(2*step))
	return squares | squares<<(4*step)&up | squares>>(4*step)&down
}

// anchored returns the discs that are joined to a corner by their own colour along an edge.
func anchored(discs uint64) uint64 {
	found := discs & corners
	for {
		inRows := ((found&^columnA)<<1 | (found&^columnH)>>1) & (row1 | row8)
		inColumns := (found<<8 | found>>8) & (columnA | columnH)
		more := found | discs&(inRows|inColumns)
		if more == found {
			return found
		}
		found = more
	}
}
