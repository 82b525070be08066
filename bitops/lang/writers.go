package lang

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Who may change a package variable has to be told from the whole package, which need not type-check. So this goes by
// syntax alone, and takes whatever it does not know for a write. It relies on the lowering to refuse a variable that holds
// a pointer or a slice anywhere but at its top.

// write is a place that may change a package variable.
type write struct {
	by       *unit
	at       ast.Node
	deferred bool // it may happen at any time
}

// writers is what has been found out so far.
type writers struct {
	writes  map[string][]write
	through map[local]bool    // parameters, and whether they may be written through
	users   map[*unit][]*unit // what may name each unit
	later   map[*unit]bool    // the functions that may run after start-up
}

func (c *goCode) findUsers() {
	if c.users != nil {
		return
	}
	c.writers = writers{map[string][]write{}, map[local]bool{}, map[*unit][]*unit{}, nil}
	uses := map[*unit][]*unit{}
	for _, u := range c.units {
		for _, name := range u.named().free {
			uses[u] = append(uses[u], c.homes[name]...)
		}
		for _, name := range u.named().selectors {
			uses[u] = append(uses[u], c.methods[name]...)
		}
		for _, used := range uses[u] {
			c.users[used] = append(c.users[used], u)
		}
	}
	early := spread(uses, filter(c.units, isStep))
	c.later = spread(uses, filter(c.units, func(u *unit) bool { return !isStep(u) && (!early[u] || c.isEntry(u)) }))
}

// isStep reports whether a unit runs at start-up.
func isStep(u *unit) bool { return u.kind == token.VAR || u.kind == token.SEMICOLON }

// isEntry reports whether a unit can be used from outside the package.
func (c *goCode) isEntry(u *unit) bool {
	if u.kind != token.FUNC {
		return u.kind == token.TYPE // an interface may name a method
	}
	name := u.names[0]
	isCommand := u.file.Name.Name == "main" && u.node.(*ast.FuncDecl).Recv == nil
	return name.Name == "main" || (name.IsExported() && !isCommand) || c.isNamedOutside(name.Name)
}

func filter(units []*unit, keep func(*unit) bool) []*unit {
	return slices.DeleteFunc(slices.Clone(units), func(u *unit) bool { return !keep(u) })
}

// spread returns some units, and the functions that edges lead to from them.
func spread(edges map[*unit][]*unit, from []*unit) map[*unit]bool {
	found := map[*unit]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if u := queue[0]; !found[u] {
			found[u] = true
			queue = append(queue, filter(edges[u], func(next *unit) bool { return next.kind == token.FUNC })...)
		}
	}
	return found
}

// writesTo lists what may change a variable, apart from its own initialiser.
func (c *goCode) writesTo(home *unit, variable types.Object) ([]write, error) {
	c.findUsers()
	name := variable.Name()
	if writes, known := c.writes[name]; known {
		return writes, nil
	}
	var writes []write
	if c.isNamedOutside(name) {
		return nil, &Error{TableWritten, c.parsed.span(home.node), name}
	}
	for _, u := range slices.Compact(slices.Clone(c.users[home])) {
		if u.file != home.file && u.declares(name) { // a loose file means its own
			continue
		}
		u.eachName(func(mention *ast.Ident, stack []ast.Node) {
			if mention.Name == name && u.localOf(mention) == nil && c.mayWrite(u, mention, stack, isSlice(variable.Type())) {
				writes = append(writes, write{u, mention, slices.ContainsFunc(stack, isDeferred)})
			}
		})
	}
	if err := c.gapAboutAny(name, writes); err != nil {
		return nil, err
	}
	c.writes[name] = writes
	return writes, nil
}

// gapAboutAny looks for a gap that names a variable, or a function that leads to a write.
func (c *goCode) gapAboutAny(name string, writes []write) error {
	names := []string{name}
	for _, u := range c.leadingTo(writes) {
		if u.kind == token.FUNC {
			names = append(names, u.names[0].Name)
		}
	}
	for _, name := range names {
		if err := c.gapAbout(name); err != nil {
			return err
		}
	}
	return nil
}

// leadingTo returns the units that make some writes, and those that may call them, in the order of the source.
func (c *goCode) leadingTo(writes []write) []*unit {
	found := map[*unit]bool{}
	var queue []*unit
	for _, write := range writes {
		queue = append(queue, write.by)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		if !found[u] && u.kind == token.FUNC {
			queue = append(queue, c.users[u]...)
		}
		found[u] = true
	}
	return filter(c.units, func(u *unit) bool { return found[u] })
}

