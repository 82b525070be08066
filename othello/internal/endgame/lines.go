package endgame

import (
	"math/bits"
	"sync"
)

// lines holds the look-up tables, which New fills on first use.
var lines struct {
	rising, falling [64]uint64    // the two diagonals through a square
	neighbours      [64]uint64    // a move needs an opposing disc on one of these
	runEnds         [8][256]uint8 // by place and opposing discs: the first other square on each side
	between         [8][256]uint8 // by place and run ends: the squares in between
	lastFlips       [8][256]uint8 // by place and own discs: the number of flips on an otherwise full line
	asColumn        [256]uint64   // a line laid out on column h
}

var buildLines = sync.OnceFunc(func() {
	for square := range 64 {
		buildSquare(square)
	}
	for place := range 8 {
		for line := range 256 {
			buildRuns(place, uint8(line))
			lines.asColumn[line] |= uint64(line>>place&1) << (8 * place)
		}
		for own := range 256 {
			turned := lineFlips(uint8(own), ^uint8(own), uint(place))
			lines.lastFlips[place][own] = uint8(bits.OnesCount8(turned))
		}
	}
})

func buildSquare(square int) {
	lines.neighbours[square] = around(1<<square) &^ (1 << square)
	for other := range 64 {
		across, up := other%8-square%8, other/8-square/8
		if across == -up {
			lines.rising[square] |= 1 << other
		}
		if across == up {
			lines.falling[square] |= 1 << other
		}
	}
}

func buildRuns(place int, line uint8) {
	for _, step := range [...]int{-1, 1} {
		var passed uint8
		for at := place + step; 0 <= at && at < 8; at += step {
			bit := uint8(1) << at
			if line&bit != 0 {
				lines.between[place][line] |= passed
			} else if line&passed == passed {
				lines.runEnds[place][line] |= bit
			}
			passed |= bit
		}
	}
}
