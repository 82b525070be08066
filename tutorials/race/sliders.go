package race

import (
	"math/rand/v2"

	"bitflip/bitops/magic"
	"bitflip/bitops/shogi"
)

// slider races on boards that are a quarter full, with the piece on any square.
func slider(piece int) (int, []Contestant) {
	type input struct {
		occupied uint64
		cell     int
	}
	magic.Prepare()
	bytes := 8 * magic.Entries(piece)
	inputs := generate(func(random *rand.Rand) input {
		half := random.Uint64()
		return input{half & random.Uint64(), random.IntN(64)}
	})
	contestants := []Contestant{
		{ID: "walking", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += magic.ByWalking(x.occupied, piece, x.cell)
			}
			return sum
		}},
		{ID: "magic", TableBytes: bytes, Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += magic.ByMagic(x.occupied, piece, x.cell)
			}
			return sum
		}},
		{ID: "pext-software", TableBytes: bytes, Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += magic.ByExtract(x.occupied, piece, x.cell)
			}
			return sum
		}},
		{ID: "pext-instruction", TableBytes: bytes, Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += magic.ByInstruction(x.occupied, piece, x.cell)
			}
			return sum
		}},
	}
	if !magic.HasInstruction() {
		contestants = contestants[:len(contestants)-1]
	}
	return len(inputs), contestants
}

func whichWord() (int, []Contestant) {
	shogi.Prepare()
	inputs := generate(func(random *rand.Rand) int { return random.IntN(81) })
	return len(inputs), []Contestant{
		{ID: "by-branches", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(shogi.WordByBranches(x))
			}
			return sum
		}},
		{ID: "by-division", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(shogi.WordByDivision(x))
			}
			return sum
		}},
		{ID: "by-table", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(shogi.WordByTable(x))
			}
			return sum
		}},
		{ID: "by-comparisons", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(shogi.WordByComparisons(x))
			}
			return sum
		}},
	}
}
