package flat

import "bitflip/bitops/internal/ir"

// Value is an expression of some Shape, as one expression for each part. Selecting a field drops the other parts, and
// an index is repeated in each, so whatever may fault or is costly goes through Builder.Keep first.
type Value struct {
	Shape *Shape
	Parts []*ir.Expr
}

// Plain returns the value of an expression that has no struct.
func Plain(e *ir.Expr) Value { return Value{ShapeOf(e.Type), []*ir.Expr{e}} }

// Load returns an expression that names a variable.
func Load(v *ir.Var, span ir.Span) *ir.Expr {
	return &ir.Expr{Kind: ir.Load, Type: v.Type, Span: span, Var: v}
}

// Zero returns the value with all bits 0.
func Zero(shape *Shape, span ir.Span) Value {
	v := Value{Shape: shape}
	for _, part := range shape.Parts() {
		kind := ir.Const
		if part.Type.IsArray() {
			kind = ir.ArrayLit
		}
		v.Parts = append(v.Parts, &ir.Expr{Kind: kind, Type: part.Type, Span: span})
	}
	return v
}

// At returns the value as it is spelled at another place. Each part of a struct reads as that text and its own path.
func (v Value) At(span ir.Span) Value {
	moved := Value{Shape: v.Shape}
	for i, part := range v.Shape.Parts() {
		e := *v.Parts[i]
		e.Span = span
		if part.Path != "" {
			e.Span = span.Reading(span.Text() + part.Path)
		}
		moved.Parts = append(moved.Parts, &e)
	}
	return moved
}

// Field returns a struct's field by its index.
func (v Value) Field(index int, span ir.Span) Value {
	first := 0
	for _, field := range v.Shape.Fields[:index] {
		first += len(field.Shape.Parts())
	}
	shape := v.Shape.Fields[index].Shape
	return Value{shape, v.Parts[first:][:len(shape.Parts())]}.At(span)
}

// Index returns an array's element.
func (v Value) Index(index *ir.Expr, span ir.Span) Value {
	element := Value{Shape: v.Shape.Elem}
	for _, array := range v.Parts {
		element.Parts = append(element.Parts, &ir.Expr{Kind: ir.Index, Type: array.Type.Elem, Args: []*ir.Expr{array, index}})
	}
	return element.At(span)
}

// Struct returns a struct of one value for each field.
func Struct(shape *Shape, fields []Value) Value {
	v := Value{Shape: shape}
	for _, field := range fields {
		v.Parts = append(v.Parts, field.Parts...)
	}
	return v
}

// Array returns an array in which elements[i] stands at index at[i], and the rest is zero.
func Array(shape *Shape, at []int, elements []Value, span ir.Span) Value {
	v := Zero(shape, span)
	for i, literal := range v.Parts {
		literal.At = at
		for _, element := range elements {
			literal.Args = append(literal.Args, element.Parts[i])
		}
	}
	return v
}

// Root returns the variable or table that an expression names some of, or nil if it is no such place.
func Root(e *ir.Expr) *ir.Expr {
	for e.Kind == ir.Index {
		e = e.Args[0]
	}
	if e.Kind == ir.Load || e.Kind == ir.Table {
		return e
	}
	return nil
}
