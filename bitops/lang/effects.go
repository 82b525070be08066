package lang

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
)

type variables = map[types.Object]bool

// effects is what a function may do, with all that it calls.
type effects struct {
	writes variables // its own, and the package's
	names  variables // the package's
	calls  []*ast.CallExpr
}

func (l *lowering) writesThrough(decl *ast.FuncDecl, param *types.Var) bool {
	return isReference(param.Type()) && l.effectsOf(decl).writes[param]
}

func (l *lowering) effectsOf(decl *ast.FuncDecl) *effects {
	if l.effects[decl] != nil {
		return l.effects[decl]
	}
	l.effects[decl] = l.ownEffects(decl)
	found := []*effects{l.effects[decl]}
	for i := 0; i < len(found); i++ {
		for _, call := range found[i].calls {
			if callee := l.decls[l.callee(call)]; l.effects[callee] == nil {
				l.effects[callee] = l.ownEffects(callee)
				found = append(found, l.effects[callee])
			}
		}
	}
	for growing := true; growing; {
		growing = false
		for _, caller := range slices.Backward(found) {
			before := len(caller.writes) + len(caller.names)
			for _, call := range caller.calls {
				maps.Copy(caller.writes, l.writtenBy(call))
				maps.Copy(caller.names, l.effects[l.decls[l.callee(call)]].names)
			}
			growing = growing || len(caller.writes)+len(caller.names) > before
		}
	}
	return l.effects[decl]
}

func (l *lowering) ownEffects(decl *ast.FuncDecl) *effects {
	own := &effects{writes: variables{}, names: variables{}}
	for node := range ast.Preorder(decl) {
		for _, target := range assignedBy(node) {
			own.writes[l.root(target)] = true
		}
		switch node := node.(type) {
		case *ast.Ident:
			if l.atStartUp && isPackageVariable(l.info.Uses[node]) {
				own.names[l.info.Uses[node]] = true
			}
		case *ast.CallExpr:
			if l.decls[l.callee(node)] != nil {
				own.calls = append(own.calls, node)
			}
		}
	}
	return own
}

func assignedBy(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return node.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{node.X}
	case *ast.RangeStmt:
		return []ast.Expr{node.Key, node.Value}
	}
	return nil
}

// writtenBy returns the caller's variables that a call may change, apart from what its arguments do.
func (l *lowering) writtenBy(call *ast.CallExpr) variables {
	decl := l.decls[l.callee(call)]
	if decl == nil {
		return nil
	}
	written, args := variables{}, l.arguments(call)
	for i, param := range parameters(l.signature(decl)) {
		if i < len(args) && l.writesThrough(decl, param) && l.root(args[i]) != nil {
			written[l.root(args[i])] = true
		}
	}
	if l.atStartUp {
		for variable := range l.effectsOf(decl).writes {
			if isPackageVariable(variable) {
				written[variable] = true
			}
		}
	}
	return written
}

// sequence starts a statement that stores to some places, and evaluates some values. Go makes calls from left to right, but
// does not say when a variable is read between them, so one that a call changes must not be read beside it.
func (l *lowering) sequence(places []ast.Expr, values ...ast.Expr) {
	l.callsInOrder = false
	for _, e := range slices.Concat(places, values) {
		for node := range ast.Preorder(e) {
			call, isCall := node.(*ast.CallExpr)
			l.callsInOrder = l.callsInOrder || (isCall && len(l.writtenBy(call)) > 0)
		}
	}
	if !l.callsInOrder {
		return
	}
	var all access
	for _, place := range places {
		l.beside(&all, l.placeAccess(place))
	}
	for _, value := range values {
		l.beside(&all, l.valueAccess(value))
	}
}

// access is what evaluating an expression reads, and what its calls write.
type access struct {
	reads  []*ast.Ident
	writes []types.Object
}

func (a *access) add(other access) {
	a.reads = append(a.reads, other.reads...)
	for _, variable := range other.writes {
		if !slices.Contains(a.writes, variable) {
			a.writes = append(a.writes, variable)
		}
	}
}

// beside adds an operand that may be evaluated before or after the others.
func (l *lowering) beside(all *access, operand access) {
	for _, pair := range [][2]access{{*all, operand}, {operand, *all}} {
		for _, variable := range pair[0].writes {
			for _, name := range pair[1].reads {
				if l.root(name) == variable {
					panic(l.refuse(Unordered, name, name.Name))
				}
			}
		}
	}
	all.add(operand)
}

func (l *lowering) valueAccess(e ast.Expr) (all access) {
	if l.info.Types[e].Value != nil {
		return all
	}
	switch e := e.(type) {
	case *ast.Ident:
		return access{reads: []*ast.Ident{e}}
	case *ast.BinaryExpr:
		if e.Op == token.LAND || e.Op == token.LOR {
			all.add(l.valueAccess(e.X))
			all.add(l.valueAccess(e.Y))
			return all
		}
	case *ast.CallExpr:
		if decl := l.decls[l.callee(e)]; decl != nil {
			return l.callAccess(e, parameters(l.signature(decl)))
		}
	}
	ast.Inspect(e, func(node ast.Node) bool {
		if child, isExpr := node.(ast.Expr); isExpr && child != e {
			l.beside(&all, l.valueAccess(child))
		}
		return node == e
	})
	return all
}

func (l *lowering) callAccess(call *ast.CallExpr, params []*types.Var) (all access) {
	for i, arg := range l.arguments(call) {
		if i < len(params) && isReference(params[i].Type()) {
			l.beside(&all, l.placeAccess(arg))
		} else {
			l.beside(&all, l.valueAccess(arg))
		}
	}
	all.add(access{writes: slices.Collect(maps.Keys(l.writtenBy(call)))})
	return all
}

// placeAccess is what finding a place reads: its indexes, but not the variable itself.
func (l *lowering) placeAccess(e ast.Expr) (all access) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return all
	case *ast.IndexExpr:
		all = l.placeAccess(e.X)
		l.beside(&all, l.valueAccess(e.Index))
		return all
	case *ast.SelectorExpr:
		return l.placeAccess(e.X)
	case *ast.StarExpr:
		return l.placeAccess(e.X)
	case *ast.SliceExpr:
		return l.placeAccess(e.X)
	case *ast.UnaryExpr:
		return l.placeAccess(e.X)
	}
	return l.valueAccess(e)
}
