package solve

// The window shows these functions as they run, so their lines are short.
// A node's try, tryIn, score, done, cut and hit each report one event.

func negamax(n node) int {
	moves := n.moves()
	if len(moves) == 0 {
		return n.score()
	}
	best := -Unbounded
	for _, move := range moves {
		value := -negamax(n.try(move))
		best = max(best, value)
	}
	return n.done(best)
}

func alphaBeta(n node, α, β int) int {
	moves := n.moves()
	if len(moves) == 0 {
		return n.score()
	}
	best := -Unbounded
	for _, move := range moves {
		if best >= β {
			return n.cut(best)
		}
		next := n.tryIn(move, -β, -α)
		value := -alphaBeta(next, -β, -α)
		best = max(best, value)
		α = max(α, best)
	}
	return n.done(best)
}

func withTable(n node) int {
	key := n.key()
	if old, found := n.table[key]; found {
		return n.hit(old)
	}
	moves := n.moves()
	if len(moves) == 0 {
		return n.store(key, n.score())
	}
	best := -Unbounded
	for _, move := range moves {
		value := -withTable(n.try(move))
		best = max(best, value)
	}
	return n.store(key, n.done(best))
}
