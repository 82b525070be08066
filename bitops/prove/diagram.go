package prove

import (
	"context"
	"math/big"
)

// bit is a function of the input bits, and so also a set of inputs: twice the number of a node in a diagram, plus 1
// for the node's opposite. Equal functions have equal numbers.
type bit int32

const (
	zero bit = iota
	one
)

const (
	firstTable    = 1 << 7 // nodes, so that a small proof is cheap
	stepsPerNode  = 16     // bounds the work that makes no new nodes
	stepsPerCheck = 1 << 10
)

// tableFull is the panic of a diagram that has used up its nodes or steps.
type tableFull struct{}

// diagram is a table of binary decision diagrams. It unwinds its caller by a panic with tableFull or an Obstacle.
type diagram struct {
	ctx       context.Context
	wiring    *wiring // if set, bits are the wires of a circuit, and there is no table
	variables int
	maxNodes  int
	steps     int     // that are left
	nodes     []node  // by number; none is ever freed, and no low is an opposite
	numbers   []int32 // of the nodes, by their hash, with open addressing
	recent    []memo
	weights   map[bit]int
}

// node tests one variable, and goes on to low if that is 0 and to high if it is 1.
type node struct {
	level     int32
	low, high bit
}

// memo is a result of pick.
type memo struct{ cond, yes, no, result bit }

// newDiagram returns a diagram of maxNodes at most, which is a power of two.
func newDiagram(ctx context.Context, variables, maxNodes int) *diagram {
	d := &diagram{
		ctx: ctx, variables: variables, maxNodes: maxNodes, steps: stepsPerNode * maxNodes,
		nodes: []node{{level: int32(variables)}}, weights: map[bit]int{zero: maxVariables + 1, one: 0},
	}
	d.resize(min(firstTable, maxNodes))
	return d
}

func hash(x, y, z bit) int {
	return int((uint64(x)*0x9e3779b97f4a7c15 + uint64(y)*0xc2b2ae3d27d4eb4f + uint64(z)*0xd6e8feb86659fd93) >> 33)
}

// resize makes room for so many nodes.
func (d *diagram) resize(size int) {
	d.nodes = append(make([]node, 0, size), d.nodes...)
	d.numbers = make([]int32, 2*size)
	for number := 1; number < len(d.nodes); number++ {
		*d.numberOf(d.nodes[number]) = int32(number)
	}
	known := d.recent
	d.recent = make([]memo, size)
	for _, m := range known {
		*d.memoOf(m.cond, m.yes, m.no) = m
	}
}

// numberOf returns the place of a node's number, which is 0 if the node is new.
func (d *diagram) numberOf(n node) *int32 {
	for at := hash(bit(n.level), n.low, n.high); ; at++ {
		number := &d.numbers[at&(len(d.numbers)-1)]
		if *number == 0 || d.nodes[*number] == n {
			return number
		}
	}
}

func (d *diagram) memoOf(cond, yes, no bit) *memo {
	return &d.recent[hash(cond, yes, no)&(len(d.recent)-1)]
}

func (d *diagram) checkTime() {
	if d.ctx.Err() != nil {
		panic(OutOfTime)
	}
}

func (d *diagram) variable(level int) bit { return d.build(node{int32(level), zero, one}) }

// build returns the bit of a node whose branches test only later variables.
func (d *diagram) build(n node) bit {
	if n.low == n.high {
		return n.low
	}
	opposite := n.low & 1
	n.low, n.high = n.low^opposite, n.high^opposite
	number := d.numberOf(n)
	if *number == 0 {
		if len(d.nodes) == cap(d.nodes) {
			d.grow()
			number = d.numberOf(n)
		}
		*number = int32(len(d.nodes))
		d.nodes = append(d.nodes, n)
	}
	return bit(*number)<<1 | opposite
}

func (d *diagram) grow() {
	if len(d.nodes) >= d.maxNodes {
		panic(tableFull{})
	}
	d.resize(min(4*len(d.nodes), d.maxNodes))
}

// nodeOf returns the node of a bit. That of a constant lies below all variables.
func (d *diagram) nodeOf(b bit) node {
	n := d.nodes[b>>1]
	return node{n.level, n.low ^ b&1, n.high ^ b&1}
}

// at returns how b, whose node is n, branches on the variable at level.
func (n node) at(level int32, b bit) (low, high bit) {
	if n.level == level {
		return n.low, n.high
	}
	return b, b
}

// pick is yes where cond holds, and no elsewhere.
func (d *diagram) pick(cond, yes, no bit) bit {
	switch cond {
	case one:
		return yes
	case zero:
		return no
	}
	if yes>>1 == cond>>1 {
		yes ^= cond ^ one
	}
	if no>>1 == cond>>1 {
		no ^= cond
	}
	switch {
	case yes == no:
		return yes
	case yes <= one && no <= one:
		return cond ^ no
	case d.wiring != nil:
		return d.wiring.pick(cond, yes, no)
	}
	// One operation has many spellings, which should all find the same memo.
	switch {
	case no <= one && yes < cond:
		cond, yes = yes^no, cond^no
	case yes <= one && no < cond:
		cond, no = no^yes^one, cond^yes^one
	case yes == no^one && no < cond:
		cond, yes, no = no, cond^one, cond
	}
	if cond&1 != 0 {
		cond, yes, no = cond^one, no, yes
	}
	opposite := no & 1
	yes, no = yes^opposite, no^opposite
	if m := d.memoOf(cond, yes, no); m.cond == cond && m.yes == yes && m.no == no {
		return m.result ^ opposite
	}
	return d.compute(cond, yes, no) ^ opposite
}

// compute is pick by cases on the first variable.
func (d *diagram) compute(cond, yes, no bit) bit {
	d.steps--
	if d.steps < 0 {
		panic(tableFull{})
	}
	if d.steps%stepsPerCheck == 0 {
		d.checkTime()
	}
	x, y, z := d.nodeOf(cond), d.nodeOf(yes), d.nodeOf(no)
	level := min(x.level, y.level, z.level)
	condLow, condHigh := x.at(level, cond)
	yesLow, yesHigh := y.at(level, yes)
	noLow, noHigh := z.at(level, no)
	var result bit
	// An operand often is the result, which spares a search of the table.
	switch n := (node{level, d.pick(condLow, yesLow, noLow), d.pick(condHigh, yesHigh, noHigh)}); n {
	case x:
		result = cond
	case y:
		result = yes
	case z:
		result = no
	default:
		result = d.build(n)
	}
	*d.memoOf(cond, yes, no) = memo{cond, yes, no, result}
	return result
}

func (d *diagram) not(x bit) bit       { return x ^ one }
func (d *diagram) andNot(x, y bit) bit { return d.pick(y, zero, x) }
func (d *diagram) and(x, y bit) bit    { return d.pick(x, y, zero) }
func (d *diagram) or(x, y bit) bit     { return d.pick(x, one, y) }
func (d *diagram) xor(x, y bit) bit    { return d.pick(x, y^one, y) }

// count returns the number of inputs in a set.
func (d *diagram) count(set bit) *big.Int {
	counts := map[bit]*big.Int{zero: new(big.Int), one: new(big.Int).Lsh(big.NewInt(1), uint(d.variables))}
	var count func(set bit) *big.Int
	count = func(set bit) *big.Int {
		if counts[set] == nil {
			d.checkTime()
			n := d.nodeOf(set)
			// Neither branch hangs on the node's variable, so it is right for half of the inputs of each.
			sum := new(big.Int).Add(count(n.low), count(n.high))
			counts[set] = sum.Rsh(sum, 1)
		}
		return counts[set]
	}
	return count(set)
}
