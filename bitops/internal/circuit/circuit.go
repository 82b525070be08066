// Package circuit builds circuits of logic gates, and runs them on many inputs at a time.
//
// A run is bit-sliced: a wire's value is a row of machine words, in which each bit position, or lane, belongs to
// another input. One AND of two words then works a gate for 64 inputs.
package circuit

// Wire is the output of a gate. Its lowest bit inverts it, so NOT takes no gate.
type Wire int32

// The constant wires.
const (
	False Wire = iota
	True
)

// Not returns the wire inverted.
func (w Wire) Not() Wire { return w ^ 1 }

// Inverted reports whether w is the opposite of its gate's output.
func (w Wire) Inverted() bool { return w&1 != 0 }

func (w Wire) gate() int { return int(w >> 1) }

// Kind is what a gate does.
type Kind uint8

// The kinds of gate.
const (
	Source Kind = iota // False, or an input
	And                // X and Y
	Xor                // X or Y but not both
	Mux                // Y where X holds, else Z
)

// Gate is one gate. The operands that it does not use are False.
type Gate struct {
	Kind    Kind
	X, Y, Z Wire
}

// Circuit is gates, each after its operands. No gate is built twice, so equal wires carry equal functions.
// Unequal wires may do so too.
type Circuit struct {
	inputs int
	gates  []Gate
	wires  map[Gate]Wire
}

// New returns a circuit with so many inputs and no gates.
func New(inputs int) *Circuit {
	return &Circuit{inputs: inputs, gates: make([]Gate, 1+inputs), wires: map[Gate]Wire{}}
}

// Input returns the wire of an input, counted from 0.
func (c *Circuit) Input(i int) Wire { return Wire(i+1) << 1 }

// Size is the number of gates.
func (c *Circuit) Size() int { return len(c.wires) }

// Gate returns the gate that drives a wire.
func (c *Circuit) Gate(w Wire) Gate { return c.gates[w.gate()] }

func (c *Circuit) add(g Gate) Wire {
	w, built := c.wires[g]
	if !built {
		w = Wire(len(c.gates)) << 1
		c.gates, c.wires[g] = append(c.gates, g), w
	}
	return w
}

// Pick returns a wire that is yes where cond holds, and no elsewhere.
func (c *Circuit) Pick(cond, yes, no Wire) Wire {
	switch {
	case cond == True || yes == no:
		return yes
	case cond == False:
		return no
	case no == False || no == cond:
		return c.and(cond, yes)
	case yes == False || yes == cond.Not():
		return c.and(cond.Not(), no)
	case no == True || no == cond.Not():
		return c.and(cond, yes.Not()).Not()
	case yes == True || yes == cond:
		return c.and(cond.Not(), no.Not()).Not()
	case yes == no.Not():
		return c.xor(cond, no)
	case cond.Inverted():
		return c.Pick(cond.Not(), no, yes)
	}
	inversion := no & 1
	return c.add(Gate{Mux, cond, yes ^ inversion, no ^ inversion}) ^ inversion
}

func (c *Circuit) xor(x, y Wire) Wire {
	inversion := (x ^ y) & 1
	return c.add(Gate{Kind: Xor, X: min(x, y) &^ 1, Y: max(x, y) &^ 1}) ^ inversion
}

func (c *Circuit) and(x, y Wire) Wire {
	x, y = min(x, y), max(x, y)
	switch {
	case x == False || x == y.Not():
		return False
	case x == True || x == y:
		return y
	}
	if w, ok := c.absorb(x, y); ok {
		return w
	}
	return c.add(Gate{Kind: And, X: x, Y: y})
}

// absorb finds x AND y among the wires at hand, in the cases that branches bring about: a condition is tested again,
// or two paths meet. x is the older wire.
func (c *Circuit) absorb(x, y Wire) (Wire, bool) {
	first, second := c.Gate(x), c.Gate(y)
	switch {
	case second.Kind != And:
	case x == second.X.Not() || x == second.Y.Not():
		if y.Inverted() {
			return x, true
		}
		return False, true
	case !y.Inverted() && (x == second.X || x == second.Y):
		return y, true
	case first.Kind != And || !x.Inverted() || !y.Inverted():
	case first.X == second.X && first.Y == second.Y.Not():
		return first.X.Not(), true
	case first.Y == second.Y && first.X == second.X.Not():
		return first.Y.Not(), true
	}
	return False, false
}
