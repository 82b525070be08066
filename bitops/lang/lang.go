// Package lang reads kernels: it parses and type-checks Go source, and turns
// the functions that keep to the kernel language into a form for the evaluators.
package lang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"bitflip/bitops/internal/ir"
)

type (
	// Func is a checked function.
	Func = ir.Func
	// Type is bool, an integer type or a fixed array.
	Type = ir.Type
	// Span is a stretch of source.
	Span = ir.Span
	// File is the text that a Span is part of.
	File = ir.File
)

// Package is the source of one package of kernels.
type Package struct {
	Path  string
	Files fs.FS
}

// Program is type-checked source. Only Func holds a function to the kernel
// language, so the rest of the source may be any Go. It is not safe for
// concurrent use; the functions that it returns are.
type Program struct {
	fset     *token.FileSet
	info     *types.Info
	sources  map[*token.File]source
	packages map[string]*types.Package
	files    []*ast.File
	decls    map[types.Object]*ast.FuncDecl
	tables   map[types.Object]ast.Expr // package variables and their initial values
	written  map[types.Object]ast.Node
	bound    Tables
	lone     *ast.FuncDecl // the function that wraps an Expression, if it is one
	opened   *goCode       // what it is an excerpt of, which knows the rest of the package; nil if it is whole
}

// source ties a parsed file to its text, which lacks any prefix added for parsing.
type source struct {
	file   *ir.File
	prefix int
}

func newProgram() *Program {
	return &Program{
		fset: token.NewFileSet(),
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{},
			Defs:  map[*ast.Ident]types.Object{},
			Uses:  map[*ast.Ident]types.Object{},

			Selections: map[*ast.SelectorExpr]*types.Selection{},
			Instances:  map[*ast.Ident]types.Instance{},
		},
		sources:  map[*token.File]source{},
		packages: map[string]*types.Package{},
		decls:    map[types.Object]*ast.FuncDecl{},
		tables:   map[types.Object]ast.Expr{},
		written:  map[types.Object]ast.Node{},
	}
}

// Load checks packages of kernels. Each may import math/bits and those before it.
func Load(packages ...Package) (*Program, error) {
	p := newProgram()
	for _, pkg := range packages {
		names, err := fs.Glob(pkg.Files, "*.go")
		if err != nil {
			return nil, err
		}
		var files []*ast.File
		for _, name := range names {
			text, err := fs.ReadFile(pkg.Files, name)
			if err != nil {
				return nil, err
			}
			file, err := p.parse(&ir.File{Name: path.Join(path.Base(pkg.Path), name), Text: string(text)}, "", parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
		if err := p.check(pkg.Path, files...); err != nil {
			return nil, err
		}
		p.files = append(p.files, files...)
	}
	return p, nil
}

// Parse checks one file of a learner's. The package line and the import of
// math/bits may be left out; math is the only other import. The error is an *Error.
func Parse(name, text string) (*Program, error) {
	p := newProgram()
	file, err := p.parseLoose(&ir.File{Name: name, Text: text})
	if err != nil {
		return nil, err
	}
	if err := p.check("kernel", file); err != nil {
		return nil, err
	}
	p.files = []*ast.File{file}
	return p, nil
}

// Names lists the functions in the order of the source.
func (p *Program) Names() (names []string) {
	for _, decl := range p.functions() {
		names = append(names, decl.Name.Name)
	}
	return names
}

func (p *Program) functions() (decls []*ast.FuncDecl) {
	for _, file := range p.files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Recv == nil {
				decls = append(decls, fn)
			}
		}
	}
	return decls
}

// Func returns the function called name. The error is an *Error.
func (p *Program) Func(name string) (*Func, error) {
	for _, decl := range p.functions() {
		if decl.Name.Name == name {
			return p.lower(decl)
		}
	}
	return nil, &Error{Problem: NoFunction, Detail: name}
}

// importer resolves the packages checked so far, and the standard ones.
type importer struct{ *Program }

