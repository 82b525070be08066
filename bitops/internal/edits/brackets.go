package edits

import "slices"

// Brackets adds a pair, drops one, or moves one end of one.
func (b *Body) Brackets() (all []Edit) {
	for _, group := range b.groups() {
		all = append(all, b.merge(b.opening(group[0]), b.closing(group[1])))
	}
	for open := range b.tokens {
		if b.text(open) == "(" && b.startsOperand(open) && b.closer(open) > open+2 {
			all = append(all, b.regroup(open, b.closer(open))...)
		}
	}
	return all
}

func (b *Body) opening(i int) Edit { return b.replace(i, "("+b.text(i)) }
func (b *Body) closing(i int) Edit { return b.replace(i, b.text(i)+")") }

// groups lists the first and last token of each run of operands with an operator between them, and one beside them.
func (b *Body) groups() (groups [][2]int) {
	for first := range b.tokens {
		if !b.startsOperand(first) {
			continue
		}
		operators := 0
		for last := b.closer(first); last < len(b.tokens); last = b.closer(last + 1) {
			text := b.text(last)
			if b.isBinary(last) {
				operators++
			} else if !b.endsOperand(last) && !b.isUnary(last) && text != "." && text != "->" {
				break
			}
			next := b.text(last + 1)
			if !b.endsOperand(last) || next == "(" || next == "[" || next == "." || next == "->" {
				continue
			}
			if operators > 0 && (b.isBinary(last+1) || b.isBinary(first-1) || b.isUnary(first-1)) {
				groups = append(groups, [2]int{first, last})
			}
			if !b.isBinary(last + 1) {
				break
			}
		}
	}
	return groups
}

// regroup drops a pair of brackets, and puts it round any other group that starts or ends where it did.
func (b *Body) regroup(open, closed int) []Edit {
	dropped := []Edit{b.replace(open, ""), b.replace(closed, "")}
	all := []Edit{b.merge(dropped...)}
	bare := &Body{file: b.file, tokens: slices.Concat(b.tokens[:open], b.tokens[open+1:closed], b.tokens[closed+1:])}
	for _, group := range bare.groups() {
		if (group[0] == open) == (group[1] == closed-2) {
			continue
		}
		moved := append([]Edit{bare.opening(group[0]), bare.closing(group[1])}, dropped...)
		slices.SortFunc(moved, func(x, y Edit) int { return x.Start - y.Start })
		all = append(all, b.merge(moved...))
	}
	return all
}
