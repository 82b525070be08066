package lang

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

var (
	boolType = &ir.Type{Name: "bool", Width: 1}
	intType  = &ir.Type{Name: "int", Width: 64, Signed: true}
	uintType = &ir.Type{Name: "uint", Width: 64}
	byteType = &ir.Type{Name: "uint8", Width: 8}

	unaryOps = map[token.Token]ir.Op{token.SUB: ir.Negate, token.XOR: ir.Complement, token.NOT: ir.Not}
)

// expr lowers an expression that has no struct.
func (l *lowering) expr(e ast.Expr) *ir.Expr { return l.value(e).Parts[0] }

func (l *lowering) value(e ast.Expr) flat.Value {
	e = ast.Unparen(e)
	switch t := l.info.TypeOf(e); {
	case l.info.Types[e].Value != nil && l.unfoldsConstants():
		return flat.Plain(l.unfolded(e, l.exprType(e)))
	case l.info.Types[e].Value != nil:
		return flat.Plain(l.constant(e, l.exprType(e)))
	case isPointer(t):
		panic(l.refuseText(Pointer, e))
	case isSlice(t):
		panic(l.refuseText(Slice, e))
	}
	switch e := e.(type) {
	case *ast.Ident:
		return l.variable(e)
	case *ast.UnaryExpr:
		if e.Op == token.ADD {
			return l.value(e.X)
		}
		if op := unaryOps[e.Op]; op != ir.NoOp {
			return flat.Plain(l.node(ir.Unary, e, op, l.expr(e.X)))
		}
	case *ast.BinaryExpr:
		return flat.Plain(l.binary(e))
	case *ast.StarExpr:
		return l.referent(e.X).At(l.span(e))
	case *ast.SelectorExpr:
		if selection := l.info.Selections[e]; selection != nil && selection.Kind() == types.FieldVal {
			return l.fields(l.operand(e.X), selection.Index(), e)
		}
	case *ast.IndexExpr:
		return l.element(e)
	case *ast.CallExpr:
		if l.functionCall(e) != nil {
			return l.callValue(e)
		}
		return l.builtinValue(e)
	case *ast.CompositeLit:
		return l.literal(e)
	}
	panic(l.unsupported(e))
}

func (l *lowering) node(kind ir.ExprKind, e ast.Expr, op ir.Op, args ...*ir.Expr) *ir.Expr {
	return &ir.Expr{Kind: kind, Type: l.exprType(e), Span: l.span(e), Op: op, Args: args}
}

func (l *lowering) variable(name *ast.Ident) flat.Value {
	object := l.info.Uses[name]
	if v, isLocal := l.vars[object]; isLocal {
		return v.At(l.span(name))
	}
	if !isPackageVariable(object) {
		panic(l.unsupported(name))
	}
	t := l.table(object, name)
	if notes := l.makings[object]; notes != nil {
		l.raise(notes.used, name)
	}
	return t.value(l.atStartUp).At(l.span(name))
}

func (l *lowering) binary(e *ast.BinaryExpr) *ir.Expr {
	op, x := ir.BinaryOp(e.Op.String()), l.value(e.X)
	switch {
	case op == ir.AndAlso || op == ir.OrElse:
		both := l.Logical(op, x.Parts[0], l.span(e), func() *ir.Expr { return l.expr(e.Y) })
		both.Type = l.exprType(e)
		return both
	case len(x.Parts) > 1:
		return l.compare(op, l.settled(x, e.X), l.settled(l.value(e.Y), e.Y), l.span(e))
	}
	return l.node(ir.Binary, e, op, x.Parts[0], l.rightOperand(op, e.Y))
}

// compare lowers == or != part by part.
func (l *lowering) compare(op ir.Op, x, y flat.Value, span Span) (all *ir.Expr) {
	join := ir.AndAlso
	if op == ir.Ne {
		join = ir.OrElse
	}
	for i := range x.Parts {
		part := &ir.Expr{Kind: ir.Binary, Type: boolType, Span: span, Op: op, Args: []*ir.Expr{x.Parts[i], y.Parts[i]}}
		if all != nil {
			part = &ir.Expr{Kind: ir.Binary, Type: boolType, Span: span, Op: join, Args: []*ir.Expr{all, part}}
		}
		all = part
	}
	return all
}

func mayFault(e *ir.Expr) bool { return e.Kind != ir.Const && e.Kind != ir.Load && e.Kind != ir.Table }

// settled returns a value of which any part can be dropped without losing a fault. The parts of a place all fault alike.
func (l *lowering) settled(v flat.Value, at ast.Expr) flat.Value {
	if len(v.Parts) > 1 && l.root(at) == nil && slices.ContainsFunc(v.Parts, mayFault) {
		return l.keep(v, at)
	}
	return v
}

// fields selects a field, by way of the embedded ones that lead to it.
func (l *lowering) fields(v flat.Value, path []int, at ast.Expr) flat.Value {
	for _, index := range path {
		v = l.settled(v, at).Field(index, l.span(at))
	}
	return v
}

func (l *lowering) element(e *ast.IndexExpr) flat.Value {
	array, index := l.indexed(e.X), l.value(e.Index)
	if array.Shape.Elem == nil {
		panic(l.unsupported(e))
	}
	if len(array.Parts) > 1 && mayFault(index.Parts[0]) {
		index = l.keep(index, e.Index)
	}
	return array.Index(index.Parts[0], l.span(e))
}

// indexed lowers what stands before [i]. A constant string serves as a table of bytes.
func (l *lowering) indexed(e ast.Expr) flat.Value {
	value := l.info.Types[e].Value
	if value == nil || constant.StringVal(value) == "" {
		return l.operand(e)
	}
	text := constant.StringVal(value)
	if l.texts[text] == nil {
		l.reserve(len(text), e)
		cells := make([]uint64, len(text))
		for i := range cells {
			cells[i] = uint64(text[i])
		}
		l.texts[text] = cells
	}
	t := &ir.Type{Name: "string", Elem: byteType, Len: len(text)}
	return flat.Plain(&ir.Expr{Kind: ir.Table, Type: t, Span: l.span(e), Cells: fixed(l.texts[text])})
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

func (l *lowering) literalShape(literal *ast.CompositeLit) *flat.Shape {
	t := l.info.TypeOf(literal)
	if !isSlice(t) {
		return l.shapeOf(t, literal)
	}
	indexes, _ := l.elements(literal)
	return l.sliceShape(t, int64(slices.Max(append(indexes, -1)))+1, literal)
}

func (l *lowering) literal(literal *ast.CompositeLit) flat.Value {
	shape := l.literalShape(literal)
	if shape.Elem == nil {
		return l.structLiteral(literal, shape)
	}
	indexes, elements := l.elements(literal)
	var values []flat.Value
	for _, element := range elements {
		values = append(values, l.value(element))
	}
	return flat.Array(shape, indexes, values, l.span(literal))
}

func (l *lowering) structLiteral(literal *ast.CompositeLit, shape *flat.Shape) flat.Value {
	var fields []flat.Value
	for _, field := range shape.Fields {
		fields = append(fields, flat.Zero(field.Shape, Span{}))
	}
	for i, element := range literal.Elts {
		if keyed, ok := element.(*ast.KeyValueExpr); ok {
			i = slices.IndexFunc(shape.Fields, func(field flat.Field) bool { return field.Name == keyed.Key.(*ast.Ident).Name })
			element = keyed.Value
		}
		fields[i] = l.value(element)
	}
	return flat.Struct(shape, fields)
}
