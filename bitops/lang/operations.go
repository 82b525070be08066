package lang

import "bitflip/bitops/internal/ir"

// MostOperations returns the operations on the longest path through fn, which no run can exceed.
// It knows no such bound for a loop or a recursion.
func MostOperations(fn *Func) (most int, known bool) {
	p := paths{calls: map[*Func]int{}, after: map[*ir.Stmt]int{}}
	most = p.call(fn)
	return most, most < unbounded
}

// unbounded is where sums stop growing, so that they cannot overflow.
const unbounded = 1 << 29

// paths measures code from its end to its start.
type paths struct {
	calls map[*Func]int
	after map[*ir.Stmt]int // the most operations that can follow a statement
}

func (p paths) call(fn *Func) int {
	if fn.Library {
		return 1
	}
	if _, met := p.calls[fn]; !met {
		p.calls[fn] = unbounded // what a recursive call finds
		p.calls[fn] = p.block(fn.Body, 0)
	}
	return p.calls[fn]
}

func (p paths) block(list []*ir.Stmt, rest int) int {
	for i := len(list) - 1; i >= 0; i-- {
		rest = min(p.stmt(list[i], rest), unbounded)
	}
	return rest
}

func (p paths) stmt(s *ir.Stmt, rest int) int {
	if _, shared := p.after[s]; shared { // by fallthrough
		return unbounded
	}
	p.after[s] = rest
	switch s.Kind {
	case ir.Assign:
		return p.exprs(s.Targets...) + p.exprs(s.Values...) + rest
	case ir.If:
		longer := max(p.block(s.Body, rest), p.block(s.Else, rest))
		if s.Hidden {
			return longer
		}
		return p.exprs(s.Cond) + longer
	case ir.Block:
		return p.block(s.Body, rest)
	case ir.Break:
		return p.after[s.Exit]
	case ir.Return:
		return p.exprs(s.Values...)
	case ir.Panic:
		return 0
	}
	return unbounded
}

func (p paths) exprs(list ...*ir.Expr) (sum int) {
	for _, e := range list {
		if e != nil {
			sum = min(sum+p.expr(e), unbounded)
		}
	}
	return sum
}

func (p paths) expr(e *ir.Expr) int {
	switch e.Kind {
	case ir.Const, ir.Table, ir.Load, ir.Convert, ir.ArrayLit:
		return p.exprs(e.Args...)
	case ir.Unary, ir.Binary, ir.Index:
		return 1 + p.exprs(e.Args...)
	case ir.Call:
		return p.call(e.Callee) + p.exprs(e.Args...)
	case ir.Select:
		return 1 + p.exprs(e.Args[0]) + max(p.exprs(e.Args[1]), p.exprs(e.Args[2]))
	case ir.Guarded:
		return p.exprs(e.Args[1])
	}
	return unbounded
}
