package course

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
)

func mark(t *testing.T, e *Exercise, source string) (passed bool, cost int, objection error) {
	t.Helper()
	program, err := lang.Parse("", source)
	if err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	claim, objection := e.Claim(must(program.Func(e.Function())))
	if objection != nil {
		return false, 0, objection
	}
	result := must(prove.Prove(t.Context(), claim))
	if result.Verdict == prove.Undecided || (result.Verdict == prove.Equal && result.Covered.Sign() == 0) {
		t.Errorf("%+v for\n%s", result, source)
	}
	return result.Verdict == prove.Equal, Cost(claim), nil
}

func TestEveryModelPassesAtParAndEveryStarterFails(t *testing.T) {
	for _, e := range Exercises() {
		t.Run(e.ID, func(t *testing.T) {
			t.Parallel()
			if passed, cost, err := mark(t, e, e.Model()); !passed || cost != e.Par {
				t.Errorf("the model: passed %v in %d operations, par %d, %v", passed, cost, e.Par, err)
			}
			if passed, _, err := mark(t, e, e.Starter()); passed || err != nil {
				t.Errorf("the starter: passed %v, %v", passed, err)
			}
			if len(e.Hints) == 0 || !slices.ContainsFunc(Pages(), func(p *Page) bool { return p.Task.Exercise == e.ID }) {
				t.Error("it needs hints and a page")
			}
		})
	}
}

func TestShortCutsDoNotPass(t *testing.T) {
	e := FindExercise("count-fields")
	for _, body := range []string{
		"return uint16(bits.OnesCount16(x))",
		"return helper(x)\n\nfunc helper(x uint16) uint16 { return uint16(bits.OnesCount16(x)) }",
		"n := uint16(0)\nfor i := range 16 { n += (x >> i) & 1 }\nreturn n",
	} {
		var forbidden *ForbiddenError
		if _, _, err := mark(t, e, e.source(body)); !errors.As(err, &forbidden) {
			t.Errorf("%q: %v", body, err)
		}
	}
	if _, err := lang.Parse("", e.source("return CountFields(x)")); err == nil {
		t.Error("the reference can be called")
	}
}

// equation is code in a lesson that states a value, and so can be checked.
var equation = regexp.MustCompile(`^[^=!]+ == (0x[0-9a-f]+|0b[01_]+|[1-9]\d*|[a-d][1-4])$`)

func TestEveryPageIsSound(t *testing.T) {
	ids := map[string]bool{}
	for _, page := range Pages() {
		prepared, err := page.Prepare()
		if err != nil || ids[page.ID] || len(prepared.Question) == 0 || len(prepared.Explanation) == 0 {
			t.Errorf("%s is incomplete or there twice: %v", page.ID, err)
			continue
		}
		ids[page.ID] = true
		if task := page.Task; task.Do == Choose && len(task.Choices) < 3 {
			t.Errorf("%s can be passed by the toss of a coin", page.ID)
		}
		for _, slip := range prepared.Slips {
			if slip.Bits == prepared.Answer.Bits {
				t.Errorf("%s takes its answer for a slip", page.ID)
			}
		}
		for _, block := range slices.Concat(append(prepared.Hints, prepared.Question, prepared.Explanation)...) {
			for _, run := range block.Runs {
				inGlossary := slices.ContainsFunc(Glossary(), func(term Term) bool { return term.ID == run.Term })
				if strings.Contains(run.Text, "{{") || (run.Term != "" && !inGlossary) {
					t.Errorf("%s: %+v is not filled in, or not in the glossary", page.ID, run)
				}
				if run.Code && equation.MatchString(run.Text) {
					if value, err := tutorials.Evaluate(run.Text, page.Game().End()); err != nil || value.Bits != 1 {
						t.Errorf("%s claims that %s: %v", page.ID, run.Text, err)
					}
				}
			}
		}
	}
}
