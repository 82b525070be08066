package lang

import (
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"bitflip/bitops/internal/ir"
)

// Retyped returns fn with the types of another function, which it is itself if they agree.
// Both take and return as many bools or integers, and return just one.
func Retyped(fn, like *Func) *Func {
	sameShape := func(a, b *ir.Var) bool { return a.Type.SameShape(b.Type) }
	if slices.EqualFunc(fn.Params, like.Params, sameShape) && sameShape(fn.Results[0], like.Results[0]) {
		return fn
	}
	retyped := &Func{Name: fn.Name, Span: fn.Span, Header: fn.Header, Params: like.Params, Results: like.Results}
	retyped.Vars = slices.Concat(like.Params, like.Results)
	call := &ir.Expr{Kind: ir.Call, Type: fn.Results[0].Type, Span: fn.Header, Callee: fn}
	for i, param := range like.Params {
		arg := &ir.Expr{Kind: ir.Load, Type: param.Type, Span: fn.Header, Var: param}
		call.Args = append(call.Args, convertedTo(fn.Params[i].Type, arg))
	}
	retyped.Body = []*ir.Stmt{{Kind: ir.Return, Span: fn.Header, Values: []*ir.Expr{convertedTo(like.Results[0].Type, call)}}}
	return retyped
}

// convertedTo converts as C does without being asked.
func convertedTo(t *Type, e *ir.Expr) *ir.Expr {
	switch {
	case t.SameShape(e.Type):
		return e
	case t.IsBool():
		zero := &ir.Expr{Kind: ir.Const, Type: e.Type, Span: e.Span}
		return &ir.Expr{Kind: ir.Binary, Op: ir.Ne, Type: t, Span: e.Span, Args: []*ir.Expr{e, zero}}
	}
	return &ir.Expr{Kind: ir.Convert, Type: t, Span: e.Span, Args: []*ir.Expr{e}, Implicit: true}
}

// supplied returns what the source may call by a name, other than a kernel, or nil.
func (s Source) supplied(name string) *Func {
	if s.Supplied == nil {
		return nil
	}
	return s.Supplied(name)
}

// signatureOf returns the Go type of a function on bools and integers.
func signatureOf(fn *Func) *types.Signature {
	tuple := func(vars []*ir.Var) *types.Tuple {
		var list []*types.Var
		for _, v := range vars {
			list = append(list, types.NewParam(token.NoPos, nil, "", basicType(v.Type)))
		}
		return types.NewTuple(list...)
	}
	return types.NewSignatureType(nil, nil, nil, tuple(fn.Params), tuple(fn.Results), false)
}

func basicType(t *Type) types.Type {
	name := "int" + strconv.Itoa(t.Width)
	switch {
	case t.IsBool():
		name = "bool"
	case t.Width == 64 && (t.Name == "int" || t.Name == "uint"):
		name = t.Name
	case !t.Signed:
		name = "u" + name
	}
	return types.Universe.Lookup(name).Type()
}
