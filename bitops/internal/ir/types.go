// Package ir is the checked form of a kernel: lang writes it, and the
// evaluators read it.
package ir

import "strings"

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

// File is one source text.
type File struct {
	Name string
	Text string
}

// Span is a stretch of source, in bytes.
type Span struct {
	File       *File
	Start, End int
}

// Text returns the source that s covers.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// LineCol returns where s starts, both counted from 1, the column in characters.
func (s Span) LineCol() (line, col int) {
	if s.File == nil {
		return 1, 1
	}
	before := s.File.Text[:s.Start]
	return strings.Count(before, "\n") + 1, len([]rune(before[strings.LastIndexByte(before, '\n')+1:])) + 1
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
