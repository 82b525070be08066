package lang

import (
	"go/ast"
	"go/types"
	"strconv"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

var widths = map[types.BasicKind]int{
	types.Bool: 1, types.Int8: 8, types.Uint8: 8, types.Int16: 16, types.Uint16: 16, types.Int32: 32, types.Uint32: 32,
	types.Int64: 64, types.Uint64: 64, types.Int: 64, types.Uint: 64, types.Uintptr: 64,
}

func typeName(t types.Type) string {
	return types.TypeString(t, func(*types.Package) string { return "" })
}

func isPointer(t types.Type) bool {
	_, is := t.Underlying().(*types.Pointer)
	return is
}

func isSlice(t types.Type) bool {
	_, is := t.Underlying().(*types.Slice)
	return is
}

// isReference reports whether a copy of a value shares its memory.
func isReference(t types.Type) bool { return isPointer(t) || isSlice(t) }

func isInteger(t types.Type) bool {
	basic, isBasic := t.Underlying().(*types.Basic)
	return isBasic && widths[basic.Kind()] != 0
}

// concrete replaces a type parameter of the function in hand by its argument.
func (l *lowering) concrete(t types.Type) types.Type {
	param, isParam := types.Unalias(t).(*types.TypeParam)
	if isParam && param.Index() < len(l.in.typeArgs) {
		return l.in.typeArgs[param.Index()]
	}
	return types.Default(t)
}

// typeOf returns a type that has no struct.
func (l *lowering) typeOf(t types.Type, at ast.Node) *ir.Type {
	parts := l.shapeOf(t, at).Parts()
	if parts[0].Path != "" {
		panic(l.refuse(BadType, at, typeName(t)))
	}
	return parts[0].Type
}

func (l *lowering) shapeOf(t types.Type, at ast.Node) *flat.Shape { return l.nestedShape(t, at, 0) }

func (l *lowering) nestedShape(t types.Type, at ast.Node, depth int) *flat.Shape {
	if depth > maxNesting {
		panic(l.refuse(TooDeep, at, strconv.Itoa(maxNesting)))
	}
	t = l.concrete(t)
	name := typeName(t)
	switch t := t.Underlying().(type) {
	case *types.Basic:
		if width := widths[t.Kind()]; width != 0 {
			return flat.ScalarShape(&ir.Type{Name: name, Width: width, Signed: width > 1 && t.Info()&types.IsUnsigned == 0})
		}
	case *types.Array:
		return l.arrayShape(name, l.nestedShape(t.Elem(), at, depth+1), t.Len(), at)
	case *types.Struct:
		shape := &flat.Shape{Name: name}
		for field := range t.Fields() {
			if field.Name() == "_" { // which == passes over
				panic(l.refuse(BadType, at, name))
			}
			shape.Fields = append(shape.Fields, flat.Field{Name: field.Name(), Shape: l.nestedShape(field.Type(), at, depth+1)})
		}
		if shape.Fields != nil {
			return shape
		}
	case *types.Pointer:
		panic(l.refuse(Pointer, at, name))
	case *types.Slice:
		panic(l.refuse(Slice, at, name))
	}
	panic(l.refuse(BadType, at, name))
}

func (l *lowering) arrayShape(name string, elem *flat.Shape, length int64, at ast.Node) *flat.Shape {
	if length > ir.MaxCells || length*int64(elem.Cells()) > ir.MaxCells {
		panic(l.tooManyCells(at))
	}
	if length <= 0 {
		panic(l.refuse(BadType, at, name))
	}
	return &flat.Shape{Name: name, Elem: elem, Len: int(length)}
}

// sliceShape returns the array that stands for a slice of a known length.
func (l *lowering) sliceShape(t types.Type, length int64, at ast.Node) *flat.Shape {
	if length <= 0 {
		panic(l.refuseText(Slice, at))
	}
	return l.arrayShape(typeName(t), l.shapeOf(t.Underlying().(*types.Slice).Elem(), at), length, at)
}
