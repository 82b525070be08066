package lang

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// A pointer or a slice is lowered to the value that it refers to, which a call copies in and out. That is exact as long
// as no memory has two names, so they may be indexed, followed and passed down, but never copied.

// reference is an argument that is passed by pointer or as a slice.
type reference struct {
	variable types.Object // nil for memory that has no name
	value    flat.Value
	written  bool
}

// operand lowers what stands before a dot or an index, which may be a reference.
func (l *lowering) operand(e ast.Expr) flat.Value {
	if isReference(l.info.TypeOf(e)) {
		return l.referent(e)
	}
	return l.value(e)
}

// referent lowers what a pointer or a slice refers to.
func (l *lowering) referent(e ast.Expr) flat.Value {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return l.variable(e)
	case *ast.UnaryExpr:
		if e.Op == token.AND {
			return l.value(e.X)
		}
	case *ast.SliceExpr:
		if e.Low == nil && e.High == nil {
			return l.operand(e.X)
		}
	}
	if isSlice(l.info.TypeOf(e)) {
		return l.newSlice(e)
	}
	panic(l.refuseText(Pointer, e))
}

// newSlice lowers a slice that nothing else refers to.
func (l *lowering) newSlice(e ast.Expr) flat.Value {
	t := l.info.TypeOf(e)
	if !isSlice(t) {
		panic(l.refuseText(Slice, e))
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.CompositeLit:
		return l.literal(e)
	case *ast.CallExpr:
		if l.functionCall(e) != nil {
			return l.callValue(e)
		}
		if l.builtin(e) == "make" && len(e.Args) == 2 && l.info.Types[e.Args[1]].Value != nil {
			return flat.Zero(l.sliceShape(t, int64(constantBits(l.info.Types[e.Args[1]].Value)), e), l.span(e))
		}
	}
	panic(l.refuseText(Slice, e))
}

func (l *lowering) refer(arg ast.Expr, v flat.Value, written bool) reference {
	r := reference{l.root(arg), v, written}
	if written && r.variable == nil && slices.ContainsFunc(v.Parts, isUnnamed) {
		if !isLiteral(arg) && l.functionCall(arg) == nil {
			panic(l.refuseText(Pointer, arg))
		}
		r.value = l.temporary(v.Shape, arg) // what is written is lost
	}
	if written {
		l.checkWritable(arg)
	}
	return r
}

func isUnnamed(e *ir.Expr) bool { return flat.Root(e) == nil }

func isLiteral(e ast.Expr) bool {
	if address, is := ast.Unparen(e).(*ast.UnaryExpr); is {
		e = address.X
	}
	_, is := ast.Unparen(e).(*ast.CompositeLit)
	return is
}

// checkAliases refuses a call that could reach some memory by two names, and change it.
func (l *lowering) checkAliases(e *ast.CallExpr, decl *ast.FuncDecl, references []reference) {
	for i, r := range references {
		shared := slices.ContainsFunc(references[:i], r.clashes)
		if l.atStartUp && isPackageVariable(r.variable) {
			callee := l.effectsOf(decl)
			shared = shared || callee.writes[r.variable] || (r.written && callee.names[r.variable])
		}
		if shared {
			panic(l.refuse(Aliased, e, r.variable.Name()))
		}
	}
}

func (r reference) clashes(other reference) bool {
	if r.variable == nil || r.variable != other.variable || (!r.written && !other.written) {
		return false
	}
	if isPackageVariable(r.variable) {
		return true
	}
	// Two fields of a struct are two variables by now.
	return slices.ContainsFunc(r.value.Parts, func(a *ir.Expr) bool {
		return slices.ContainsFunc(other.value.Parts, func(b *ir.Expr) bool { return flat.Root(a).Var == flat.Root(b).Var })
	})
}

// root returns the variable that e names some of, or refers to, or nil.
func (p *Program) root(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if target := aliased(e); target != nil && p.info.Uses[e] != nil {
			if table := p.root(target); isPackageVariable(table) {
				return table
			}
		}
		if variable, is := p.info.Uses[e].(*types.Var); is {
			return variable
		}
	case *ast.IndexExpr:
		return p.root(e.X)
	case *ast.SelectorExpr:
		return p.root(e.X)
	case *ast.StarExpr:
		return p.root(e.X)
	case *ast.SliceExpr:
		return p.root(e.X)
	case *ast.UnaryExpr:
		return p.root(e.X)
	}
	return nil
}

func isPackageVariable(object types.Object) bool {
	variable, is := object.(*types.Var)
	return is && variable.Kind() == types.PackageVar
}

func (l *lowering) checkWritable(e ast.Expr) {
	if variable := l.root(e); isPackageVariable(variable) && !l.atStartUp {
		panic(l.refuse(TableWritten, e, variable.Name()))
	}
}
