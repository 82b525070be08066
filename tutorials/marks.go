package tutorials

import (
	"math/bits"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// This file finds the parts of a word that deserve a mark of their own.

// ValueAt returns a step's operand, or with operand -1 its result.
func (e *Explanation) ValueAt(index, operand int) trace.Value {
	if operand < 0 {
		return e.Steps[index].Result
	}
	return e.Steps[index].Operands[operand].Value
}

// IsRanks reports whether a step's operand, or with operand -1 its result, is a word of three shogi ranks.
func (e *Explanation) IsRanks(index, operand int) bool {
	t := e.ValueAt(index, operand).Type
	return e.isOffBoard() && t.Width == 32 && !t.Signed && !e.numbers[SiteOf(&e.Steps[index], operand)]
}

// IndexBits returns the top bits of a magic product, which a shift is about to make an index. For any other value it returns 0.
func (e *Explanation) IndexBits(index, operand int) uint64 {
	const reach = 200 // steps between the product and its shift
	site, value := SiteOf(&e.Steps[index], operand), e.ValueAt(index, operand)
	holdsIt := func(i, operand int) bool {
		other := e.ValueAt(i, operand)
		mask := other.Type.Scalar().Mask() & value.Type.Scalar().Mask()
		return e.AreJoined(site, SiteOf(&e.Steps[i], operand)) && other.Bits&mask == value.Bits&mask
	}
	isProduct := false
	for i := index; i >= max(index-reach, 0) && !isProduct; i-- {
		isProduct = e.Steps[i].Op.String() == "*" && holdsIt(i, -1) && (e.IsSquares(i, 0) || e.IsSquares(i, 1))
	}
	for i := index; isProduct && i < min(index+reach, len(e.Steps)); i++ {
		if shift := &e.Steps[i]; shift.Op.String() == ">>" && holdsIt(i, 0) {
			return e.shiftedType(shift).Mask() >> -shift.Distance() << -shift.Distance() & value.Type.Mask()
		}
	}
	return 0
}

// shiftedType returns the type that a shift's operand had before C widened it.
func (e *Explanation) shiftedType(shift *trace.Step) *lang.Type {
	x := shift.Operands[0]
	if x.From >= 0 && Widens(&e.Steps[x.From]) {
		return e.Steps[x.From].Operands[0].Type
	}
	return x.Type
}

// SignFill returns the bits of a step's result that a signed >> has filled with the 1 of the sign.
func SignFill(step *trace.Step) uint64 {
	if step.Op.String() != ">>" || !step.Operands[0].Negative() {
		return 0
	}
	all := step.Result.Type.Mask()
	return all &^ (all >> -step.Distance())
}

// lostOnes counts the 1s of a step's first operand that fall off its end or are masked away.
func lostOnes(step *trace.Step) uint64 {
	return uint64(max(bits.OnesCount64(step.Operands[0].Bits)-bits.OnesCount64(step.Result.Bits&^SignFill(step)), 0))
}

// signedShiftIn returns the last operation of a statement that fills with a sign's 1s, or -1.
func (e *Explanation) signedShiftIn(statement int) int {
	for i := statement - 1; i >= 0 && e.Steps[i].Owner == statement; i-- {
		if SignFill(&e.Steps[i]) != 0 {
			return i
		}
	}
	return -1
}
