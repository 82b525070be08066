package words

import (
	"math/bits"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Proof says how a verdict of equal or undecided came about.
func Proof(result prove.Result) string {
	if result.Verdict != prove.Equal {
		return Get("proof."+string(result.Obstacle)) + " " + Count("proof.tried", result.Tried)
	}
	if result.Covered.Sign() == 0 {
		return Get("proof.vacuous")
	}
	covered := Get("proof.covered", Covered(result))
	if result.Covered.BitLen() == 1 {
		covered = Get("proof.covered-one")
	}
	if result.Narrowed {
		covered += " " + Get("cli.narrowed")
	}
	return covered + " " + Get("proof.by-"+string(result.Method))
}

// Covered writes how many inputs a proof holds for.
func Covered(result prove.Result) string {
	const mostDigits = 30
	if len(result.Covered.String()) > mostDigits {
		return Get("proof.power", Int(result.Covered.BitLen()-1))
	}
	return Grouped(result.Covered.String())
}

// CounterexampleOf names the inputs on which a kernel and its rival differ, with squares in the kernel's order of bits.
func CounterexampleOf(kernel *tutorials.Kernel, result prove.Result) string {
	var inputs []string
	for i, input := range result.Inputs {
		text, size := Plain(input.Hex(), 60), othello.SizeOf(input.Type.Width)
		if count := bits.OnesCount64(input.Bits); input.Type.Signed || (count == 0 && !input.Type.IsArray()) {
			text = input.String()
		} else if input.Type.Width == size.Cells() && count > 0 && count <= 3 {
			text = strings.ReplaceAll(Line(slices.Collect(size.Squares(kernel.Reordered(size, input.Bits)))), " ", "|")
		}
		inputs = append(inputs, Plain(kernel.Func.Params[i].Name, 20)+"\u00a0=\u00a0"+text)
	}
	if inputs == nil {
		return Get("proof.no-inputs")
	}
	if result.Fewest {
		return Get("proof.fewest", strings.Join(inputs, ", "))
	}
	return Get("proof.found", strings.Join(inputs, ", "))
}

// Advice says how Go differs from another language at some place.
func Advice(advice lang.Advice) string {
	if advice.Habit == lang.Logic {
		return at(advice.Span, Get("habit.logic-"+advice.C))
	}
	return at(advice.Span, Get("habit."+string(advice.Habit), Plain(advice.C, 70), Plain(advice.Go, 70)))
}
