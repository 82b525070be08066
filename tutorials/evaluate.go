package tutorials

import (
	"regexp"
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
)

var calledName = regexp.MustCompile(`\b([A-Z]\w*)\(`)

// Called returns the source of the kernels that some code calls.
func Called(text string) string {
	var called []string
	for _, match := range calledName.FindAllStringSubmatch(text, -1) {
		called = append(called, match[1])
	}
	return shipped().program.Copy(called...)
}

// Expression checks an expression that may name a position's words and call the kernels.
func Expression(text string, size othello.Size) (*lang.Func, error) {
	wordType := "uint" + strconv.Itoa(size.Cells())
	isWordName := func(name string) bool { return isName(name, size) }
	return lang.Expression(text, wordType, Called(text), tables(), isWordName)
}

// Evaluate returns the value of an Expression on a position.
func Evaluate(text string, p othello.Position) (trace.Value, error) {
	fn, err := Expression(text, p.Size)
	if err != nil {
		return trace.Value{}, err
	}
	kernel := Own(fn)
	args, err := kernel.Arguments(kernel.Inputs, p)
	if err != nil {
		return trace.Value{}, err
	}
	run := trace.Run(fn, trace.MaxSteps, args...)
	if run.Fault != nil {
		return trace.Value{}, run.Fault
	}
	return run.Results[0], nil
}
