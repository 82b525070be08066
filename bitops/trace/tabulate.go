package trace

import (
	"cmp"
	"context"
	"time"

	"bitflip/bitops/lang"
)

// TableTime is how long building a program's tables may take.
const TableTime = 5 * time.Second

// Tabulate is lang.Source's: it runs a function without parameters, unrecorded, and returns the cells of each result.
// The error is a *Fault, with the cause TooSlow after TableTime, or that of ctx.
func Tabulate(ctx context.Context, fn *lang.Func) (cells [][]uint64, err error) {
	limited, cancel := context.WithTimeout(ctx, TableTime)
	defer cancel()
	t := (&machine{refuel: func() bool { return limited.Err() == nil }}).run(fn, nil)
	if t.Fault != nil && t.Fault.Cause == TooManySteps {
		t.Fault.Cause = TooSlow
		return nil, cmp.Or(ctx.Err(), error(t.Fault))
	}
	if t.Fault != nil {
		return nil, t.Fault
	}
	for _, result := range t.Results {
		if result.Type.IsArray() {
			cells = append(cells, result.Cells)
		} else {
			cells = append(cells, []uint64{result.Bits})
		}
	}
	return cells, nil
}
