package grade

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"bitflip/othello"
	"bitflip/othello/solve"
)

// survey asks a player for its move in every position that has one, on all cores.
type survey struct {
	player   *Player
	nodes    []*solve.Node  // fewest discs first
	picks    []othello.Move // for each of nodes
	progress func(done, total int)

	next, done atomic.Int64

	mutex   sync.Mutex
	workers []*worker
	end     int   // the first node that has failed, or else the number of nodes
	err     error // of that node
	bug     any   // what a worker panicked with
}

// worker is what one goroutine is working on.
type worker struct {
	node   atomic.Int64
	cancel context.CancelFunc
}

// picks returns a player's move in each position that has one. Of several failures it returns the one with the fewest
// discs, and always the same.
func picks(ctx context.Context, tree *solve.Tree, p *Player, progress func(done, total int)) (map[*solve.Node]othello.Move, error) {
	s := &survey{player: p, nodes: withMoves(tree), progress: progress}
	s.picks, s.end = make([]othello.Move, len(s.nodes)), len(s.nodes)
	s.run(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if failure, ok := errors.AsType[*Failure](s.err); ok {
		failure.Route = s.nodes[s.end].Route()
	}
	if s.err != nil {
		return nil, s.err
	}
	moves := make(map[*solve.Node]othello.Move, len(s.nodes))
	for i, node := range s.nodes {
		moves[node] = s.picks[i]
	}
	return moves, nil
}

func withMoves(tree *solve.Tree) []*solve.Node {
	var byDiscs [17][]*solve.Node
	for node := range tree.All() {
		if node.Position.Legal() != 0 {
			discs := 16 - node.Position.Empties()
			byDiscs[discs] = append(byDiscs[discs], node)
		}
	}
	return slices.Concat(byDiscs[:]...)
}

func (s *survey) run(ctx context.Context) {
	var running sync.WaitGroup
	s.mutex.Lock() // no failure is noted before all the workers are listed
	for range runtime.GOMAXPROCS(0) {
		ctx, cancel := context.WithCancel(ctx)
		w := &worker{cancel: cancel}
		s.workers = append(s.workers, w)
		running.Go(func() { s.work(ctx, w) })
	}
	s.mutex.Unlock()
	running.Wait()
	if s.bug != nil {
		panic(s.bug) // on the caller's goroutine, which can report it
	}
}

func (s *survey) work(ctx context.Context, w *worker) {
	defer w.cancel()
	defer s.catch()
	seat := s.player.seat()
	for ctx.Err() == nil {
		i := int(s.next.Add(1)) - 1
		w.node.Store(int64(i))
		if i >= len(s.nodes) {
			return
		}
		move, err := seat.move(ctx, s.nodes[i].Position)
		if err != nil {
			s.fail(i, err)
			return
		}
		s.picks[i] = move
		done := int(s.done.Add(1))
		if s.progress != nil {
			s.progress(done, len(s.nodes))
		}
	}
}

// fail notes a failure, and ends the work on later nodes. That on earlier ones goes on, as one of them may fail too.
func (s *survey) fail(i int, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i > s.end {
		return
	}
	s.end, s.err = i, err
	s.next.Store(int64(len(s.nodes)))
	for _, w := range s.workers {
		if int(w.node.Load()) > i {
			w.cancel()
		}
	}
}

func (s *survey) catch() {
	bug := recover()
	if bug == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.bug = bug
	s.next.Store(int64(len(s.nodes)))
}
