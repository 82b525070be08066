package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"bitflip/bitops/internal/ir"
)

// The compiler folds constants, which leaves nothing to show of 1 | 1<<5. A lone expression keeps those operations.
// Go's constants are exact, so one is kept only in a type that holds its operands and its result.

// unfoldsConstants reports whether the function in hand is a lone expression.
func (l *lowering) unfoldsConstants() bool {
	return l.lone != nil && l.in.decl == l.lone && !l.inShiftCount
}

// unfolded lowers a constant of the type t to the operations that give it, as far as they give it exactly.
func (l *lowering) unfolded(e ast.Expr, t *ir.Type) *ir.Expr {
	e = ast.Unparen(e)
	folded := l.constant(e, t)
	if worked := l.worked(e, t); worked != nil {
		return worked
	}
	if t.IsBool() || l.isTypedConstant(e) || !holds(intType, l.info.Types[e].Value) {
		return folded
	}
	if worked := l.worked(e, intType); worked != nil { // as for -8 & 0xff in a uint16
		return &ir.Expr{Kind: ir.Convert, Type: t, Span: l.span(e), Args: []*ir.Expr{worked}, Implicit: true}
	}
	return folded
}

// isTypedConstant reports whether a constant has its type from a part of itself, and not from where it is used.
func (l *lowering) isTypedConstant(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		return false
	case *ast.UnaryExpr:
		return l.isTypedConstant(e.X)
	case *ast.BinaryExpr:
		return l.isTypedConstant(e.X) || (!ir.BinaryOp(e.Op.String()).IsShift() && l.isTypedConstant(e.Y))
	}
	return true
}

// worked returns a constant's outermost operation in the type t, or nil if it has none or t cannot do it.
func (l *lowering) worked(e ast.Expr, t *ir.Type) *ir.Expr {
	made := &ir.Expr{Type: t, Span: l.span(e)}
	switch e := e.(type) {
	case *ast.UnaryExpr:
		_, isLiteral := ast.Unparen(e.X).(*ast.BasicLit)
		if e.Op == token.ADD || (e.Op == token.SUB && isLiteral) { // -8 is a number, to a reader
			return nil
		}
		made.Kind, made.Op, made.Args = ir.Unary, unaryOps[e.Op], l.exactly(t, e.X)
	case *ast.BinaryExpr:
		made.Kind, made.Op = ir.Binary, ir.BinaryOp(e.Op.String())
		made.Args = l.exactOperands(e, made.Op, t)
	case *ast.CallExpr:
		if !l.info.Types[e.Fun].IsType() {
			return nil
		}
		if !l.isTypedConstant(e.Args[0]) {
			return l.worked(ast.Unparen(e.Args[0]), t)
		}
		made.Kind, made.Args = ir.Convert, l.exactly(l.ownType(e.Args[0]), e.Args[0])
	}
	if made.Args == nil {
		return nil
	}
	return made
}

func (l *lowering) exactOperands(e *ast.BinaryExpr, op ir.Op, t *ir.Type) []*ir.Expr {
	switch {
	case op.IsShift():
		x, count := l.exactly(t, e.X), l.exactly(intType, e.Y)
		if x == nil || count == nil {
			return nil
		}
		return append(x, count...)
	case op.IsComparison() && l.isTypedConstant(e.Y):
		return l.exactly(l.ownType(e.Y), e.X, e.Y)
	case op.IsComparison():
		return l.exactly(l.ownType(e.X), e.X, e.Y)
	case op == ir.Div && !l.isWholeQuotient(e):
		return nil
	}
	return l.exactly(t, e.X, e.Y)
}

// isWholeQuotient tells 7/2 from 7/2.0, which keeps its fraction.
func (l *lowering) isWholeQuotient(e *ast.BinaryExpr) bool {
	return l.info.Types[e.X].Value.Kind() == constant.Int && l.info.Types[e.Y].Value.Kind() == constant.Int
}

// ownType returns a constant's integer or boolean type, which for an untyped number is int, or nil.
func (l *lowering) ownType(e ast.Expr) *ir.Type {
	basic, isBasic := types.Default(l.info.TypeOf(e)).Underlying().(*types.Basic)
	if !isBasic || basic.Info()&(types.IsInteger|types.IsBoolean) == 0 {
		return nil
	}
	return l.typeOf(basic, e)
}

// exactly lowers some constants to the type t, or returns nil unless it holds them all.
func (l *lowering) exactly(t *ir.Type, operands ...ast.Expr) (lowered []*ir.Expr) {
	for _, operand := range operands {
		value := l.info.Types[operand].Value
		if t == nil || value == nil || !holds(t, value) {
			return nil
		}
		if l.isTypedConstant(operand) && (l.ownType(operand) == nil || !l.ownType(operand).SameShape(t)) {
			lowered = append(lowered, l.constant(ast.Unparen(operand), t))
		} else {
			lowered = append(lowered, l.unfolded(operand, t))
		}
	}
	return lowered
}
