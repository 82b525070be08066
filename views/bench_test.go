//go:build !ci

package views

import (
	"encoding/json"
	"os/exec"
	"slices"
	"testing"

	"bitflip/othello/solve/plain"
	"bitflip/views/internal/xvfb"
)

// BenchmarkFreshSolve compares the seconds that solve reports in a new process, with cold caches, with a plain solve
// right after it, and gives the median.
func BenchmarkFreshSolve(b *testing.B) {
	program := xvfb.Build(b, "bitflip")
	var ratios []float64
	for b.Loop() {
		var record struct{ Seconds float64 }
		out, err := exec.Command(program, "solve", "--json").Output()
		if err != nil || json.Unmarshal(out, &record) != nil {
			b.Fatalf("%v: %s", err, out)
		}
		ratios = append(ratios, plain.Best(1, func() { plain.Solve() }).Seconds()/record.Seconds)
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "×faster")
}
