package tutorials

import (
	"strings"
	"testing"

	"bitflip/bitops/trace"
	"bitflip/othello"
)

func TestALookAheadNamesTheSideThatIsToMove(t *testing.T) {
	e := explainOn("PickPerfect", othello.Position{Black: 0x4648, White: 0x89b1, Turn: othello.White}, "")
	depths := map[int]bool{}
	for i, step := range e.Steps {
		if step.Kind != trace.Enter || step.Call.Func.Name != "alphaBeta" {
			continue
		}
		depth := 0
		for call := step.Call; call.Caller != nil; call = call.Caller {
			depth++
		}
		depths[depth] = true
		if want := []string{"White", "Black"}[depth%2]; !strings.Contains(e.Sentence(i), want) {
			t.Fatalf("%d calls deep: %s", depth, e.Sentence(i))
		}
	}
	if e.Fault != nil || len(depths) < 3 {
		t.Errorf("the search has %d levels, and the fault %v", len(depths), e.Fault)
	}
}
