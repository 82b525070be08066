package lang

import (
	"go/ast"
	"go/token"
	"go/types"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// A package's slice that start-up gives its length, by t = make([]T, N), is taken to have had that length all along.
// That is exact if the make runs once, and before any use. The run itself notes whether it did.

// making is what start-up notes about such a slice, in tables of one bool.
type making struct {
	at                  ast.Expr
	used, made, spoiled *table
}

func flagIn(t *table) *ir.Expr { return t.value(true).Parts[0] }

func isRaised(t *table) bool { return t.cells[0]()[0] != 0 }

// madeBy returns the package's slice that a node assigns a make to, and that call, or nils.
func (l *lowering) madeBy(node ast.Node) (types.Object, *ast.CallExpr) {
	s, isAssignment := node.(*ast.AssignStmt)
	if !isAssignment || s.Tok != token.ASSIGN || len(s.Lhs) != 1 {
		return nil, nil
	}
	name, _ := s.Lhs[0].(*ast.Ident)
	call, isCall := s.Rhs[0].(*ast.CallExpr)
	variable := l.info.Uses[name]
	if !isCall || !isPackageVariable(variable) || !isSlice(variable.Type()) || l.builtin(call) != "make" {
		return nil, nil
	}
	return variable, call
}

// madeTable returns a blank table for a slice that some statement makes, or nil.
func (l *lowering) madeTable(variable types.Object, name *ast.Ident) *table {
	for _, decl := range l.functions() {
		for node := range ast.Preorder(decl) {
			target, call := l.madeBy(node)
			if target != variable {
				continue
			}
			flag := flat.ScalarShape(boolType)
			l.makings[variable] = &making{call, newTable(flag), newTable(flag), newTable(flag)}
			return l.blankTable(l.newSlice(call).Shape, name)
		}
	}
	return nil
}

func (l *lowering) raise(flag *table, at ast.Node) {
	l.Store(l.span(at), []*ir.Expr{flagIn(flag)}, []*ir.Expr{{Kind: ir.Const, Type: boolType, Bits: 1}})
}

// makeTable lowers a statement if it is the make of such a slice, and reports whether it was.
func (l *lowering) makeTable(s *ast.AssignStmt) bool {
	variable, call := l.madeBy(s)
	if variable == nil || !l.atStartUp {
		return false
	}
	l.table(variable, s.Lhs[0].(*ast.Ident))
	notes := l.makings[variable]
	if notes == nil || notes.at != call {
		return false
	}
	l.Store(l.span(s), []*ir.Expr{flagIn(notes.spoiled)}, []*ir.Expr{flagIn(notes.used)})
	l.raise(notes.used, s)
	l.raise(notes.made, s)
	return true
}

// checkMakings refuses, once start-up has run, a slice that was never made, made again, or used before.
func (l *lowering) checkMakings() {
	var first *making
	for _, notes := range l.makings {
		isSound := isRaised(notes.made) && !isRaised(notes.spoiled)
		if !isSound && (first == nil || notes.at.Pos() < first.at.Pos()) {
			first = notes
		}
	}
	if first != nil {
		panic(l.refuseText(Slice, first.at))
	}
}
