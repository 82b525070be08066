package lang

import (
	"go/ast"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

func (l *lowering) forStmt(s *ast.ForStmt, label string) {
	l.stmts(s.Init)
	loop := &ir.Stmt{Kind: ir.Loop, Span: l.between(s.For, s.Body.Lbrace), Post: l.block(s.Post)}
	if s.Cond != nil {
		l.While(loop, func() *ir.Expr { return l.condition(s.Cond) })
	}
	l.inside(loop, label, func() { loop.Body = append(loop.Body, l.block(s.Body)...) })
	l.Emit(loop)
}

// rangeStmt lowers range to a loop with a hidden counter, which the body cannot disturb.
func (l *lowering) rangeStmt(s *ast.RangeStmt, label string) {
	subject, header := l.rangeSubject(s), l.between(s.For, s.X.End())
	limit := &ir.Expr{Kind: ir.Const, Type: intType, Bits: uint64(subject.Shape.Len)}
	if subject.Shape.Elem == nil {
		limit = subject.Parts[0]
	}
	counter := l.Keep(flat.Zero(flat.ScalarShape(limit.Type), Span{}), Span{})
	count := counter.Parts[0]
	binary := func(t *ir.Type, op ir.Op, y *ir.Expr) *ir.Expr {
		return &ir.Expr{Kind: ir.Binary, Type: t, Span: header, Op: op, Args: []*ir.Expr{count, y}}
	}
	next := binary(count.Type, ir.Add, &ir.Expr{Kind: ir.Const, Type: count.Type, Bits: 1})
	loop := &ir.Stmt{Kind: ir.Loop, Span: header, Hidden: true, Cond: binary(boolType, ir.Lt, limit)}
	loop.Post = l.Block(func() { l.Store(header, counter.Parts, []*ir.Expr{next}) })
	loop.Body = l.Block(func() {
		switch {
		case s.Value != nil:
			l.sequence([]ast.Expr{s.Key, s.Value})
			if l.callsInOrder {
				panic(l.refuse(Unsupported, s.Key, header.Text()))
			}
			element := subject.Index(count, l.span(ast.Unparen(s.X)))
			targets := slices.Concat(l.target(s.Key, counter.Shape), l.target(s.Value, element.Shape))
			l.Assign(header, targets, slices.Concat(counter.Parts, element.Parts))
		case s.Key != nil:
			l.sequence([]ast.Expr{s.Key})
			l.Assign(header, l.target(s.Key, counter.Shape), counter.Parts)
		}
		l.inside(loop, label, func() { l.stmts(s.Body) })
	})
	l.Emit(loop)
}

// rangeSubject evaluates what a loop ranges over, as far as Go does.
func (l *lowering) rangeSubject(s *ast.RangeStmt) flat.Value {
	e, checked := ast.Unparen(s.X), l.info.Types[s.X]
	if checked.Value != nil { // one that is still untyped, such as 'a', gets its default type
		return l.keep(flat.Plain(l.constant(e, l.typeOf(checked.Type, e))), e)
	}
	l.sequence(nil, e)
	var subject flat.Value
	evaluation := l.Block(func() { subject = l.operand(e) })
	// Go skips an array if its length is all that is needed, and no call stands in the way.
	if subject.Shape.Elem != nil && !isSlice(checked.Type) && s.Value == nil && !l.hasCall(e) {
		return subject
	}
	l.Emit(evaluation...)
	switch {
	case isReference(checked.Type) && l.root(e) != nil: // the loop sees what its body writes
		if slices.ContainsFunc(subject.Parts, mayFault) {
			panic(l.refuseText(Slice, e))
		}
		return subject
	case subject.Parts[0].Kind == ir.Table && !l.atStartUp:
		return subject
	}
	return l.keep(subject, e)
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
