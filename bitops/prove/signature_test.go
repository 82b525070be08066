package prove

import (
	"fmt"
	"testing"

	"bitflip/bitops/lang"
)

func TestFunctionsOfOtherTypesAreComparedByValue(t *testing.T) {
	const identity = "func F(x int8) int8 { return x }\n"
	for _, test := range []struct{ source, want string }{
		{identity + "func G(x int8) int64 { return int64(x) }", "equal 256"},
		{identity + "func G(x int64) int64 { return x }", "equal 256 narrowed"},
		{identity + "func G(x uint64) uint64 { return x }", "equal 128 narrowed"},
		{identity + "func G(x bool) bool { return x }", "equal 2 narrowed"},
		{identity + "func G(x int8) uint8 { return uint8(x) }", "different [-128] fewest"},
		{identity + "func G(x int8) uint64 { return uint64(x) }", "different [-128] fewest"},
		{identity + "func G(x int8) bool { return x != 0 }", "different [2] fewest"},
		{identity + "func G(x int8) uint8 { return uint8(x) }\nfunc Given(x int64) bool { return x > 99 }", "equal 28"},
		{identity + "func G(x int8) uint8 { return uint8(x) }\nfunc Given(x uint16) bool { return true }", "equal 128 narrowed"},
		{"func F(x int32) int32 { return x }\nfunc G(x int8) int8 { return max(x, 0) }", "different [-128] narrowed"},
		{"func F(x int64) int64 { return x }\nfunc G(x int64) uint64 { return uint64(x) }", "different [-9223372036854775808] fewest"},
		{"func F(x [2]int16) [2]int16 { return x }\nfunc G(x [2]int8) [2]int8 { return x }", "equal 65536 narrowed"},
		{"func F(x [1]int16) [1]uint8 { return [1]uint8{uint8(x[0])} }\nfunc G(x [1]int8) [1]int8 { return x }",
			"different [[-128]] narrowed"},
	} {
		claim := parse(t, test.source)
		results := []Result{prove(t, claim)}
		if claim.inputs().bits <= briefSearch.allBits {
			searched, err := search(t.Context(), claim, briefSearch)
			if err != nil {
				t.Fatal(err)
			}
			results = append(results, claim.present(searched))
		}
		for _, result := range results {
			if got := byValue(result); got != test.want {
				t.Errorf("%s\nby %s: got %s, want %s", test.source, result.Method, got, test.want)
			}
			for i, value := range result.Inputs {
				if value.Type != claim.Left.Params[i].Type {
					t.Errorf("%s\nthe counterexample has the type %+v", test.source, value.Type)
				}
			}
		}
	}
}

func byValue(r Result) string {
	text := fmt.Sprint(r.Verdict, " ", r.Covered)
	if r.Verdict == Different {
		text = fmt.Sprint(r.Verdict, " ", r.Inputs)
	}
	if r.Narrowed {
		text += " narrowed"
	}
	if r.Fewest {
		text += " fewest"
	}
	return text
}

func TestBothJoinsConditionsOfOtherTypes(t *testing.T) {
	conditions := parse(t, "func F(x int64) bool { return x < 5 }\nfunc G(x int8) bool { return x > -3 }")
	claim := parse(t, "func F(x int16) int16 { return x }")
	claim.Given = lang.Both(conditions.Left, conditions.Right)
	if got := byValue(prove(t, claim)); got != "equal 7 narrowed" {
		t.Errorf("got %s", got)
	}
}
