package endgame

import (
	_ "embed"
	"strings"
	"sync"

	"bitflip/internal/vector"
)

// The evaluation adds up one weight for each of some patterns: a few squares, read as a number in base 3.

// disc is one disc of margin in an evaluation.
const disc = 8

// shapes are the patterns at corner a1. Each also stands at its mirror images, with the same weights.
var shapes = []string{
	"b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
	"a1 b1 c1 a2 b2 c2 a3 b3 c3",
	"a1 b1 c1 d1 a2 b2 c2 d2",
	"a2 b2 c2 d2 e2 f2 g2 h2",
	"a3 b3 c3 d3 e3 f3 g3 h3",
	"a4 b4 c4 d4 e4 f4 g4 h4",
	"a1 b2 c3 d4 e5 f6 g7 h8",
}

// The weights of the patterns follow these, which are by the number of moves of each side, and by the parity of the empty squares.
const (
	mostMoves       = 15
	ownMovesWeights = 0
	oppMovesWeights = ownMovesWeights + mostMoves + 1
	parityWeights   = oppMovesWeights + mostMoves + 1
	patternWeights  = parityWeights + 2

	countedScale = 4 // or else these would not fit a byte
)

// weights are signed bytes. fit_test.go makes them, from games of its own.
//
//go:embed weights.bin
var weights string

var patterns struct {
	rows    vector.RowIndexes
	first   []int // for each pattern, where its weights start
	weights int   // how many there are in all
}

var buildPatterns = sync.OnceFunc(func() {
	patterns.weights = patternWeights
	for _, shape := range shapes {
		names, placed := strings.Fields(shape), map[uint64]bool{}
		for symmetry := range 8 {
			squares, set := place(names, symmetry)
			if !placed[set] {
				placed[set] = true
				addPattern(squares)
			}
		}
		readings := 1
		for range names {
			readings *= 3
		}
		patterns.weights += readings
	}
})

// place returns the bit numbers of some squares after one of the eight symmetries, and the set of them.
func place(names []string, symmetry int) (squares []int, set uint64) {
	for _, name := range names {
		x, y := int(name[0]-'a'), int(name[1]-'1')
		if symmetry&1 != 0 {
			x = 7 - x
		}
		if symmetry&2 != 0 {
			y = 7 - y
		}
		if symmetry&4 != 0 {
			x, y = y, x
		}
		squares = append(squares, 8*y+x)
		set |= 1 << (8*y + x)
	}
	return squares, set
}

func addPattern(squares []int) {
	lane, digit := len(patterns.first), uint16(1)
	patterns.first = append(patterns.first, patterns.weights)
	for _, square := range squares {
		for discs := range 256 {
			patterns.rows[square/8][discs][lane] += digit * uint16(discs>>(square%8)&1)
		}
		digit *= 3
	}
}

// read returns each pattern's number, with 1 for a disc of own and 2 for one of opp.
func (s *Solver) read(own, opp uint64, numbers *vector.Indexes) {
	if s.vectors {
		vector.Index(own, opp, &patterns.rows, numbers)
		return
	}
	*numbers = vector.Indexes{}
	for row := range patterns.rows {
		mine, theirs := &patterns.rows[row][uint8(own>>(8*row))], &patterns.rows[row][uint8(opp>>(8*row))]
		for lane := range numbers {
			numbers[lane] += mine[lane] + 2*theirs[lane]
		}
	}
}

// counted returns the weights that apply to a position besides those of the patterns.
func counted(p *child) [3]int {
	return [3]int{
		ownMovesWeights + min(count(p.Moves), mostMoves),
		oppMovesWeights + min(count(legalMoves(p.Opp, p.Own)), mostMoves),
		parityWeights + count(p.Own|p.Opp)%2,
	}
}

// evaluate guesses a position's value.
func (s *Solver) evaluate(p *child) (sum int) {
	var numbers vector.Indexes
	s.read(p.Own, p.Opp, &numbers)
	for _, at := range counted(p) {
		sum += countedScale * int(int8(weights[at]))
	}
	for lane, first := range patterns.first {
		sum += int(int8(weights[first+int(numbers[lane&31])]))
	}
	return sum
}
