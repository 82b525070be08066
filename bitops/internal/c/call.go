package c

import (
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

func (l *lowerer) call(e *cc.PostfixExpression) operand {
	span := l.span(e)
	callee, isName := unwrap(e.PostfixExpression).(*cc.PrimaryExpression)
	if member, isMember := unwrap(e.PostfixExpression).(*cc.PostfixExpression); isMember && member.Case != cc.PostfixExpressionIndex {
		panic(refuse(Class, l.span(member)))
	}
	if !isName || callee.Case != cc.PrimaryExpressionIdent || l.local(l.token(callee)) != nil {
		panic(refuse(Pointer, l.span(e.PostfixExpression)))
	}
	var arguments []cc.ExpressionNode
	for rest := e.ArgumentExpressionList; rest != nil; rest = rest.ArgumentExpressionList {
		arguments = append(arguments, rest.AssignmentExpression)
	}
	name := l.token(callee)
	own := l.declaration.unit.names[name.text]
	d := definitionOf(own, name)
	if d == nil {
		d = definitionOf(l.inCompanion(own, name), name)
	}
	if d != nil {
		l.checkDeclaredEarlier(name)
		given := l.operands(arguments...)
		l.checkNoStandardRival(d, name, given)
		return l.callDefined(d, given, span)
	}
	if own != nil {
		panic(refuse(NoBody, name.span))
	}
	if kernel := l.source.Kernel(name.text); kernel != nil && !l.Func.Library {
		return l.callKernel(kernel, l.operands(arguments...), span)
	}
	return l.callBuiltin(name, arguments, span)
}

// definitionOf returns the one of a function's declarations that has its body, or nil.
func definitionOf(all []*declaration, name token) (definition *declaration) {
	for _, d := range all {
		switch {
		case d.refusal != "":
			panic(refuse(d.refusal, name.span))
		case d.function != name.text:
			panic(refuse(Pointer, name.span))
		case d.body > 0 && definition != nil, d.unit.language == ir.CPlusPlus && d.parameterTypes() != all[0].parameterTypes():
			panic(refuse(Overloaded, name.span))
		case !slices.Equal(d.namespaces, all[0].namespaces):
			panic(refuse(Ambiguous, name.span))
		case d.body > 0:
			definition = d
		}
	}
	return definition
}

func (l *lowerer) callDefined(d *declaration, given []operand, span ir.Span) operand {
	callee := l.signature(d)
	if len(given) != len(callee.own.parameters) {
		panic(refuse(Arguments, span))
	}
	call := &ir.Expr{Kind: ir.Call, Span: span}
	arguments := make([]operand, len(given))
	for i, p := range callee.own.parameters {
		arguments[i] = l.argument(given[i], p.declared)
		call.Args = slices.Concat(call.Args, arguments[i].Parts, arguments[i].set.Parts)
	}
	fn := callee.variant(arguments)
	call.Callee = fn.Func
	if l.unfinished[fn.Func] {
		if fn.result.auto {
			panic(refuse(Circular, span))
		}
		fn.recursive = true
	}
	var outputs []*ir.Expr
	for i, p := range fn.parameters {
		if p.written || (fn.recursive && p.mayBeWritten()) {
			checkOutput(arguments, i)
			outputs = slices.Concat(outputs, arguments[i].Parts, arguments[i].set.Parts)
		}
	}
	return l.finishCall(call, fn.result.shape, outputs)
}

// finishCall leaves a call in its expression if all it does is to return an integer, and else makes it a statement.
func (l *lowerer) finishCall(call *ir.Expr, returned *flat.Shape, outputs []*ir.Expr) operand {
	result := operand{span: call.Span}
	if returned != nil && returned.Scalar != nil && outputs == nil {
		call.Type = returned.Scalar
		return plain(call)
	}
	if returned != nil {
		result.Value = l.Declare("", returned).At(call.Span)
	}
	targets := slices.Concat(result.Parts, outputs)
	if len(targets) == 1 {
		call.Type = targets[0].Type
	}
	l.Store(call.Span, targets, []*ir.Expr{call})
	return result
}

// argument returns a value for a parameter, or the place that a pointer or reference leads to.
func (l *lowerer) argument(given operand, declared declaredType) operand {
	matches := given.Shape != nil && given.Shape.Same(declared.shape)
	switch {
	case declared.passing == byValue:
	case declared.passing == byReference && matches && given.isPlace && !given.isPointer:
		return l.pinned(given)
	case declared.passing == byReference && declared.readOnly:
	case declared.passing == byPointer && given.isArray() && given.Shape.Elem.Same(declared.shape):
		given.isRange = true
		return l.pinned(given)
	case declared.passing == byPointer && matches && given.isPointer && !given.isRange:
		return l.pinned(given)
	default:
		panic(refuse(Pointer, given.span))
	}
	mayAlias := given.isChoice && declared.passing == byReference
	return operand{Value: l.assignable(given, declared.shape), span: given.span, isChoice: mayAlias}
}

// checkOutput refuses an argument that is written through, unless it may be and no other leads to the same variable.
func checkOutput(arguments []operand, index int) {
	output := arguments[index]
	if !output.isPlace || output.readOnly {
		panic(refuse(ReadOnly, output.span))
	}
	for i, other := range arguments {
		if i != index && (other.isChoice || (other.isPlace && overlap(output, other))) {
			panic(refuse(Aliased, other.span))
		}
	}
}

func overlap(a, b operand) bool {
	return slices.ContainsFunc(a.Parts, func(x *ir.Expr) bool {
		return slices.ContainsFunc(b.Parts, func(y *ir.Expr) bool { return mayMeet(x, y) })
	})
}

// mayMeet reports whether two places may share a cell.
func mayMeet(x, y *ir.Expr) bool {
	if x.Kind == ir.Index && y.Kind == ir.Index && x.Args[0].Kind == ir.Load && y.Args[0].Kind == ir.Load {
		i, j := x.Args[1], y.Args[1]
		if i.Kind == ir.Const && j.Kind == ir.Const && widened(i) != widened(j) {
			return false
		}
	}
	return flat.Root(x).Var == flat.Root(y).Var
}

// callKernel calls one of Bitflip's functions, which are in Go.
func (l *lowerer) callKernel(kernel *ir.Func, given []operand, span ir.Span) operand {
	if len(given) != len(kernel.Params) {
		panic(refuse(Arguments, span))
	}
	if len(kernel.Results) != 1 || kernel.Results[0].Type.IsArray() {
		panic(refuse(Unsupported, span))
	}
	call := &ir.Expr{Kind: ir.Call, Type: kernel.Results[0].Type, Span: span, Callee: kernel}
	for i, param := range kernel.Params {
		if param.Type.IsArray() {
			panic(refuse(Unsupported, span))
		}
		call.Args = append(call.Args, l.converted(l.scalar(given[i]), param.Type))
	}
	return plain(call)
}
