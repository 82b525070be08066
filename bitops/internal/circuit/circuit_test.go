package circuit

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// randomCircuit returns wires with their truth tables, which are worked out apart from the circuit.
func randomCircuit(random *rand.Rand, inputs, gates int) (*Circuit, []Wire, []*big.Int) {
	all := new(big.Int).Lsh(big.NewInt(1), 1<<inputs)
	all.Sub(all, big.NewInt(1))
	c, wires, tables := New(inputs), []Wire{False}, []*big.Int{new(big.Int)}
	for i := range inputs {
		table := new(big.Int)
		for n := 1<<inputs - 1; n >= 0; n-- {
			table.SetBit(table, n, uint(n>>i&1))
		}
		wires, tables = append(wires, c.Input(i)), append(tables, table)
	}
	operand := func() (Wire, *big.Int) {
		choices := []int{0, random.IntN(inputs + 1), random.IntN(len(wires)), max(len(wires)-1-random.IntN(4), 0)}
		i := choices[random.IntN(len(choices))]
		if random.IntN(2) == 0 {
			return wires[i].Not(), new(big.Int).Xor(tables[i], all)
		}
		return wires[i], tables[i]
	}
	for range gates {
		cond, where := operand()
		yes, ifSo := operand()
		no, ifNot := operand()
		table := new(big.Int).And(where, ifSo)
		wires, tables = append(wires, c.Pick(cond, yes, no)), append(tables, table.Or(table, new(big.Int).AndNot(ifNot, where)))
	}
	return c, wires, tables
}

func numberOf(set []int) (number int) {
	for _, i := range set {
		number |= 1 << i
	}
	return number
}

func TestProgramsGiveTheTruthTables(t *testing.T) {
	for seed := range uint64(64) {
		random := rand.New(rand.NewPCG(seed, 1))
		inputs := int(seed % 16)
		c, wires, tables := randomCircuit(random, inputs, 400)
		first := len(wires) - 12
		p := c.Compile(wires[first:]...)
		r := p.NewRunner()
		if seed/16%2 == 0 {
			r.execute = executePortably
		}
		seen := map[int]bool{}
		for _, batch := range append(random.Perm(p.Batches()), 0, 0) {
			r.Run(batch)
			counts := make([]int, len(wires)-first)
			for lane := range p.Width() {
				number := numberOf(p.Input(batch, lane))
				seen[number] = true
				for output, table := range tables[first:] {
					counts[output] += int(table.Bit(number))
					if r.IsSet(output, lane) != (table.Bit(number) == 1) {
						t.Fatalf("seed %d: output %d is wrong on input %#x", seed, output, number)
					}
				}
			}
			for output, want := range counts {
				if got := r.Count(output); got != want {
					t.Fatalf("seed %d: output %d is set in %d lanes, want %d", seed, output, got, want)
				}
			}
		}
		if len(seen) != 1<<inputs {
			t.Errorf("seed %d: %d of the inputs of %d bits were run", seed, len(seen), inputs)
		}
	}
}

// So few inputs bring about every shortcut of Pick.
func TestAProbeOfOneInputReadsTheTruthTables(t *testing.T) {
	for seed := range uint64(200) {
		c, wires, tables := randomCircuit(rand.New(rand.NewPCG(seed, 2)), 3, 100)
		for _, set := range [][]int{{}, {0}, {1}, {2}, {0, 1}, {0, 2}, {1, 2}, {0, 1, 2}} {
			probe := NewProbe(c, [][]int{set})
			for i, w := range wires {
				want := tables[i].Bit(numberOf(set)) == 1 || tables[i].Bit(0) == 1
				if probe.Reaches(w) != want {
					t.Fatalf("seed %d: wire %d is wrong on input %v", seed, i, set)
				}
			}
		}
	}
}

func TestPathsThatMeetGiveBackTheirGuard(t *testing.T) {
	c := New(2)
	for _, pair := range [][2]Wire{{c.Input(0), c.Input(1)}, {c.Input(1).Not(), c.Input(0)}} {
		guard, cond := pair[0], pair[1]
		if got := c.Pick(c.Pick(guard, cond, False), True, c.Pick(guard, cond.Not(), False)); got != guard {
			t.Errorf("got wire %d, want %d", got, guard)
		}
	}
}
