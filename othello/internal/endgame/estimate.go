package endgame

// Estimates only choose what to try first, so they can cost time but never change a value.

const (
	maxEstimateDepth = 8  // short enough not to delay cancelling
	window           = 40 // in discs; further from alpha than this, how far does not matter
	costPerDisc      = 5
)

// estimateDepth grows with the work that a good choice can save.
func estimateDepth(empties int) int { return min(max(empties-13, 0)/2, maxEstimateDepth) }

// rootMoves returns a position's moves, the likeliest to be best first, and a guess at its value.
func (w *worker) rootMoves(own, opp uint64, empties int) (list []child, guess int) {
	list = w.listMoves(&child{Own: own, Opp: opp, Moves: legalMoves(own, opp)}, empties, noSquare)
	sortByCost(list)
	if empties < minDeepEmpties {
		return list, 0
	}
	best, depth := belowAll*disc, estimateDepth(empties+3)
	for i := range list {
		worth := -w.estimate(&list[i], belowAll*disc, -best+window*disc/4, depth, empties-1)
		list[i].Cost = list[i].Cost/4 - int32(costPerDisc*worth/disc)
		best = max(best, worth)
	}
	sortByCost(list)
	return list, best / (2 * disc) * 2 // a value is nearly always even
}

// sortByEstimate makes the moves that look good cheaper, and sorts them.
func (w *worker) sortByEstimate(list []child, alpha, empties int) {
	low, high, depth := (-alpha-window)*disc, (-alpha+window)*disc, estimateDepth(empties)
	for i := 0; i < len(list) && len(list) > 1; i++ {
		list[i].Cost += int32(costPerDisc * w.estimate(&list[i], low, high, depth, empties-1) / disc)
	}
	sortByCost(list)
}

// estimate is a shallow alpha-beta search. Its result lies between alpha and beta.
func (w *worker) estimate(p *child, alpha, beta, depth, empties int) int {
	w.nodes++
	if depth == 0 || (depth > 3 && w.stopped()) {
		return min(max(w.evaluate(p), alpha), beta)
	}
	if p.Moves == 0 {
		return -w.estimate(&child{Own: p.Opp, Opp: p.Own, Moves: legalMoves(p.Opp, p.Own)}, -beta, -alpha, depth-1, empties)
	}
	list := w.listMoves(p, empties, noSquare)
	if depth > 2 {
		for i := range list {
			list[i].Cost += int32(costPerDisc * 2 * w.evaluate(&list[i]) / disc)
		}
	}
	for ; len(list) > 0 && alpha < beta; list = list[1:] {
		alpha = max(alpha, -w.estimate(bringCheapestFirst(list), -beta, -alpha, depth-1, empties-1))
	}
	return alpha
}
