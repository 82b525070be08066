package lang

import (
	"go/ast"
	"go/token"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

func (l *lowering) assignment(span Span, places, sources []ast.Expr) {
	l.sequence(places, sources...)
	// A call among the places comes before those among the values.
	targets := make([][]*ir.Expr, len(places))
	for i, place := range places {
		if !l.isNew(place) {
			targets[i] = l.place(place).Parts
		}
	}
	values, shapes := l.initialValues(sources)
	for i, place := range places {
		if l.isNew(place) {
			targets[i] = l.target(place, shapes[i])
		}
	}
	l.Assign(span, slices.Concat(targets...), values)
}

// initialValues is values, where a slice may stand if it is new.
func (l *lowering) initialValues(sources []ast.Expr) (values []*ir.Expr, shapes []*flat.Shape) {
	for i, source := range sources {
		if isSlice(l.info.TypeOf(source)) {
			v := l.newSlice(source)
			values, shapes = append(values, v.Parts...), append(shapes, v.Shape)
			continue
		}
		parts, partShapes := l.values(sources[i : i+1])
		values, shapes = append(values, parts...), append(shapes, partShapes...)
	}
	return values, shapes
}

// isNew reports whether a target is blank, or declared where it stands.
func (l *lowering) isNew(e ast.Expr) bool {
	name, isName := ast.Unparen(e).(*ast.Ident)
	return isName && (name.Name == "_" || l.info.Defs[name] != nil)
}

// target lowers what a value of some shape is assigned to.
func (l *lowering) target(e ast.Expr, shape *flat.Shape) []*ir.Expr {
	if !l.isNew(e) {
		return l.place(e).Parts
	}
	name := ast.Unparen(e).(*ast.Ident)
	if name.Name == "_" {
		return make([]*ir.Expr, len(shape.Parts()))
	}
	object := l.info.Defs[name]
	if !isSlice(object.Type()) {
		shape = l.shapeOf(object.Type(), name)
	}
	if isPackageVariable(object) {
		l.loaded[object] = l.initialTable(object, shape, name)
		return l.loaded[object].value(true).At(l.span(name)).Parts
	}
	return l.declare(object, shape, name).At(l.span(name)).Parts
}

func (l *lowering) place(e ast.Expr) flat.Value {
	v := l.value(e)
	l.checkWritable(e)
	if l.root(e) == nil { // such as an element of a slice that a call returns
		panic(l.unsupported(e))
	}
	return v
}

func (l *lowering) declaration(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		span := l.span(spec)
		if len(decl.Specs) == 1 {
			span = l.span(decl)
		}
		if spec.Values != nil {
			l.assignment(span, asExprs(spec.Names), spec.Values)
			continue
		}
		var targets, zeros []*ir.Expr
		for _, name := range spec.Names {
			shape := l.shapeOf(l.info.TypeOf(spec.Type), name)
			targets, zeros = append(targets, l.target(name, shape)...), append(zeros, flat.Zero(shape, Span{}).Parts...)
		}
		l.Assign(span, targets, zeros)
	}
}

func asExprs(names []*ast.Ident) (list []ast.Expr) {
	for _, name := range names {
		list = append(list, name)
	}
	return list
}

// update lowers x op= y, where a nil y is 1. Naming x twice is safe, as what is left of an expression changes nothing.
func (l *lowering) update(s ast.Stmt, x ast.Expr, op ir.Op, y ast.Expr) {
	if y == nil {
		l.sequence(nil, x)
	} else {
		l.sequence(nil, x, y)
	}
	target := l.place(x).Parts[0]
	operand := &ir.Expr{Kind: ir.Const, Type: target.Type, Bits: 1}
	if y != nil {
		operand = l.rightOperand(op, y)
	}
	value := &ir.Expr{Kind: ir.Binary, Type: target.Type, Span: l.span(s), Op: op, Args: []*ir.Expr{target, operand}}
	l.Assign(l.span(s), []*ir.Expr{target}, []*ir.Expr{value})
}
