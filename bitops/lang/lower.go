package lang

import (
	"go/ast"
	"go/types"
	"strconv"

	"bitflip/bitops/internal/ir"
)

// lowering turns one function, and all that it reaches, into ir.
// A fault unwinds it by a panic that lower recovers.
type lowering struct {
	*Program
	funcs  map[*ast.FuncDecl]*ir.Func
	queue  []*ast.FuncDecl
	loaded map[string][]uint64 // tables by name
	cells  int

	// Of the function in hand:
	fn     *ir.Func
	vars   map[types.Object]*ir.Var
	exits  []*ir.Stmt // the enclosing loops and switches
	labels map[string]*ir.Stmt

	inShiftCount bool
}

func (p *Program) lower(decl *ast.FuncDecl) (_ *Func, err error) {
	defer catch(&err)
	l := &lowering{Program: p, funcs: map[*ast.FuncDecl]*ir.Func{}, loaded: map[string][]uint64{}}
	fn := l.function(decl)
	for ; len(l.queue) > 0; l.queue = l.queue[1:] {
		l.define(l.queue[0])
	}
	return fn, nil
}

func (l *lowering) refuse(problem Problem, node ast.Node, detail string) *Error {
	return &Error{problem, l.span(node), detail}
}

func (l *lowering) unsupported(node ast.Node) *Error {
	return l.refuse(Unsupported, node, l.span(node).Text())
}

// function returns the ir for decl, which define fills in later.
func (l *lowering) function(decl *ast.FuncDecl) *ir.Func {
	if l.funcs[decl] == nil {
		l.funcs[decl] = &ir.Func{Name: decl.Name.Name}
		l.queue = append(l.queue, decl)
	}
	return l.funcs[decl]
}

func (l *lowering) define(decl *ast.FuncDecl) {
	if decl.Recv != nil || decl.Type.TypeParams != nil || decl.Body == nil {
		panic(l.unsupported(decl.Type))
	}
	l.fn, l.vars, l.labels = l.funcs[decl], map[types.Object]*ir.Var{}, map[string]*ir.Stmt{}
	l.fn.Span, l.fn.Header = l.span(decl), l.span(decl.Type)
	if decl.Doc != nil {
		l.fn.Span.Start = l.span(decl.Doc).Start
	}
	object := l.info.Defs[decl.Name]
	l.fn.Library = object.Pkg().Path() == bitsPath
	signature := object.Type().(*types.Signature)
	for param := range signature.Params().Variables() {
		l.fn.Params = append(l.fn.Params, l.declare(param, decl.Type.Params))
	}
	for result := range signature.Results().Variables() {
		l.fn.Results = append(l.fn.Results, l.declare(result, decl.Type.Results))
	}
	l.fn.Body = l.stmts(decl.Body.List...)
}

func (l *lowering) declare(object types.Object, at ast.Node) *ir.Var {
	v := l.temporary(l.typeOf(object.Type(), at), at)
	v.Name = object.Name()
	l.vars[object] = v
	return v
}

func (l *lowering) temporary(t *ir.Type, at ast.Node) *ir.Var {
	if t.IsArray() {
		l.reserve(t.Cells(), at)
	}
	v := &ir.Var{Type: t, Slot: len(l.fn.Vars)}
	l.fn.Vars = append(l.fn.Vars, v)
	return v
}

func (l *lowering) reserve(cells int, at ast.Node) {
	l.cells += cells
	if l.cells > ir.MaxCells {
		panic(l.tooManyCells(at))
	}
}

func (l *lowering) tooManyCells(at ast.Node) *Error {
	return l.refuse(TooManyCells, at, strconv.Itoa(ir.MaxCells))
}

var widths = map[types.BasicKind]int{
	types.Bool: 1, types.Int8: 8, types.Uint8: 8, types.Int16: 16, types.Uint16: 16, types.Int32: 32, types.Uint32: 32,
	types.Int64: 64, types.Uint64: 64, types.Int: 64, types.Uint: 64, types.Uintptr: 64,
}

func (l *lowering) typeOf(t types.Type, at ast.Node) *ir.Type { return l.nestedType(t, at, 0) }

func (l *lowering) nestedType(t types.Type, at ast.Node, depth int) *ir.Type {
	if depth > maxNesting {
		panic(l.refuse(TooDeep, at, strconv.Itoa(maxNesting)))
	}
	t = types.Default(t)
	name := types.TypeString(t, func(*types.Package) string { return "" })
	switch t := t.Underlying().(type) {
	case *types.Basic:
		if width := widths[t.Kind()]; width != 0 {
			return &ir.Type{Name: name, Width: width, Signed: width > 1 && t.Info()&types.IsUnsigned == 0}
		}
	case *types.Array:
		elem := l.nestedType(t.Elem(), at, depth+1)
		if t.Len() > ir.MaxCells || int(t.Len())*elem.Cells() > ir.MaxCells {
			panic(l.tooManyCells(at))
		}
		if t.Len() > 0 {
			return &ir.Type{Name: name, Elem: elem, Len: int(t.Len())}
		}
	}
	panic(l.refuse(BadType, at, name))
}
