package c

import (
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// The types that the language itself gives to values.
var (
	boolType     = &ir.Type{Name: "bool", Width: 1}
	truthType    = &ir.Type{Name: "bool", Width: 1} // of a comparison: to C an int that is 0 or 1, which shows only in sizeof
	charType     = &ir.Type{Name: "char", Width: 8, Signed: true}
	intType      = &ir.Type{Name: "int", Width: 32, Signed: true}
	unsignedType = &ir.Type{Name: "unsigned int", Width: 32}
	longType     = &ir.Type{Name: "long", Width: 64, Signed: true}
	sizeType     = &ir.Type{Name: "unsigned long", Width: 64}
)

// maxParts is how many fields a struct may have, with those of the structs in it.
const maxParts = 256

// passing is how a parameter stands to its argument.
type passing uint8

const (
	byValue passing = iota
	byPointer
	byReference
)

// declaredType is what specifiers and a declarator say. For a pointer or reference it describes what that leads to.
type declaredType struct {
	shape    *flat.Shape // nil for void and auto
	auto     bool
	readOnly bool
	passing  passing
}

// isOpen reports whether a shape is an array whose length is not given.
func isOpen(shape *flat.Shape) bool { return shape != nil && shape.Elem != nil && shape.Len == 0 }

func arrayOf(elem *flat.Shape, length int, at ir.Span) *flat.Shape {
	if length > ir.MaxCells || length*elem.Cells() > ir.MaxCells {
		panic(pastLimit(TooManyCells, at, ir.MaxCells))
	}
	base, inner, nested := strings.Cut(elem.Name, "[")
	name := base + "[" + strconv.Itoa(length) + "]"
	if nested {
		name += "[" + inner
	}
	return &flat.Shape{Name: name, Elem: elem, Len: length}
}

// keywordType returns the type that words such as unsigned and long make together, or nil if they make none.
func keywordType(words []string) *ir.Type {
	count := map[string]int{}
	for _, word := range words {
		count[strings.Trim(word, "_")]++
	}
	signs := count["signed"] + count["unsigned"]
	t := &ir.Type{Name: strings.Join(words, " "), Signed: count["unsigned"] == 0}
	switch sizes := len(words) - signs - count["int"]; {
	case signs > 1 || count["int"] > 1:
		return nil
	case len(words) == 1 && count["Bool"] == 1:
		return boolType
	case sizes == 0:
		t.Width = 32
	case sizes == 1 && count["char"] == 1 && count["int"] == 0:
		t.Width = 8
	case sizes == 1 && count["short"] == 1:
		t.Width = 16
	case sizes <= 2 && count["long"] == sizes:
		t.Width = 64
	default:
		return nil
	}
	return t
}

// renamed returns a shape under a typedef's name.
func (p *Program) renamed(shape *flat.Shape, name string) *flat.Shape {
	alias := *shape
	alias.Name = name
	if shape.Scalar != nil {
		scalar := *shape.Scalar
		scalar.Name, alias.Scalar = name, &scalar
		p.enums[&scalar] = p.enums[shape.Scalar]
	}
	return &alias
}

// promoted returns the type that arithmetic on a type is done in.
func (p *Program) promoted(t *ir.Type) *ir.Type {
	if t.Width < intType.Width {
		return intType
	}
	if !p.enums[t] {
		return t
	}
	plain := []*ir.Type{intType, unsignedType, longType, sizeType}
	return plain[slices.IndexFunc(plain, t.SameShape)]
}

// common applies the usual arithmetic conversions.
func (p *Program) common(x, y *ir.Type) *ir.Type {
	x, y = p.promoted(x), p.promoted(y)
	if y.Width > x.Width || (y.Width == x.Width && x.Signed && !y.Signed) {
		return y
	}
	return x
}

// layout returns the size and the alignment of a shape, in bytes.
func layout(shape *flat.Shape) (size, alignment int) {
	if shape.Scalar != nil {
		size = max(shape.Scalar.Width/8, 1)
		return size, size
	}
	if shape.Elem != nil {
		size, alignment = layout(shape.Elem)
		return size * shape.Len, alignment
	}
	roundUp := func(n, unit int) int { return (n + unit - 1) / unit * unit }
	for _, field := range shape.Fields {
		fieldSize, fieldAlignment := layout(field.Shape)
		size, alignment = roundUp(size, fieldAlignment)+fieldSize, max(alignment, fieldAlignment)
	}
	return roundUp(size, alignment), alignment
}
