package trace

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// Value is a bool, an integer or an array, with its type.
type Value struct {
	Type  *lang.Type
	Bits  uint64   // of a bool or an integer; 0 above the type's width
	Cells []uint64 // of an array, flattened
}

// Int returns the number that the bits stand for in a signed type.
func (v Value) Int() int64 { return ir.SignExtend(v.Bits, v.Type.Width) }

// Negative reports whether v is below zero.
func (v Value) Negative() bool { return v.Type.Signed && v.Int() < 0 }

// Equal reports whether two values hold the same bits.
func (v Value) Equal(other Value) bool {
	return v.Bits == other.Bits && slices.Equal(v.Cells, other.Cells)
}

// As converts v, or each cell of it, to another type. A number that the type holds keeps its value.
func (v Value) As(t *lang.Type) Value {
	if !t.IsArray() {
		return Value{Type: t, Bits: v.widened() & t.Mask()}
	}
	from, to := v.Type.Scalar(), t.Scalar()
	if from.SameShape(to) {
		return Value{Type: t, Cells: v.Cells}
	}
	cells := make([]uint64, len(v.Cells))
	for i, cell := range v.Cells {
		cells[i] = Value{Type: from, Bits: cell}.As(to).Bits
	}
	return Value{Type: t, Cells: cells}
}

// SameNumbers reports whether two values stand for the same numbers, whatever their types. False is 0, and true is 1.
func (v Value) SameNumbers(other Value) bool {
	if !v.Type.IsArray() {
		return v.Negative() == other.Negative() && v.widened() == other.widened()
	}
	mine, theirs := v.Type.Scalar(), other.Type.Scalar()
	return slices.EqualFunc(v.Cells, other.Cells, func(a, b uint64) bool {
		return Value{Type: mine, Bits: a}.SameNumbers(Value{Type: theirs, Bits: b})
	})
}

// String returns the value as fmt.Sprint prints it.
func (v Value) String() string {
	switch {
	case v.Type.IsArray():
		var elements []string
		for i := range len(v.Cells) / v.Type.Elem.Cells() {
			elements = append(elements, v.element(i).String())
		}
		if len(elements) < v.Type.Len {
			elements = append(elements, "…")
		}
		return "[" + strings.Join(elements, " ") + "]"
	case v.Type.IsBool():
		return strconv.FormatBool(v.Bits != 0)
	case v.Type.Signed:
		return strconv.FormatInt(v.Int(), 10)
	}
	return strconv.FormatUint(v.Bits, 10)
}

// Hex returns an integer's bits in hex at the full width of its type, and anything else as String does.
func (v Value) Hex() string {
	if v.Type.IsArray() || v.Type.IsBool() {
		return v.String()
	}
	return fmt.Sprintf("0x%0*x", v.Type.Width/4, v.Bits)
}

// element returns an array's element, which shares the array's cells.
func (v Value) element(i int) Value {
	elem := v.Type.Elem
	if !elem.IsArray() {
		return Value{Type: elem, Bits: v.Cells[i]}
	}
	size := elem.Cells()
	return Value{Type: elem, Cells: v.Cells[i*size : (i+1)*size]}
}

// keptCells is how much of an array a step keeps, which bounds a trace's memory.
const keptCells = 64

func (v Value) snapshot() Value {
	v.Cells = slices.Clone(v.Cells[:min(len(v.Cells), keptCells)])
	return v
}
