package lang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// build returns a package variable as start-up leaves it. It runs only the steps that the variable depends on.
func (c *goCode) build(name string) (_ *table, err error) {
	defer unwind.Catch[*Error](&err)
	if c.tables[name] != nil {
		return c.tables[name], nil
	}
	steps := c.stepsFor(c.homes[name][0])
	key := ""
	for _, step := range steps {
		key += fmt.Sprint(step.place, " ")
	}
	if c.failed[key] == nil {
		c.failed[key] = c.startUp(steps, name)
	}
	return c.tables[name], c.failed[key]
}

// stepsFor returns a variable's declaration, the steps that may change it, and the same for all that those name.
func (c *goCode) stepsFor(home *unit) []*unit {
	steps := []*unit{home}
	for count := 0; count < len(steps); {
		count = len(steps)
		e := unwind.Must(c.excerpt(steps...))
		for _, u := range filter(c.reach(steps...), isStep) {
			steps = append(steps, u)
			for _, name := range u.keys() {
				writes := unwind.Must(c.writesTo(c.homes[name][0], e.pkg.Scope().Lookup(name)))
				steps = append(steps, filter(c.leadingTo(writes), isStep)...)
			}
			if u.kind == token.SEMICOLON {
				steps = append(steps, filter(c.parts[u.decl], u.dependsOn)...)
			}
		}
		slices.SortFunc(steps, func(a, b *unit) int { return a.place - b.place })
		steps = slices.Compact(steps)
	}
	return steps
}

// dependsOn reports whether a statement of an init shares a local name with an earlier one, or may be skipped by another.
func (u *unit) dependsOn(other *unit) bool {
	for name := range other.named().locals {
		if other.place < u.place && u.named().locals[name] {
			return true
		}
	}
	for node := range ast.Preorder(other.node) {
		jump, isJump := node.(*ast.BranchStmt)
		_, isReturn := node.(*ast.ReturnStmt)
		if (isReturn && other.place < u.place) || (isJump && jump.Tok == token.GOTO) {
			return true
		}
	}
	return false
}

// startUp runs some steps in Go's order, and notes the variables that they leave.
func (c *goCode) startUp(steps []*unit, wanted string) (err error) {
	defer unwind.Catch[*Error](&err)
	e := unwind.Must(c.checked(steps...))
	l := e.newLowering()
	l.atStartUp = true
	fn := l.in.fn
	fn.Span, fn.Header = l.span(c.homes[wanted][0].node), l.span(c.homes[wanted][0].node)
	fn.Body = l.Block(func() {
		l.initialisers(steps)
		l.inits()
	})
	l.finish()
	for _, name := range c.homes[wanted][0].names {
		if name.Name == wanted {
			l.table(l.info.Defs[name], name)
		}
	}
	unwind.Must(c.source.Tabulate(fn))
	l.checkMakings()
	for variable, t := range l.loaded {
		c.tables[variable.Name()] = t
	}
	return nil
}

func (l *lowering) initialisers(steps []*unit) {
	names := map[types.Object]*ast.Ident{}
	for _, step := range steps {
		for _, name := range step.names {
			names[l.info.Defs[name]] = name
		}
	}
	for _, initialiser := range l.info.InitOrder {
		var places []ast.Expr
		for _, variable := range initialiser.Lhs {
			places = append(places, names[variable])
		}
		l.assignment(l.span(initialiser.Rhs), places, []ast.Expr{initialiser.Rhs})
	}
}

func (l *lowering) inits() {
	for _, decl := range l.functions() {
		if decl.Name.Name == "init" {
			call := &ir.Expr{Kind: ir.Call, Span: l.span(decl.Name), Callee: l.instantiate(decl, nil, nil).fn}
			l.Store(call.Span, nil, []*ir.Expr{call})
		}
	}
}

// initialTable returns the table that an initialiser fills.
func (l *lowering) initialTable(object types.Object, shape *flat.Shape, at ast.Node) *table {
	if l.loaded[object] != nil {
		return l.loaded[object]
	}
	return l.blankTable(shape, at)
}

func (l *lowering) blankTable(shape *flat.Shape, at ast.Node) *table {
	l.tableCells += shape.Cells()
	if l.tableCells > ir.MaxCells {
		panic(l.tooManyCells(at))
	}
	return newTable(shape)
}
