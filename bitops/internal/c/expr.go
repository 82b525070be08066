package c

import (
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// expr emits the side effects of an expression, and returns the rest.
func (l *lowerer) expr(e cc.ExpressionNode) operand {
	e = unwrap(e)
	if x, operator, y := binaryParts(e); y != nil {
		return l.binary(x, l.token(operator), y, l.span(e))
	}
	switch e := e.(type) {
	case *cc.PrimaryExpression:
		return l.primary(e)
	case *cc.PostfixExpression:
		return l.postfix(e)
	case *cc.UnaryExpression:
		return l.unary(e)
	case *cc.CastExpression:
		return l.cast(e)
	case *cc.ConditionalExpression:
		return l.conditional(e).asChoice()
	case *cc.AssignmentExpression:
		return l.assignment(e)
	case *cc.ExpressionList:
		for ; e.ExpressionList != nil; e = e.ExpressionList {
			l.effect(e.AssignmentExpression)
		}
		return l.expr(e.AssignmentExpression)
	}
	panic(refuse(Unsupported, l.span(e)))
}

// effect lowers an expression whose value is not wanted. It is still evaluated, as it may fault.
func (l *lowerer) effect(e cc.ExpressionNode) {
	switch e := unwrap(e).(type) {
	case nil:
	case *cc.AssignmentExpression:
		l.assignment(e)
	case *cc.ExpressionList:
		for ; e != nil; e = e.ExpressionList {
			l.effect(e.AssignmentExpression)
		}
	default:
		if target, operator := l.incrementParts(e); target != nil {
			l.increment(l.expr(target), operator, l.span(e))
		} else {
			l.discard(l.expr(e))
		}
	}
}

func (l *lowerer) discard(o operand) {
	for _, part := range o.Parts {
		if part.Kind != ir.Const && part.Kind != ir.Load && part.Kind != ir.Table {
			l.Store(o.span, []*ir.Expr{nil}, []*ir.Expr{part})
		}
	}
}

func (l *lowerer) primary(e *cc.PrimaryExpression) operand {
	t := l.token(e)
	switch {
	case t.kind == number:
		return plain(integerLiteral(t))
	case t.kind == character:
		return plain(l.characterLiteral(t))
	case t.kind == stringLiteral:
		return l.stringLiteral(l.index(e))
	case e.Case == cc.PrimaryExpressionIdent:
		return l.name(t)
	case e.GenericSelection != nil:
		return l.expr(l.selected(e.GenericSelection))
	}
	panic(refuse(Unsupported, l.span(e)))
}

func (l *lowerer) postfix(e *cc.PostfixExpression) operand {
	span := l.span(e)
	switch e.Case {
	case cc.PostfixExpressionIndex:
		both := l.operands(e.PostfixExpression, e.ExpressionList)
		return l.subscript(both[0], l.scalar(both[1]), span)
	case cc.PostfixExpressionCall:
		return l.call(e)
	case cc.PostfixExpressionSelect:
		return l.member(l.expr(e.PostfixExpression), l.token(e.Token2), span)
	case cc.PostfixExpressionPSelect:
		return l.member(l.dereference(l.expr(e.PostfixExpression), l.span(e.PostfixExpression)), l.token(e.Token2), span)
	case cc.PostfixExpressionInc, cc.PostfixExpressionDec:
		place := l.pinned(l.expr(e.PostfixExpression))
		before := l.Keep(flat.Plain(l.scalar(place)), span)
		l.increment(place, l.token(e.Token), span)
		return operand{Value: before, span: span}
	case cc.PostfixExpressionComplit:
		shape := l.typeName(e.TypeName, span)
		if shape != nil {
			return operand{Value: l.Keep(l.braced(shape, e.InitializerList, span), span), span: span}
		}
	}
	panic(refuse(Unsupported, span))
}

func (l *lowerer) subscript(array operand, index *ir.Expr, span ir.Span) operand {
	switch {
	case array.isArray() && index.Type.IsBool():
		return array.element(l.promote(index), span)
	case array.isArray():
		return array.element(index, span)
	case !array.isPointer:
		panic(refuse(Mistyped, span))
	case index.Kind != ir.Const || index.Bits != 0:
		panic(refuse(NoLength, array.span))
	}
	return l.dereference(array, span)
}

func (l *lowerer) dereference(pointer operand, span ir.Span) operand {
	if pointer.isArray() {
		return pointer.element(integer(intType, 0, span.Reading("0")), span)
	}
	if !pointer.isPointer {
		panic(refuse(Mistyped, span))
	}
	pointer.isPointer = false
	return pointer.at(span)
}

func (l *lowerer) member(of operand, name token, span ir.Span) operand {
	if of.Shape == nil || of.isPointer || of.Shape.Fields == nil {
		panic(refuse(Mistyped, span))
	}
	index := fieldIndex(of.Shape, name.text)
	if slices.Contains(of.Shape.Omitted, name.text) {
		panic(refuse(Omitted, span))
	}
	if index < 0 {
		panic(refuse(NoField, name.span))
	}
	return of.field(index, span)
}

func (l *lowerer) unary(e *cc.UnaryExpression) operand {
	span, operator := l.span(e), l.token(e)
	switch e.Case {
	case cc.UnaryExpressionInc, cc.UnaryExpressionDec:
		return l.increment(l.expr(e.UnaryExpression), operator, span)
	case cc.UnaryExpressionAddrof:
		place := l.expr(e.CastExpression)
		if !place.isPlace || place.isPointer {
			panic(refuse(Pointer, span))
		}
		place.isPointer, place.span = true, span
		return place
	case cc.UnaryExpressionDeref:
		return l.dereference(l.expr(e.CastExpression), span)
	case cc.UnaryExpressionSizeofType:
		return l.sizeOf(l.typeName(e.TypeName, span), span)
	case cc.UnaryExpressionSizeofExpr:
		return l.sizeOf(l.measure(e.UnaryExpression), span)
	case cc.UnaryExpressionPlus, cc.UnaryExpressionMinus, cc.UnaryExpressionCpl, cc.UnaryExpressionNot:
		return plain(l.prefixed(operator, l.expr(e.CastExpression), span))
	}
	panic(refuse(Unsupported, span))
}

// measure returns the type of an expression, which is not evaluated.
func (l *lowerer) measure(e cc.ExpressionNode) *flat.Shape {
	outer := l.measuring
	l.measuring = true
	var measured operand
	l.Block(func() { measured = l.expr(e) })
	l.measuring = outer
	_, isList := unwrap(e).(*cc.ExpressionList)
	if measured.isPointer || (isList && measured.isArray()) {
		panic(refuse(Pointer, measured.span))
	}
	if measured.Shape != nil && measured.Shape.Scalar == truthType && !l.isCPlusPlus() {
		return flat.ScalarShape(intType)
	}
	return measured.Shape
}

func (l *lowerer) sizeOf(shape *flat.Shape, span ir.Span) operand {
	if shape == nil || isOpen(shape) {
		panic(refuse(Mistyped, span))
	}
	if l.declaration.unit.packs && shape.Parts()[0].Path != "" {
		panic(refuse(Unsupported, span))
	}
	checkWhole(shape, span)
	size, _ := layout(shape)
	return plain(integer(sizeType, uint64(size), span))
}

// conditional lowers ?: to a select, or to an if where an arm does more than compute an integer.
func (l *lowerer) conditional(e *cc.ConditionalExpression) operand {
	span := l.span(e)
	if e.ExpressionList == nil {
		panic(refuse(Unsupported, span))
	}
	branch := &ir.Stmt{Kind: ir.If, Span: span, Cond: l.condition(e.LogicalOrExpression)}
	var yes, no operand
	branch.Body = l.Block(func() { yes = l.expr(e.ExpressionList) })
	branch.Else = l.Block(func() { no = l.expr(e.ConditionalExpression) })
	shape := l.armShape(yes, no)
	if shape != nil && shape.Scalar != nil && branch.Body == nil && branch.Else == nil {
		args := []*ir.Expr{branch.Cond, l.assignable(yes, shape).Parts[0], l.assignable(no, shape).Parts[0]}
		return plain(l.fold(&ir.Expr{Kind: ir.Select, Type: shape.Scalar, Span: span, Args: args}))
	}
	result := operand{span: span}
	if shape != nil {
		result.Value = l.Declare("", shape).At(span)
	}
	finish := func(arm operand) []*ir.Stmt {
		return l.Block(func() {
			if shape == nil {
				l.discard(arm)
			} else {
				l.Store(span, result.Parts, l.assignable(arm, shape).Parts)
			}
		})
	}
	branch.Body, branch.Else = append(branch.Body, finish(yes)...), append(branch.Else, finish(no)...)
	l.Emit(branch)
	return result
}

// armShape leaves arms of one type as they are: C promotes them, which changes no value and shows only in sizeof.
func (l *lowerer) armShape(yes, no operand) *flat.Shape {
	switch {
	case yes.Shape == nil || no.Shape == nil:
		return nil
	case yes.Shape.Scalar == nil || no.Shape.Scalar == nil:
		return yes.Shape
	case yes.Shape.Same(no.Shape) && (l.isCPlusPlus() || !l.measuring):
		return yes.Shape
	}
	return flat.ScalarShape(l.common(yes.Shape.Scalar, no.Shape.Scalar))
}
