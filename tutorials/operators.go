package tutorials

import (
	"math/bits"
	"strings"

	"bitflip/bitops/lang"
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
	Left         string // what a function leaves in the parameters that it writes through
	Fields       int    // the size of those that hold counts
}

// term is an operand or a result.
type term struct {
	Text, Value, Number, Type string
	Bits                      uint64
	Width                     int
	Negative, Signed          bool
}

func (e *Explanation) term(index, place int, operand trace.Operand) term {
	value, text := operand.Value, operand.Span.Text()
	const mostNamed, longestText = 4, 28
	if value.Type == nil {
		return term{}
	}
	t := term{Text: text, Value: value.Hex(), Number: value.String(), Type: value.Type.Name, Bits: value.Bits, Negative: value.Negative()}
	t.Width, t.Signed = value.Type.Width, value.Type.Signed && !e.isPromoted(operand)
	isSquares := e.IsSquares(index, place)
	isBoard := isSquares && value.Bits <= e.Size.All()
	switch count := bits.OnesCount64(value.Bits); {
	case value.Type.IsArray():
		t.Value = value.Type.Name
	case e.ReadsInDecimal(index, place) || ((e.notes(index).Numbers || e.function(e.Steps[index].Call).Numbers) && !isSquares):
		t.Value = t.Number
	case isBoard && count > 0 && count <= mostNamed:
		t.Value += " (" + SquareList(e.Size, e.Reordered(value.Bits)) + ")"
	}
	if text == "" || len(text) > longestText || strings.ContainsAny(text, "\n") {
		t.Text = t.Value
	}
	return t
}

// ReadsInDecimal reports whether a step's operand, or with operand -1 its result, is a number that hex would only disguise.
func (e *Explanation) ReadsInDecimal(index, operand int) bool {
	const largestCount = 999
	step, value := &e.Steps[index], e.ValueAt(index, operand)
	switch fields := e.notes(index).Fields; {
	case value.Type == nil || e.IsSquares(index, operand):
		return false
	case IsGoInt(value.Type):
		return true
	case fields > 0 && fields < value.Type.Width && (step.Kind != trace.Return || value.Bits > 64):
		return false // each hex digit is a count
	}
	isSmallSigned := value.Type.Signed && !e.promoted[index] && value.Negative() && value.Int() >= -largestCount
	return IsSmallInt(value) || isSmallSigned || (e.numbers[SiteOf(step, operand)] && value.Type.Width >= 16 && value.Bits <= largestCount)
}

func (e *Explanation) operatorSentence(index int) string {
	step := &e.Steps[index]
	result := trace.Operand{Value: step.Result, Span: step.Span, From: index}
	o := operation{Result: e.term(index, -1, result), Name: step.Name + strings.Join(step.Targets, ", "), Fields: e.Fields(index)}
	var all, left []string
	for i, operand := range step.Operands {
		t := e.term(index, i, operand)
		if output := OutputOf(step, i); output != "" {
			left = append(left, output+"\u00a0=\u00a0"+t.Value)
		} else {
			all = append(all, t.Value)
		}
		switch i {
		case 0:
			o.X = t
		case 1:
			o.Y = t
		}
	}
	o.All, o.Left = strings.Join(all, ", "), strings.Join(left, ", ")
	key := map[trace.Kind]string{
		trace.Unary: "unary " + step.Op.String(), trace.Binary: step.Op.String(), trace.Convert: "convert", trace.Index: "index",
		trace.Library: "library", trace.Enter: "enter", trace.Assign: "assign", trace.Test: "test", trace.Return: "return",
		trace.Select: "select",
	}[step.Kind]
	switch {
	case step.Kind == trace.Enter:
		o.Name = step.Call.Func.Name
	case step.Op.IsComparison():
		key, o.Name = "compare", step.Op.String()
	case step.Kind == trace.Convert:
		from, to := step.Operands[0].Type.Width, step.Result.Type.Width
		o.Wider, o.Narrower = to > from, to < from
		if step.Implicit {
			key = "implicit"
		}
	case step.Motion() == trace.Ripple:
		o.Carries = uint64(bits.OnesCount64(step.Carries()))
	case step.Motion() == trace.Mask || step.Motion() == trace.Slide:
		o.Places, o.Lost = o.Y.Bits, lostOnes(step)
	}
	sentence := e.sayOperator(index, key, o)
	if o.Fields > 0 {
		sentence += " " + e.sayOperator(index, "fields", o)
	}
	if shift := e.signedShiftIn(index); shift >= 0 {
		sentence += " " + e.sayOperator(index, "fill", operation{X: e.term(shift, 0, e.Steps[shift].Operands[0])})
	}
	if e.overflowIn(index) {
		sentence += " " + e.sayOperator(index, "overflow", o)
	}
	return sentence
}

// sayOperator says a sentence of operators.toml in the words of a step's language.
func (e *Explanation) sayOperator(index int, key string, o operation) string {
	if inC := phrasebook().C[key]; !inC.empty() && LanguageOf(e.Steps[index].Call.Func.Span) != lang.Go {
		return say(inC, e.Size, o)
	}
	return say(phrasebook().Operator[key], e.Size, o)
}

// OutputOf returns the parameter that an operand of a return gives back, or "".
func OutputOf(step *trace.Step, operand int) string {
	if step.Kind != trace.Return || operand >= len(step.Call.Func.Results) {
		return ""
	}
	return step.Call.Func.Results[operand].Output
}
