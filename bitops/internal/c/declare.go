package c

import (
	"path"
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// declare lowers a declaration in a function.
func (l *lowerer) declare(d *cc.Declaration) {
	if d.Case != cc.DeclarationDecl || d.DeclarationSpecifiers == nil {
		panic(refuse(Unsupported, l.token(d).span))
	}
	base := l.declarationSpecifiers(d.DeclarationSpecifiers)
	for rest := d.InitDeclaratorList; rest != nil; rest = rest.InitDeclaratorList {
		name, isFunction := l.declaredName(rest.InitDeclarator.Declarator)
		if isFunction && base.storage != "typedef" {
			l.announced[name.text] = true
			continue
		}
		start := name.span
		if rest == d.InitDeclaratorList {
			start = l.token(d).span
		}
		declared := &symbol{pending: true}
		if base.storage == "typedef" {
			*declared = *l.lasting(base, rest.InitDeclarator)
		}
		l.define(name, declared)
		switch base.storage {
		case "typedef":
		case "", "auto":
			*declared = *l.variable(base, rest.InitDeclarator, start)
		case "static":
			*declared = *l.lasting(base, rest.InitDeclarator)
		default:
			panic(refuse(Unsupported, join(start, name.span)))
		}
	}
}

// variableType returns the type of a variable, which is never a pointer.
func (l *lowerer) variableType(base specifiers, d *cc.InitDeclarator) (token, declaredType) {
	name, _ := l.declaredName(d.Declarator)
	t := l.declarator(base.declaredType, d.Declarator)
	switch {
	case t.passing != byValue:
		panic(refuse(Pointer, name.span))
	case t.auto && !l.isCPlusPlus() && (l.strict || path.Ext(l.source.File.Name) == ".c"): // C17 takes it for int, and C23 does not
		panic(refuse(Auto, name.span))
	case d.Initializer == nil && base.storage == "extern":
		panic(refuse(NoBody, name.span))
	case t.shape == nil && !t.auto, d.Initializer == nil && (t.auto || isOpen(t.shape)):
		panic(refuse(Mistyped, name.span))
	}
	return name, t
}

func (l *lowerer) variable(base specifiers, d *cc.InitDeclarator, start ir.Span) *symbol {
	name, t := l.variableType(base, d)
	declared := &symbol{owner: l.Func}
	if d.Initializer == nil {
		declared.value = l.tracked(l.newVariable(name, t.shape))
		l.markSet(declared.value, false)
		return declared
	}
	initial := l.initialiser(t.shape, d.Initializer)
	declared.value = l.newVariable(name, initial.Shape)
	declared.value.readOnly = t.readOnly
	l.Assign(join(start, l.initialiserSpan(d.Initializer)), declared.value.Parts, initial.Parts)
	if l.scope == l.switchScope { // a case may jump past the initialiser
		declared.value = l.tracked(declared.value)
		l.markSet(declared.value, true)
	}
	if t.readOnly && initial.Shape.Scalar != nil && initial.Parts[0].Kind == ir.Const {
		declared.constant = initial
	}
	return declared
}

func (l *lowerer) newVariable(name token, shape *flat.Shape) operand {
	l.cells += shape.Cells()
	if l.cells > ir.MaxCells {
		panic(pastLimit(TooManyCells, name.span, ir.MaxCells))
	}
	return operand{Value: l.Declare(name.text, shape), isPlace: true}.at(name.span)
}

// lasting returns a typedef, or a global or static variable. Such a variable is a constant or a table, or is refused.
func (l *lowerer) lasting(base specifiers, d *cc.InitDeclarator) *symbol {
	if base.storage == "typedef" {
		name, _ := l.declaredName(d.Declarator)
		t := l.declarator(base.declaredType, d.Declarator)
		if t.shape != nil && t.passing == byValue {
			t.shape = l.renamed(t.shape, name.text)
		}
		return &symbol{isType: true, declared: t}
	}
	name, t := l.variableType(base, d)
	if d.Initializer == nil {
		panic(refuse(Changing, name.span))
	}
	value := l.beforehand(name.span, func(inner *lowerer) flat.Value { return inner.initialiser(t.shape, d.Initializer) })
	if !t.readOnly {
		l.checkUnchanged(name, value.Shape)
	}
	return &symbol{value: operand{Value: value, isPlace: true, readOnly: true}}
}

// checkUnchanged refuses a lasting variable unless it keeps its first value.
func (l *lowerer) checkUnchanged(name token, shape *flat.Shape) {
	within := []*declaration{l.declaration}
	if l.function == nil {
		within = l.unit.all
	}
	if l.function == nil && l.declaration.unit != l.unit {
		within = slices.Concat(within, l.declaration.unit.all)
	}
	dimensions := 0
	for _, part := range shape.Parts() {
		depth := 0
		for t := part.Type; t.IsArray(); t = t.Elem {
			depth++
		}
		dimensions = max(dimensions, depth)
	}
	u := l.declaration.unit
	change := u.mayChange(within, name, dimensions)
	isShared := l.function == nil && slices.ContainsFunc(u.names[name.text], func(d *declaration) bool { return d.has("extern") })
	if change == nil && isShared {
		change = l.changeBeside(l.declaration, name, dimensions)
	}
	if change != nil {
		panic(refuse(Changing, change.span))
	}
}
