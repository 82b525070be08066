package course

import (
	"slices"
	"strings"
	"sync"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
)

// Exercise is a function to write, which passes if it is proved equal to a reference.
type Exercise struct {
	ID, Title string
	Statement string // Markdown
	Signature string
	Start     string   // the body of the starter
	Solution  string   // a model body, which may be followed by more functions
	Reference string   // the slow, obvious body
	Given     string   // a condition on the parameters, if the exercise has one
	Inputs    []string // to try it on, if the usual ones would not meet that
	Allowed   string   // the symbols of lang.Use, with spaces between
	Par       int
	Hints     []string
	NoNOT     string `toml:"no-not"` // if XOR is allowed but NOT is not, what the objection calls it
}

var exercises = sync.OnceValue(func() []*Exercise { return decodeFile[struct{ Exercise []*Exercise }]("exercises.toml").Exercise })

// Exercises lists the exercises in order.
func Exercises() []*Exercise { return exercises() }

// FindExercise returns the exercise with an id, or nil.
func FindExercise(id string) *Exercise {
	for _, e := range Exercises() {
		if e.ID == id {
			return e
		}
	}
	return nil
}

// Function returns the name of the function to write.
func (e *Exercise) Function() string {
	name, _, _ := strings.Cut(e.Signature, "(")
	return name
}

func (e *Exercise) source(body string) string {
	body, rest, _ := strings.Cut(strings.TrimSpace(body), "\n\n")
	return strings.TrimSpace("func "+e.Signature+" {\n\t"+strings.ReplaceAll(body, "\n", "\n\t")+"\n}\n\n"+rest) + "\n"
}

// Starter returns the source that the learner begins with.
func (e *Exercise) Starter() string { return e.source(e.Start) }

// Model returns the source of the model solution.
func (e *Exercise) Model() string { return e.source(e.Solution) }

// ForbiddenError is something that an exercise is to be done without.
type ForbiddenError struct {
	lang.Use
	Allowed string
}

func (e *ForbiddenError) Error() string { return e.Symbol + " is not allowed" }

// Claim returns what must be proved of a learner's function. The error is a *prove.SignatureError or a *ForbiddenError.
func (e *Exercise) Claim(fn *lang.Func) (prove.Claim, error) {
	reference := must(lang.Parse("", e.referenceSource()))
	claim := prove.Claim{Left: fn, Right: must(reference.Func(e.Function()))}
	if e.Given != "" {
		claim.Given = must(reference.Func("given"))
	}
	if !prove.SameSignature(fn, claim.Right) {
		return claim, &prove.SignatureError{Func: fn, Other: claim.Right}
	}
	if nots := lang.Complements(fn); e.NoNOT != "" && nots != nil {
		return claim, &ForbiddenError{lang.Use{Symbol: e.NoNOT, Span: nots[0]}, e.Allowed}
	}
	for _, use := range lang.Uses(fn) {
		if !slices.Contains(strings.Fields(e.Allowed), use.Symbol) {
			return claim, &ForbiddenError{use, e.Allowed}
		}
	}
	return claim, nil
}

// referenceSource is the reference with its condition, and the kernels that they call.
func (e *Exercise) referenceSource() string {
	source := e.source(e.Reference)
	if e.Given != "" {
		source += "func given" + e.Signature[len(e.Function()):strings.IndexByte(e.Signature, ')')] + ") bool { return " + e.Given + " }\n"
	}
	return source + tutorials.Called(e.Reference+" "+e.Given)
}
