package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"

	"bitflip/bitops/internal/ir"
)

var (
	boolType = &ir.Type{Name: "bool", Width: 1}
	intType  = &ir.Type{Name: "int", Width: 64, Signed: true}
	uintType = &ir.Type{Name: "uint", Width: 64}
	byteType = &ir.Type{Name: "uint8", Width: 8}

	unaryOps = map[token.Token]ir.Op{token.SUB: ir.Negate, token.XOR: ir.Complement, token.NOT: ir.Not}
)

func (l *lowering) exprs(list []ast.Expr) (lowered []*ir.Expr) {
	for _, e := range list {
		lowered = append(lowered, l.expr(e))
	}
	return lowered
}

func (l *lowering) expr(e ast.Expr) *ir.Expr {
	e = ast.Unparen(e)
	if l.info.Types[e].Value != nil {
		return l.constant(e, l.exprType(e))
	}
	switch e := e.(type) {
	case *ast.Ident:
		return l.variable(e)
	case *ast.UnaryExpr:
		if e.Op == token.ADD {
			return l.expr(e.X)
		}
		if op := unaryOps[e.Op]; op != ir.NoOp {
			return l.node(ir.Unary, e, op, l.expr(e.X))
		}
	case *ast.BinaryExpr:
		op := ir.BinaryOp(e.Op.String())
		return l.node(ir.Binary, e, op, l.expr(e.X), l.rightOperand(op, e.Y))
	case *ast.IndexExpr:
		return l.node(ir.Index, e, ir.NoOp, l.indexed(e.X), l.expr(e.Index))
	case *ast.CallExpr:
		return l.call(e)
	case *ast.CompositeLit:
		return l.arrayLit(e)
	}
	panic(l.unsupported(e))
}

func (l *lowering) node(kind ir.ExprKind, e ast.Expr, op ir.Op, args ...*ir.Expr) *ir.Expr {
	return &ir.Expr{Kind: kind, Type: l.exprType(e), Span: l.span(e), Op: op, Args: args}
}

func load(v *ir.Var, span Span) *ir.Expr {
	return &ir.Expr{Kind: ir.Load, Type: v.Type, Span: span, Var: v}
}

func zero(t *ir.Type, span Span) *ir.Expr {
	if t.IsArray() {
		return &ir.Expr{Kind: ir.ArrayLit, Type: t, Span: span}
	}
	return &ir.Expr{Kind: ir.Const, Type: t, Span: span}
}

func (l *lowering) variable(name *ast.Ident) *ir.Expr {
	object := l.info.Uses[name]
	if v := l.vars[object]; v != nil {
		return load(v, l.span(name))
	}
	initial, isTable := l.tables[object]
	if !isTable {
		panic(l.unsupported(name))
	}
	if write := l.written[object]; write != nil {
		panic(l.refuse(TableWritten, write, name.Name))
	}
	t, key := l.typeOf(object.Type(), name), object.Pkg().Path()+"."+name.Name
	if table, bound := l.bound[name.Name]; bound && initial == nil && table.fits(t) {
		return &ir.Expr{Kind: ir.Table, Type: t, Span: l.span(name), Cells: table.cells}
	}
	if l.loaded[key] == nil {
		l.reserve(t.Cells(), name)
		l.loaded[key] = make([]uint64, t.Cells())
		if initial != nil && !l.fillTable(l.loaded[key], initial) {
			panic(l.refuse(TableComputed, initial, name.Name))
		}
	}
	if !t.IsArray() {
		return &ir.Expr{Kind: ir.Const, Type: t, Span: l.span(name), Bits: l.loaded[key][0]}
	}
	return &ir.Expr{Kind: ir.Table, Type: t, Span: l.span(name), Cells: l.table(key)}
}

// fillTable stores the constants of a literal, and reports whether it holds nothing else.
func (l *lowering) fillTable(cells []uint64, e ast.Expr) bool {
	if l.info.Types[e].Value != nil {
		cells[0] = l.expr(e).Bits
		return true
	}
	literal, ok := ast.Unparen(e).(*ast.CompositeLit)
	if !ok {
		return false
	}
	size := l.typeOf(l.info.TypeOf(literal), literal).Elem.Cells()
	indexes, values := l.elements(literal)
	for i, index := range indexes {
		if !l.fillTable(cells[index*size:], values[i]) {
			return false
		}
	}
	return true
}

func (l *lowering) elements(literal *ast.CompositeLit) (indexes []int, values []ast.Expr) {
	next := 0
	for _, element := range literal.Elts {
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			next, element = int(constantBits(l.info.Types[keyed.Key].Value)), keyed.Value
		}
		indexes, values = append(indexes, next), append(values, element)
		next++
	}
	return indexes, values
}

func (l *lowering) arrayLit(literal *ast.CompositeLit) *ir.Expr {
	e := l.node(ir.ArrayLit, literal, ir.NoOp)
	indexes, values := l.elements(literal)
	e.At, e.Args = indexes, l.exprs(values)
	return e
}

// indexed lowers what stands before [i]. A constant string serves as a table of bytes.
func (l *lowering) indexed(e ast.Expr) *ir.Expr {
	value := l.info.Types[e].Value
	if value == nil || constant.StringVal(value) == "" {
		return l.expr(e)
	}
	text := constant.StringVal(value)
	key := `"` + text
	if l.loaded[key] == nil {
		l.reserve(len(text), e)
		for _, b := range []byte(text) {
			l.loaded[key] = append(l.loaded[key], uint64(b))
		}
	}
	return &ir.Expr{Kind: ir.Table, Type: &ir.Type{Name: "string", Elem: byteType, Len: len(text)}, Span: l.span(e), Cells: l.table(key)}
}

// callee returns what a call names, or nil if it is not a plain or imported name.
func (l *lowering) callee(call *ast.CallExpr) types.Object {
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		return l.info.Uses[fun]
	case *ast.SelectorExpr:
		return l.info.Uses[fun.Sel]
	}
	return nil
}

func (l *lowering) call(call *ast.CallExpr) *ir.Expr {
	if l.info.Types[call.Fun].IsType() {
		return l.node(ir.Convert, call, ir.NoOp, l.expr(call.Args[0]))
	}
	object := l.callee(call)
	if builtin, ok := object.(*types.Builtin); ok && ir.BinaryOp(builtin.Name()) != ir.NoOp {
		return l.minMax(call, ir.BinaryOp(builtin.Name()), l.exprs(call.Args))
	}
	decl := l.decls[object]
	if decl == nil || decl.Recv != nil || decl.Type.TypeParams != nil {
		panic(l.unsupported(call))
	}
	e := &ir.Expr{Kind: ir.Call, Span: l.span(call), Callee: l.function(decl), Args: l.exprs(call.Args)}
	if decl.Type.Results.NumFields() == 1 {
		e.Type = l.typeOf(l.info.TypeOf(call), call)
	}
	return e
}

// minMax lowers min or max to a balanced tree of pairs.
func (l *lowering) minMax(call *ast.CallExpr, op ir.Op, args []*ir.Expr) *ir.Expr {
	if len(args) > 1 {
		half := (len(args) + 1) / 2
		return l.node(ir.Binary, call, op, l.minMax(call, op, args[:half]), l.minMax(call, op, args[half:]))
	}
	if args[0].Type == nil {
		panic(l.unsupported(call))
	}
	return args[0]
}

func (l *lowering) table(key string) func() []uint64 {
	cells := l.loaded[key]
	return func() []uint64 { return cells }
}
