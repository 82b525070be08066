package prove

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"bitflip/bitops/internal/randomkernel"
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// holds reports whether a set has an input, given as the value of each variable.
func (d *diagram) holds(set bit, levels []bit) bool {
	for set > one {
		n := d.nodeOf(set)
		if levels[n.level] == one {
			set = n.high
		} else {
			set = n.low
		}
	}
	return set == one
}

// checkAgainstTracer evaluates fn for all inputs at once, and reads some of them off the diagrams.
// With no nodes to spend it evaluates each as constants, which reaches widths that diagrams cannot.
func checkAgainstTracer(t *testing.T, fn *lang.Func, nodes int, inputs []input) {
	t.Helper()
	symbolic := nodes > 0
	space := spaceOf(fn)
	d := newDiagram(t.Context(), space.bits, max(nodes, smallTable))
	s := &symbolicChecker{machine: newMachine(d), inputs: space, order: variableOrder(space, nil)}
	var got outcome
	if symbolic {
		got = s.run(fn, s.arguments(), one)
	}
	for _, in := range inputs {
		var args []word
		for i, param := range fn.Params {
			args = append(args, constant(in[i][0], param.Type.Width))
		}
		if !symbolic {
			got = s.run(fn, args, one)
		}
		bits, levels := slices.Concat(args...), make([]bit, space.bits)
		for level, position := range s.order {
			levels[level] = bits[position]
		}
		var result uint64
		for i, b := range got.results[0] {
			if s.holds(b, levels) {
				result |= 1 << i
			}
		}
		want := trace.Run(fn, longBudget, space.values(in)...)
		faulted := s.holds(got.faulted, levels)
		if faulted != (want.Fault != nil) || got.unfinished != zero || (!faulted && result != want.Results[0].Bits) {
			t.Fatalf("%v gives %#x, fault %t; want %v, %v\n%s", in, result, faulted, want.Results, want.Fault, fn.Span.Text())
		}
	}
}

func randomFunc(t *testing.T, seed uint64, params ...string) *lang.Func {
	return parse(t, randomkernel.Func("F", seed, params...)+randomkernel.Shared).Left
}

func TestDiagramsHoldWhatTheTracerComputes(t *testing.T) {
	t.Parallel()
	for seed := range uint64(80) {
		fn := randomFunc(t, seed, randomkernel.Types[seed%2])
		checkAgainstTracer(t, fn, mediumTable, slices.Collect(spaceOf(fn).lightestFirst))
	}
}

func TestWideOperationsHoldWhatTheTracerComputes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	for _, expr := range []string{
		"x + y", "x - y&^x", "x ^ y>>3", "min(x, y) | 5", "x * 5",
		"x & 0xffffff / 3", "int64(bits.Len64(uint64(x)))", "64 / (x & y & 0xff00)",
	} {
		fn := parse(t, "func F(x, y int64) int64 { return "+expr+" }").Left
		var inputs []input
		for range 200 {
			inputs = append(inputs, spaceOf(fn).sample(random))
		}
		checkAgainstTracer(t, fn, mediumTable, inputs)
	}
}

func TestWideArithmeticIsTheTracers(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(60) {
		fn := randomFunc(t, seed, randomkernel.Types[4+seed%6], randomkernel.Types[seed%10])
		var inputs []input
		for range 20 {
			inputs = append(inputs, spaceOf(fn).sample(random))
		}
		checkAgainstTracer(t, fn, 0, inputs)
	}
}

// runAll returns how many inputs a claim covers, and the weight of its lightest counterexample or -1.
func runAll(claim Claim) (covered int64, fewest int) {
	space := spaceOf(claim.Left)
	fewest = -1
	for n := range 1 << space.bits {
		var positions []int
		for position := range space.bits {
			if n>>position&1 != 0 {
				positions = append(positions, position)
			}
		}
		args := space.values(space.with(positions))
		if fewest >= 0 && len(positions) >= fewest {
			continue
		}
		if claim.Given != nil && trace.Run(claim.Given, longBudget, args...).Results[0].Bits == 0 {
			continue
		}
		covered++
		left, right := trace.Run(claim.Left, longBudget, args...), trace.Run(claim.Right, longBudget, args...)
		if left.Fault != nil || right.Fault != nil || !left.Results[0].Equal(right.Results[0]) {
			fewest = len(positions)
		}
	}
	return covered, fewest
}

