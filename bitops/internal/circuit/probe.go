package circuit

// ProbeSize is the most inputs that a Probe holds.
const ProbeSize = 1024

type probeRow [ProbeSize / 64]uint64

// Probe follows some inputs through a circuit while it is being built.
type Probe struct {
	circuit *Circuit
	rows    []probeRow // by gate, as far as they were asked for
}

// NewProbe returns a probe of the inputs given by the numbers of their set bits. It is filled up with inputs of 0.
func NewProbe(c *Circuit, inputs [][]int) *Probe {
	p := &Probe{circuit: c, rows: make([]probeRow, 1+c.inputs)}
	for lane, set := range inputs {
		for _, i := range set {
			p.rows[c.Input(i).gate()][lane/64] |= 1 << (lane % 64)
		}
	}
	return p
}

// Reaches reports whether some input of the probe sets a wire.
func (p *Probe) Reaches(w Wire) bool {
	for len(p.rows) <= w.gate() {
		p.rows = append(p.rows, p.output(p.circuit.gates[len(p.rows)]))
	}
	return p.row(w) != probeRow{}
}

func (p *Probe) row(w Wire) probeRow {
	row := p.rows[w.gate()]
	if w.Inverted() {
		for i := range row {
			row[i] = ^row[i]
		}
	}
	return row
}

func (p *Probe) output(g Gate) (row probeRow) {
	x, y, z := p.row(g.X), p.row(g.Y), p.row(g.Z)
	for i := range row {
		if g.Kind == Xor {
			row[i] = x[i] ^ y[i]
		} else { // an And is a Mux whose Z is False
			row[i] = x[i]&y[i] | z[i]&^x[i]
		}
	}
	return row
}
