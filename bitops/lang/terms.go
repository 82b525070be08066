package lang

import (
	"strings"

	"bitflip/bitops/internal/ir"
)

// Term is an expression as the source spells it.
type Term struct {
	Span     Span    // without any brackets around it
	Infix    bool    // its operator stands between its operands
	Operands []*Term // in no particular order
	Type     *Type   // nil for a call with other than one result
	Constant bool
	Bits     uint64 // of a constant
}

// Terms returns the outermost expressions of fn and of all that it calls.
// What the source does not spell, such as a promotion or the inside of a macro, is left out.
func Terms(fn *Func) (terms []*Term) {
	for _, reached := range fn.Reach() {
		if reached.Library {
			continue
		}
		reached.Walk(func(s *ir.Stmt) {
			terms = append(terms, termsOf(s.Values...)...)
			terms = append(terms, termsOf(s.Cond)...)
			for _, target := range s.Targets {
				if target != nil && target.Kind == ir.Index {
					terms = append(terms, termsOf(target.Args[1])...)
				}
			}
		}, func(*ir.Expr) {})
	}
	return terms
}

func termsOf(exprs ...*ir.Expr) (terms []*Term) {
	for _, e := range exprs {
		if e == nil {
			continue
		}
		span, spelled := Spelled(e.Span)
		switch {
		case e.Kind == ir.Guarded:
			terms = append(terms, termsOf(e.Args[1])...)
		case e.Implicit || !spelled || isCaseTest(e):
			terms = append(terms, termsOf(e.Args...)...)
		default:
			term := &Term{Span: span, Type: e.Type, Constant: e.Kind == ir.Const, Bits: e.Bits}
			term.Infix = e.Kind == ir.Select || (e.Kind == ir.Binary && e.Op != ir.Min && e.Op != ir.Max)
			if !splitsMacro(e) {
				term.Operands = termsOf(e.Args...)
			}
			terms = append(terms, term)
		}
	}
	return terms
}

// isCaseTest reports whether e compares a switch's value with a case, of which the source spells only the case.
func isCaseTest(e *ir.Expr) bool { return e.Op == ir.Eq && e.Args[1].Span == e.Span }

// splitsMacro reports whether an operator comes out of a macro, so that neither operand is what its source reads as.
func splitsMacro(e *ir.Expr) bool {
	if e.Kind != ir.Binary || (e.Op == ir.Eq && e.Args[1].Kind == ir.Const) { // C's !x is x == 0, with a 0 in the place of the whole
		return false
	}
	left, right := e.Args[0].Span.InSource(), e.Args[1].Span.InSource()
	return left.File == right.File && left.Start < right.End && right.Start < left.End
}

// Spelled returns the source of an expression without the brackets around it, and whether that source reads as the expression does.
func Spelled(expression Span) (source Span, ok bool) {
	source = expression.InSource()
	if source.Start == source.End || (source != expression && source.Text() != expression.Text()) {
		return Span{}, false
	}
	for isBracketed(source.Text()) {
		inside := source.Text()[1 : source.End-source.Start-1]
		source.Start += 1 + len(inside) - len(strings.TrimLeft(inside, " \t\r\n"))
		source.End = source.Start + len(strings.Trim(inside, " \t\r\n"))
	}
	return source, true
}

// isBracketed reports whether text starts with a bracket that only its last character closes.
func isBracketed(text string) bool {
	if !strings.HasPrefix(text, "(") {
		return false
	}
	depth := 0
	for i, char := range text {
		switch char {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			return i == len(text)-1
		}
	}
	return false
}
