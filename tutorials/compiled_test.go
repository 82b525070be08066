package tutorials

import (
	"testing"

	"bitflip/bitops/trace"
	"bitflip/othello/solve/plain"
)

// BenchmarkCompiled times a whole move, with its counts, in the tracer and in the evaluator that records nothing.
func BenchmarkCompiled(b *testing.B) {
	const runs, budget, leastGain = 2000, 1 << 20, 4
	fn := Find("Turn").Func
	compiled := trace.Compile(fn)
	args := []trace.Value{{Bits: 0x0240}, {Bits: 0x0420}, {Bits: 0x4000}}
	for b.Loop() {
		traced := plain.Best(5, func() {
			for range runs {
				trace.Run(fn, budget, args...)
			}
		})
		quick := plain.Best(5, func() {
			for range runs {
				_, err := compiled.Run(b.Context(), budget, args...)
				if err != nil {
					b.Fatal(err)
				}
			}
		})
		gain := float64(traced) / float64(quick)
		b.ReportMetric(gain, "times-as-fast")
		if gain < leastGain {
			b.Errorf("only %.1f times as fast as the tracer", gain)
		}
	}
}
