package ask

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// batchSize is how many positions a core takes at a time.
const batchSize = 512

// run is one question being tried on every position, by all cores.
type run struct {
	question  Question
	fn        *lang.Func
	positions *Positions
	percent   *atomic.Int64

	holds  []bool  // for each position
	faults []error // the first of each batch
	taken  atomic.Int64
	failed atomic.Bool
}

// answer returns the positions that fit, or the first fault. Batches are taken in order and finished, so that is always the same one.
func (r *run) answer(ctx context.Context) (*Answer, error) {
	nodes := r.positions.nodes
	r.holds, r.faults = make([]bool, len(nodes)), make([]error, (len(nodes)+batchSize-1)/batchSize)
	var columns [][]uint64
	for _, param := range r.fn.Params {
		columns = append(columns, r.positions.column(param.Name))
	}
	onAllCores(func() { r.work(ctx, columns) })
	if err := cmp.Or(ctx.Err(), cmp.Or(r.faults...)); err != nil {
		return nil, err
	}
	answer := &Answer{Among: len(nodes)}
	for i, node := range nodes {
		if r.holds[i] {
			answer.add(node)
		}
	}
	return answer, nil
}

func (r *run) work(ctx context.Context, columns [][]uint64) {
	condition, args := trace.Compile(r.fn), make([]uint64, len(columns))
	for ctx.Err() == nil && !r.failed.Load() {
		batch := int(r.taken.Add(1)) - 1
		if batch >= len(r.faults) {
			return
		}
		r.percent.Store(int64(100 * batch / len(r.faults)))
		for i := batch * batchSize; i < min((batch+1)*batchSize, len(r.holds)); i++ {
			for at, column := range columns {
				args[at] = column[i]
			}
			result, err := condition.Word(ctx, trace.MaxSteps, args...)
			if err != nil {
				r.faults[batch] = r.question.placed(err, r.fn, r.positions.nodes[i])
				r.failed.Store(true)
				return
			}
			r.holds[i] = result != 0
		}
	}
}

// onAllCores runs work once for each core. A panic comes back to the caller, who can report it.
func onAllCores(work func()) {
	var workers sync.WaitGroup
	panics := make([]any, runtime.GOMAXPROCS(0))
	for i := range panics {
		workers.Go(func() {
			defer func() { panics[i] = recover() }()
			work()
		})
	}
	workers.Wait()
	for _, fault := range panics {
		if fault != nil {
			panic(fault)
		}
	}
}
