package circuit

import (
	"math/bits"
	"slices"
)

// MaxInputs is the most inputs that a Program takes.
const MaxInputs = 32

const (
	laneBits = 11
	// Lanes is how many inputs are run at a time. A longer row would crowd the others out of the fastest cache.
	Lanes = 1 << laneBits
)

// Row is the value of a wire in each lane.
type Row [Lanes / 64]uint64

// opcode is what an instruction does to the rows x, y and z.
type opcode int32

const (
	opXor    opcode = iota // x ^ y
	opMux                  // y where x holds, else z
	opAnd                  // x & y
	opAndNot               // x &^ y
	opOr                   // x | y
	opMuxNot               // ^y where x holds, else z
)

// instruction works one gate. Its other fields are the numbers of rows.
type instruction struct {
	op          opcode
	to, x, y, z int32
}

// Program is a circuit laid out to run on all inputs, one batch of Lanes after another.
//
// The inputs that most gates hang on differ from lane to lane, and the others count the batches. A gate is only worked
// again when one of its inputs has changed, so the input that fewest gates hang on changes fastest.
type Program struct {
	order   []int // the inputs: those of the lanes, then those of the batch's number, each from the lowest bit up
	code    []instruction
	resume  []int // for each bit of the batch's number, the first instruction that hangs on it or a lower one
	rows    int   // False, the inputs by their number, and then the gates' outputs
	outputs []Wire
}

// Compile lays out the gates that some outputs need.
func (c *Circuit) Compile(outputs ...Wire) *Program {
	gates, support := c.needed(outputs), c.supports()
	p := &Program{order: c.inputOrder(gates, support)}
	counter := p.order[min(laneBits, len(p.order)):]
	// A gate's stage is the lowest bit of the batch's number that it hangs on. High stages run first, and seldom.
	stage := make([]int, len(c.gates))
	for _, g := range gates {
		for stage[g] < len(counter) && support[g]>>counter[stage[g]]&1 == 0 {
			stage[g]++
		}
	}
	slices.SortStableFunc(gates, func(a, b int) int { return stage[b] - stage[a] })
	p.resume = make([]int, len(counter))
	for _, g := range gates {
		for bit := range stage[g] {
			p.resume[bit]++
		}
	}
	p.emit(c, gates, c.lastReaders(gates, stage, outputs), outputs)
	return p
}

// Gates is the number of gates that the outputs need.
func (p *Program) Gates() int { return len(p.code) }

// Work is the number of gates that are worked in running all batches in order.
func (p *Program) Work() int64 {
	work := int64(len(p.code))
	for bit, first := range p.resume {
		work += int64(len(p.code)-first) << (len(p.resume) - 1 - bit)
	}
	return work
}

// Batches is the number of batches that hold all inputs.
func (p *Program) Batches() int { return 1 << len(p.resume) }

// Width is the number of lanes in use, which is less than Lanes if there are fewer inputs than that.
func (p *Program) Width() int { return 1 << (len(p.order) - len(p.resume)) }

// Input returns the numbers of the bits that are set in the input of one lane.
func (p *Program) Input(batch, lane int) (set []int) {
	for rest := uint64(batch)<<laneBits | uint64(lane); rest != 0; rest &= rest - 1 {
		set = append(set, p.order[bits.TrailingZeros64(rest)])
	}
	return set
}

func (g Gate) operands() [3]int { return [3]int{g.X.gate(), g.Y.gate(), g.Z.gate()} }

// needed lists the gates that outputs hang on, in order.
func (c *Circuit) needed(outputs []Wire) (gates []int) {
	wanted := make([]bool, len(c.gates))
	for _, w := range outputs {
		wanted[w.gate()] = true
	}
	for g := len(c.gates) - 1; g > c.inputs; g-- {
		if wanted[g] {
			gates = append(gates, g)
			for _, operand := range c.gates[g].operands() {
				wanted[operand] = true
			}
		}
	}
	slices.Reverse(gates)
	return gates
}

