package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"

	"bitflip/bitops/internal/ir"
)

// The checker gives each expression its final type, except in a shift count: there 1<<x - 2 stays untyped, and the
// compiler makes it a uint. Anything else that is left untyped is refused.

func isUntypedNumber(t types.Type) bool {
	basic, ok := t.(*types.Basic)
	return ok && basic.Info()&types.IsUntyped != 0 && basic.Info()&types.IsNumeric != 0
}

// exprType returns the type that the compiler gives e.
func (l *lowering) exprType(e ast.Expr) *ir.Type {
	t := l.info.TypeOf(e)
	if !isUntypedNumber(t) {
		return l.typeOf(t, e)
	}
	// The compiler makes a rune an int32 here, which the specification does not bear out.
	if !l.inShiftCount || t == types.Typ[types.UntypedRune] {
		panic(l.untyped(e))
	}
	return uintType
}

func (l *lowering) untyped(e ast.Expr) *Error { return l.refuse(Untyped, e, l.span(e).Text()) }

// rightOperand lowers what follows an operator.
func (l *lowering) rightOperand(op ir.Op, e ast.Expr) *ir.Expr {
	if !op.IsShift() {
		return l.expr(e)
	}
	count := l.info.Types[e]
	if count.Value != nil && isUntypedNumber(count.Type) {
		if constantBits(count.Value) <= math.MaxInt32 {
			return l.constant(ast.Unparen(e), intType) // which is how a reader takes a plain number
		}
		return l.constant(ast.Unparen(e), uintType)
	}
	outer := l.inShiftCount
	l.inShiftCount = true
	lowered := l.expr(e)
	l.inShiftCount = outer
	return lowered
}

func (l *lowering) constant(e ast.Expr, t *ir.Type) *ir.Expr {
	value := l.info.Types[e].Value
	if !holds(t, value) {
		panic(l.untyped(e))
	}
	return &ir.Expr{Kind: ir.Const, Type: t, Span: l.span(e), Bits: constantBits(value) & t.Mask()}
}

// holds reports whether a type can represent a constant.
func holds(t *ir.Type, value constant.Value) bool {
	if t.IsBool() {
		return value.Kind() == constant.Bool
	}
	value = constant.ToInt(value)
	if value.Kind() != constant.Int {
		return false
	}
	least, most := constant.MakeInt64(0), constant.MakeUint64(t.Mask())
	if t.Signed {
		least, most = constant.MakeInt64(-1<<(t.Width-1)), constant.MakeUint64(t.Mask()>>1)
	}
	return constant.Compare(least, token.LEQ, value) && constant.Compare(value, token.LEQ, most)
}

func constantBits(value constant.Value) uint64 {
	if value.Kind() == constant.Bool {
		if constant.BoolVal(value) {
			return 1
		}
		return 0
	}
	value = constant.ToInt(value)
	if signed, exact := constant.Int64Val(value); exact {
		return uint64(signed)
	}
	unsigned, _ := constant.Uint64Val(value)
	return unsigned
}
