package tutorials

import (
	"fmt"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/othello"
)

// Source returns a copy of the kernel for a learner to change, with all that it uses.
func (k *Kernel) Source() string { return shipped().program.Copy(k.Name) }

// IsOwn reports whether the kernel is a learner's.
func (k *Kernel) IsOwn() bool { return k.Group == "" }

// isName reports whether a name stands for a word on a board: a square, a colour, own, opp or move.
func isName(name string, size othello.Size) bool {
	square, _ := othello.ParseSquare(name)
	_, named := Words(othello.Position{})[name]
	return size.Bit(square) != 0 || named
}

// Own makes a kernel of a learner's function, with inputs that suit its parameters.
func Own(fn *lang.Func) *Kernel {
	kernel := &Kernel{Name: fn.Name, Title: fn.Name, Func: fn}
	kernel.Inputs = kernel.defaultInputs()
	return kernel
}

// Condition is an assumption about a function's first words, under which it is compared.
type Condition string

// The conditions.
const (
	Always    Condition = ""
	Apart     Condition = "(apart)" // the first two words do not overlap
	EmptyMove Condition = "(move)"  // and the third is one empty square
)

// Conditions lists those that fit a function, the narrowest last.
func Conditions(fn *lang.Func) []Condition {
	words := 0
	for _, param := range fn.Params[:min(len(fn.Params), 3)] {
		if param.Type.Width < 16 || param.Type.Signed || !param.Type.SameShape(fn.Params[0].Type) {
			break
		}
		words++
	}
	return []Condition{Always, Apart, EmptyMove}[:max(words, 1)]
}

// For returns the condition as a function with fn's parameters, or nil if it is Always or does not fit.
func (c Condition) For(fn *lang.Func) *lang.Func {
	if c == Always || !slices.Contains(Conditions(fn), c) {
		return nil
	}
	var params []string
	for i, param := range fn.Params {
		params = append(params, fmt.Sprintf("p%d %s", i, plainType(param.Type)))
	}
	test := "p0&p1 == 0"
	if c == EmptyMove {
		test += " && p2&(p0|p1) == 0 && p2 != 0 && p2&(p2-1) == 0"
	}
	return must(must(lang.Parse("", "func given("+strings.Join(params, ", ")+") bool { return "+test+" }")).Func("given"))
}

// plainType spells a type without the names that its own file gives it.
func plainType(t *lang.Type) string {
	switch {
	case t.IsArray():
		return fmt.Sprintf("[%d]%s", t.Len, plainType(t.Elem))
	case t.IsBool():
		return "bool"
	case t.Signed:
		return fmt.Sprint("int", t.Width)
	}
	return fmt.Sprint("uint", t.Width)
}
