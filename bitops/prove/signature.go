package prove

import (
	"fmt"
	"slices"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// SignatureError says that Other's parameters or results do not fit Func's.
type SignatureError struct {
	Func, Other *lang.Func
	Condition   bool // Other is the claim's Given
}

func (e *SignatureError) Error() string {
	return fmt.Sprintf("signatures differ: %s, %s", e.Func.Name, e.Other.Name)
}

// SameSignature reports whether two functions' parameters and results differ in name at most.
func SameSignature(a, b *lang.Func) bool {
	return sameShapes(a.Params, b.Params) && sameShapes(a.Results, b.Results)
}

func sameShapes(a, b []*ir.Var) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Var) bool { return x.Type.SameShape(y.Type) })
}

// Comparable reports whether two functions can be compared by value: their parameters and results differ at most
// in which bool or integer types they have.
func Comparable(a, b *lang.Func) bool {
	return comparableShapes(a.Params, b.Params) && comparableShapes(a.Results, b.Results)
}

func comparableShapes(a, b []*ir.Var) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Var) bool { return x.Type.Comparable(y.Type) })
}

// IsCondition reports whether given can be the Given of a claim about fn. It returns one bool, or in C one integer.
func IsCondition(given, fn *lang.Func) bool {
	if !comparableShapes(given.Params, fn.Params) || len(given.Results) != 1 || given.Results[0].Output != "" {
		return false
	}
	result, file := given.Results[0].Type, given.Span.File
	return result.IsBool() || (!result.IsArray() && file != nil && file.Language != lang.Go)
}

func (c Claim) check() error {
	if !Comparable(c.Left, c.Right) {
		return &SignatureError{Func: c.Left, Other: c.Right}
	}
	if c.Given != nil && !IsCondition(c.Given, c.Left) {
		return &SignatureError{Func: c.Left, Other: c.Given, Condition: true}
	}
	return nil
}

// inputs returns the values that all of a claim's functions can take.
func (c Claim) inputs() space {
	params := ir.CommonParams(c.Left.Params, c.Right.Params)
	if c.Given != nil {
		params = ir.CommonParams(params, c.Given.Params)
	}
	return spaceOf(&ir.Func{Params: params})
}

// present states a result about the claim's inputs in the types of Left.
func (c Claim) present(result Result) Result {
	common := c.inputs().params
	result.Narrowed = !sameShapes(common, c.Left.Params) || !sameShapes(common, c.Right.Params)
	weight := weightOf(result.Inputs)
	for i, value := range result.Inputs {
		result.Inputs[i] = value.As(c.Left.Params[i].Type)
	}
	// A negative number gains bits as it widens, and then another counterexample may be lighter.
	result.Fewest = result.Fewest && weightOf(result.Inputs) == weight
	return result
}

func weightOf(values []trace.Value) (weight int) {
	for _, v := range values {
		weight += input{{v.Bits}, v.Cells}.weight()
	}
	return weight
}

// cellTypes returns the type of each cell of some variables.
func cellTypes(vars []*ir.Var) (types []*ir.Type) {
	for _, v := range vars {
		types = append(types, slices.Repeat([]*ir.Type{v.Type.Scalar()}, v.Type.Cells())...)
	}
	return types
}

// runOn runs fn on arguments that have the types of the claim's inputs.
func (s *symbolicChecker) runOn(fn *ir.Func, args []word, domain bit) outcome {
	from, widened := cellTypes(s.inputs.params), make([]word, len(args))
	for i, to := range cellTypes(fn.Params) {
		widened[i] = args[i].resized(to.Width, from[i].Signed)
	}
	return s.run(fn, widened, domain)
}

// differences returns sets of inputs that together are those on which two words stand for different numbers.
func (d *diagram) differences(x, y word, xType, yType *ir.Type) []bit {
	width := max(len(x), len(y))
	if xType.Signed != yType.Signed {
		width++
	}
	return columns(x.resized(width, xType.Signed), y.resized(width, yType.Signed), d.xor)
}
