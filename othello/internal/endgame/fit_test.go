package endgame

import (
	"flag"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"

	"bitflip/internal/vector"
)

var update = flag.Bool("update", false, "play and solve games, which takes minutes, and fit weights.bin to them")

// sample is a position with its exact value.
type sample struct {
	own, opp uint64
	value    int
}

// playSamples plays games in which most moves are the cheapest by listMoves and the rest random, and solves a late position of each.
// No weight affects them, so a fit can be repeated.
func playSamples(t *testing.T, seed uint64, n int) (samples []sample) {
	random, s := seeded(seed), New(true, 0)
	w := &worker{Solver: s}
	for len(samples) < n {
		stop, blunders := 10+random.IntN(5), 0.1+0.6*random.Float64()
		p := child{Own: at(4, 3) | at(3, 4), Opp: at(3, 3) | at(4, 4)}
		p.Moves = legalMoves(p.Own, p.Opp)
		for empties := 60; empties > stop && p.Moves != 0; empties-- {
			list := w.listMoves(&p, empties, noSquare)
			p = *bringCheapestFirst(list)
			if empties > 52 || random.Float64() < blunders {
				p = list[random.IntN(len(list))]
			}
			if p.Moves == 0 && empties > stop+1 {
				p = child{Own: p.Opp, Opp: p.Own, Moves: legalMoves(p.Opp, p.Own)}
			}
		}
		if count(^(p.Own | p.Opp)) == stop {
			value, _ := mustSolve(t, s, p.Own, p.Opp)
			samples = append(samples, sample{p.Own, p.Opp, value})
		}
	}
	return samples
}

// mirrored returns a set of squares after one of the eight symmetries.
func mirrored(squares uint64, symmetry int) (image uint64) {
	if symmetry&1 != 0 {
		squares = bits.Reverse64(squares)
	}
	if symmetry&2 != 0 {
		squares = bits.ReverseBytes64(squares)
	}
	if symmetry&4 == 0 {
		return squares
	}
	for x := range uint(8) {
		image |= uint64(columnLine(squares, x)) << (8 * x)
	}
	return image
}

// fit is least squares by stochastic gradient descent. Each step also shrinks the weights, which keeps those of rare readings small.
func fit(random *rand.Rand, samples []sample) []byte {
	const epochs, firstRate, shrinking = 24, 0.004, 0.3
	s, fitted := New(true, 0), make([]float64, patterns.weights)
	for epoch := range epochs {
		rate := firstRate * float64(epochs-epoch) / epochs
		for _, i := range random.Perm(len(samples)) {
			symmetry := random.IntN(8)
			own, opp := mirrored(samples[i].own, symmetry), mirrored(samples[i].opp, symmetry)
			applying, miss := s.applying(own, opp), float64(samples[i].value*disc)
			for _, at := range applying {
				miss -= fitted[at]
			}
			for _, at := range applying {
				fitted[at] += rate * (miss - shrinking*fitted[at]/100)
			}
		}
	}
	rounded := make([]byte, len(fitted))
	for at, weight := range fitted {
		if at < patternWeights {
			weight /= countedScale
		}
		rounded[at] = byte(int8(min(max(math.Round(weight), math.MinInt8), math.MaxInt8)))
	}
	return rounded
}

func (s *Solver) applying(own, opp uint64) []int {
	var numbers vector.Indexes
	s.read(own, opp, &numbers)
	first := counted(&child{Own: own, Opp: opp, Moves: legalMoves(own, opp)})
	applying := append(make([]int, 0, len(first)+len(numbers)), first[:]...)
	for lane, start := range patterns.first {
		applying = append(applying, start+int(numbers[lane]))
	}
	return applying
}

func TestWeightsFitUnseenGames(t *testing.T) {
	const games, largestMiss = 400_000, 9 // in discs, as the root of the mean square
	if *update {
		weights = string(fit(seeded(0), playSamples(t, 1, games)))
		if err := os.WriteFile("weights.bin", []byte(weights), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, unseen, squares := New(true, 0), playSamples(t, 2, 500), 0.0
	if len(weights) != patterns.weights {
		t.Fatalf("%d weights for %d readings", len(weights), patterns.weights)
	}
	for _, u := range unseen {
		miss := float64(s.evaluate(&child{Own: u.own, Opp: u.opp, Moves: legalMoves(u.own, u.opp)}))/disc - float64(u.value)
		squares += miss * miss
	}
	miss := math.Sqrt(squares / float64(len(unseen)))
	t.Logf("the evaluation misses by %.1f discs", miss)
	if miss > largestMiss {
		t.Fail()
	}
}
