package c

import (
	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// converted returns a value in another type, by a step that the source does not spell out.
func (l *lowerer) converted(x *ir.Expr, to *ir.Type) *ir.Expr {
	switch {
	case x.Type.SameShape(to):
		return x
	case to.IsBool():
		return l.againstZero(ir.Ne, x, x.Span.Reading(bracketed(x)+" != 0"))
	case x.Kind == ir.Const:
		return recast(x, to)
	}
	return &ir.Expr{Kind: ir.Convert, Type: to, Span: x.Span, Args: []*ir.Expr{x}, Implicit: true}
}

func bracketed(x *ir.Expr) string {
	if x.Kind == ir.Binary || x.Kind == ir.Select {
		return "(" + x.Span.Text() + ")"
	}
	return x.Span.Text()
}

func (l *lowerer) againstZero(op ir.Op, x *ir.Expr, span ir.Span) *ir.Expr {
	zero := integer(x.Type, 0, span.Reading("0"))
	return l.fold(&ir.Expr{Kind: ir.Binary, Type: truthType, Span: span, Op: op, Args: []*ir.Expr{x, zero}})
}

func (l *lowerer) promote(x *ir.Expr) *ir.Expr { return l.converted(x, l.promoted(x.Type)) }

// truth returns an operand as a condition. No pointer is null here.
func (l *lowerer) truth(o operand) *ir.Expr {
	if o.isPointer || o.isString {
		return integer(truthType, 1, o.span)
	}
	return l.converted(l.scalar(o), truthType)
}

func (l *lowerer) condition(e cc.ExpressionNode) *ir.Expr { return l.truth(l.expr(e)) }

// assignable returns an operand as it is assigned, passed or returned.
func (l *lowerer) assignable(o operand, to *flat.Shape) flat.Value {
	if to != nil && to.Scalar != nil {
		return flat.Value{Shape: to, Parts: []*ir.Expr{l.converted(l.scalar(o), to.Scalar)}}
	}
	value := l.read(o)
	if !isStructOf(to, o) {
		panic(refuse(Mistyped, o.span))
	}
	return value
}

func (l *lowerer) cast(e *cc.CastExpression) operand {
	span := l.span(e)
	to := l.typeName(e.TypeName, span)
	if to == nil {
		l.effect(e.CastExpression)
		return operand{span: span}
	}
	if to.Scalar == nil {
		return operand{Value: l.assignable(l.expr(e.CastExpression), to), span: span}
	}
	x := l.scalar(l.expr(e.CastExpression))
	if to.Scalar.IsBool() && !x.Type.IsBool() {
		truth := l.againstZero(ir.Ne, x, span)
		truth.Type = to.Scalar
		return plain(truth)
	}
	return plain(l.fold(&ir.Expr{Kind: ir.Convert, Type: to.Scalar, Span: span, Args: []*ir.Expr{x}}))
}
