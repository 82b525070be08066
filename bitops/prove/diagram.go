package prove

import (
	"context"
	"math/big"
	"runtime"

	"github.com/dalzilio/rudd"
)

// bit is a function of the input bits, and so also a set of inputs: the number
// of a node in a diagram. Equal functions have equal numbers.
type bit int32

const (
	zero bit = iota
	one
)

// rudd ignores its own Maxnodesize, and cannot be interrupted: one operation
// can fill all memory, or thrash its cache for minutes. So it is only given
// operations on the last lowerLevels variables, which are short at worst.
// Larger ones are split here, and the limits checked between the pieces.
const lowerLevels = 16

// stepsPerNode bounds the work that makes no new nodes.
const stepsPerNode = 16

// tableFull is the panic of a diagram that has used up its nodes or steps.
type tableFull struct{}

// diagram is rudd with limits. It unwinds its caller by a panic with tableFull or an Obstacle.
type diagram struct {
	ctx       context.Context
	bdd       *rudd.BDD
	variables int
	maxNodes  int
	steps     int    // that are left
	upper     []node // by number; blank for the nodes of the lower levels
	recent    []memo
	weights   map[bit]int
}

// node tests one variable, and goes on to low if that is 0 and to high if it is 1.
type node struct {
	level     int32
	low, high bit
}

// operation is "y where x holds, else z", or x XOR y.
type operation struct {
	x, y, z bit
	xor     bool
}

type memo struct {
	operation
	result bit
}

// newDiagram returns a diagram of about maxNodes at most, which is a power of two.
func newDiagram(ctx context.Context, variables, maxNodes int) *diagram {
	// rudd needs at least one variable, so the last is a spare.
	bdd, err := rudd.New(variables+1, rudd.Nodesize(maxNodes), rudd.Cachesize(min(maxNodes/8, 1<<lowerLevels)))
	if err != nil {
		panic(TooLarge)
	}
	return &diagram{
		ctx: ctx, bdd: bdd, variables: variables, maxNodes: maxNodes, steps: stepsPerNode * maxNodes,
		recent: make([]memo, maxNodes), weights: map[bit]int{zero: maxVariables + 1, one: 0},
	}
}

func (b bit) handle() rudd.Node {
	number := int(b)
	return &number
}

// keep holds on to a result of rudd's for good. rudd would release it from a
// finalizer, which races with its own counting of references.
func (d *diagram) keep(n rudd.Node) bit {
	if n == nil || d.bdd.Errored() {
		panic(TooLarge)
	}
	if *n > int(one) {
		runtime.SetFinalizer((*int)(n), nil)
	}
	if *n >= d.maxNodes-d.maxNodes/32 { // short of the size at which rudd would double its table
		panic(tableFull{})
	}
	d.checkTime()
	return bit(*n)
}

func (d *diagram) checkTime() {
	if d.ctx.Err() != nil {
		panic(OutOfTime)
	}
}

func (d *diagram) variable(level int) bit { return d.build(node{int32(level), zero, one}) }

// build returns the number of a node whose branches test only later variables.
func (d *diagram) build(n node) bit {
	if n.low == n.high {
		return n.low
	}
	b := d.keep(d.bdd.Ite(d.bdd.Ithvar(int(n.level)), n.high.handle(), n.low.handle()))
	if int(n.level) < d.variables-lowerLevels {
		d.upper = append(d.upper, make([]node, max(int(b)+1-len(d.upper), 0))...)
		d.upper[b] = n
	}
	return b
}

// upperNode returns b's node if it is above the lower levels, and else one that passes b through.
func (d *diagram) upperNode(b bit) node {
	if int(b) < len(d.upper) && d.upper[b] != (node{}) {
		return d.upper[b]
	}
	return node{int32(d.variables), b, b}
}

// nodeOf returns the node of a bit that is not constant.
func (d *diagram) nodeOf(b bit) node {
	if n := d.upperNode(b); n.low != b {
		return n
	}
	return node{int32(d.bdd.Label(b.handle())), d.keep(d.bdd.Low(b.handle())), d.keep(d.bdd.High(b.handle()))}
}

func (d *diagram) apply(op operation) bit {
	hash := uint64(op.x)*0x9e3779b97f4a7c15 + uint64(op.y)*0xc2b2ae3d27d4eb4f + uint64(op.z)*0xd6e8feb86659fd93
	slot := &d.recent[int(hash>>33)&(len(d.recent)-1)]
	if slot.operation != op {
		*slot = memo{op, d.compute(op)}
	}
	return slot.result
}

func (d *diagram) compute(op operation) bit {
	d.steps--
	if d.steps < 0 {
		panic(tableFull{})
	}
	d.checkTime()
	x, y, z := d.upperNode(op.x), d.upperNode(op.y), d.upperNode(op.z)
	level := min(x.level, y.level, z.level)
	switch lower := int(level) == d.variables; {
	case lower && op.xor:
		return d.keep(d.bdd.Apply(op.x.handle(), op.y.handle(), rudd.OPxor))
	case lower:
		return d.keep(d.bdd.Ite(op.x.handle(), op.y.handle(), op.z.handle()))
	}
	x, y, z = x.at(level, op.x), y.at(level, op.y), z.at(level, op.z)
	var n node
	if op.xor {
		n = node{level, d.xor(x.low, y.low), d.xor(x.high, y.high)}
	} else {
		n = node{level, d.pick(x.low, y.low, z.low), d.pick(x.high, y.high, z.high)}
	}
	switch n { // an operand often is the result, which spares a call into rudd
	case x:
		return op.x
	case y:
		return op.y
	case z:
		return op.z
	}
	return d.build(n)
}

// at returns how b, whose node is n, branches on the variable at level.
func (n node) at(level int32, b bit) node {
	if n.level == level {
		return n
	}
	return node{level, b, b}
}

// pick is yes where cond holds, and no elsewhere.
func (d *diagram) pick(cond, yes, no bit) bit {
	if yes == cond {
		yes = one
	}
	if no == cond {
		no = zero
	}
	switch {
	case cond == one || yes == no:
		return yes
	case cond == zero:
		return no
	case yes == one && no == zero:
		return cond
	}
	return d.apply(operation{x: cond, y: yes, z: no})
}

func (d *diagram) not(x bit) bit       { return d.pick(x, zero, one) }
func (d *diagram) andNot(x, y bit) bit { return d.pick(y, zero, x) }
func (d *diagram) and(x, y bit) bit    { return d.pick(min(x, y), max(x, y), zero) }
func (d *diagram) or(x, y bit) bit     { return d.pick(min(x, y), one, max(x, y)) }

func (d *diagram) xor(x, y bit) bit {
	x, y = min(x, y), max(x, y)
	switch x {
	case y:
		return zero
	case zero:
		return y
	case one:
		return d.not(y)
	}
	return d.apply(operation{x: x, y: y, xor: true})
}

func (d *diagram) count(set bit) *big.Int {
	n := d.bdd.Satcount(set.handle())
	return n.Rsh(n, 1) // the spare variable
}
