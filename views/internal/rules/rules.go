// Package rules plays Othello by a learner's own legal moves, flips and count, and holds each answer against the real rule's.
package rules

import (
	"slices"
	"sync"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Part is one of the rules that can be replaced.
type Part uint8

// The parts.
const (
	Moves Part = iota
	Flips
	Count
)

// Parts lists them all.
var Parts = []Part{Moves, Flips, Count}

// String returns the part's name in the catalogue.
func (p Part) String() string { return [...]string{"moves", "flips", "count"}[p] }

// Kernel returns the real rule on a board.
func (p Part) Kernel(size othello.Size) *tutorials.Kernel {
	return tutorials.FindFor(size, [...]string{"LegalMoves", "Flips", "CountFields"}[p])
}

var realMoves = sync.OnceValue(func() (bySize [2]*Rule) {
	for size := range bySize {
		kernel := Moves.Kernel(othello.Size(size))
		bySize[size] = &Rule{Name: kernel.Name, Kernel: kernel}
	}
	return bySize
})

// RealMoves returns the real rule for legal moves, to be stepped where a learner's cannot be.
func RealMoves(size othello.Size) *Rule { return realMoves()[size] }

// Set has a rule for each board and part. Where it is nil, the real rule holds.
type Set [2][3]*Rule

// Rule is a learner's function in the place of one part.
type Rule struct {
	Name   string
	Kernel *tutorials.Kernel // its Inputs are "own", "opp" and "move", in the function's order; nil with Err
	Err    error             // why the function cannot be used as it now reads

	numbered bool // it takes the move as a number, not as a word with one bit
}

// ShapeError says that a function's parameters or result do not suit a part.
type ShapeError struct {
	Func *lang.Func
	Part Part
	Size othello.Size
}

func (e *ShapeError) Error() string {
	return e.Func.Name + " has the wrong shape for " + e.Part.String()
}

// New makes a rule of a function. With a1Low its words have a1 at bit 0. If it does not fit, the rule's Err is a *ShapeError.
func New(part Part, size othello.Size, fn *lang.Func, a1Low bool) *Rule {
	rule, kernel := &Rule{Name: fn.Name}, tutorials.Own(fn)
	if len(fn.Params) != [...]int{2, 3, 1}[part] || len(fn.Results) != 1 || tutorials.SizeFor(fn) != size {
		rule.Err = &ShapeError{fn, part, size}
		return rule
	}
	kernel.Inputs, kernel.A1Low = roles(kernel, part), a1Low
	result := fn.Results[0].Type
	fits := isInteger(result) && (part == Count || result.Width >= size.Cells())
	for i, param := range fn.Params {
		if kernel.Inputs[i] == "move" {
			rule.numbered = takesNumber(kernel, i)
			fits = fits && isInteger(param.Type)
		} else {
			fits = fits && param.Type.Width >= size.Cells()
		}
	}
	if !fits {
		rule.Err = &ShapeError{fn, part, size}
		return rule
	}
	rule.Kernel = kernel
	return rule
}

func isInteger(t *lang.Type) bool { return !t.IsArray() && !t.IsBool() }

// roles says what each parameter is given. Names and types decide where they can, and the order own, opp, move otherwise.
func roles(kernel *tutorials.Kernel, part Part) []string {
	if part == Count {
		return []string{"own"}
	}
	guessed, move := slices.Clone(kernel.Inputs), -1
	if part == Flips {
		move = moveParam(kernel)
		guessed = slices.Delete(guessed, move, move+1)
	}
	inputs := []string{"own", "opp"}
	if guessed[0] == "opp" || guessed[1] == "own" {
		slices.Reverse(inputs)
	}
	if move >= 0 {
		inputs = slices.Insert(inputs, move, "move")
	}
	return inputs
}

func moveParam(kernel *tutorials.Kernel) int {
	params := kernel.Func.Params
	if !params[0].Type.SameShape(params[1].Type) && params[1].Type.SameShape(params[2].Type) {
		return 0
	}
	if named := slices.Index(kernel.Inputs, "move"); named >= 0 {
		return named
	}
	return len(params) - 1
}

// takesNumber reports whether the move's parameter is too narrow for a word, or is an int that its name or the other words set apart.
func takesNumber(kernel *tutorials.Kernel, move int) bool {
	params := kernel.Func.Params
	param, word := params[move], params[(move+1)%len(params)]
	if param.Type.SameShape(word.Type) {
		return kernel.IsIndex(move) && param.Name != "move"
	}
	return kernel.IsIndex(move) || param.Type.Signed || param.Type.Width < tutorials.SizeFor(kernel.Func).Cells()
}

// Arguments returns what the rule's function is given for a call.
func (r *Rule) Arguments(call Call) []trace.Value {
	size := call.On.Size
	own, opp := call.On.Words()
	given := map[string]uint64{"own": own, "opp": opp, "move": size.Bit(call.Move)}
	args := make([]trace.Value, len(r.Kernel.Inputs))
	for i, role := range r.Kernel.Inputs {
		param := r.Kernel.Func.Params[i]
		args[i] = trace.Value{Type: param.Type, Bits: r.Kernel.Reordered(size, given[role])}
		if role == "move" && r.numbered {
			args[i].Bits = r.number(call, param.Name)
		}
	}
	return args
}

// number returns the place of the move's bit. A "cell" is counted from a1, as in our kernels.
func (r *Rule) number(call Call, name string) uint64 {
	size := call.On.Size
	if r.Kernel.A1Low || name == "cell" {
		return uint64(size.Cell(call.Move))
	}
	return uint64(size.Cells() - 1 - size.Cell(call.Move))
}
