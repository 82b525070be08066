package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxColumns = 140
	tabColumns = 4
	maxMethods = 40
)

type finding struct {
	path    string
	line    int
	message string
}

func (f finding) String() string {
	return fmt.Sprintf("%s:%d: %s", f.path, f.line, f.message)
}

// A typeID tells a type from its namesakes in other packages.
type typeID struct{ folder, pkg, name string }

type checker struct {
	files    *token.FileSet
	methods  map[typeID][]string // the names declared so far, each once whatever the build tags
	findings []finding
}

func newChecker() *checker {
	return &checker{files: token.NewFileSet(), methods: map[typeID][]string{}}
}

func (c *checker) checkFile(path, source string) error {
	file, err := parser.ParseFile(c.files, path, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	if ast.IsGenerated(file) {
		return nil
	}
	c.checkHeaders(file)
	c.checkLines(path, source)
	folder := filepath.ToSlash(filepath.Dir(path))
	if slices.Contains(strings.Split(folder, "/"), "views") {
		c.checkMethods(folder, file)
	}
	return nil
}

func (c *checker) report(pos token.Pos, message string) {
	place := c.files.Position(pos)
	c.findings = append(c.findings, finding{place.Filename, place.Line, message})
}

func (c *checker) checkLines(path, source string) {
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSuffix(line, "\r")
		columns := utf8.RuneCountInString(line) + (tabColumns-1)*strings.Count(line, "\t")
		if columns > maxColumns {
			message := fmt.Sprintf("line has %d columns, more than %d", columns, maxColumns)
			c.findings = append(c.findings, finding{path, i + 1, message})
		}
	}
}

func (c *checker) checkHeaders(file *ast.File) {
	for node := range ast.Preorder(file) {
		keyword, init, tests := header(node)
		if init != nil && !declaresWhatIsTested(init, tests) {
			c.report(node.Pos(), "statement hidden in the header of "+keyword)
		}
	}
}

// header returns the parts of an if or a switch. For any other node, init is nil.
func header(node ast.Node) (keyword string, init ast.Stmt, tests []ast.Node) {
	switch s := node.(type) {
	case *ast.IfStmt:
		return "an if", s.Init, []ast.Node{s.Cond}
	case *ast.TypeSwitchStmt:
		return "a switch", s.Init, []ast.Node{s.Assign}
	case *ast.SwitchStmt:
		if s.Tag != nil {
			tests = append(tests, s.Tag)
		}
		for _, clause := range s.Body.List {
			for _, value := range clause.(*ast.CaseClause).List {
				tests = append(tests, value)
			}
		}
		return "a switch", s.Init, tests
	}
	return "", nil, nil
}

func declaresWhatIsTested(init ast.Stmt, tests []ast.Node) bool {
	assign, ok := init.(*ast.AssignStmt)
	if !ok || assign.Tok != token.DEFINE {
		return false
	}
	for _, left := range assign.Lhs {
		declared, ok := left.(*ast.Ident)
		if ok && slices.ContainsFunc(tests, func(test ast.Node) bool { return mentions(test, declared.Name) }) {
			return true
		}
	}
	return false
}

// mentions reports whether node uses a variable of this name. The field in x.name is not one.
func mentions(node ast.Node, name string) bool {
	fields := map[*ast.Ident]bool{}
	for n := range ast.Preorder(node) {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			fields[n.Sel] = true
		case *ast.Ident:
			if n.Name == name && !fields[n] {
				return true
			}
		}
	}
	return false
}

// checkMethods reports a type once, at the first method that is one too many.
func (c *checker) checkMethods(folder string, file *ast.File) {
	for _, decl := range file.Decls {
		method, ok := decl.(*ast.FuncDecl)
		if !ok || method.Recv == nil {
			continue
		}
		id := typeID{folder, file.Name.Name, receiverName(method.Recv)}
		if slices.Contains(c.methods[id], method.Name.Name) {
			continue
		}
		c.methods[id] = append(c.methods[id], method.Name.Name)
		if len(c.methods[id]) == maxMethods+1 {
			c.report(method.Pos(), fmt.Sprintf("type %s has more than %d methods", id.name, maxMethods))
		}
	}
}

// receiverName returns T for the receivers T, *T and *T[K].
func receiverName(receiver *ast.FieldList) string {
	for _, field := range receiver.List {
		for node := range ast.Preorder(field.Type) {
			if name, ok := node.(*ast.Ident); ok {
				return name.Name
			}
		}
	}
	return ""
}
