package prove

import (
	"math/bits"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/trace"
)

// space is all the inputs of a function. Their bits are numbered by position:
// parameter after parameter, cell after cell, lowest first.
type space struct {
	params []*ir.Var
	bits   int
}

// input is the cells of each argument.
type input [][]uint64

func spaceOf(fn *ir.Func) space {
	s := space{params: fn.Params}
	for _, param := range fn.Params {
		s.bits += param.Type.Cells() * param.Type.Scalar().Width
	}
	return s
}

func (s space) locate(position int) (param, cell, bit int) {
	for ; ; param++ {
		t := s.params[param].Type
		width := t.Scalar().Width
		if position < t.Cells()*width {
			return param, position / width, position % width
		}
		position -= t.Cells() * width
	}
}

// with returns the input that has just these bits set.
func (s space) with(positions []int) input {
	in := make(input, len(s.params))
	for i, param := range s.params {
		in[i] = make([]uint64, param.Type.Cells())
	}
	for _, position := range positions {
		param, cell, bit := s.locate(position)
		in[param][cell] |= 1 << bit
	}
	return in
}

// positions is the inverse of with.
func (s space) positions(in input) (positions []int) {
	first := 0
	for i, param := range s.params {
		for _, cell := range in[i] {
			for ; cell != 0; cell &= cell - 1 {
				positions = append(positions, first+bits.TrailingZeros64(cell))
			}
			first += param.Type.Scalar().Width
		}
	}
	return positions
}

// cells cuts the bits of all positions into the cells of the parameters.
func (s space) cells(all word) (cells []word) {
	for _, param := range s.params {
		width := param.Type.Scalar().Width
		for range param.Type.Cells() {
			cells, all = append(cells, all[:width]), all[width:]
		}
	}
	return cells
}

func (s space) values(in input) []trace.Value {
	values := make([]trace.Value, len(in))
	for i, param := range s.params {
		values[i].Type = param.Type
		if param.Type.IsArray() {
			values[i].Cells = in[i]
		} else {
			values[i].Bits = in[i][0]
		}
	}
	return values
}

// weight is the number of bits set.
func (in input) weight() (weight int) {
	for _, cells := range in {
		for _, cell := range cells {
			weight += bits.OnesCount64(cell)
		}
	}
	return weight
}

// lightestFirst yields every input, in order of weight.
func (s space) lightestFirst(yield func(input) bool) {
	var extend func(positions []int, missing, below int) bool
	extend = func(positions []int, missing, below int) bool {
		if missing == 0 {
			return yield(s.with(positions))
		}
		for next := missing - 1; next < below; next++ {
			if !extend(append(positions, next), missing-1, next) {
				return false
			}
		}
		return true
	}
	for weight := 0; weight <= s.bits; weight++ {
		if !extend(make([]int, 0, weight), weight, s.bits) {
			return
		}
	}
}