// supports returns for each gate the set of inputs that it hangs on.
func (c *Circuit) supports() []uint32 {
	support := make([]uint32, len(c.gates))
	for i := range c.inputs {
		support[c.Input(i).gate()] = 1 << i
	}
	for g, gate := range c.gates {
		for _, operand := range gate.operands() {
			support[g] |= support[operand]
		}
	}
	return support
}

// inputOrder gives each bit of the batch's number, from the lowest up, the input that adds fewest gates to those
// which are worked again. The lanes get the rest.
func (c *Circuit) inputOrder(gates []int, support []uint32) []int {
	lanes, counter, taken := make([]int, c.inputs), []int(nil), uint32(0)
	for i := range lanes {
		lanes[i] = i
	}
	for len(lanes) > laneBits {
		var added [MaxInputs]int
		for _, g := range gates {
			for rest := support[g]; rest != 0 && support[g]&taken == 0; rest &= rest - 1 {
				added[bits.TrailingZeros32(rest)]++
			}
		}
		best := slices.MinFunc(lanes, func(a, b int) int { return added[a] - added[b] })
		lanes = slices.DeleteFunc(lanes, func(i int) bool { return i == best })
		counter, taken = append(counter, best), taken|1<<best
	}
	return append(lanes, counter...)
}

// lastReaders returns for each gate the one after which its row is free, or 0 if it never is: a later stage may read
// it many times.
func (c *Circuit) lastReaders(gates, stage []int, outputs []Wire) []int {
	last := make([]int, len(c.gates))
	for _, g := range gates {
		for _, operand := range c.gates[g].operands() {
			last[operand] = 0
			if operand > c.inputs && stage[operand] == stage[g] {
				last[operand] = g
			}
		}
	}
	for _, w := range outputs {
		last[w.gate()] = 0
	}
	return last
}

// emit writes the code, and uses rows again as soon as they are free.
func (p *Program) emit(c *Circuit, gates, lastReader []int, outputs []Wire) {
	// A Wire here names a row, and says whether that holds the opposite of what is meant.
	held := make([]Wire, len(c.gates))
	for ; p.rows <= c.inputs; p.rows++ {
		held[p.rows] = Wire(p.rows) << 1
	}
	find := func(w Wire) Wire { return held[w.gate()] ^ w&1 }
	var free []int
	for _, g := range gates {
		gate := c.gates[g]
		for _, operand := range gate.operands() {
			if lastReader[operand] == g {
				free, lastReader[operand] = append(free, held[operand].gate()), 0
			}
		}
		if len(free) == 0 {
			free = append(free, p.rows)
			p.rows++
		}
		to := free[len(free)-1]
		free = free[:len(free)-1]
		in, inversion := encode(gate.Kind, find(gate.X), find(gate.Y), find(gate.Z))
		in.to = int32(to)
		p.code, held[g] = append(p.code, in), Wire(to)<<1|inversion
	}
	for _, w := range outputs {
		p.outputs = append(p.outputs, find(w))
	}
}

// encode returns the instruction for a gate on rows, and 1 if that gives the opposite of the gate's output.
func encode(kind Kind, x, y, z Wire) (in instruction, inversion Wire) {
	op := opAnd
	switch {
	case kind == Xor:
		op, inversion = opXor, (x^y)&1
	case kind == Mux && x.Inverted():
		return encode(Mux, x.Not(), z, y)
	case kind == Mux && y.Inverted() == z.Inverted():
		op, inversion = opMux, z&1
	case kind == Mux:
		op, inversion = opMuxNot, z&1
	case x.Inverted() && y.Inverted():
		op, inversion = opOr, 1
	case x.Inverted():
		return encode(And, y, x, z)
	case y.Inverted():
		op = opAndNot
	}
	return instruction{op: op, x: int32(x.gate()), y: int32(y.gate()), z: int32(z.gate())}, inversion
}
