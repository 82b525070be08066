package lang

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// excerpt is the part of a package that some units may reach, type-checked. Going by names takes in too much, so a
// fault counts only where the checker shows that its unit is used.
type excerpt struct {
	*Program
	pkg    *types.Package
	faults []types.Error
}

// checked returns an excerpt in which some units and all that they use are sound.
func (c *goCode) checked(roots ...*unit) (*excerpt, error) {
	e, err := c.excerpt(roots...)
	if err != nil {
		return nil, err
	}
	queue, seen := slices.Clone(roots), map[*unit]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		if seen[u] {
			continue
		}
		seen[u] = true
		used, err := e.vet(u)
		if err != nil {
			return nil, err
		}
		queue = append(queue, used...)
	}
	return e, nil
}

func (c *goCode) excerpt(roots ...*unit) (*excerpt, error) {
	e := &excerpt{Program: newProgram(), pkg: types.NewPackage("kernel", "")}
	e.fset, e.sources, e.opened = c.parsed.fset, c.parsed.sources, c
	units, size := c.reach(roots...), 0
	for _, u := range units {
		size += int(u.node.End() - u.node.Pos())
	}
	if size > MaxSource {
		return nil, &Error{TooLong, e.wordAt(roots[0].node.Pos()), strconv.Itoa(MaxSource >> 10)}
	}
	e.files = c.cutDown(units)
	whole := &ast.File{Name: c.files[0].Name}
	for _, file := range e.files {
		whole.Decls = append(whole.Decls, file.Decls...)
	}
	if err := e.checkLimits(whole); err != nil {
		return nil, err
	}
	if c.source.Kernels != nil {
		e.bound = c.source.Kernels.bound
	}
	e.supplyKernels(units)
	var err error
	e.faults, err = e.typeCheck(e.pkg, importer{e.Program}, e.files)
	return e, err
}

// cutDown returns the files with nothing but some units and their imports, in the order that the compiler takes them.
func (c *goCode) cutDown(units []*unit) (files []*ast.File) {
	fileName := func(u *unit) string { return c.parsed.span(u.node).File.Name }
	units = slices.SortedFunc(slices.Values(units), func(a, b *unit) int {
		return cmp.Or(strings.Compare(fileName(a), fileName(b)), a.place-b.place)
	})
	for i, u := range units {
		if i == 0 || u.file != units[i-1].file {
			files = append(files, c.heading(u.file))
		}
		file := files[len(files)-1]
		if i == 0 || u.decl != units[i-1].decl {
			file.Decls = append(file.Decls, emptied(u))
		}
		switch decl := file.Decls[len(file.Decls)-1].(type) {
		case *ast.GenDecl:
			decl.Specs = append(decl.Specs, u.node.(ast.Spec))
		case *ast.FuncDecl:
			if u.kind == token.SEMICOLON {
				decl.Body.List = append(decl.Body.List, u.node.(ast.Stmt))
			}
		}
	}
	return files
}

// heading returns a file with its imports alone.
func (c *goCode) heading(file *ast.File) *ast.File {
	// Under the name main, the checker would judge a function of that name.
	name := &ast.Ident{NamePos: file.Name.NamePos, Name: "kernel"}
	cut := &ast.File{Package: file.Package, Name: name, FileStart: file.FileStart, FileEnd: file.FileEnd}
	for _, decl := range file.Decls {
		if group, is := decl.(*ast.GenDecl); is && group.Tok == token.IMPORT {
			cut.Decls = append(cut.Decls, decl)
		}
	}
	if file.Imports == nil && c.homes["bits"] == nil {
		cut.Decls = append(cut.Decls, bitsImport(file))
	}
	return cut
}

// emptied returns the declaration that a unit is part of, without its parts.
func emptied(u *unit) ast.Decl {
	if u.kind == token.FUNC {
		return u.decl
	}
	if group, is := u.decl.(*ast.GenDecl); is {
		return &ast.GenDecl{TokPos: group.TokPos, Tok: group.Tok}
	}
	fn := *u.decl.(*ast.FuncDecl)
	fn.Body = &ast.BlockStmt{Lbrace: fn.Body.Lbrace, Rbrace: fn.Body.Rbrace}
	return &fn
}

// supplyKernels declares the supplied functions and kernels that some units name, where the package cannot mean anything else.
func (e *excerpt) supplyKernels(units []*unit) {
	c, wanted := e.opened, map[string]bool{}
	for _, u := range units {
		if slices.ContainsFunc(u.file.Imports, isUnknownDotImport) {
			return
		}
		for _, name := range u.named().free {
			wanted[name] = c.homes[name] == nil && types.Universe.Lookup(name) == nil
		}
	}
	for name, isFree := range wanted {
		if !isFree || c.source.Supplied == nil || c.gapAbout(name) != nil {
			continue
		}
		if fn := c.source.Supplied(name); fn != nil {
			c.kernels[name], wanted[name] = fn, false
			e.pkg.Scope().Insert(types.NewFunc(token.NoPos, e.pkg, name, signatureOf(fn)))
		}
	}
	if c.source.Kernels == nil {
		return
	}
	for _, decl := range c.source.Kernels.functions() {
		if name := decl.Name.Name; wanted[name] && c.gapAbout(name) == nil {
			e.pkg.Scope().Insert(types.NewFunc(token.NoPos, e.pkg, name, c.source.Kernels.signature(decl)))
		}
	}
}

func isUnknownDotImport(spec *ast.ImportSpec) bool {
	return spec.Name != nil && spec.Name.Name == "." && importPath(spec) != bitsPath
}

// vet returns a unit's first fault, or the units that it uses.
func (e *excerpt) vet(u *unit) (used []*unit, err error) {
	for _, name := range u.keys() {
		if homes := e.opened.homes[name]; len(homes) > 1 {
			return nil, &Error{Mistyped, e.span(homes[1].names[0]), name + " redeclared in this block"}
		}
	}
	if u.before != nil {
		used = append(used, u.before)
	}
	ast.Inspect(u.node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			if e.builtin(node) == "panic" && len(node.Args) == 1 { // its message does not matter
				return e.isComputedNumber(node.Args[0])
			}
		case *ast.SelectorExpr:
			if err == nil && e.isUnknownImport(node) {
				err = &Error{Imported, e.span(node), e.span(node).Text()}
			}
		case *ast.Ident:
			used = append(used, e.homesOf(e.info.Uses[node])...)
		}
		return true
	})
	return used, cmp.Or(err, e.faultIn(u))
}

func (e *excerpt) isUnknownImport(selector *ast.SelectorExpr) bool {
	name, _ := selector.X.(*ast.Ident)
	imported, isPackage := e.info.Uses[name].(*types.PkgName)
	_, isConstant := e.info.Uses[selector.Sel].(*types.Const)
	return isPackage && imported.Imported().Path() != bitsPath && !isConstant
}

func (e *excerpt) homesOf(object types.Object) []*unit {
	if function, is := object.(*types.Func); is && e.decls[function.Origin()] != nil {
		return e.opened.homes[nameOf(e.decls[function.Origin()])]
	}
	if object != nil && object.Parent() == e.pkg.Scope() {
		return e.opened.homes[object.Name()]
	}
	return nil
}

func (e *excerpt) faultIn(u *unit) error {
	for _, fault := range e.faults {
		if fault.Pos < u.node.Pos() || fault.Pos >= u.node.End() {
			continue
		}
		mistyped := e.mistyped(fault)
		if strings.Contains(fault.Msg, "undefined") {
			return cmp.Or(e.opened.gapAbout(mistyped.Span.Text()), error(mistyped))
		}
		return mistyped
	}
	return nil
}
