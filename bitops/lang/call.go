package lang

import (
	"go/ast"
	"go/types"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// call is a lowered call of a function.
type call struct {
	expr    *ir.Expr
	results []*flat.Shape
	outputs []*ir.Expr // the places that get back what it writes through
}

// calleeName returns the name of what a call calls, or nil.
func calleeName(e *ast.CallExpr) *ast.Ident {
	fun := ast.Unparen(e.Fun)
	switch generic := fun.(type) {
	case *ast.IndexExpr:
		fun = ast.Unparen(generic.X)
	case *ast.IndexListExpr:
		fun = ast.Unparen(generic.X)
	}
	if selector, is := fun.(*ast.SelectorExpr); is {
		return selector.Sel
	}
	name, _ := fun.(*ast.Ident)
	return name
}

func (p *Program) callee(e *ast.CallExpr) types.Object { return p.info.Uses[calleeName(e)] }

// builtin returns the name of the built-in function that e calls, or "".
func (p *Program) builtin(e *ast.CallExpr) string {
	if builtin, is := p.callee(e).(*types.Builtin); is {
		return builtin.Name()
	}
	return ""
}

// functionCall returns e if it is a call, other than a conversion or one of a built-in.
func (p *Program) functionCall(e ast.Expr) *ast.CallExpr {
	call, isCall := ast.Unparen(e).(*ast.CallExpr)
	if !isCall || p.info.Types[call.Fun].IsType() || p.builtin(call) != "" {
		return nil
	}
	return call
}

// method returns the x.m of a call x.m(…), or nil.
func (p *Program) method(e *ast.CallExpr) *ast.SelectorExpr {
	selector, _ := ast.Unparen(e.Fun).(*ast.SelectorExpr)
	if selection := p.info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
		return selector
	}
	return nil
}

// arguments lists the receiver too.
func (p *Program) arguments(e *ast.CallExpr) []ast.Expr {
	if method := p.method(e); method != nil {
		return append([]ast.Expr{method.X}, e.Args...)
	}
	return e.Args
}

func (l *lowering) call(e *ast.CallExpr) call {
	function, isFunction := l.callee(e).(*types.Func)
	if !isFunction || (function.Signature().Recv() != nil && l.method(e) == nil) || function.Signature().Variadic() {
		panic(l.unsupported(e))
	}
	c := call{expr: &ir.Expr{Kind: ir.Call, Span: l.span(e)}}
	switch decl := l.decls[function]; {
	case decl != nil:
		l.callDeclared(&c, e, decl)
	case function.Signature().Recv() == nil:
		c.expr.Callee = l.foreign(function, e)
		c.expr.Args, _ = l.values(e.Args)
	default:
		panic(l.unsupported(e))
	}
	if c.results == nil {
		c.results = l.resultShapes(e)
	}
	if len(c.results) == 1 && c.outputs == nil && len(c.results[0].Parts()) == 1 {
		c.expr.Type = c.results[0].Parts()[0].Type
	}
	return c
}

// foreign returns a function of math/bits, or a kernel.
func (l *lowering) foreign(function *types.Func, e *ast.CallExpr) *ir.Func {
	if function.Pkg().Path() == bitsPath {
		return unwind.Must(standardFuncs())[function.Name()]
	}
	if function.Pos().IsValid() { // which a kernel's is not
		panic(l.refuseText(Imported, e.Fun))
	}
	return unwind.Must(l.opened.kernel(function.Name()))
}

func (l *lowering) resultShapes(e *ast.CallExpr) (shapes []*flat.Shape) {
	tuple, isTuple := l.info.TypeOf(e).(*types.Tuple)
	if !isTuple {
		return []*flat.Shape{l.shapeOf(l.info.TypeOf(e), e)}
	}
	for result := range tuple.Variables() {
		shapes = append(shapes, l.shapeOf(result.Type(), e))
	}
	return shapes
}

func (l *lowering) callDeclared(c *call, e *ast.CallExpr, decl *ast.FuncDecl) {
	signature := l.signature(decl)
	params, args := parameters(signature), l.arguments(e)
	lengths := map[*types.Var]int{}
	var references []reference
	for i, arg := range args {
		var v flat.Value
		switch {
		case params[i] == signature.Recv():
			v = l.receiver(l.method(e))
		case isReference(params[i].Type()):
			v = l.referent(arg)
		default:
			values, _ := l.values(args[i : i+1])
			c.expr.Args = append(c.expr.Args, values...)
			continue
		}
		c.expr.Args = append(c.expr.Args, v.Parts...)
		if isSlice(params[i].Type()) {
			lengths[params[i]] = v.Shape.Len
		}
		if isReference(params[i].Type()) {
			references = append(references, l.refer(arg, v, l.writesThrough(decl, params[i])))
		}
	}
	l.checkAliases(e, decl, references)
	for _, r := range references {
		if r.written {
			c.outputs = append(c.outputs, r.value.Parts...)
		}
	}
	in := l.instantiate(decl, l.typeArguments(e), lengths)
	c.expr.Callee = in.fn
	if returnsSlice(signature) {
		l.define(in)
		if in.results[0] == nil {
			panic(l.refuseText(Slice, e))
		}
		c.results = in.results
	}
}

