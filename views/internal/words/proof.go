package words

import (
	"math/bits"
	"slices"
	"strings"
	"time"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
)

// Proof says how a verdict of equal or undecided came about.
func Proof(result prove.Result) string {
	if result.Verdict != prove.Equal {
		return undecided(result)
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
	if how := result.Sweep; how.Gates > 0 {
		return covered + " " + Get("proof.by-slices", Int(how.Lanes), Count("proof.cores", how.Cores), Count("proof.gates", how.Gates))
	}
	return covered + " " + Get("proof.by-"+string(result.Method))
}

func undecided(result prove.Result) string {
	text := Get("proof."+string(result.Obstacle)) + " " + Count("proof.tried", result.Tried)
	if result.Estimate == 0 {
		return text
	}
	return text + " " + Get("proof.estimate", roughly(result.Estimate))
}

// roughly rounds a time up, in the largest unit that it has two of.
func roughly(d time.Duration) string {
	key, unit := "proof.seconds", time.Second
	switch {
	case d >= 48*time.Hour:
		return Get("proof.days")
	case d >= 2*time.Hour:
		key, unit = "proof.hours", time.Hour
	case d >= 2*time.Minute:
		key, unit = "proof.minutes", time.Minute
	}
	return Count(key, int((d+unit-1)/unit))
}

// Covered writes how many inputs a proof holds for.
func Covered(result prove.Result) string {
	const mostDigits = 30
	digits, exponent := result.Covered.String(), result.Covered.BitLen()-1
	switch {
	case len(digits) <= mostDigits:
		return Grouped(digits)
	case int(result.Covered.TrailingZeroBits()) == exponent:
		return Get("proof.exact-power", Int(exponent))
	}
	return Get("proof.power", Int(exponent))
}

// CounterexampleOf names the inputs on which a kernel and its rival differ, with squares in the kernel's order of bits.
func CounterexampleOf(kernel *tutorials.Kernel, result prove.Result) string {
	return counterexample(kernel.Func, result, func(input trace.Value) string {
		size, count := othello.SizeOf(input.Type.Width), bits.OnesCount64(input.Bits)
		if input.Type.Signed || input.Type.Width != size.Cells() || count == 0 || count > 3 {
			return asNumber(input)
		}
		return strings.ReplaceAll(Line(slices.Collect(size.Squares(kernel.Reordered(size, input.Bits)))), " ", "|")
	})
}

// CounterexampleInNumbers names no squares, for a reader who has no board in view.
func CounterexampleInNumbers(fn *lang.Func, result prove.Result) string {
	return counterexample(fn, result, asNumber)
}

func asNumber(input trace.Value) string {
	if input.Type.Signed || (input.Bits == 0 && !input.Type.IsArray()) {
		return input.String()
	}
	return Plain(input.Hex(), 60)
}

func counterexample(fn *lang.Func, result prove.Result, spell func(trace.Value) string) string {
	var inputs []string
	for i, input := range result.Inputs {
		inputs = append(inputs, Plain(fn.Params[i].Name, 20)+"\u00a0=\u00a0"+spell(input))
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
