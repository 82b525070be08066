package tutorials

import (
	"fmt"
	"go/token"
	"go/types"
	"math/rand/v2"
	"testing"

	"bitflip/bitops/trace"
	"bitflip/othello"
)

func TestOneLineShowsTheWorkingOfConstants(t *testing.T) {
	for text, want := range map[string]string{
		"1 | 1<<5": "33 in 2", "-8 >> 1": "-4 in 1", "int8(-8) >> 1": "-4 in 1", "-8 & 0xff": "248 in 1", "^uint8(5)": "250 in 1",
		"1<<3 == 8": "true in 2", "uint8(1 | 2)": "3 in 1", "1 << 70 >> 68": "4 in 0", "7 / 2.0 * 2": "7 in 0", "5": "5 in 0",
		"^5": "-6 in 1",
	} {
		run := trace.Record(must(Expression(text, othello.Four)))
		if got := fmt.Sprint(run.Results[0], " in ", run.Operations); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
	if run := trace.Record(must(must(Parse("", "func f() int { return 1 | 1<<5 }")).Func("f"))); run.Operations != 0 {
		t.Errorf("in a function, a constant takes %d operations", run.Operations)
	}
}

func randomConstant(random *rand.Rand, depth int) string {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	if depth == 0 {
		return pick("0", "1", "2", "3", "7", "15", "64", "255", "0x8000", "0xffff", "-1", "-8", "2.0", "2.5", "'a'", "0xffffffffffffffff")
	}
	x := randomConstant(random, random.IntN(depth))
	if random.IntN(4) == 0 {
		return pick("-", "^", "+", "uint8", "int8", "uint16", "int", "uint64") + "(" + x + ")"
	}
	op := pick("+", "-", "*", "/", "%", "&", "|", "^", "&^", "<<", ">>", "<", "==")
	return "(" + x + " " + op + " " + randomConstant(random, random.IntN(depth)) + ")"
}

func TestTheWorkingOfAConstantGivesWhatGoGives(t *testing.T) {
	random, worked := rand.New(rand.NewPCG(3, 4)), 0
	for range 6000 {
		text := randomConstant(random, 4)
		want, err := types.Eval(token.NewFileSet(), nil, token.NoPos, text)
		if err != nil {
			continue
		}
		fn, err := Expression(text, othello.Four)
		if err != nil {
			continue
		}
		run := trace.Record(fn)
		if run.Fault != nil || run.Results[0].String() != want.Value.ExactString() {
			t.Fatalf("%s gives %v (%v), want %s", text, run.Results, run.Fault, want.Value.ExactString())
		}
		worked += min(run.Operations, 1)
	}
	if worked < 1000 {
		t.Errorf("only %d had any working", worked)
	}
}

func TestANegativeWordIsItsTwosComplement(t *testing.T) {
	for text, want := range map[string]uint64{"-1": 0xffff, "-0x10": 0xfff0, "-32768": 0x8000, "-0": 0, "40000": 40000} {
		if got, err := ParseWord(text, 16); got != want || err != nil {
			t.Errorf("%q is %#x, %v", text, got, err)
		}
	}
	for _, text := range []string{"-32769", "--1", "-", "-x", "65536"} {
		if got, err := ParseWord(text, 16); err == nil {
			t.Errorf("%q is taken for %#x", text, got)
		}
	}
}
