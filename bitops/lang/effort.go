package lang

import (
	"go/ast"
	"go/token"
)

// These bound the parts of the checker whose time grows faster than the source. Each goes by names alone, and so
// errs on the high side. At its limit each part takes about a tenth of a second.
const (
	maxTypes    = 256     // each is compared with all that it is built on
	maxDetours  = 1 << 20 // to order initialisers, each function's callers are joined to its callees
	maxRepeated = 1 << 18 // nodes that are checked again for each name that shares them
)

// costlyToCheck returns the place at which a file would keep the checker busy for long, or nil.
func costlyToCheck(file *ast.File) ast.Node {
	for _, find := range []func(*ast.File) ast.Node{manyTypes, muchRepeated, tangledCalls} {
		if node := find(file); node != nil {
			return node
		}
	}
	return nil
}

func manyTypes(file *ast.File) ast.Node {
	count := 0
	for node := range ast.Preorder(file) {
		if _, isType := node.(*ast.TypeSpec); isType {
			count++
		}
		if count > maxTypes {
			return node
		}
	}
	return nil
}

// deepType returns an array type that nests too deep, through the names of other types as well.
func deepType(file *ast.File) ast.Node {
	definitions := map[string][]ast.Expr{}
	var specs []*ast.TypeSpec
	for node := range ast.Preorder(file) {
		if spec, isType := node.(*ast.TypeSpec); isType {
			definitions[spec.Name.Name] = append(definitions[spec.Name.Name], spec.Type)
			specs = append(specs, spec)
		}
	}
	depths := map[string]int{}
	var depthOf func(ast.Expr) int
	depthOf = func(e ast.Expr) int {
		switch e := ast.Unparen(e).(type) {
		case *ast.ArrayType:
			return 1 + depthOf(e.Elt)
		case *ast.StarExpr:
			return 1 + depthOf(e.X)
		case *ast.ChanType:
			return 1 + depthOf(e.Value)
		case *ast.Ident:
			pending := definitions[e.Name]
			delete(definitions, e.Name) // a cycle ends here
			for _, definition := range pending {
				depths[e.Name] = max(depths[e.Name], depthOf(definition))
			}
			return depths[e.Name]
		}
		return 0
	}
	for _, spec := range specs {
		if depthOf(spec.Name) > maxNesting {
			return spec
		}
	}
	return nil
}

// muchRepeated counts the constants that repeat the line before, and the variables that share a type.
func muchRepeated(file *ast.File) ast.Node {
	total := 0
	for node := range ast.Preorder(file) {
		decl, isDecl := node.(*ast.GenDecl)
		if !isDecl || (decl.Tok != token.CONST && decl.Tok != token.VAR) {
			continue
		}
		latest := 0
		for _, spec := range decl.Specs {
			spec := spec.(*ast.ValueSpec)
			if spec.Values == nil && decl.Tok == token.CONST {
				total += latest
			} else if decl.Tok == token.CONST {
				latest = countNodes(spec)
			}
			if spec.Type != nil {
				total += (len(spec.Names) - 1) * countNodes(spec.Type)
			}
			if total > maxRepeated {
				return spec
			}
		}
	}
	return nil
}

func countNodes(root ast.Node) (count int) {
	for range ast.Preorder(root) {
		count++
	}
	return count
}

// tangledCalls multiplies, for each function, the declarations that lead to it by those that it leads to.
func tangledCalls(file *ast.File) ast.Node {
	names := nameGraph(file)
	above, below := make([]int, len(names)), make([]int, len(names))
	reachedFrom := make([]int, len(names)) // the last start, counted from 1
	work := 0
	for start := range names {
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			work += len(names[queue[0]])
			for _, next := range names[queue[0]] {
				if reachedFrom[next] == start+1 {
					continue
				}
				reachedFrom[next] = start + 1
				above[next]++
				below[start]++
				if _, isFunc := file.Decls[next].(*ast.FuncDecl); isFunc {
					queue = append(queue, next)
				} else {
					below[start] += len(declared(file.Decls[next]))
				}
			}
		}
		if work > 8*maxDetours {
			return file.Decls[start]
		}
	}
	detours := 0
	for i, decl := range file.Decls {
		if _, isFunc := decl.(*ast.FuncDecl); isFunc {
			detours += above[i] * below[i]
		}
		if detours > maxDetours {
			return decl
		}
	}
	return nil
}

// nameGraph lists, for each declaration of a file, those whose names it has.
func nameGraph(file *ast.File) [][]int {
	homes := map[string][]int{}
	for i, decl := range file.Decls {
		for _, name := range declared(decl) {
			homes[name.Name] = append(homes[name.Name], i)
		}
	}
	delete(homes, "_")
	graph := make([][]int, len(file.Decls))
	for i, decl := range file.Decls {
		seen := map[string]bool{}
		for _, own := range declared(decl) {
			seen[own.Name] = true
		}
		for node := range ast.Preorder(decl) {
			name, isName := node.(*ast.Ident)
			if isName && !seen[name.Name] {
				seen[name.Name] = true
				graph[i] = append(graph[i], homes[name.Name]...)
			}
		}
	}
	return graph
}
