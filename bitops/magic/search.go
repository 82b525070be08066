package magic

import (
	"math/bits"
	"math/rand/v2"
)

// Search looks for a constant that is magic for one piece on one cell.
type Search struct {
	Occupancies []uint64
	Tries       int

	mask    uint64
	attacks []uint64 // of each occupancy
	owners  []owner  // of each entry of the table
	tests   int
	random  *rand.Rand
}

// owner is the occupancy that took an entry. Stamping it spares clearing the table for each test.
type owner struct{ test, occupancy int }

// Trial is how a constant fared.
type Trial struct {
	Constant uint64
	Placed   int       // how many occupancies found room, in order; all of them if it is magic
	Clash    [2]uint64 // if it is not: two occupancies with one index and different attacks
}

// IsMagic reports whether no two occupancies clashed.
func (t Trial) IsMagic() bool { return t.Clash[0] == t.Clash[1] }

// NewSearch starts a search. The same seed gives the same tries.
func NewSearch(piece, cell int, seed uint64) *Search {
	s := &Search{mask: Mask(piece, cell), random: rand.New(rand.NewPCG(seed, uint64(64*piece+cell)))}
	s.Occupancies = Occupancies(s.mask)
	s.owners = make([]owner, len(s.Occupancies))
	for _, occupied := range s.Occupancies {
		s.attacks = append(s.attacks, ByWalking(occupied, piece, cell))
	}
	return s
}

// Index returns the entry that a constant sends an occupancy to.
func (s *Search) Index(occupied, constant uint64) int {
	return int(occupied * constant >> (64 - bits.OnesCount64(s.mask)))
}

// Test fills the table with a constant, up to the first clash.
func (s *Search) Test(constant uint64) Trial {
	s.tests++
	for i, occupied := range s.Occupancies {
		entry := &s.owners[s.Index(occupied, constant)]
		if entry.test != s.tests {
			*entry = owner{s.tests, i}
		} else if s.attacks[entry.occupancy] != s.attacks[i] {
			return Trial{constant, i, [2]uint64{s.Occupancies[entry.occupancy], occupied}}
		}
	}
	return Trial{Constant: constant, Placed: len(s.Occupancies)}
}

// Next tests the next random constant. Sparse ones do best, so each has about one bit in eight set;
// one that brings too little of the mask into the top byte is not worth a try.
func (s *Search) Next() Trial {
	const leastOnTop = 6
	for s.Tries++; ; {
		constant := ^uint64(0)
		for range 3 {
			constant &= s.random.Uint64()
		}
		if bits.OnesCount64(s.mask*constant>>56) >= leastOnTop {
			return s.Test(constant)
		}
	}
}
