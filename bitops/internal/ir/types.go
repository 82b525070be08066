// Package ir is the checked form of a kernel: lang writes it, and the
// evaluators read it.
package ir

// Type is bool, an integer type or a fixed array.
type Type struct {
	Name   string // as the source spells it
	Width  int    // in bits: 1 for bool, 0 for an array
	Signed bool
	Elem   *Type // of an array
	Len    int   // of an array
}

// IsBool reports whether t is a boolean type.
func (t *Type) IsBool() bool { return t.Width == 1 }

// IsArray reports whether t is an array type.
func (t *Type) IsArray() bool { return t.Elem != nil }

// Mask has a 1 for each bit of a bool or integer type.
func (t *Type) Mask() uint64 { return ^uint64(0) >> (64 - t.Width) }

// Cells is the number of bools or integers in a value.
func (t *Type) Cells() int {
	if t.IsArray() {
		return t.Len * t.Elem.Cells()
	}
	return 1
}

// Scalar is the type of each cell.
func (t *Type) Scalar() *Type {
	if t.IsArray() {
		return t.Elem.Scalar()
	}
	return t
}

// SameShape reports whether two types differ in name at most.
func (t *Type) SameShape(other *Type) bool {
	if t.IsArray() && other.IsArray() {
		return t.Len == other.Len && t.Elem.SameShape(other.Elem)
	}
	return t.Width == other.Width && t.Signed == other.Signed
}

// Op is an operator.
type Op uint8

// The operators. Not is Go's !, and Complement its unary ^.
const (
	NoOp Op = iota
	Add
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	AndNot
	Shl
	Shr
	Min
	Max
	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	AndAlso
	OrElse
	Negate
	Complement
	Not
)

var symbols = [...]string{
	"", "+", "-", "*", "/", "%", "&", "|", "^", "&^", "<<", ">>", "min", "max",
	"==", "!=", "<", "<=", ">", ">=", "&&", "||",
	"-", "^", "!",
}

// String returns the operator as Go writes it.
func (op Op) String() string { return symbols[op] }

// IsShift reports whether op is << or >>.
func (op Op) IsShift() bool { return op == Shl || op == Shr }

// IsComparison reports whether op compares two values.
func (op Op) IsComparison() bool { return op >= Eq && op <= Ge }

// BinaryOp returns the operator with two operands that Go writes as symbol.
func BinaryOp(symbol string) Op {
	for op := Add; op <= OrElse; op++ {
		if symbols[op] == symbol {
			return op
		}
	}
	return NoOp
}
