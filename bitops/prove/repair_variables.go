package prove

import (
	"iter"
	"slices"

	"bitflip/bitops/internal/edits"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
)

// variables yields the changes of name. Where one variable takes the place of another of its type, that is sifted in place
// first, as reading the source again costs a hundred times as much.
func (r *repairer) variables(in editable) iter.Seq[edits.Edit] {
	loads := map[[2]int][]*ir.Expr{}
	in.fn.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) {
		if e.Kind == ir.Load && e.Span.File == in.fn.Span.File && e.Span.Text() == e.Var.Name {
			place := [2]int{e.Span.Start, e.Span.End}
			loads[place] = append(loads[place], e)
		}
	})
	return func(yield func(edits.Edit) bool) {
		for _, edit := range in.body.Variables() {
			if !r.failsInPlace(in.fn, loads[[2]int{edit.Start, edit.End}], edit.Text) && !yield(edit) {
				return
			}
		}
	}
}

// failsInPlace reports whether a name is known to be wrong for some uses of a variable.
func (r *repairer) failsInPlace(fn *ir.Func, uses []*ir.Expr, name string) bool {
	named := slices.DeleteFunc(slices.Clone(fn.Vars), func(v *ir.Var) bool { return v.Name != name })
	if uses == nil || len(named) != 1 || !named[0].Type.SameShape(uses[0].Type) || fn.Span.File.Language != lang.Go {
		return false // C keeps hidden flags beside a variable
	}
	for _, use := range uses {
		defer func(old *ir.Var) { use.Var = old }(use.Var)
		use.Var = named[0]
	}
	return !r.sieve.passes(r.claim.Left)
}
