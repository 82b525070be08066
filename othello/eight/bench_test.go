package eight_test

import (
	"testing"

	"bitflip/othello"
	"bitflip/othello/solve/plain"
)

func BenchmarkPerft11(b *testing.B) {
	took := plain.Best(3, func() { othello.Eight.Start().Perft(11) })
	b.ReportMetric(float64(took)/float64(plain.Time()), "plain-solves")
}
