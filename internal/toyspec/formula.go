package toyspec

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

var (
	intType  = &lang.Type{Name: "int", Width: 64, Signed: true}
	boolType = &lang.Type{Name: "bool", Width: 1}
)

func wordType(bits int) *lang.Type {
	width := max(bits, 8)
	return &lang.Type{Name: fmt.Sprint("uint", width), Width: width}
}

// word returns bits as a value of the toy's width.
func (m *Model) word(bits uint64) trace.Value { return trace.Value{Type: wordType(m.Bits), Bits: bits} }

func number(n int) trace.Value { return trace.Value{Type: intType, Bits: uint64(n)} }

func truth(is bool) trace.Value {
	if is {
		return trace.Value{Type: boolType, Bits: 1}
	}
	return trace.Value{Type: boolType}
}

// formula is an expression over a toy's values, the words of the page's board and the names of squares.
type formula struct {
	fn    *lang.Func
	fixed Values // the names in it that are not the toy's
}

// formula checks an expression, and that it has a value at first.
func (m *Model) formula(text string, first Values) (*formula, error) {
	fixed := Values{}
	fn, err := tutorials.ExpressionOver(text, wordType(m.Bits).Name, func(name string) string {
		if value, own := first[name]; own {
			return value.Type.Name
		}
		if value, known := m.onBoard(name); known {
			fixed[name] = value
			return value.Type.Name
		}
		return ""
	})
	if err != nil {
		return nil, &Error{Problem: "expression", Detail: text, Cause: err}
	}
	f := &formula{fn, fixed}
	if _, err := f.on(first); err != nil {
		return nil, &Error{Problem: "expression", Detail: text, Cause: err}
	}
	return f, nil
}

// onBoard returns what a name such as black or a2 stands for.
func (m *Model) onBoard(name string) (trace.Value, bool) {
	if word, named := tutorials.Words(m.Position)[name]; named {
		return trace.Value{Type: wordType(m.Position.Size.Cells()), Bits: word}, true
	}
	square, isSquare := othello.ParseSquare(name)
	bit := m.Size().Bit(square)
	return trace.Value{Type: wordType(m.Size().Cells()), Bits: bit}, isSquare && bit != 0
}

func (f *formula) on(values Values) (trace.Value, error) {
	var args []trace.Value
	for _, param := range f.fn.Params {
		value, known := f.fixed[param.Name]
		if !known {
			value, known = values[param.Name]
		}
		if !known {
			return value, refuse("", "no-value", param.Name)
		}
		args = append(args, value)
	}
	run := trace.Run(f.fn, trace.MaxSteps, args...)
	if run.Fault != nil {
		return trace.Value{}, run.Fault
	}
	return run.Results[0], nil
}

// store adds the formula's value to the others, if it has one.
func (f *formula) store(values Values, name string) {
	if value, err := f.on(values); err == nil {
		values[name] = value
	}
}

// constant evaluates an expression on the page's board, as a word of the toy. An empty one is 0.
func (m *Model) constant(text string) (uint64, error) {
	f, err := m.formula(cmp.Or(text, "0"), nil)
	if err != nil {
		return 0, err
	}
	value, err := f.on(nil)
	if err == nil && (value.Type.IsArray() || value.Type.IsBool() || value.Bits>>m.Bits != 0) {
		err = refuse("", "no-word", strconv.Itoa(m.Bits))
	}
	return value.Bits, err
}

// setBits takes the width from the spec, or else leaves it at the board's.
func (m *Model) setBits(allowed ...int) error {
	m.Bits = cmp.Or(m.Spec.Bits, m.Bits)
	if !slices.Contains(allowed, m.Bits) {
		return oneOf("bits", allowed)
	}
	return nil
}
