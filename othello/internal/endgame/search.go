package endgame

import "bitflip/internal/vector"

// Every search asks whether a position's value exceeds alpha, and returns a
// bound: above alpha the value is at least that, and otherwise at most that.

// With fewer empty squares than these, a technique costs more than it saves.
const (
	minSortedEmpties = vector.MaxLast + 1 // sorting, and the worker's cache
	minDeepEmpties   = 12                 // the shared table, estimates, and looking for a reason to stop
	minSplitEmpties  = 13
)

func (w *worker) search(p *child, alpha, empties int) int {
	if ceiling, low := stableCeiling(p.Own, p.Opp, alpha, empties); low {
		w.nodes++
		return ceiling
	}
	if empties < minSortedEmpties {
		return w.searchLast(p.Own, p.Opp, alpha, empties)
	}
	w.nodes++
	if p.Moves == 0 {
		passed := child{Own: p.Opp, Opp: p.Own, Moves: legalMoves(p.Opp, p.Own)}
		if passed.Moves == 0 {
			return w.margin(p.Own, p.Opp)
		}
		return -w.search(&passed, -alpha-1, empties)
	}
	if empties < minDeepEmpties {
		return w.searchShallow(p, alpha, empties)
	}
	return w.searchDeep(p, alpha, empties)
}

// searchShallow is short enough never to be stopped, so what it caches is always true.
func (w *worker) searchShallow(p *child, alpha, empties int) int {
	slot, known := w.cache.slot(p.Own, p.Opp), nothingKnown
	if slot.key == (key{p.Own, p.Opp}) {
		known = slot.knowledge
		if int(known.lower) > alpha {
			return int(known.lower)
		}
		if int(known.upper) <= alpha {
			return int(known.upper)
		}
	}
	bound, square := belowAll, 0
	for list := w.listMoves(p, empties, int(known.square)); len(list) > 0; list = list[1:] {
		next := &list[cheapest(list)]
		bound, square = max(bound, -w.search(next, -alpha-1, empties-1)), int(next.Square)
		if bound > alpha {
			break
		}
		*next = list[0] // the list is about to lose its first place
	}
	known.add(learned(bound, alpha, square, empties))
	*slot = cached{key{p.Own, p.Opp}, known}
	return bound
}

func (w *worker) searchDeep(p *child, alpha, empties int) int {
	known := w.known.find(p.Own, p.Opp)
	if int(known.lower) > alpha {
		return int(known.lower)
	}
	if int(known.upper) <= alpha {
		return int(known.upper)
	}
	w.publish()
	list := w.listMoves(p, empties, int(known.square))
	bound, square := belowAll, noSquare
	if empties > minDeepEmpties {
		list, bound, square = w.lookUp(list, alpha)
	}
	if bound <= alpha && len(list) > 0 {
		w.sortByEstimate(list, alpha, empties)
		rest, reaching := w.searchInTurn(list, alpha, empties)
		bound, square = max(bound, rest), reaching
	}
	if !w.stopped() {
		w.known.store(p.Own, p.Opp, learned(bound, alpha, square, empties))
	}
	return bound
}

// lookUp settles the moves that the table knows enough about, and returns the others. If the bound exceeds alpha, square reaches it.
func (w *worker) lookUp(list []child, alpha int) (open []child, bound, square int) {
	for i := range list {
		w.known.touch(list[i].Own, list[i].Opp)
	}
	open, bound = list[:0], belowAll
	for _, next := range list {
		known := w.known.find(next.Own, next.Opp)
		least, most := -int(known.upper), -int(known.lower)
		switch {
		case least > alpha:
			return nil, least, int(next.Square)
		case most <= alpha:
			bound = max(bound, most)
		default:
			open = append(open, next)
		}
	}
	return open, bound, noSquare
}

// searchInTurn tries sorted moves until one exceeds alpha. If the first does not, probably none does, so others may help with the rest.
func (w *worker) searchInTurn(list []child, alpha, empties int) (bound, square int) {
	bound = belowAll
	for i := 0; i < len(list) && bound <= alpha && !w.stopped(); i++ {
		if i == 1 && len(list) > 2 && empties >= minSplitEmpties && w.team.size > 1 {
			return w.share(list[1:], alpha, bound, empties)
		}
		bound, square = max(bound, -w.search(&list[i], -alpha-1, empties-1)), int(list[i].Square)
	}
	return bound, square
}
