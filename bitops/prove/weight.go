package prove

// weight returns the fewest bits that an input in set has set. The empty set outweighs all others.
func (d *diagram) weight(set bit) int {
	weight, known := d.weights[set]
	if !known {
		d.checkTime()
		n := d.nodeOf(set)
		weight = d.weight(n.low)
		if weight > 1 {
			weight = min(weight, 1+d.weight(n.high))
		}
		d.weights[set] = weight
	}
	return weight
}

// lighter returns the set that holds the input with the fewest bits set.
func (d *diagram) lighter(a, b bit) bit {
	if d.weight(b) < d.weight(a) {
		return b
	}
	return a
}

// lightest returns the variables that are 1 in such an input of a set that is not empty.
func (d *diagram) lightest(set bit) (levels []int) {
	for set != one {
		if n := d.nodeOf(set); d.weight(n.low) == d.weight(set) {
			set = n.low
		} else {
			set, levels = n.high, append(levels, int(n.level))
		}
	}
	return levels
}
