package endgame

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
)

// The workers share a search by the rule that young brothers wait: once a node's first move has failed, the node becomes a
// split, from which any idle worker takes the next move.

// minTeamEmpties is the fewest empty squares that are worth starting more workers for.
const minTeamEmpties = 15

// worker is one thread's part of a solver.
type worker struct {
	*Solver
	team  *team
	under *split // the innermost one whose move is being searched; nil above them all
	nodes int64  // not yet added to the solver's
	cache cache
	lists [64][64]child // by empty squares: the moves being tried there
}

// team is the workers of one call.
type team struct {
	size      int
	cancelled atomic.Bool

	mutex     sync.Mutex
	changed   sync.Cond // a split has opened or is done, or the team is dismissed
	open      []*split
	dismissed bool
}

// split is a node whose moves are shared out. The team's mutex guards what changes.
type split struct {
	parent         *split
	alpha, empties int
	cut            atomic.Bool // a move has exceeded alpha, so the rest are needless

	waiting       []child
	searching     int
	bound, square int
}

// withTeam runs a search on the first worker, while the others help it.
func (s *Solver) withTeam(ctx context.Context, empties int, search func(*worker)) {
	t := &team{size: 1}
	t.changed.L = &t.mutex
	if empties >= minTeamEmpties {
		t.size = max(s.Threads, 1)
	}
	for len(s.workers) < t.size {
		s.workers = append(s.workers, &worker{Solver: s})
	}
	release := context.AfterFunc(ctx, func() { t.cancelled.Store(true) })
	defer release()
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:t.size] {
		w.team = t
		helpers.Go(func() { w.help(nil, func() bool { return t.dismissed }) })
	}
	first := s.workers[0]
	first.team = t
	search(first)
	first.publish()
	t.mutex.Lock()
	t.dismissed = true
	t.changed.Broadcast()
	t.mutex.Unlock()
	helpers.Wait()
}

func (w *worker) publish() {
	const nodesAtOnce = 1 << 12 // counting each one atomically would slow the search
	if w.nodes >= nodesAtOnce || w.under == nil {
		w.Solver.nodes.Add(w.nodes)
		w.nodes = 0
	}
}

// stopped reports whether the search in hand is no longer wanted. Bounds found from then on are meaningless and must not be stored.
func (w *worker) stopped() bool {
	for s := w.under; s != nil; s = s.parent {
		if s.cut.Load() {
			return true
		}
	}
	return w.team.cancelled.Load()
}

// share searches some moves with whoever is idle, and adds their results to a bound.
func (w *worker) share(moves []child, alpha, bound, empties int) (newBound, square int) {
	t, s := w.team, &split{parent: w.under, alpha: alpha, empties: empties, waiting: moves, bound: bound}
	t.mutex.Lock()
	t.open = append(t.open, s)
	t.changed.Broadcast()
	t.mutex.Unlock()
	w.help(s, func() bool { return len(s.waiting) == 0 && s.searching == 0 })
	return s.bound, s.square
}

// help searches moves at or under a split until something is done. Work elsewhere could keep the worker away long after that.
func (w *worker) help(top *split, done func() bool) {
	t := w.team
	t.mutex.Lock()
	for !done() {
		s := t.deepest(top)
		if s == nil {
			t.changed.Wait()
			continue
		}
		w.searchNext(s)
	}
	t.mutex.Unlock()
	w.publish()
}

// deepest returns the open split at or under top that has the most empty squares, or nil.
func (t *team) deepest(top *split) (found *split) {
	for _, s := range t.open {
		if (found == nil || s.empties > found.empties) && s.isUnder(top) {
			found = s
		}
	}
	return found
}

func (s *split) isUnder(top *split) bool {
	for s != nil && s != top {
		s = s.parent
	}
	return s == top
}

// searchNext searches one move of a split. The team's mutex is held, except during the search itself.
func (w *worker) searchNext(s *split) {
	t, next, outer := w.team, s.waiting[0], w.under
	s.waiting = s.waiting[1:]
	s.searching++
	t.closeIfEmpty(s)
	t.mutex.Unlock()

	w.under = s
	bound := -w.search(&next, -s.alpha-1, s.empties-1)
	stopped := w.stopped()
	w.under = outer

	t.mutex.Lock()
	if !stopped && bound > s.bound {
		s.bound, s.square = bound, int(next.Square)
	}
	if s.bound > s.alpha {
		s.cut.Store(true)
	}
	if stopped || s.bound > s.alpha {
		s.waiting = nil
		t.closeIfEmpty(s)
	}
	s.searching--
	if s.searching == 0 && len(s.waiting) == 0 {
		t.changed.Broadcast()
	}
}

func (t *team) closeIfEmpty(s *split) {
	if len(s.waiting) == 0 {
		t.open = slices.DeleteFunc(t.open, func(other *split) bool { return other == s })
	}
}
