package lang

import (
	"go/token"

	"bitflip/bitops/internal/ir"
)

// Use is a place where code does something that an exercise may rule out.
type Use struct {
	Symbol string // an operator as Go writes it, or "if", "for", "[]" or "bits"
	Span   Span
}

// Uses lists the operators, branches, loops, arrays and calls into math/bits of fn and of all that it calls.
// Conversions and arithmetic on constants cost nothing, and are left out.
func Uses(fn *Func) (uses []Use) {
	for _, reached := range fn.Reach() {
		if reached.Library {
			continue
		}
		hidden := map[*ir.Expr]bool{} // the counting that range does by itself
		reached.Walk(func(s *ir.Stmt) {
			hidden[s.Cond] = s.Hidden
			if s.Hidden && len(s.Values) == 1 && s.Values[0].Kind == ir.Binary && s.Values[0].Args[0] == s.Targets[0] {
				hidden[s.Values[0]] = true
			}
			if symbol := map[ir.StmtKind]string{ir.If: "if", ir.Loop: "for"}[s.Kind]; symbol != "" {
				uses = append(uses, Use{symbol, s.Span})
			}
		}, func(e *ir.Expr) {
			switch {
			case hidden[e]:
			case e.Kind == ir.Unary || e.Kind == ir.Binary:
				uses = append(uses, Use{e.Op.String(), e.Span})
			case e.Kind == ir.Index:
				uses = append(uses, Use{"[]", e.Span})
			case e.Kind == ir.Call && e.Callee.Library:
				uses = append(uses, Use{"bits", e.Span})
			}
		})
	}
	return uses
}

// Complements lists each ^ of fn's file that stands in front of a value. Unlike Uses, it looks into constants too.
func Complements(fn *Func) (spans []Span) {
	file, afterValue := fn.Span.File, false
	for _, l := range tokens(file.Text) {
		if l.kind == token.XOR && !afterValue {
			spans = append(spans, Span{File: file, Start: l.start, End: l.end()})
		}
		afterValue = l.kind.IsLiteral() || l.kind == token.RPAREN || l.kind == token.RBRACK || l.kind == token.RBRACE
	}
	return spans
}
