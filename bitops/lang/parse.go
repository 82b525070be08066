package lang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/bitops/internal/ir"
)

// MaxSource is the most bytes of source that Parse accepts.
const MaxSource = 256 << 10

func (p *Program) parse(file *ir.File, prefix string, mode parser.Mode) (*ast.File, error) {
	base := p.fset.Base()
	parsed, err := parser.ParseFile(p.fset, file.Name, prefix+file.Text, parser.ParseComments|mode)
	p.sources[p.fset.File(token.Pos(base))] = source{file, len(prefix)}
	var faults scanner.ErrorList
	if errors.As(err, &faults) {
		first := slices.MinFunc(faults, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
		return nil, explainSyntax(&Error{Syntax, p.wordAt(token.Pos(base + first.Pos.Offset)), first.Msg}, file)
	}
	return parsed, err
}

// parseLoose parses text that nobody has vetted, and supplies what it may leave out.
func (p *Program) parseLoose(file *ir.File) (*ast.File, error) {
	if len(file.Text) > MaxSource {
		return nil, &Error{Problem: TooLong, Detail: strconv.Itoa(MaxSource >> 10)}
	}
	parsed, err := p.parseFragment(file, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if err := p.checkLimits(parsed); err != nil {
		return nil, err
	}
	if len(parsed.Imports) == 0 && !slices.Contains(topLevelNames(parsed), "bits") {
		parsed.Decls = slices.Insert(parsed.Decls, 0, bitsImport(parsed))
	}
	return parsed, nil
}

// parseFragment parses a file that may lack its package line.
func (p *Program) parseFragment(file *ir.File, mode parser.Mode) (*ast.File, error) {
	file.Text = strings.TrimPrefix(file.Text, "\ufeff")
	first, err := scanBrackets(file)
	if err != nil {
		return nil, err
	}
	if first == token.PACKAGE {
		return p.parse(file, "", mode)
	}
	return p.parse(file, "package kernel\n", mode)
}

// bitsImport is the import that a file may leave out.
func bitsImport(file *ast.File) ast.Decl {
	spec := &ast.ImportSpec{Path: &ast.BasicLit{ValuePos: file.Package, Kind: token.STRING, Value: strconv.Quote(bitsPath)}}
	return &ast.GenDecl{TokPos: file.Package, Tok: token.IMPORT, Specs: []ast.Spec{spec}}
}

func topLevelNames(file *ast.File) (names []string) {
	for _, decl := range file.Decls {
		for _, name := range declared(decl) {
			names = append(names, name.Name)
		}
	}
	return names
}

// declared lists the names that a declaration introduces.
func declared(decl ast.Decl) (names []*ast.Ident) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		return []*ast.Ident{decl.Name}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			}
		}
	}
	return names
}

func (p *Program) span(node ast.Node) Span { return p.between(node.Pos(), node.End()) }

func (p *Program) between(start, end token.Pos) Span {
	file := p.fset.File(start)
	if file == nil {
		return Span{}
	}
	src := p.sources[file]
	offset := func(pos token.Pos) int { return min(max(int(pos)-file.Base()-src.prefix, 0), len(src.file.Text)) }
	return Span{File: src.file, Start: offset(start), End: max(offset(start), offset(end))}
}

// wordAt returns the name, number or single sign that starts at pos.
func (p *Program) wordAt(pos token.Pos) Span {
	span := p.between(pos, pos)
	if span.File == nil {
		return span
	}
	rest := span.File.Text[span.Start:]
	length := len(rest) - len(strings.TrimLeftFunc(rest, inWord))
	if length == 0 {
		_, length = utf8.DecodeRuneInString(rest)
	}
	span.End += length
	return span
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
