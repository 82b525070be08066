package race

import (
	"math/bits"
	"math/rand/v2"

	"bitflip/bitops"
	"bitflip/bitops/magic"
	"bitflip/internal/vector"
	"bitflip/othello"
	"bitflip/othello/eight"
)

// Heats lists the heats.
func Heats() []Heat {
	return []Heat{
		{"perft", perft},
		{"count-16-sparse", func() (int, []Contestant) { return count16(words[uint16](sparse)) }},
		{"count-16-dense", func() (int, []Contestant) { return count16(words[uint16](dense)) }},
		{"count-64-sparse", func() (int, []Contestant) { return count64(words[uint64](sparse)) }},
		{"count-64-dense", func() (int, []Contestant) { return count64(words[uint64](dense)) }},
		{"full-predictable", func() (int, []Contestant) { return full(func(*rand.Rand) int { return 8 }) }},
		{"full-random", func() (int, []Contestant) { return full(func(random *rand.Rand) int { return random.IntN(17) }) }},
		{"rook", func() (int, []Contestant) { return slider(magic.Rook) }},
		{"bishop", func() (int, []Contestant) { return slider(magic.Bishop) }},
		{"which-word", whichWord},
	}
}

// inputCount is more than a branch predictor can learn by heart.
const inputCount = 1 << 16

func generate[Input any](next func(*rand.Rand) Input) []Input {
	random, inputs := rand.New(rand.NewPCG(1, 2)), make([]Input, inputCount)
	for i := range inputs {
		inputs[i] = next(random)
	}
	return inputs
}

// sparse has one bit in eight set, and dense seven.
func sparse(random *rand.Rand) uint64 {
	return random.Uint64() & random.Uint64() & random.Uint64() //nolint:staticcheck // each call differs
}

func dense(random *rand.Rand) uint64 { return ^sparse(random) }

func words[Word uint16 | uint64](next func(*rand.Rand) uint64) []Word {
	return generate(func(random *rand.Rand) Word { return Word(next(random)) })
}

func perft() (leaves int, contestants []Contestant) {
	const depth = 7
	start := othello.Eight.Start()
	eight.ToLines(0, 0) // builds its tables before the clock runs
	for _, form := range eight.Forms() {
		_, tables := form.Bytes()
		run := func() uint64 { return uint64(form.Perft(start.Black, start.White, depth)) }
		contestants = append(contestants, Contestant{string(form), tables, run})
	}
	if vector.Available() {
		root := vector.Child{Own: start.Black, Opp: start.White, Moves: eight.LegalMoves64(start.Black, start.White)}
		lists := make([][64]vector.Child, depth)
		contestants = append(contestants, Contestant{"vector", vector.TableBytes, func() uint64 { return perftInLanes(&root, lists) }})
	}
	return start.Perft(depth), contestants
}

// perftInLanes counts as eight's Perft does, with the solver's assembly. It goes one move deep for each of the lists.
func perftInLanes(p *vector.Child, lists [][64]vector.Child) (leaves uint64) {
	moves := bits.OnesCount64(p.Moves)
	if moves == 0 {
		passed := vector.Child{Own: p.Opp, Opp: p.Own, Moves: eight.LegalMoves64(p.Opp, p.Own)}
		switch {
		case passed.Moves == 0:
			return 0
		case len(lists) == 1:
			return 1
		}
		return perftInLanes(&passed, lists[1:])
	}
	if len(lists) == 1 {
		return uint64(moves)
	}
	vector.Children(p.Own, p.Opp, p.Moves, &lists[0])
	for i := range moves {
		leaves += perftInLanes(&lists[0][i], lists[1:])
	}
	return leaves
}

func count16(inputs []uint16) (int, []Contestant) {
	return len(inputs), []Contestant{
		{ID: "loop", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountLoop(x))
			}
			return sum
		}},
		{ID: "lowest", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountLowest(x))
			}
			return sum
		}},
		{ID: "fields", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountFields(x))
			}
			return sum
		}},
		{ID: "tuned", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountTuned(x))
			}
			return sum
		}},
		{ID: "multiply", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountMultiply(x))
			}
			return sum
		}},
		{ID: "instruction", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bitops.CountInstruction(x))
			}
			return sum
		}},
	}
}

func count64(inputs []uint64) (int, []Contestant) {
	return len(inputs), []Contestant{
		{ID: "loop", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += bitops.CountLoop64(x)
			}
			return sum
		}},
		{ID: "lowest", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += bitops.CountLowest64(x)
			}
			return sum
		}},
		{ID: "fields", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += bitops.CountFields64(x)
			}
			return sum
		}},
		{ID: "multiply", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += bitops.CountMultiply64(x)
			}
			return sum
		}},
		{ID: "instruction", Run: func() (sum uint64) {
			for _, x := range inputs {
				sum += uint64(bits.OnesCount64(x))
			}
			return sum
		}},
	}
}

// full races on boards with one empty cell, or for 16 none. In both heats the loop looks at nine cells on average.
func full(emptyCell func(*rand.Rand) int) (int, []Contestant) {
	var arrays [][16]uint8
	pairs := generate(func(random *rand.Rand) [2]uint16 {
		discs, colour := ^(uint16(othello.A1) >> emptyCell(random)), uint16(random.Uint32())
		arrays = append(arrays, [16]uint8(othello.Position{Black: uint64(discs & colour), White: uint64(discs &^ colour)}.Cells()))
		return [2]uint16{discs & colour, discs &^ colour}
	})
	return len(pairs), []Contestant{
		{ID: "cells", Run: func() (sum uint64) {
			for i := range arrays {
				sum += boolToBit(othello.FullByLoop(arrays[i]))
			}
			return sum
		}},
		{ID: "words", Run: func() (sum uint64) {
			for _, pair := range pairs {
				sum += boolToBit(othello.Full(pair[0], pair[1]))
			}
			return sum
		}},
	}
}

// boolToBit compiles to no branch.
func boolToBit(yes bool) (n uint64) {
	if yes {
		n = 1
	}
	return n
}