func isDeferred(node ast.Node) bool {
	switch node.(type) {
	case *ast.FuncLit, *ast.GoStmt:
		return true
	}
	return false
}

// mayWrite judges one mention of a variable by what encloses it. shared says that the value is a pointer or a slice.
func (c *goCode) mayWrite(u *unit, e ast.Expr, stack []ast.Node, shared bool) bool {
	outer := stack[:len(stack)-1]
	switch parent := stack[len(stack)-1].(type) {
	case *ast.ParenExpr:
		return c.mayWrite(u, parent, outer, shared)
	case *ast.StarExpr:
		return c.mayWrite(u, parent, outer, false)
	case *ast.IndexExpr:
		if parent.X == e {
			return c.mayWrite(u, parent, outer, false)
		}
	case *ast.SliceExpr:
		return parent.X == e && c.mayWrite(u, parent, outer, true)
	case *ast.UnaryExpr:
		return parent.Op == token.AND && c.mayWrite(u, parent, outer, true)
	case *ast.AssignStmt:
		name, isName := parent.Lhs[0].(*ast.Ident)
		if isName && addressed(parent) != nil && parent.Rhs[0] == e && !u.sharesLocalsOf(parent) {
			return c.localMayWrite(u, u.localOf(name), parent.End())
		}
	case *ast.SelectorExpr:
		return c.methodMayWrite(parent.Sel.Name, shared) || c.mayWrite(u, parent, outer, false)
	case *ast.RangeStmt:
		return parent.X != e
	case *ast.CallExpr:
		return shared && c.calleeMayWrite(u, parent, slices.Index(parent.Args, e))
	}
	return shared || slices.Contains(assignedBy(stack[len(stack)-1]), e)
}

func (c *goCode) methodMayWrite(name string, shared bool) bool {
	if c.gapAbout(name) != nil {
		return true
	}
	return slices.ContainsFunc(c.methods[name], func(method *unit) bool {
		receiver := method.node.(*ast.FuncDecl).Recv
		return (shared || !c.takesCopy(method)) && c.paramMayWrite(method, receiver, 0)
	})
}

// takesCopy reports whether a method's receiver is no pointer, not even by an alias.
func (c *goCode) takesCopy(method *unit) bool {
	decl := method.node.(*ast.FuncDecl)
	homes := c.homes[receiverType(decl)]
	if len(decl.Recv.List) != 1 || len(homes) != 1 {
		return false
	}
	_, isName := decl.Recv.List[0].Type.(*ast.Ident)
	spec, isType := homes[0].node.(*ast.TypeSpec)
	return isName && isType && !spec.Assign.IsValid()
}

func (c *goCode) calleeMayWrite(u *unit, call *ast.CallExpr, position int) bool {
	name, isName := call.Fun.(*ast.Ident)
	if !isName || u.localOf(name) != nil || position < 0 {
		return true
	}
	homes := c.homes[name.Name]
	if homes == nil {
		return name.Name != "len" && name.Name != "cap"
	}
	decl, isFunc := homes[0].node.(*ast.FuncDecl)
	return !isFunc || len(homes) > 1 || c.paramMayWrite(homes[0], decl.Type.Params, position)
}

// paramMayWrite reports whether a function may write through a parameter, or keep it.
func (c *goCode) paramMayWrite(function *unit, params *ast.FieldList, position int) bool {
	var names []*ast.Ident
	for _, field := range params.List {
		if _, variadic := field.Type.(*ast.Ellipsis); !variadic {
			names = append(names, field.Names...)
		}
	}
	body := function.node.(*ast.FuncDecl).Body
	if body == nil || position >= len(names) {
		return true
	}
	return c.localMayWrite(function, function.localOf(names[position]), body.Pos())
}

// localMayWrite reports whether a unit, from some position on, may write through a pointer or slice of its own, or keep it.
func (c *goCode) localMayWrite(function *unit, param local, from token.Pos) bool {
	if param == nil {
		return true
	}
	if writes, known := c.through[param]; known {
		return writes
	}
	c.through[param] = true // what a recursive call finds
	writes := false
	function.eachName(func(mention *ast.Ident, stack []ast.Node) {
		if mention.Pos() > from && function.localOf(mention) == param {
			writes = writes || c.mayWrite(function, mention, stack, true)
		}
	})
	c.through[param] = writes
	return writes
}
