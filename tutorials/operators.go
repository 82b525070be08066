package tutorials

import (
	"math/bits"
	"strings"

	"bitflip/bitops/trace"
)

// operation is the values that an operator's sentence can name.
type operation struct {
	X, Y, Result term
	Name         string // of the function, or the targets of an assignment
	All          string // every operand's value
	Places       uint64
	Lost         uint64 // how many 1 bits fall off or are masked away
	Carries      uint64
	Wider        bool
	Narrower     bool
}

// term is an operand or a result.
type term struct {
	Text, Value, Number, Type string
	Bits                      uint64
	Negative                  bool
}

func (e *Explanation) term(index int, value trace.Value, text string) term {
	const mostNamed, longestText = 4, 28
	if value.Type == nil {
		return term{}
	}
	t := term{Text: text, Value: value.Hex(), Number: value.String(), Type: value.Type.Name, Bits: value.Bits, Negative: value.Negative()}
	switch count := bits.OnesCount64(value.Bits); {
	case value.Type.IsArray():
		t.Value = value.Type.Name
	case value.Type.Name == "int" || e.notes(index).Numbers:
		t.Value = t.Number
	case e.IsBoard(index, text, value) && count > 0 && count <= mostNamed:
		t.Value += " (" + SquareList(e.Size, e.Reordered(value.Bits)) + ")"
	}
	if text == "" || len(text) > longestText || strings.ContainsAny(text, "\n") {
		t.Text = t.Value
	}
	return t
}

func (e *Explanation) operatorSentence(index int) string {
	step := &e.Steps[index]
	o := operation{Result: e.term(index, step.Result, step.Span.Text()), Name: step.Name + strings.Join(step.Targets, ", ")}
	var all []string
	for i, operand := range step.Operands {
		t := e.term(index, operand.Value, operand.Span.Text())
		all = append(all, t.Value)
		switch i {
		case 0:
			o.X = t
		case 1:
			o.Y = t
		}
	}
	o.All = strings.Join(all, ", ")
	key := map[trace.Kind]string{
		trace.Unary: "unary " + step.Op.String(), trace.Binary: step.Op.String(), trace.Convert: "convert", trace.Index: "index",
		trace.Library: "library", trace.Enter: "enter", trace.Assign: "assign", trace.Test: "test", trace.Return: "return",
	}[step.Kind]
	switch {
	case step.Kind == trace.Enter:
		o.Name = step.Call.Func.Name
	case step.Op.IsComparison():
		key, o.Name = "compare", step.Op.String()
	case step.Kind == trace.Convert:
		from, to := step.Operands[0].Type.Width, step.Result.Type.Width
		o.Wider, o.Narrower = to > from, to < from
	case step.Motion() == trace.Ripple:
		o.Carries = uint64(bits.OnesCount64(step.Carries()))
	case step.Motion() == trace.Mask || step.Motion() == trace.Slide:
		o.Places, o.Lost = o.Y.Bits, uint64(max(bits.OnesCount64(o.X.Bits)-bits.OnesCount64(o.Result.Bits), 0))
	}
	return say(phrasebook().Operator[key], e.Size, o)
}
