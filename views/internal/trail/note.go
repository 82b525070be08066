package trail

import (
	"math/bits"

	"bitflip/bitops/trace"
	"bitflip/views/internal/words"
)

// summary gives the whole value, for a step of which no single bit stands out.
func (row Row) summary() string {
	const mostDecimal = 99_999
	switch value := row.Value; {
	case row.naming.isSquares && value.Bits == 0:
		return words.Get("trail.empty")
	case row.naming.isSquares:
		return words.Get("trail.holds", row.naming.name(value.Bits))
	case value.Type.Signed || value.Bits <= mostDecimal:
		return words.Get("trail.is", value.String())
	}
	return words.Get("trail.is", row.Value.Hex())
}

// note says what a step did to the lit bits, which are all ones or all zeros.
func (row Row) note(step *trace.Step) string {
	isOne, lit := row.Value.Bits&row.Lit != 0, row.naming.name(row.Lit)
	switch {
	case row.Wrap != nil:
		return words.Get("trail.wraps", row.Wrap.From.String(), row.Wrap.To.String())
	case step.IsStatement():
	case step.Motion() == trace.Slide && bits.OnesCount64(row.Lit) == 1:
		return row.slideNote(step)
	case step.Motion() == trace.Mask && isOne:
		return words.Get("trail.keeps", lit)
	case step.Motion() == trace.Mask && offered(step)&row.Lit != 0:
		return words.Get("trail.clears", lit)
	case step.Motion() == trace.Ripple && step.Carries()&row.Lit == row.Lit && step.Op.String() == "+":
		return words.Get("trail.carry", lit)
	case step.Motion() == trace.Ripple && step.Carries()&row.Lit == row.Lit:
		return words.Get("trail.borrow", lit)
	}
	if isOne {
		return words.Get("trail.one", lit)
	}
	return words.Get("trail.zero", lit)
}

// offered returns the ones that a mask was given to keep or clear. In an AND of two variables either may be the mask.
func offered(step *trace.Step) uint64 {
	x, y := step.Operands[0], step.Operands[1]
	switch {
	case !x.Constant && (y.Constant || !step.Commutes()):
		return x.Bits
	case x.Constant && !y.Constant && step.Commutes():
		return y.Bits
	}
	return 0
}

// slideNote is for one bit of a shift or a conversion.
func (row Row) slideNote(step *trace.Step) string {
	bit, isOne := bits.TrailingZeros64(row.Lit), row.Value.Bits&row.Lit != 0
	origin, to := step.Origins(bit)[0], row.naming.name(row.Lit)
	switch {
	case origin == 0:
		return words.Get("trail.fills", to)
	case bits.TrailingZeros64(origin) != bit-step.Distance():
		return words.Get("trail.sign", to)
	case origin == row.Lit && isOne:
		return words.Get("trail.keeps", to)
	case origin == row.Lit:
		return words.Get("trail.zero", to)
	case isOne:
		return words.Get("trail.reaches", row.naming.name(origin), to)
	}
	return words.Get("trail.zero-reaches", row.naming.name(origin), to)
}
