package lang

import (
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"

	"bitflip/bitops/internal/ir"
)

// The type checker cannot be interrupted, so whatever could make it run long
// or grow large is refused before it starts.
const (
	maxNesting = 200
	// The checker's work can double with each struct, interface, function type or
	// generic declaration that is built on another.
	maxCompoundFields = 32
)

// scanBrackets checks how deep brackets nest, and returns the first token.
func scanBrackets(file *ir.File) (first token.Token, err error) {
	var s scanner.Scanner
	positions := token.NewFileSet().AddFile("", 1, len(file.Text))
	s.Init(positions, []byte(file.Text), nil, 0)
	for depth, count := 0, 0; ; count++ {
		pos, tok, _ := s.Scan()
		if count == 0 {
			first = tok
		}
		switch tok {
		case token.EOF:
			return first, nil
		case token.LPAREN, token.LBRACK, token.LBRACE:
			depth++
			if depth > maxNesting {
				offset := positions.Offset(pos)
				return first, &Error{TooDeep, Span{File: file, Start: offset, End: offset + 1}, strconv.Itoa(maxNesting)}
			}
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth = max(depth-1, 0)
		}
	}
}

func (p *Program) checkLimits(file *ast.File) error {
	var fault *Error
	fields := 0
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		fields += compoundFields(node, stack)
		switch {
		case fault != nil:
		case len(stack) > 3*maxNesting: // a nested statement takes up to three nodes
			fault = &Error{TooDeep, p.wordAt(node.Pos()), strconv.Itoa(maxNesting)}
		case fields > maxCompoundFields:
			fault = &Error{Problem: TooComplex, Span: p.wordAt(node.Pos())}
		}
		return fault == nil
	})
	if fault != nil {
		return fault
	}
	if node := growingString(file); node != nil {
		return &Error{Problem: TooComplex, Span: p.span(node)}
	}
	if node := deepType(file); node != nil {
		return &Error{TooDeep, p.wordAt(node.Pos()), strconv.Itoa(maxNesting)}
	}
	if node := costlyToCheck(file); node != nil {
		return &Error{Problem: TooComplex, Span: p.wordAt(node.Pos())}
	}
	return nil
}

// compoundFields weighs how much a node can multiply the size of a type.
func compoundFields(node ast.Node, stack []ast.Node) int {
	const generic = maxCompoundFields / 4
	switch node := node.(type) {
	case *ast.StructType:
		return min(node.Fields.NumFields(), generic)
	case *ast.InterfaceType:
		return min(node.Methods.NumFields(), generic)
	case *ast.MapType, *ast.IndexListExpr:
		return 2
	case *ast.TypeSpec:
		if node.TypeParams != nil {
			return maxCompoundFields + 1
		}
	case *ast.FuncType:
		if _, declares := stack[len(stack)-1].(*ast.FuncDecl); !declares {
			return min(node.Params.NumFields()+node.Results.NumFields(), generic)
		}
		if node.TypeParams != nil && node.Results != nil {
			for _, result := range node.Results.List {
				if _, plain := result.Type.(*ast.Ident); !plain {
					return maxCompoundFields + 1
				}
			}
		}
	}
	return 0
}

// growingString finds a constant that sums named strings, which is how a few
// lines can double their way to gigabytes. A table joined from literals is fine.
func growingString(file *ast.File) ast.Node {
	const text = "string"
	feeds := map[string][]string{} // a name, and the constants and types defined from it
	var sums []*ast.BinaryExpr
	define := func(name *ast.Ident, from ast.Expr) {
		ast.Inspect(from, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.Ident:
				feeds[node.Name] = append(feeds[node.Name], name.Name)
			case *ast.BasicLit:
				if node.Kind == token.STRING {
					feeds[text] = append(feeds[text], name.Name)
				}
			}
			return true
		})
	}
	var repeated ast.Expr // a constant without a value repeats the one before
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.TypeSpec:
			define(node.Name, node.Type)
		case *ast.BinaryExpr:
			if node.Op == token.ADD {
				sums = append(sums, node)
			}
		case *ast.GenDecl:
			for _, spec := range node.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && node.Tok == token.CONST {
					for i, name := range spec.Names {
						if i < len(spec.Values) {
							define(name, spec.Values[i])
						} else if repeated != nil {
							define(name, repeated)
						}
						repeated = name
					}
				}
			}
		}
		return true
	})
	isString := map[string]bool{}
	for queue := feeds[text]; len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !isString[name] {
			isString[name] = true
			queue = append(queue, feeds[name]...)
		}
	}
	for _, sum := range sums {
		if namesString(sum.X, isString) || namesString(sum.Y, isString) {
			return sum
		}
	}
	return nil
}

// namesString reports whether an operand is a named string, perhaps converted.
func namesString(operand ast.Expr, isString map[string]bool) bool {
	switch operand := ast.Unparen(operand).(type) {
	case *ast.Ident:
		return isString[operand.Name]
	case *ast.CallExpr:
		name, ok := ast.Unparen(operand.Fun).(*ast.Ident)
		return ok && (isString[name.Name] || name.Name == "string" || name.Name == "min" || name.Name == "max") &&
			slices.ContainsFunc(operand.Args, func(arg ast.Expr) bool { return namesString(arg, isString) })
	}
	return false
}