func (p importer) Import(path string) (*types.Package, error) {
	if p.packages[path] != nil {
		return p.packages[path], nil
	}
	library, err := standard()
	if err != nil {
		return nil, err
	}
	if library.packages[path] == nil {
		return types.NewPackage(path, likelyName(path)), &Error{Problem: BadImport, Detail: path}
	}
	return library.packages[path], nil
}

var versioned = regexp.MustCompile(`[/.]v\d+$`)

// likelyName guesses the name of an unknown package, so that its uses can be told from misspelt names.
func likelyName(importPath string) string {
	return strings.TrimPrefix(path.Base(versioned.ReplaceAllString(importPath, "")), "go-")
}

func (p *Program) check(path string, files ...*ast.File) error {
	for _, file := range files {
		for _, spec := range file.Imports {
			if name := importPath(spec); !isStandard(name) && p.packages[name] == nil {
				return &Error{BadImport, p.span(spec), name}
			}
		}
	}
	pkg := types.NewPackage(path, "")
	faults, err := p.typeCheck(pkg, importer{p}, files)
	p.packages[path] = pkg
	if err != nil {
		return err
	}
	if faults != nil {
		return p.mistyped(faults[0])
	}
	return nil
}

// typeCheck checks and indexes files, and returns their faults.
func (p *Program) typeCheck(pkg *types.Package, imports types.Importer, files []*ast.File) (faults []types.Error, err error) {
	config := types.Config{
		Importer: imports,
		Sizes:    types.SizesFor("gc", "amd64"),
		Error: func(err error) {
			if fault, ok := errors.AsType[types.Error](err); ok && !isUnusedName(fault) {
				faults = append(faults, fault)
			}
		},
	}
	err = types.NewChecker(&config, p.fset, pkg, p.info).Files(files)
	if err != nil && !errors.As(err, new(types.Error)) { // config.Error has judged each types.Error
		return nil, err
	}
	for _, file := range files {
		p.index(file)
	}
	return faults, nil
}

func (p *Program) mistyped(fault types.Error) *Error {
	return &Error{Mistyped, p.wordAt(fault.Pos), fault.Msg}
}

// importPath is the path without its quotes, which the parser has checked.
func importPath(spec *ast.ImportSpec) string { return strings.Trim(spec.Path.Value, "\"`") }

// isUnusedName lets unused names pass: they come and go while someone experiments.
func isUnusedName(fault types.Error) bool {
	return fault.Soft && (strings.HasPrefix(fault.Msg, "declared and not used") || strings.HasSuffix(fault.Msg, " and not used"))
}

// index notes the functions and package variables of a file, and which variables it changes.
func (p *Program) index(file *ast.File) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if object := p.info.Defs[decl.Name]; object != nil {
				p.decls[object] = decl
			}
		case *ast.GenDecl:
			if decl.Tok == token.VAR {
				p.indexTables(decl)
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		for _, target := range p.changedBy(node) {
			p.noteWrite(target)
		}
		return true
	})
}

func (p *Program) indexTables(decl *ast.GenDecl) {
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		for i, name := range spec.Names {
			p.tables[p.info.Defs[name]] = nil
			if len(spec.Values) > 0 {
				p.tables[p.info.Defs[name]] = spec.Values[min(i, len(spec.Values)-1)]
			}
		}
	}
}

// changedBy lists what node assigns to or takes the address of.
func (p *Program) changedBy(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.SliceExpr:
		return []ast.Expr{node.X}
	case *ast.SelectorExpr: // a method may have a pointer receiver
		return []ast.Expr{node.X}
	case *ast.UnaryExpr:
		if node.Op == token.AND {
			return []ast.Expr{node.X}
		}
	}
	return assignedBy(node)
}

func (p *Program) noteWrite(target ast.Expr) {
	switch target := ast.Unparen(target).(type) {
	case *ast.IndexExpr:
		p.noteWrite(target.X)
	case *ast.Ident:
		p.written[p.info.Uses[target]] = target
	}
}
