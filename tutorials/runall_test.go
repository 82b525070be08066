package tutorials

import (
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/othello/solve/plain"
)

const hardForDiagrams = `
func Third(x uint32) uint32           { return x / 3 }
func ThirdByMultiply(x uint32) uint32 { return uint32(uint64(x) * 0xaaaaaaab >> 33) }

func Times(a, b uint16) uint16 { return a * b }
func TimesByAdding(a, b uint16) (sum uint16) {
	for ; b != 0; a, b = a<<1, b>>1 {
		if b&1 != 0 {
			sum += a
		}
	}
	return sum
}

func WideTimes(a, b uint16) uint32 { return uint32(a) * uint32(b) }
func WideTimesByAdding(a, b uint16) (sum uint32) {
	for wide := uint32(a); b != 0; wide, b = wide<<1, b>>1 {
		if b&1 != 0 {
			sum += wide
		}
	}
	return sum
}`

func BenchmarkRunAll(b *testing.B) {
	program := must(lang.Parse("hard.go", hardForDiagrams))
	for _, bench := range []struct {
		left, right string
		limit       float64 // in plain solves
	}{
		{"Third", "ThirdByMultiply", 3000},
		{"Times", "TimesByAdding", 10_000},
		{"WideTimes", "WideTimesByAdding", 10_000},
	} {
		b.Run(bench.left, func(b *testing.B) {
			claim := prove.Claim{Left: must(program.Func(bench.left)), Right: must(program.Func(bench.right))}
			var result prove.Result
			for b.Loop() {
				result = must(prove.RunAll(b.Context(), claim, nil))
			}
			solves := float64(b.Elapsed()) / float64(b.N) / float64(plain.Time())
			b.ReportMetric(solves, "plain-solves")
			b.ReportMetric(float64(result.Sweep.Gates), "gates")
			if result.Verdict != prove.Equal || result.Covered.Uint64() != 1<<32 || solves > bench.limit {
				b.Errorf("got %+v in %.0f plain solves; the limit is %.0f", result, solves, bench.limit)
			}
		})
	}
}
