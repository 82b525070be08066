package c

import (
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/ir"
)

// callBuiltin calls a function that the source does not declare. Most are in builtins.c.txt.
func (l *lowerer) callBuiltin(name token, arguments []cc.ExpressionNode, span ir.Span) operand {
	standard, qualified := strings.CutPrefix(name.text, stdPrefix)
	isStandard := qualified || l.isCPlusPlus()
	takes := func(count int) []operand {
		if len(arguments) != count {
			panic(refuse(Arguments, span))
		}
		return l.operands(arguments...)
	}
	switch {
	case name.text == "__fault" && l.Func.Library:
		l.Emit(&ir.Stmt{Kind: ir.Panic, Span: span, Cause: unquoted(l.token(arguments[0]))})
		return operand{span: span}
	case name.text == "assert":
		failed := &ir.Stmt{Kind: ir.Panic, Span: span, Cause: "assertion"}
		holds := l.truth(takes(1)[0])
		l.Emit(&ir.Stmt{Kind: ir.If, Span: span, Cond: holds, Else: []*ir.Stmt{failed}})
		return operand{span: span}
	case isStandard && standard == "min":
		return l.extreme(ir.Min, takes(2), span).asChoice()
	case isStandard && standard == "max":
		return l.extreme(ir.Max, takes(2), span).asChoice()
	case isStandard && standard == "swap":
		return l.swap(takes(2), span)
	case isStandard && standard == "abs":
		return l.abs(takes(1), qualified, span)
	case isStandard && builtins().names[stdPrefix+standard+"64"] != nil && len(arguments) > 0:
		return l.bitFunction(standard, l.operands(arguments...), span)
	}
	d := definitionOf(builtins().names[name.text], name)
	if d == nil {
		panic(undeclared(UnknownName, name))
	}
	return l.callDefined(d, l.operands(arguments...), span)
}

func (l *lowerer) extreme(op ir.Op, both []operand, span ir.Span) operand {
	x, y := l.scalar(both[0]), l.scalar(both[1])
	if !x.Type.SameShape(y.Type) || x.Type.IsBool() {
		panic(refuse(Mistyped, span))
	}
	l.checkNotOverloaded(token{text: "<", span: span}, both...)
	return plain(&ir.Expr{Kind: ir.Binary, Type: x.Type, Span: span, Op: op, Args: []*ir.Expr{x, y}})
}

func (l *lowerer) swap(both []operand, span ir.Span) operand {
	checkWritable(both[0])
	checkWritable(both[1])
	checkWhole(both[0].Shape, span)
	x, y := l.pinned(both[0]), l.pinned(both[1])
	if !x.Shape.Same(y.Shape) {
		panic(refuse(Mistyped, span))
	}
	l.Assign(span, slices.Concat(x.Parts, y.Parts), slices.Concat(l.read(y).Parts, l.read(x).Parts))
	return operand{span: span}
}

// abs is that of C++. Without std::, whether a long stays one depends on the headers.
func (l *lowerer) abs(given []operand, qualified bool, span ir.Span) operand {
	t := l.promoted(l.scalar(given[0]).Type)
	switch {
	case t.SameShape(intType):
		return l.callDefined(builtins().names["abs"][0], given, span)
	case t.SameShape(longType) && qualified:
		return l.callDefined(builtins().names["labs"][0], given, span)
	}
	panic(refuse(Overloaded, span))
}

// bitFunction calls one of <bit>, which take unsigned integers alone and go by their width.
func (l *lowerer) bitFunction(name string, given []operand, span ir.Span) operand {
	t := l.scalar(given[0]).Type
	if t.Signed || t.IsBool() {
		panic(refuse(Mistyped, span))
	}
	result := l.callDefined(builtins().names[stdPrefix+name+strconv.Itoa(t.Width)][0], given, span)
	result.Parts[0].Callee.Name = "std::" + name
	return result
}
