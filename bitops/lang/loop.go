package lang

import (
	"go/ast"

	"bitflip/bitops/internal/ir"
)

func (l *lowering) forStmt(s *ast.ForStmt, label string) []*ir.Stmt {
	init := l.stmts(s.Init)
	loop := &ir.Stmt{Kind: ir.Loop, Span: l.between(s.For, s.Body.Lbrace), Post: l.stmts(s.Post)}
	if s.Cond != nil {
		loop.Cond = l.expr(s.Cond)
	}
	l.inside(loop, label, func() { loop.Body = l.stmts(s.Body) })
	return append(init, loop)
}

// rangeStmt lowers range to a loop with a hidden counter, which the body cannot disturb.
func (l *lowering) rangeStmt(s *ast.RangeStmt, label string) []*ir.Stmt {
	subject, header := l.rangeSubject(s.X), l.between(s.For, s.X.End())
	var setup []*ir.Stmt
	keep := func(value *ir.Expr) *ir.Expr {
		kept := load(l.temporary(value.Type, s.X), value.Span)
		setup = append(setup, hiddenAssign(kept, value))
		return kept
	}
	// Go skips an array only if its length is all that is needed, and no call stands in the way.
	needed := s.Value != nil || l.hasCall(s.X)
	if subject.Type.IsArray() && needed && subject.Kind != ir.Table {
		subject = keep(subject)
	}
	limit := &ir.Expr{Kind: ir.Const, Type: intType, Bits: uint64(subject.Type.Len)}
	if !subject.Type.IsArray() {
		limit = keep(subject)
	}
	counter := keep(zero(limit.Type, Span{}))
	binary := func(t *ir.Type, op ir.Op, y *ir.Expr) *ir.Expr {
		return &ir.Expr{Kind: ir.Binary, Type: t, Span: header, Op: op, Args: []*ir.Expr{counter, y}}
	}
	next := binary(counter.Type, ir.Add, &ir.Expr{Kind: ir.Const, Type: counter.Type, Bits: 1})
	inRange := binary(boolType, ir.Lt, limit)
	loop := &ir.Stmt{Kind: ir.Loop, Span: header, Hidden: true, Cond: inRange, Post: []*ir.Stmt{hiddenAssign(counter, next)}}
	switch {
	case s.Value != nil:
		element := &ir.Expr{Kind: ir.Index, Type: subject.Type.Elem, Span: subject.Span, Args: []*ir.Expr{subject, counter}}
		loop.Body = assign(header, l.targets(s.Key, s.Value), counter, element)
	case s.Key != nil:
		loop.Body = assign(header, l.targets(s.Key), counter)
	}
	l.inside(loop, label, func() { loop.Body = append(loop.Body, l.stmts(s.Body)...) })
	return append(setup, loop)
}

// rangeSubject gives a constant that is still untyped, such as 'a', its default type.
func (l *lowering) rangeSubject(e ast.Expr) *ir.Expr {
	subject := l.info.Types[e]
	if subject.Value != nil {
		return l.constant(ast.Unparen(e), l.typeOf(subject.Type, e))
	}
	return l.expr(e)
}

// hasCall reports whether e holds a call that is neither constant nor a conversion.
func (l *lowering) hasCall(e ast.Expr) (found bool) {
	ast.Inspect(e, func(node ast.Node) bool {
		e, isExpr := node.(ast.Expr)
		if isExpr && l.info.Types[e].Value != nil {
			return false
		}
		call, isCall := node.(*ast.CallExpr)
		found = found || (isCall && !l.info.Types[call.Fun].IsType())
		return true
	})
	return found
}
