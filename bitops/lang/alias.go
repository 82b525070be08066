package lang

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// After m := &table[i], m is another spelling of that place, with the index that it had then. m is never assigned again,
// and root takes it for the table, so the rules on aliases and on order hold for it as they do for the table's own name.

// addressed returns x if a node is `name := &x`, or else nil.
func addressed(node any) ast.Expr {
	s, isAssignment := node.(*ast.AssignStmt)
	if !isAssignment || s.Tok != token.DEFINE || len(s.Lhs) != 1 || len(s.Rhs) != 1 {
		return nil
	}
	address, isUnary := s.Rhs[0].(*ast.UnaryExpr)
	if !isUnary || address.Op != token.AND {
		return nil
	}
	return address.X
}

// aliased returns the place that a name was made to point to where it was declared, or nil.
func aliased(name *ast.Ident) ast.Expr {
	if name.Obj == nil { //nolint:staticcheck // see local
		return nil
	}
	return addressed(name.Obj.Decl) //nolint:staticcheck // see local
}

// alias lowers a statement if it is `m := &table[i]`, and reports whether it was.
func (l *lowering) alias(s *ast.AssignStmt) bool {
	target := addressed(s)
	if target == nil || !isPackageVariable(l.root(target)) || l.isStepOfInit(s) {
		return false
	}
	l.sequence(nil, target)
	place := l.value(target)
	kept := map[*ir.Expr]*ir.Expr{}
	pinned := flat.Value{Shape: place.Shape}
	for _, part := range place.Parts {
		pinned.Parts = append(pinned.Parts, l.pin(part, kept))
	}
	if first := pinned.Parts[0]; mayFault(first) {
		l.Store(l.span(s), []*ir.Expr{nil}, []*ir.Expr{firstCell(first)}) // an index out of range panics here
	}
	l.vars[l.info.Defs[s.Lhs[0].(*ast.Ident)]] = pinned
	return true
}

// isStepOfInit reports whether a statement stands directly in an init, where the uses of its name may be passed over.
func (l *lowering) isStepOfInit(s ast.Stmt) bool {
	isThis := func(step ast.Stmt) bool { return unlabelled(step) == s }
	return nameOf(l.in.decl) == "init" && slices.ContainsFunc(l.in.decl.Body.List, isThis)
}

// pin evaluates the indexes in a place now.
func (l *lowering) pin(e *ir.Expr, kept map[*ir.Expr]*ir.Expr) *ir.Expr {
	if e.Kind != ir.Index {
		return e
	}
	array, index := l.pin(e.Args[0], kept), e.Args[1]
	if index.Kind != ir.Const && kept[index] == nil {
		kept[index] = l.Keep(flat.Plain(index), index.Span).Parts[0]
	}
	pinned := *e
	pinned.Args = []*ir.Expr{array, cmp.Or(kept[index], index)}
	return &pinned
}

func firstCell(e *ir.Expr) *ir.Expr {
	for e.Type.IsArray() {
		e = &ir.Expr{Kind: ir.Index, Type: e.Type.Elem, Span: e.Span, Args: []*ir.Expr{e, {Kind: ir.Const, Type: intType}}}
	}
	return e
}

// sharesLocalsOf reports whether a statement of an init declares its names for the statements that follow.
func (u *unit) sharesLocalsOf(s ast.Stmt) bool {
	step, isStatement := u.node.(ast.Stmt)
	return isStatement && unlabelled(step) == s
}

func unlabelled(s ast.Stmt) ast.Stmt {
	if labelled, is := s.(*ast.LabeledStmt); is {
		return unlabelled(labelled.Stmt)
	}
	return s
}
