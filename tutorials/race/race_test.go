package race

import (
	"context"
	"sync/atomic"
	"testing"
)

func TestContestantsDoTheSameJob(t *testing.T) {
	for _, heat := range Heats() {
		_, contestants := heat.Prepare()
		for _, contestant := range contestants[1:] {
			if got, want := contestant.Run(), contestants[0].Run(); got != want {
				t.Errorf("%s: %s sums to %d, and %s to %d", heat.ID, contestant.ID, got, contestants[0].ID, want)
			}
		}
	}
}

func TestACancelledHeatHasNoTimings(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if timings := Heats()[1].Measure(ctx, new(atomic.Int64)); timings != nil {
		t.Errorf("got %v", timings)
	}
}
