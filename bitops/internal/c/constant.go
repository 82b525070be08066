package c

import (
	"math/big"
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

func integer(t *ir.Type, bits uint64, span ir.Span) *ir.Expr {
	return &ir.Expr{Kind: ir.Const, Type: t, Span: span, Bits: bits & t.Mask()}
}

// widened returns a constant's bits, with its sign extended to 64.
func widened(constant *ir.Expr) uint64 { return ir.Widen(constant.Type, constant.Bits) }

func recast(constant *ir.Expr, to *ir.Type) *ir.Expr {
	return integer(to, widened(constant), constant.Span)
}

func valueOf(constant *ir.Expr) *big.Int {
	if constant.Type.Signed {
		return big.NewInt(int64(widened(constant)))
	}
	return new(big.Int).SetUint64(constant.Bits)
}

func fits(constant *ir.Expr, t *ir.Type) bool {
	return valueOf(recast(constant, t)).Cmp(valueOf(constant)) == 0
}

func table(t *ir.Type, cells []uint64, span ir.Span) *ir.Expr {
	return &ir.Expr{Kind: ir.Table, Type: t, Span: span, Cells: func() []uint64 { return cells }}
}

// fold works out an operator on constants. One that faults is left to do so when it runs.
func (l *lowerer) fold(e *ir.Expr) *ir.Expr {
	varies := slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return arg.Kind != ir.Const })
	if varies || !l.folds {
		return e
	}
	cells, err := l.source.Tabulate(&ir.Func{Body: []*ir.Stmt{{Kind: ir.Return, Values: []*ir.Expr{e}}}})
	if err != nil {
		return e
	}
	return integer(e.Type, cells[0][0], e.Span)
}

// beforehand evaluates what must be known before the function runs, and returns it as constants and tables.
func (l *lowerer) beforehand(span ir.Span, lower func(*lowerer) flat.Value) flat.Value {
	inner := l.newLowerer(l.declaration, l.scope)
	inner.Func.Span, inner.Func.Header = span, span
	var value flat.Value
	inner.Func.Body = inner.Block(func() { value = lower(inner) })
	if inner.Func.Body == nil && len(value.Parts) == 1 && value.Parts[0].Kind == ir.Const {
		return value
	}
	inner.Func.Body = append(inner.Func.Body, &ir.Stmt{Kind: ir.Return, Span: span, Values: value.Parts})
	if slices.ContainsFunc(inner.Func.Reach(), func(fn *ir.Func) bool { return l.unfinished[fn] }) {
		panic(refuse(Circular, span))
	}
	results := unwind.Must(l.source.Tabulate(inner.Func))
	known := flat.Value{Shape: value.Shape}
	for i, part := range value.Parts {
		if part.Type.IsArray() {
			known.Parts = append(known.Parts, table(part.Type, results[i], span))
		} else {
			known.Parts = append(known.Parts, integer(part.Type, results[i][0], span))
		}
	}
	return known
}

func (l *lowerer) constant(e cc.ExpressionNode) *ir.Expr {
	return l.beforehand(l.span(e), func(inner *lowerer) flat.Value { return flat.Plain(inner.scalar(inner.expr(e))) }).Parts[0]
}

// count returns an array's length, or an index in a designator.
func (l *lowerer) count(e cc.ExpressionNode) int {
	constant := l.constant(e)
	if valueOf(constant).Sign() < 0 {
		panic(refuse(Mistyped, l.span(e)))
	}
	if constant.Bits > ir.MaxCells {
		panic(pastLimit(TooManyCells, l.span(e), ir.MaxCells))
	}
	return int(constant.Bits)
}
