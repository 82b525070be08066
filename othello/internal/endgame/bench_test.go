package endgame

import (
	"fmt"
	"testing"

	"bitflip/othello/solve/plain"
)

// BenchmarkProblems solves the 19 problems from nothing, each with its best line.
func BenchmarkProblems(b *testing.B) {
	problems := readProblems(b, easyProblems)
	var nodes int64
	solveAll := func() {
		nodes = 0
		for _, p := range problems {
			s := New(true, count(^(p.own | p.opp)))
			followBestLine(b, s, p.own, p.opp)
			nodes += s.Nodes()
		}
	}
	for b.Loop() {
		solveAll()
	}
	b.ReportMetric(float64(plain.Best(5, solveAll))/float64(plain.Time()), "plain-solves")
	b.ReportMetric(float64(nodes), "nodes")
}

// BenchmarkRandomGames solves deep positions. Those up to the limit would take minutes each.
func BenchmarkRandomGames(b *testing.B) {
	for empties := 20; empties <= 22; empties += 2 {
		for seed := range uint64(3) {
			b.Run(fmt.Sprintf("empties=%d/seed=%d", empties, seed), func(b *testing.B) {
				own, opp := randomGame(seeded(seed), empties)
				var s *Solver
				for b.Loop() {
					s = New(true, empties)
					mustSolve(b, s, own, opp)
				}
				b.ReportMetric(float64(s.Nodes()), "nodes")
			})
		}
	}
}
