package lang

import (
	"go/ast"
	"go/token"
	"slices"
)

// unit is the least that can be reached: a function, one line of constants, variables or types, or a statement of an init.
type unit struct {
	node   ast.Node
	kind   token.Token // FUNC, CONST, VAR, TYPE, or for a statement SEMICOLON
	file   *ast.File
	decl   ast.Decl // that it is part of
	names  []*ast.Ident
	before *unit // a constant whose value it repeats
	place  int   // in index.units

	mentions *mentions
}

// mentions is what a unit names.
type mentions struct {
	free      []string // what it does not declare itself
	selectors []string // what may be a method
	locals    map[local]bool
}

// index finds a package's units without checking types.
type index struct {
	files   []*ast.File
	units   []*unit
	homes   map[string][]*unit // by name, a method as Type.Method
	methods map[string][]*unit // by their own names
	parts   map[ast.Decl][]*unit
}

func newIndex() index {
	return index{homes: map[string][]*unit{}, methods: map[string][]*unit{}, parts: map[ast.Decl][]*unit{}}
}

// add indexes a file. A name that the chosen file has stays that file's.
func (x *index) add(file, chosen *ast.File) {
	x.files = append(x.files, file)
	for _, decl := range file.Decls {
		for _, u := range unitsOf(decl) {
			u.file, u.decl, u.place = file, decl, len(x.units)
			x.units, x.parts[decl] = append(x.units, u), append(x.parts[decl], u)
			for _, name := range u.keys() {
				if x.homes[name] == nil || x.homes[name][0].file != chosen || file == chosen {
					x.homes[name] = append(x.homes[name], u)
				}
			}
			if fn, isFunc := u.node.(*ast.FuncDecl); isFunc && fn.Recv != nil {
				x.methods[fn.Name.Name] = append(x.methods[fn.Name.Name], u)
			}
		}
	}
}

func unitsOf(decl ast.Decl) (units []*unit) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if nameOf(decl) != "init" || decl.Body == nil {
			return []*unit{{node: decl, kind: token.FUNC, names: []*ast.Ident{decl.Name}}}
		}
		for _, s := range decl.Body.List {
			units = append(units, &unit{node: s, kind: token.SEMICOLON})
		}
	case *ast.GenDecl:
		var valued *unit
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				units = append(units, &unit{node: spec, kind: token.TYPE, names: []*ast.Ident{spec.Name}})
			case *ast.ValueSpec:
				u := &unit{node: spec, kind: decl.Tok, names: spec.Names}
				if spec.Values != nil {
					valued = u
				} else if decl.Tok == token.CONST {
					u.before = valued
				}
				units = append(units, u)
			}
		}
	}
	return units
}

// keys lists the names under which a unit is found.
func (u *unit) keys() (keys []string) {
	for _, name := range u.names {
		if name.Name != "_" {
			keys = append(keys, name.Name)
		}
	}
	if fn, isFunc := u.node.(*ast.FuncDecl); isFunc && keys != nil {
		return []string{nameOf(fn)}
	}
	return keys
}

// local tells one local name from another of the same spelling. The parser's own resolution needs no types. It is unsure
// only of the keys of literals, which neither declare nor change anything.
type local = *ast.Object //nolint:staticcheck // see above

// localOf returns nil for a name that is not local.
func (u *unit) localOf(name *ast.Ident) local {
	if name.Obj == u.file.Scope.Lookup(name.Name) { //nolint:staticcheck // see local
		return nil
	}
	return name.Obj //nolint:staticcheck // see local
}

// declares reports whether the unit's file has a name at its top level.
func (u *unit) declares(name string) bool {
	return u.file.Scope.Lookup(name) != nil //nolint:staticcheck // see local
}

// eachName visits the names in a unit with the nodes that enclose them, except its own and those after a dot.
func (u *unit) eachName(visit func(name *ast.Ident, stack []ast.Node)) {
	ast.PreorderStack(u.node, nil, func(node ast.Node, stack []ast.Node) bool {
		name, isName := node.(*ast.Ident)
		if !isName || slices.Contains(u.names, name) {
			return true
		}
		if selector, is := stack[len(stack)-1].(*ast.SelectorExpr); !is || selector.Sel != name {
			visit(name, stack)
		}
		return true
	})
}

func (u *unit) named() *mentions {
	if u.mentions != nil {
		return u.mentions
	}
	m := &mentions{locals: map[local]bool{}}
	u.eachName(func(name *ast.Ident, _ []ast.Node) {
		if own := u.localOf(name); own != nil {
			m.locals[own] = true
		} else {
			m.free = append(m.free, name.Name)
		}
	})
	for node := range ast.Preorder(u.node) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			m.selectors = append(m.selectors, node.Sel.Name)
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				for _, name := range method.Names {
					m.selectors = append(m.selectors, name.Name)
				}
			}
		}
	}
	slices.Sort(m.free)
	slices.Sort(m.selectors)
	m.free, m.selectors = slices.Compact(m.free), slices.Compact(m.selectors)
	u.mentions = m
	return m
}

// reach returns some units and all that they may name. A method counts if its name and its type both do.
func (x *index) reach(roots ...*unit) []*unit {
	var reached, waiting []*unit
	seen, selected := map[*unit]bool{}, map[string]bool{}
	add := func(units ...*unit) {
		for _, u := range units {
			if !seen[u] {
				seen[u] = true
				reached = append(reached, u)
			}
		}
	}
	add(roots...)
	for i := 0; i < len(reached); i++ {
		u := reached[i]
		if u.kind == token.CONST { // iota counts the lines of its group, so each brings the next, and the last the first
			group := x.parts[u.decl]
			add(group[(u.place-group[0].place+1)%len(group)])
		}
		for _, name := range u.named().free {
			add(x.homes[name]...)
		}
		for _, name := range u.named().selectors {
			if !selected[name] {
				selected[name] = true
				waiting = append(waiting, x.methods[name]...)
			}
		}
		if i == len(reached)-1 {
			add(x.onReachedTypes(waiting, seen)...)
		}
	}
	return reached
}

func (x *index) onReachedTypes(methods []*unit, reached map[*unit]bool) (found []*unit) {
	for _, method := range methods {
		decl := method.node.(*ast.FuncDecl)
		for _, home := range x.homes[receiverType(decl)] {
			spec, isType := home.node.(*ast.TypeSpec)
			if reached[home] || (isType && spec.Assign.IsValid()) {
				found = append(found, x.homes[nameOf(decl)]...)
			}
		}
	}
	return found
}
