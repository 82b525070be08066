package gloss

import (
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// Expression is a part of the text, and what it gave.
type Expression struct {
	Range
	When
	Grouped  string  // its text, with the brackets that the language implies
	Operands []Range // of its outermost operator
	Value    *Value  // nil if the run never reached it
}

// At returns the smallest expression that a character is part of.
func (r *Run) At(offset int, moment Moment) (e Expression, ok bool) {
	term := r.smallest(r.terms, offset)
	if term == nil {
		return Expression{}, false
	}
	e.Range, _ = r.place(term.Span)
	e.Grouped = Grouped(term)
	for _, operand := range term.Operands {
		if at, inText := r.place(operand.Span); inText && term.Infix {
			e.Operands = append(e.Operands, at)
		}
	}
	switch uses := r.uses[e.Range]; {
	case term.Type == nil || term.Type.IsArray():
		return Expression{}, false
	case uses != nil:
		run := r.pick(uses, r.lineOf(e.Start), moment)
		e.Value = new(r.value(uses[run]))
		if !term.Constant {
			e.When = r.when(uses, run)
		}
	case term.Constant:
		e.Value = &Value{Value: trace.Value{Type: term.Type, Bits: term.Bits}}
	}
	return e, true
}

func (r *Run) smallest(terms []*lang.Term, offset int) *lang.Term {
	for _, term := range terms {
		at, ok := r.place(term.Span)
		if !ok || offset < at.Start || offset >= at.End {
			continue
		}
		if inner := r.smallest(term.Operands, offset); inner != nil && inner.Span != term.Span {
			return inner
		}
		return term
	}
	return nil
}

// Grouped writes a term on one line, with brackets around each operator that is the operand of another.
func Grouped(term *lang.Term) string {
	return strings.Join(strings.Fields(grouped(term)), " ")
}

func grouped(term *lang.Term) string {
	var out strings.Builder
	text, at := term.Span.File.Text, term.Span.Start
	inOrder := slices.SortedFunc(slices.Values(term.Operands), func(a, b *lang.Term) int { return a.Span.Start - b.Span.Start })
	for _, operand := range inOrder {
		span := operand.Span
		if span.File != term.Span.File || span.Start < at || span.End > term.Span.End {
			continue
		}
		out.WriteString(text[at:span.Start])
		before, after := strings.TrimSpace(text[:span.Start]), strings.TrimSpace(text[span.End:])
		isBare := !strings.HasSuffix(before, "(") || !strings.HasPrefix(after, ")")
		if term.Infix && operand.Infix && isBare && span != term.Span {
			out.WriteString("(" + grouped(operand) + ")")
		} else {
			out.WriteString(grouped(operand))
		}
		at = span.End
	}
	return out.String() + text[at:term.Span.End]
}

// Regrouped returns the whole expression that a stretch of a function's text lies in, if its operators group without brackets.
func Regrouped(fn *lang.Func, text string, changed Range) (term *lang.Term, ok bool) {
	for _, term := range lang.Terms(fn) {
		touches := term.Span.File.Text == text && term.Span.Start < changed.End && changed.Start < term.Span.End
		if touches && Grouped(term) != strings.Join(strings.Fields(term.Span.Text()), " ") {
			return term, true
		}
	}
	return nil, false
}
