package lang

import "bitflip/bitops/internal/ir"

// Both returns the condition first && second. The two must take the same parameters, and return one bool.
func Both(first, second *Func) *Func {
	truth := first.Results[0].Type
	call := func(callee *Func) *ir.Expr {
		e := &ir.Expr{Kind: ir.Call, Type: truth, Span: callee.Header, Callee: callee}
		for _, param := range first.Params {
			e.Args = append(e.Args, &ir.Expr{Kind: ir.Load, Type: param.Type, Span: callee.Header, Var: param})
		}
		return e
	}
	and := &ir.Expr{Kind: ir.Binary, Op: ir.AndAlso, Type: truth, Span: first.Header, Args: []*ir.Expr{call(first), call(second)}}
	both := *first
	both.Vars = first.Vars[:len(first.Params)+1]
	both.Body = []*ir.Stmt{{Kind: ir.Return, Span: first.Header, Values: []*ir.Expr{and}}}
	return &both
}