func (l *lowering) typeArguments(e *ast.CallExpr) (args []types.Type) {
	for t := range l.info.Instances[calleeName(e)].TypeArgs.Types() {
		t = l.concrete(t)
		if !isInteger(t) {
			panic(l.refuse(Generic, e, calleeName(e).Name))
		}
		args = append(args, t)
	}
	return args
}

// receiver lowers the x of x.m, down to the embedded field that has the method.
func (l *lowering) receiver(method *ast.SelectorExpr) flat.Value {
	path := l.info.Selections[method].Index()
	return l.fields(l.operand(method.X), path[:len(path)-1], method.X)
}

// isInline reports whether a call can stay where it stands in an expression.
func (l *lowering) isInline(c call) bool { return c.outputs == nil && !l.callsInOrder }

// hoist makes a call a statement of its own, and returns its results.
func (l *lowering) hoist(c call, at ast.Node) (results []flat.Value) {
	var targets []*ir.Expr
	for _, shape := range c.results {
		result := l.temporary(shape, at)
		results, targets = append(results, result), append(targets, result.Parts...)
	}
	l.Emit(&ir.Stmt{
		Kind: ir.Assign, Span: c.expr.Span, Targets: append(targets, c.outputs...), Values: []*ir.Expr{c.expr}, Hidden: c.outputs == nil,
	})
	return results
}

func (l *lowering) callValue(e *ast.CallExpr) flat.Value {
	c := l.call(e)
	switch {
	case len(c.results) != 1:
		panic(l.unsupported(e))
	case l.isInline(c) && c.expr.Type != nil:
		return flat.Value{Shape: c.results[0], Parts: []*ir.Expr{c.expr}}
	}
	return l.hoist(c, e)[0]
}

// values lowers a list in which one call may give several parts, and returns the shape of each value.
func (l *lowering) values(list []ast.Expr) (exprs []*ir.Expr, shapes []*flat.Shape) {
	for _, e := range list {
		function := l.functionCall(e)
		if function == nil || isSlice(l.info.TypeOf(e)) {
			v := l.value(e)
			exprs, shapes = append(exprs, v.Parts...), append(shapes, v.Shape)
			continue
		}
		c := l.call(function)
		shapes = append(shapes, c.results...)
		if l.isInline(c) {
			exprs = append(exprs, c.expr)
			continue
		}
		for _, result := range l.hoist(c, function) {
			exprs = append(exprs, result.Parts...)
		}
	}
	return exprs, shapes
}

// builtinValue lowers a conversion, or a call of a built-in function.
func (l *lowering) builtinValue(e *ast.CallExpr) flat.Value {
	name := l.builtin(e)
	switch {
	case l.info.Types[e.Fun].IsType():
		shape, x := l.shapeOf(l.info.TypeOf(e), e), l.value(e.Args[0])
		if shape.Parts()[0].Path != "" {
			return flat.Value{Shape: shape, Parts: x.Parts}
		}
		return flat.Plain(l.node(ir.Convert, e, ir.NoOp, x.Parts[0]))
	case name == "len":
		x := l.operand(e.Args[0])
		if slices.ContainsFunc(x.Parts, mayFault) {
			l.keep(x, e.Args[0])
		}
		return flat.Plain(&ir.Expr{Kind: ir.Const, Type: intType, Span: l.span(e), Bits: uint64(x.Shape.Len)})
	case name == "min" || name == "max":
		var args []*ir.Expr
		for _, arg := range e.Args {
			args = append(args, l.expr(arg))
		}
		return flat.Plain(l.minMax(e, ir.BinaryOp(name), args))
	}
	panic(l.unsupported(e))
}

// minMax lowers min or max to a balanced tree of pairs.
func (l *lowering) minMax(e *ast.CallExpr, op ir.Op, args []*ir.Expr) *ir.Expr {
	if len(args) == 1 {
		return args[0]
	}
	half := (len(args) + 1) / 2
	return l.node(ir.Binary, e, op, l.minMax(e, op, args[:half]), l.minMax(e, op, args[half:]))
}