// randomClaim sets a program against itself with one operator changed.
func randomClaim(t *testing.T, seed uint64, params, conditions []string) Claim {
	random := rand.New(rand.NewPCG(seed, 2))
	tokens := strings.Split(randomkernel.Func("G", seed, params...), " ")
	swaps := map[string]string{"+": "|", "|": "^", "-": "^", "&^": "^", "<": "<=", ">=": ">", "==": "!=", "+=": "|=", "&&": "||"}
	for _, i := range random.Perm(len(tokens)) {
		if swap := swaps[tokens[i]]; swap != "" {
			tokens[i] = swap
			break
		}
	}
	source := randomkernel.Func("F", seed, params...) + strings.Join(tokens, " ") + randomkernel.Shared
	if i := random.IntN(2 * len(conditions)); i < len(conditions) {
		header, _, _ := strings.Cut(strings.TrimPrefix(source, "func F"), ")")
		source += "func Given" + header + ") bool { return " + conditions[i] + " }"
	}
	return parse(t, source)
}

func TestVerdictsAgreeWithRunningAllInputs(t *testing.T) {
	oneWord := []string{"v1&(v1-1) == 0", "v1%3 == 1", "v1&0x41 == 1", "v1 > 100"}
	for _, test := range []struct {
		params, conditions []string
		programs           uint64
	}{
		{[]string{"uint8"}, oneWord, 100},
		{[]string{"int8"}, oneWord, 100},
		{[]string{"uint16"}, oneWord, 8},
		{[]string{"uint8", "int8"}, []string{"v1&uint8(v2) == 0", "v2 >= 0 && v2 < 8", "v1 == uint8(v2)"}, 8},
	} {
		t.Run(strings.Join(test.params, ","), func(t *testing.T) {
			t.Parallel()
			verdicts := map[Verdict]int{}
			for seed := range test.programs {
				claim := randomClaim(t, 1000+seed, test.params, test.conditions)
				got := prove(t, claim)
				verdicts[got.Verdict]++
				covered, fewest := runAll(claim)
				if fewest < 0 && (got.Verdict != Equal || got.Covered.Int64() != covered) ||
					fewest >= 0 && (got.Verdict != Different || !got.Fewest || weightOf(got.Inputs) != fewest) ||
					got.Obstacle == LongLoop {
					t.Fatalf("got %+v; want %d covered, fewest %d\n%s", got, covered, fewest, claim.Left.Span.File.Text)
				}
			}
			if verdicts[Equal] == 0 || verdicts[Different] == 0 {
				t.Errorf("the programs give only %v", verdicts)
			}
		})
	}
}

// FuzzProve holds any source to the tracer: no panic, and no proof that a run contradicts.
func FuzzProve(f *testing.F) {
	for _, test := range claims {
		f.Add(test.source)
	}
	f.Add(randomkernel.Func("F", 1, "uint8") + randomkernel.Func("G", 1, "uint8") + randomkernel.Shared)
	f.Fuzz(func(t *testing.T, source string) {
		claim, err := claimIn(source)
		if err != nil || claim.check() != nil {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		found := checkSymbolically(ctx, claim, smallTable, nil)
		if found.obstacle != "" {
			return
		}
		concrete := newConcreteChecker(t.Context(), claim)
		if found.broken != nil {
			if !concrete.breaks(found.broken) && concrete.unfinished == 0 {
				t.Fatalf("%v is no counterexample", found.broken)
			}
			return
		}
		random := rand.New(rand.NewPCG(1, 1))
		for i := 0; i < 20 && found.unfinished == nil; i++ {
			if in := concrete.inputs.sample(random); concrete.breaks(in) {
				t.Fatalf("proved, but %v is a counterexample", in)
			}
		}
	})
}
