package words

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"bitflip/bitops/prove"
)

func TestAProofSaysHowItWasDone(t *testing.T) {
	equal := func(method prove.Method, how prove.Sweep) prove.Result {
		return prove.Result{Verdict: prove.Equal, Method: method, Covered: big.NewInt(1 << 32), Sweep: how}
	}
	undecided := func(estimate time.Duration) prove.Result {
		return prove.Result{Verdict: prove.Undecided, Obstacle: prove.TooLarge, Tried: 9, Estimate: estimate}
	}
	for want, result := range map[string]prove.Result{
		"the very same logic gates": equal(prove.SameForm, prove.Sweep{}),
		"2,048 at a time on each of 4 cores, by bit slicing: the code became 1,815 logic gates": equal(
			prove.AllInputs, prove.Sweep{Lanes: 2048, Gates: 1815, Cores: 4}),
		"all 2^128 inputs":           {Verdict: prove.Equal, Method: prove.Diagrams, Covered: new(big.Int).Lsh(big.NewInt(1), 128)},
		"all 2^129 or more inputs":   {Verdict: prove.Equal, Method: prove.Diagrams, Covered: new(big.Int).Lsh(big.NewInt(3), 128)},
		"Every one of them was run.": equal(prove.AllInputs, prove.Sweep{Lanes: 1, Cores: 4}),
		"take about a second.":       undecided(time.Millisecond),
		"take about 91 seconds.":     undecided(90*time.Second + 1),
		"take about 3 minutes.":      undecided(3 * time.Minute),
		"take about 5 hours.":        undecided(5 * time.Hour),
		"take days.":                 undecided(100 * time.Hour),
	} {
		if got := Proof(result); !strings.Contains(got, want) || strings.ContainsAny(got, "‹\n") {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
