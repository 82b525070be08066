package trace

import "bitflip/bitops/internal/ir"

// Motion is how an operation treats the bits, which decides how it is drawn.
type Motion uint8

// The motions.
const (
	Whole   Motion = iota // every result bit may depend on every operand bit
	Slide                 // bits keep their value and change place
	Columns               // each column is worked alone
	Mask                  // each column is worked alone, and bits can only drop out
	Ripple                // a carry or borrow runs up through the columns
)

// Motion classifies an operation.
func (s *Step) Motion() Motion {
	switch {
	case s.Kind == Select: // the condition decides every bit
		return Whole
	case s.Op.IsShift() || (s.Kind == Convert && !s.Result.Type.IsArray()):
		return Slide
	case s.Op == ir.And || s.Op == ir.AndNot:
		return Mask
	case s.Op == ir.Or || s.Op == ir.Xor || s.Op == ir.Complement:
		return Columns
	case s.Op == ir.Add || s.Op == ir.Sub || s.Op == ir.Negate:
		return Ripple
	}
	return Whole
}

// Commutes reports whether an operation's two operands could change places.
func (s *Step) Commutes() bool {
	switch s.Op {
	case ir.Add, ir.Mul, ir.And, ir.Or, ir.Xor, ir.Eq, ir.Ne:
		return true
	}
	return false
}

// Distance returns how many places up a Slide moves its bits; down is negative.
func (s *Step) Distance() int {
	if !s.Op.IsShift() {
		return 0
	}
	places := int(min(s.Operands[1].Bits, uint64(s.Result.Type.Width)))
	if s.Op == ir.Shr {
		return -places
	}
	return places
}

// Carries returns the columns of a Ripple that receive a carry or a borrow.
func (s *Step) Carries() uint64 {
	carries := s.Result.Bits
	for _, operand := range s.Operands {
		carries ^= operand.Bits
	}
	return carries
}

// Origins returns, for each operand of an operation, the bits that made one bit of its result.
func (s *Step) Origins(bit int) []uint64 {
	origins := make([]uint64, len(s.Operands))
	column := uint64(1) << bit
	if s.Kind == Select && !s.Result.Type.IsArray() {
		return []uint64{s.Operands[0].Type.Mask(), column}
	}
	switch s.Motion() {
	case Slide:
		source, from := s.Operands[0].Type, bit-s.Distance()
		if source.Signed {
			from = min(from, source.Width-1) // the sign fills what comes in from above
		}
		if from >= 0 && from < source.Width {
			origins[0] = 1 << from
		}
		return origins
	case Ripple:
		for lowest := column; s.Carries()&lowest != 0; lowest >>= 1 {
			column |= lowest >> 1
			if !s.passesCarry(lowest >> 1) {
				break
			}
		}
	case Whole:
		column = ^uint64(0)
		if s.Op == ir.Mul {
			column >>= 63 - bit
		}
	}
	for i, operand := range s.Operands {
		if !operand.Type.IsArray() {
			origins[i] = column & operand.Type.Mask()
		}
	}
	return origins
}

// passesCarry reports whether a column only hands on the carry it receives, rather than starting one.
func (s *Step) passesCarry(column uint64) bool {
	differ := (s.Result.Bits^s.Carries())&column != 0
	return differ == (s.Op == ir.Add)
}
