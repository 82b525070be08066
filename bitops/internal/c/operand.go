package c

import (
	"cmp"
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// operand is a lowered expression. Its Shape is nil if it is void.
type operand struct {
	flat.Value
	span ir.Span
	set  flat.Value // one hidden flag for each cell, if some may not have been assigned yet

	isPlace   bool
	isChoice  bool // a copy of what C++ takes for a place: the value of ?:, an assignment, min or max
	readOnly  bool
	isString  bool
	isPointer bool // the rest describes what it points to
	isRange   bool // a pointer to the first element of the array that the rest describes
}

func plain(e *ir.Expr) operand { return operand{Value: flat.Plain(e), span: e.Span} }

// at returns the operand as it is spelled at another place.
func (o operand) at(span ir.Span) operand {
	o.Value, o.span = o.At(span), span
	return o
}

func (o operand) asChoice() operand {
	o.isChoice = true
	return o
}

func (o operand) isArray() bool {
	return o.Shape != nil && o.Shape.Elem != nil && (o.isRange || !o.isPointer)
}

func (o operand) isTracked() bool { return o.set.Shape != nil }

func (o operand) field(index int, span ir.Span) operand {
	member := operand{Value: o.Field(index, span), span: span, isPlace: o.isPlace, isChoice: o.isChoice, readOnly: o.readOnly}
	if o.isTracked() {
		member.set = o.set.Field(index, span)
	}
	return member
}

func (o operand) element(index *ir.Expr, span ir.Span) operand {
	element := operand{Value: o.Index(index, span), span: span, isPlace: o.isPlace, isChoice: o.isChoice, readOnly: o.readOnly}
	if o.isTracked() {
		element.set = o.set.Index(index, span)
	}
	return element
}

// flagShape returns a shape with a bool for each cell.
func flagShape(shape *flat.Shape) *flat.Shape {
	switch {
	case shape.Scalar != nil:
		return flat.ScalarShape(boolType)
	case shape.Elem != nil:
		return &flat.Shape{Elem: flagShape(shape.Elem), Len: shape.Len}
	}
	flags := &flat.Shape{}
	for _, field := range shape.Fields {
		flags.Fields = append(flags.Fields, flat.Field{Name: field.Name, Shape: flagShape(field.Shape)})
	}
	return flags
}

func allSet(t *ir.Type, span ir.Span) *ir.Expr {
	if t.IsArray() {
		return table(t, slices.Repeat([]uint64{1}, t.Cells()), span)
	}
	return integer(t, 1, span)
}

// tracked gives a variable its flags.
func (l *lowerer) tracked(variable operand) operand {
	variable.set = l.Declare("", flagShape(variable.Shape)).At(variable.span)
	return variable
}

func (l *lowerer) markSet(place operand, set bool) {
	if !place.isTracked() {
		return
	}
	flags := flat.Zero(place.set.Shape, place.span).Parts
	for i := range flags {
		if set {
			flags[i] = allSet(flags[i].Type, place.span)
		}
	}
	l.Store(place.span, place.set.Parts, flags)
}

// read returns the value of an integer or a struct. Copying a struct reads all of it.
func (l *lowerer) read(o operand) flat.Value {
	switch {
	case o.Shape == nil:
		panic(refuse(Mistyped, o.span))
	case o.isPointer || o.isArray():
		panic(refuse(Pointer, o.span))
	case len(o.Parts) > 1:
		o = l.pinned(o)
	}
	if !o.isTracked() {
		return o.Value
	}
	guarded := flat.Value{Shape: o.Shape}
	for i, part := range o.Parts {
		set := o.set.Parts[i]
		if set.Type.IsArray() {
			set = &ir.Expr{Kind: ir.Binary, Type: boolType, Span: part.Span, Op: ir.Eq, Args: []*ir.Expr{set, allSet(set.Type, part.Span)}}
		}
		args := []*ir.Expr{set, part}
		guarded.Parts = append(guarded.Parts, &ir.Expr{Kind: ir.Guarded, Type: part.Type, Span: part.Span, Cause: "unset", Args: args})
	}
	return guarded
}

func (l *lowerer) scalar(o operand) *ir.Expr {
	value := l.read(o)
	if value.Shape.Scalar == nil {
		panic(refuse(Mistyped, o.span))
	}
	return value.Parts[0]
}

// pinned evaluates the indexes in a place, so that it can be named several times.
func (l *lowerer) pinned(place operand) operand {
	kept := map[*ir.Expr]*ir.Expr{}
	var pin func(*ir.Expr) *ir.Expr
	pin = func(e *ir.Expr) *ir.Expr {
		if e.Kind != ir.Index {
			return e
		}
		array, index := pin(e.Args[0]), e.Args[1]
		if index.Kind != ir.Const && index.Kind != ir.Load && kept[index] == nil {
			kept[index] = l.Keep(flat.Plain(index), index.Span).Parts[0]
		}
		pinned := *e
		pinned.Args = []*ir.Expr{array, cmp.Or(kept[index], index)}
		return &pinned
	}
	for _, value := range []*flat.Value{&place.Value, &place.set} {
		value.Parts = slices.Clone(value.Parts)
		for i, part := range value.Parts {
			value.Parts[i] = pin(part)
		}
	}
	return place
}

// operands lowers expressions that C may evaluate in any order, and refuses them if the order matters.
func (l *lowerer) operands(exprs ...cc.ExpressionNode) []operand {
	lowered := make([]operand, len(exprs))
	steps := make([]func() []*ir.Expr, len(exprs))
	for i, e := range exprs {
		steps[i] = func() []*ir.Expr {
			lowered[i] = l.expr(e)
			return lowered[i].Parts
		}
	}
	if clash := l.Unordered(steps...); clash != nil && !l.measuring {
		panic(refuse(Unsequenced, clash.Span))
	}
	return lowered
}
