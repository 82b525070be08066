package tutorials

import (
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// This file is what explaining C needs beyond Go: promotions and macros.

// LanguageOf returns the language that some source is in.
func LanguageOf(span lang.Span) lang.Language {
	if span.File == nil {
		return lang.Go
	}
	return span.File.Language
}

// IsGoInt reports whether a type is Go's int, which is for counts and indexes. C's int has 32 bits, and every narrow word becomes one.
func IsGoInt(t *lang.Type) bool { return t.Name == "int" && t.Width == 64 }

// IsSmallInt reports whether a value is an int that reads better in decimal than in hex.
func IsSmallInt(v trace.Value) bool { return v.Type.Name == "int" && v.Int() > -1<<8 && v.Int() < 1<<8 }

// isMachineInt reports whether a type has 64 bits only because the machine has.
func isMachineInt(t *lang.Type) bool {
	return t.Width == 64 && slices.Contains([]string{"int", "uint", "size_t"}, t.Name)
}

// Widens reports whether a step adds bits to an integer without the source's saying so.
func Widens(step *trace.Step) bool {
	return step.Kind == trace.Convert && step.Implicit && !step.Operands[0].Type.IsBool() &&
		step.Result.Type.Width > step.Operands[0].Type.Width
}

// findPromoted marks the operations whose result is a word as wide as the board that C has widened, or is computed from one.
func (s *Senses) findPromoted() {
	s.promoted = make([]bool, len(s.trace.Steps))
	for i := range s.trace.Steps {
		step := &s.trace.Steps[i]
		if step.IsStatement() || step.Result.Type.Width <= s.size.Cells() {
			continue
		}
		switch {
		case Widens(step) && isWord(step.Operands[0].Type, s.size):
			s.promoted[i] = true
		case step.Op.IsShift() || step.Kind == trace.Convert:
			s.promoted[i] = s.isPromoted(step.Operands[0])
		case step.Kind == trace.Unary || step.Kind == trace.Binary || step.Kind == trace.Select:
			s.promoted[i] = slices.ContainsFunc(step.Operands, s.isPromoted)
		}
	}
}

func (s *Senses) isPromoted(o trace.Operand) bool { return o.From >= 0 && s.promoted[o.From] }

// IsPromoted reports whether the low bits of an operation's result are squares, though its type is wider than the board.
// Like an Operand's From, the operation may be -1.
func (e *Explanation) IsPromoted(operation int) bool {
	return operation >= 0 && e.promoted[operation] && e.IsSquares(operation, -1)
}

// Expansion returns the whole expansion of the macro that a step computes in, if there is one.
func Expansion(step *trace.Step) (whole lang.Span, found bool) {
	whole, found = expansionAround(step.Span)
	for _, operand := range step.Operands { // a macro's outermost operation has the span of its use
		if !found && !step.IsStatement() && !operand.Constant {
			whole, found = expansionAround(operand.Span)
		}
	}
	return whole, found
}

func expansionAround(span lang.Span) (whole lang.Span, found bool) {
	for ; LanguageOf(span) != lang.Go && span.File.Origin != nil; span = *span.File.Origin {
		// Other texts only add to what they stand for: b reads as b.own, and x as x != 0.
		if !strings.Contains(span.File.Text, span.File.Origin.Text()) {
			return lang.Span{File: span.File, End: len(span.File.Text)}, true
		}
	}
	return lang.Span{}, false
}

// IsSurprise reports whether an operation does what the source does not show, so that a list of steps should give its sentence.
func (e *Explanation) IsSurprise(index int) bool {
	step := &e.Steps[index]
	return step.Implicit || step.Kind == trace.Select || shiftOverflows(step)
}

// shiftOverflows reports whether a step is a << that gcc defines and ISO C does not.
func shiftOverflows(step *trace.Step) bool {
	if step.Op.String() != "<<" || LanguageOf(step.Span) == lang.Go || !step.Result.Type.Signed {
		return false
	}
	x := step.Operands[0]
	return x.Negative() || step.Result.Negative() || step.Result.Bits>>step.Distance() != x.Bits
}

// overflowIn reports whether a step, or an operation that it owns, is a << that ISO C leaves undefined.
func (e *Explanation) overflowIn(index int) bool {
	for i := index; i >= 0 && (i == index || e.Steps[i].Owner == index); i-- {
		if shiftOverflows(&e.Steps[i]) {
			return true
		}
	}
	return false
}
