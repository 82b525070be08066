// Package flat is what the front ends share to lower more than the checked form has. A struct becomes its fields, and
// a side effect in an expression becomes a statement before it.
package flat

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

// Shape is a type that may hold structs.
type Shape struct {
	Name   string
	Scalar *ir.Type // of a bool or an integer
	Elem   *Shape   // of an array
	Len    int
	Fields []Field // of a struct

	Omitted []string // the fields of a struct that have no shape, and so are in no value
}

// Field is one of a struct's.
type Field struct {
	Name  string
	Shape *Shape
}

// Part is one value of the checked form in a Shape. An array of structs has one array for each field.
type Part struct {
	Path string // such as ".own", or "" if there is no struct
	Type *ir.Type
}

// ScalarShape returns the shape of a bool or an integer.
func ScalarShape(t *ir.Type) *Shape { return &Shape{Name: t.Name, Scalar: t} }

// ShapeOf returns the shape of a type that has no struct.
func ShapeOf(t *ir.Type) *Shape {
	if t.IsArray() {
		return &Shape{Name: t.Name, Elem: ShapeOf(t.Elem), Len: t.Len}
	}
	return ScalarShape(t)
}

// Parts lists a shape's parts in order.
func (s *Shape) Parts() (parts []Part) {
	switch {
	case s.Scalar != nil:
		return []Part{{Type: s.Scalar}}
	case s.Elem != nil:
		for _, part := range s.Elem.Parts() {
			name := s.Name
			if part.Path != "" {
				name += part.Path
			}
			parts = append(parts, Part{part.Path, &ir.Type{Name: name, Elem: part.Type, Len: s.Len}})
		}
	}
	for _, field := range s.Fields {
		for _, part := range field.Shape.Parts() {
			parts = append(parts, Part{"." + field.Name + part.Path, part.Type})
		}
	}
	return parts
}

// IsPartial reports whether a value leaves out some field, at any depth.
func (s *Shape) IsPartial() bool {
	if s.Elem != nil {
		return s.Elem.IsPartial()
	}
	return s.Omitted != nil || slices.ContainsFunc(s.Fields, func(field Field) bool { return field.Shape.IsPartial() })
}

// Cells is the number of bools and integers in a value.
func (s *Shape) Cells() (cells int) {
	for _, part := range s.Parts() {
		cells += part.Type.Cells()
	}
	return cells
}

// Same reports whether two shapes differ in name at most.
func (s *Shape) Same(other *Shape) bool {
	return slices.EqualFunc(s.Parts(), other.Parts(), func(a, b Part) bool { return a.Path == b.Path && a.Type.SameShape(b.Type) })
}
