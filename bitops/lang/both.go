package lang

import (
	"slices"

	"bitflip/bitops/internal/ir"
)

// Both returns the condition first && second, of the values that both can take. Their parameters may differ in
// integer type only. Each returns one bool, or an integer that holds unless it is 0.
func Both(first, second *Func) *Func {
	truth := &ir.Type{Name: "bool", Width: 1}
	both := *first
	both.Params = ir.CommonParams(first.Params, second.Params)
	both.Results = []*ir.Var{{Type: truth, Slot: len(both.Params)}}
	both.Vars = slices.Concat(both.Params, both.Results)
	holds := func(callee *Func) *ir.Expr {
		at, result := callee.Header, callee.Results[0].Type
		call := &ir.Expr{Kind: ir.Call, Type: result, Span: at, Callee: callee}
		for i, param := range both.Params {
			arg := &ir.Expr{Kind: ir.Load, Type: param.Type, Span: at, Var: param}
			if wanted := callee.Params[i].Type; !wanted.SameShape(param.Type) {
				arg = &ir.Expr{Kind: ir.Convert, Type: wanted, Span: at, Args: []*ir.Expr{arg}, Implicit: true}
			}
			call.Args = append(call.Args, arg)
		}
		if result.IsBool() {
			return call
		}
		return &ir.Expr{Kind: ir.Binary, Op: ir.Ne, Type: truth, Span: at, Args: []*ir.Expr{call, {Kind: ir.Const, Type: result, Span: at}}}
	}
	and := &ir.Expr{Kind: ir.Binary, Op: ir.AndAlso, Type: truth, Span: first.Header, Args: []*ir.Expr{holds(first), holds(second)}}
	both.Body = []*ir.Stmt{{Kind: ir.Return, Span: first.Header, Values: []*ir.Expr{and}}}
	return &both
}
