package circuit

import "math/bits"

// Runner runs a Program on one core.
type Runner struct {
	program *Program
	rows    []Row
	batch   int // that the rows hold, or -1
	execute func(code []instruction, rows []Row)
}

// NewRunner returns a runner with rows of its own.
func (p *Program) NewRunner() *Runner {
	r := &Runner{program: p, rows: make([]Row, p.rows), batch: -1, execute: fastest()}
	for bit, input := range p.order[:min(laneBits, len(p.order))] {
		for lane := range Lanes {
			r.rows[1+input][lane/64] |= uint64(lane>>bit&1) << (lane % 64)
		}
	}
	return r
}

// Run works out a batch. That is least work if it follows the one before it.
func (r *Runner) Run(batch int) {
	p := r.program
	changed, first := len(p.resume), 0
	if r.batch >= 0 && batch != r.batch {
		changed = bits.Len(uint(batch ^ r.batch))
		first = p.resume[changed-1]
	}
	for bit := range changed {
		r.rows[1+p.order[laneBits+bit]] = uniform[batch>>bit&1]
	}
	r.execute(p.code[first:], r.rows)
	r.batch = batch
}

// uniform is a row of zeros and a row of ones.
var uniform = func() (rows [2]Row) {
	for i := range rows[1] {
		rows[1][i] = ^uint64(0)
	}
	return rows
}()

// Count returns in how many lanes of the batch an output is set.
func (r *Runner) Count(output int) (count int) {
	w, width := r.program.outputs[output], r.program.Width()
	row := &r.rows[w.gate()]
	switch *row {
	case uniform[0]:
	case uniform[1]:
		count = width
	default:
		for _, word := range row {
			count += bits.OnesCount64(word)
		}
		count /= Lanes / width // the lanes beyond the width repeat the others
	}
	if w.Inverted() {
		return width - count
	}
	return count
}

// IsSet reports whether an output is set in one lane of the batch.
func (r *Runner) IsSet(output, lane int) bool {
	w := r.program.outputs[output]
	return (r.rows[w.gate()][lane/64]>>(lane%64)&1 != 0) != w.Inverted()
}

func executePortably(code []instruction, rows []Row) {
	for _, in := range code {
		to, x, y, z := &rows[in.to], &rows[in.x], &rows[in.y], &rows[in.z]
		switch in.op {
		case opXor:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = x[i]^y[i], x[i+1]^y[i+1]
			}
		case opMux:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = mux(x[i], y[i], z[i]), mux(x[i+1], y[i+1], z[i+1])
			}
		case opAnd:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = x[i]&y[i], x[i+1]&y[i+1]
			}
		case opAndNot:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = x[i]&^y[i], x[i+1]&^y[i+1]
			}
		case opOr:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = x[i]|y[i], x[i+1]|y[i+1]
			}
		case opMuxNot:
			for i := 0; i < len(to); i += 2 {
				to[i], to[i+1] = mux(x[i], ^y[i], z[i]), mux(x[i+1], ^y[i+1], z[i+1])
			}
		}
	}
}

func mux(cond, yes, no uint64) uint64 { return (yes^no)&cond ^ no }
