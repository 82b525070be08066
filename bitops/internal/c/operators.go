package c

import (
	"strings"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

func (l *lowerer) binary(left cc.ExpressionNode, operator token, right cc.ExpressionNode, span ir.Span) operand {
	if operator.reference { // an & after a variable that has the name of a type
		panic(refuse(Ambiguous, l.token(lastOf(left)).span))
	}
	op := ir.BinaryOp(operator.text)
	if op == ir.AndAlso || op == ir.OrElse {
		logical := l.Logical(op, l.condition(left), span, func() *ir.Expr { return l.condition(right) })
		logical.Type = truthType
		return plain(l.fold(logical))
	}
	both := l.operands(left, right)
	l.checkNotOverloaded(operator, both...)
	return plain(l.arithmetic(l.scalar(both[0]), op, l.scalar(both[1]), span))
}

// arithmetic converts the operands of an operator, and applies it.
func (l *lowerer) arithmetic(x *ir.Expr, op ir.Op, y *ir.Expr, span ir.Span) *ir.Expr {
	e := &ir.Expr{Kind: ir.Binary, Span: span, Op: op}
	if op.IsShift() {
		e.Type, e.Args = l.promoted(x.Type), []*ir.Expr{l.promote(x), l.promote(y)}
	} else {
		e.Type = l.common(x.Type, y.Type)
		e.Args = []*ir.Expr{l.converted(x, e.Type), l.converted(y, e.Type)}
	}
	e.Checked = l.isChecked(op, e.Type)
	if op.IsComparison() {
		e.Type = truthType
	}
	return l.fold(e)
}

// isChecked reports whether C leaves some results of an operator undefined. A division overflows even with -fwrapv.
func (l *lowerer) isChecked(op ir.Op, t *ir.Type) bool {
	switch {
	case l.Func.Library:
		return false
	case op == ir.Add || op == ir.Sub || op == ir.Mul || op == ir.Negate:
		return t.Signed && !l.source.Wrapv
	case op == ir.Div || op == ir.Rem:
		return t.Signed
	}
	return op.IsShift()
}

// prefixed applies one of + - ~ and !.
func (l *lowerer) prefixed(operator token, o operand, span ir.Span) *ir.Expr {
	l.checkNotOverloaded(operator, o)
	if operator.text == "!" {
		return l.not(o, span)
	}
	x, t := l.promote(l.scalar(o)), l.promoted(o.Shape.Scalar)
	if operator.text == "+" {
		same := *x
		same.Type = t
		return &same
	}
	op := ir.Complement
	if operator.text == "-" {
		op = ir.Negate
	}
	return l.fold(&ir.Expr{Kind: ir.Unary, Type: t, Span: span, Op: op, Args: []*ir.Expr{x}, Checked: l.isChecked(op, t)})
}

func (l *lowerer) not(o operand, span ir.Span) *ir.Expr {
	if o.isPointer || o.isString {
		return integer(truthType, 0, span)
	}
	x := l.scalar(o)
	if !x.Type.IsBool() {
		return l.againstZero(ir.Eq, x, span)
	}
	return l.fold(&ir.Expr{Kind: ir.Unary, Type: truthType, Span: span, Op: ir.Not, Args: []*ir.Expr{x}})
}

func (l *lowerer) assignment(e *cc.AssignmentExpression) operand {
	span, operator := l.span(e), l.token(e.Token)
	both := l.operands(e.UnaryExpression, e.AssignmentExpression)
	place, value := both[0], both[1]
	l.checkNotOverloaded(operator, both...)
	if operator.text != "=" {
		return l.update(place, ir.BinaryOp(strings.TrimSuffix(operator.text, "=")), l.scalar(value), span)
	}
	checkWritable(place)
	checkWhole(place.Shape, span)
	place = l.pinned(place)
	return l.store(place, l.assignable(value, place.Shape), span)
}

// incrementParts takes apart x++, ++x, x-- or --x. The target is nil for other expressions.
func (s *syntax) incrementParts(e cc.ExpressionNode) (target cc.ExpressionNode, operator token) {
	switch e := e.(type) {
	case *cc.PostfixExpression:
		if e.Case == cc.PostfixExpressionInc || e.Case == cc.PostfixExpressionDec {
			return e.PostfixExpression, s.token(e.Token)
		}
	case *cc.UnaryExpression:
		if e.Case == cc.UnaryExpressionInc || e.Case == cc.UnaryExpressionDec {
			return e.UnaryExpression, s.token(e.Token)
		}
	}
	return nil, token{}
}

func (l *lowerer) increment(place operand, operator token, span ir.Span) operand {
	l.checkNotOverloaded(operator, place)
	return l.update(place, ir.BinaryOp(operator.text[:1]), integer(intType, 1, operator.span.Reading("1")), span)
}

// update lowers place op= y.
func (l *lowerer) update(place operand, op ir.Op, y *ir.Expr, span ir.Span) operand {
	checkWritable(place)
	place = l.pinned(place)
	result := l.arithmetic(l.scalar(place), op, y, span)
	place.set = flat.Value{} // it has just been read, so it is set
	return l.store(place, l.assignable(plain(result), place.Shape), span)
}

func checkWritable(place operand) {
	switch {
	case place.isPointer || place.isArray():
		panic(refuse(Pointer, place.span))
	case !place.isPlace || place.readOnly:
		panic(refuse(ReadOnly, place.span))
	}
}

// store assigns to a pinned place, and returns the value of the assignment.
func (l *lowerer) store(place operand, value flat.Value, span ir.Span) operand {
	l.Assign(span, place.Parts, value.Parts)
	l.markSet(place, true)
	return operand{Value: place.Value, span: span, isChoice: true}
}
