package lang

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// Copy returns the source of some functions and of all that they use, as one file that Parse accepts.
// It passes over a name that no function has.
func (p *Program) Copy(names ...string) string {
	var needed []ast.Decl
	homes := map[types.Object]ast.Decl{}
	for _, file := range p.files {
		for _, decl := range file.Decls {
			for _, ident := range declared(decl) {
				homes[p.info.Defs[ident]] = decl
				if slices.Contains(names, ident.Name) && !slices.Contains(needed, decl) {
					needed = append(needed, decl)
				}
			}
		}
	}
	var out strings.Builder
	for i := 0; i < len(needed); i++ {
		span := p.span(needed[i])
		if doc := docOf(needed[i]); doc != nil {
			span.Start = p.span(doc).Start
		}
		ast.Inspect(needed[i], func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr: // everything is in one package now
				if homes[p.info.Uses[node.Sel]] != nil {
					out.WriteString(span.File.Text[span.Start:p.span(node).Start])
					span.Start = p.span(node.Sel).Start
				}
			case *ast.Ident:
				if home := homes[p.info.Uses[node]]; home != nil && !slices.Contains(needed, home) {
					needed = append(needed, home)
				}
			}
			return true
		})
		out.WriteString(span.Text() + "\n\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func docOf(decl ast.Decl) *ast.CommentGroup {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return fn.Doc
	}
	return decl.(*ast.GenDecl).Doc
}
