package lang

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// maxVariants bounds the functions in a lowering, as each set of type arguments and slice lengths makes another.
const maxVariants = 1 << 14

// instance is a function with its type arguments, and the lengths of the slices that it is given.
type instance struct {
	decl     *ast.FuncDecl
	typeArgs []types.Type
	lengths  map[*types.Var]int
	fn       *ir.Func
	results  []*flat.Shape // as declared; nil for a slice until a return shows its length
	outputs  []flat.Value  // the parameters that it writes through
	begun    bool
}

type instanceKey struct {
	decl    *ast.FuncDecl
	variant string
}

func (p *Program) signature(decl *ast.FuncDecl) *types.Signature {
	return p.info.Defs[decl.Name].Type().(*types.Signature)
}

// parameters lists the receiver too.
func parameters(signature *types.Signature) []*types.Var {
	params := slices.Collect(signature.Params().Variables())
	if signature.Recv() != nil {
		return slices.Insert(params, 0, signature.Recv())
	}
	return params
}

// nameOf returns a function's name, or Type.Method.
func nameOf(decl *ast.FuncDecl) string {
	if decl.Recv == nil {
		return decl.Name.Name
	}
	return receiverType(decl) + "." + decl.Name.Name
}

func receiverType(decl *ast.FuncDecl) string {
	for _, field := range decl.Recv.List {
		for node := range ast.Preorder(field.Type) {
			if name, isName := node.(*ast.Ident); isName {
				return name.Name
			}
		}
	}
	return ""
}

// instantiate returns a function whose ir define fills in later.
func (l *lowering) instantiate(decl *ast.FuncDecl, typeArgs []types.Type, lengths map[*types.Var]int) *instance {
	key := instanceKey{decl: decl}
	for _, t := range typeArgs {
		key.variant += fmt.Sprintf("%v=%v,", t, t.Underlying())
	}
	signature := l.signature(decl)
	for _, param := range parameters(signature) {
		key.variant += fmt.Sprint(lengths[param], ",")
	}
	if l.instances[key] != nil {
		return l.instances[key]
	}
	switch {
	case decl.Body == nil:
		panic(l.refuse(NoBody, decl.Name, nameOf(decl)))
	case signature.Variadic() || signature.RecvTypeParams() != nil:
		panic(l.unsupported(decl.Type))
	case len(l.instances) > maxVariants:
		panic(l.refuse(TooComplex, decl.Name, ""))
	}
	in := &instance{decl: decl, typeArgs: typeArgs, lengths: lengths, fn: &ir.Func{Name: nameOf(decl)}}
	l.instances[key] = in
	l.queue = append(l.queue, in)
	return in
}

func (l *lowering) define(in *instance) {
	if in.begun {
		return
	}
	in.begun = true
	outer := l.frame
	l.frame = newFrame(in)
	decl, fn := in.decl, in.fn
	fn.Span, fn.Header = l.span(decl), l.span(decl.Type)
	if decl.Doc != nil {
		fn.Span.Start = l.span(decl.Doc).Start
	}
	fn.Library = l.info.Defs[decl.Name].Pkg().Path() == bitsPath
	l.declareParams(decl)
	fn.Params = slices.Clone(fn.Vars)
	l.declareResults(decl)
	fn.Results = slices.Clone(fn.Vars[len(fn.Params):])
	fn.Body = l.Block(func() {
		l.stmts(decl.Body.List...)
		if in.results == nil && in.outputs != nil {
			l.leave(l.between(decl.Body.Rbrace, decl.Body.End()), nil)
		}
	})
	if slices.Contains(in.results, nil) {
		panic(l.refuseText(Slice, decl.Type.Results))
	}
	l.frame = outer
}

func (l *lowering) declareParams(decl *ast.FuncDecl) {
	signature := l.signature(decl)
	for _, param := range parameters(signature) {
		at := decl.Type.Params
		if param == signature.Recv() {
			at = decl.Recv
		}
		v := l.declare(param, l.paramShape(param, at), at)
		_, isPointer := param.Type().Underlying().(*types.Pointer)
		for _, part := range v.Parts {
			part.Var.Pointer = isPointer
		}
		if l.writesThrough(decl, param) {
			l.in.outputs = append(l.in.outputs, v)
		}
	}
}

func (l *lowering) paramShape(param *types.Var, at ast.Node) *flat.Shape {
	if pointer, is := param.Type().Underlying().(*types.Pointer); is {
		return l.shapeOf(pointer.Elem(), at)
	}
	if length := l.in.lengths[param]; length > 0 {
		return l.sliceShape(param.Type(), int64(length), at)
	}
	return l.shapeOf(param.Type(), at)
}

func (l *lowering) declareResults(decl *ast.FuncDecl) {
	signature, at := l.signature(decl), decl.Type.Results
	for result := range signature.Results().Variables() {
		if returnsSlice(signature) {
			l.Declare("", l.sliceShape(result.Type(), 1, at)) // settleResult corrects the length
			l.in.results = append(l.in.results, nil)
		} else {
			l.in.results = append(l.in.results, l.declare(result, l.shapeOf(result.Type(), at), at).Shape)
		}
	}
	for _, output := range l.in.outputs {
		for i, part := range l.Declare("", output.Shape).Parts {
			part.Var.Output = output.Parts[i].Var.Name
		}
	}
}

// returnsSlice reports whether a slice is the only result, and has no name by which it could be nil or shared.
func returnsSlice(signature *types.Signature) bool {
	results := signature.Results()
	return results.Len() == 1 && isSlice(results.At(0).Type()) && results.At(0).Name() == ""
}

func (l *lowering) returnStmt(s *ast.ReturnStmt) {
	l.sequence(nil, s.Results...)
	signature := l.signature(l.in.decl)
	if returnsSlice(signature) {
		l.leave(l.span(s), l.returnedSlice(s.Results[0]).Parts)
		return
	}
	values, _ := l.values(s.Results)
	if s.Results == nil {
		for result := range signature.Results().Variables() {
			values = append(values, l.vars[result].Parts...)
		}
	}
	l.leave(l.span(s), values)
}

// returnedSlice lowers a slice that is new, or held by a local variable, which ends here.
func (l *lowering) returnedSlice(e ast.Expr) (v flat.Value) {
	name, isName := ast.Unparen(e).(*ast.Ident)
	variable, isVariable := l.info.Uses[name].(*types.Var)
	if isName && isVariable && variable.Kind() == types.LocalVar {
		v = l.variable(name)
	} else {
		v = l.newSlice(e)
	}
	l.settleResult(v.Shape, e)
	return v
}

func (l *lowering) settleResult(shape *flat.Shape, at ast.Node) {
	if l.in.results[0] != nil && l.in.results[0].Len != shape.Len {
		panic(l.refuseText(Slice, at))
	}
	l.in.results[0] = shape
	for i, part := range shape.Parts() {
		l.in.fn.Results[i].Type = part.Type
	}
}

// leave returns values, and after them what the function writes through.
func (l *lowering) leave(span Span, values []*ir.Expr) {
	for _, output := range l.in.outputs {
		for _, part := range output.Parts {
			values = append(slices.Clip(values), flat.Load(part.Var, span.Reading(part.Var.Name)))
		}
	}
	l.Emit(&ir.Stmt{Kind: ir.Return, Span: span, Values: values})
}
