package course

import (
	"context"
	"errors"
	"go/parser"
	"go/token"
	"math/big"
	"slices"
	"strings"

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
	Solution  string   // a model body, which may be followed by more functions; "" if there is no answer to show
	Reference string   // the slow, obvious body
	Given     string   // a condition on the parameters, if the exercise has one
	Inputs    []string // to try it on, if the usual ones would not meet that
	Allowed   string   // the symbols of lang.Use, with spaces between
	Untaught  string   // those of them that the course has yet to teach
	Par       int
	Hints     []string
	NoNOT     string `toml:"no-not"` // if XOR is allowed but NOT is not, what the objection calls it
	Recursive bool   // the answer must call itself
	Number    bool   // its result is a quantity, whose single bits explain nothing

	course *Course
}

// Exercises lists our exercises in order.
func Exercises() []*Exercise { return Ours().Exercises }

// FindExercise returns our exercise with an id, or nil.
func FindExercise(id string) *Exercise { return Ours().FindExercise(id) }

// Course returns the one that the exercise is in.
func (e *Exercise) Course() *Course { return e.course }

// LocalID returns the id as its file has it, without the course's. It is the one to show, and to name a file after.
func (e *Exercise) LocalID() string { return LocalID(e.ID) }

// Function returns the name of the function to write.
func (e *Exercise) Function() string {
	name, _, _ := strings.Cut(e.Signature, "(")
	return name
}

// Listed returns the allowed symbols that a learner is told of.
func (e *Exercise) Listed() string {
	isUntaught := func(symbol string) bool { return slices.Contains(strings.Fields(e.Untaught), symbol) }
	return strings.Join(slices.DeleteFunc(strings.Fields(e.Allowed), isUntaught), " ")
}

// cutHelpers parts a body from the declarations that follow it after a blank line. A body may have blank lines of its own.
func cutHelpers(code string) (body, helpers string) {
	paragraphs := strings.Split(strings.TrimSpace(code), "\n\n")
	for i := 1; i < len(paragraphs); i++ {
		helpers = strings.Join(paragraphs[i:], "\n\n")
		if _, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+helpers, parser.SkipObjectResolution); err == nil {
			return strings.Join(paragraphs[:i], "\n\n"), helpers
		}
	}
	return strings.TrimSpace(code), ""
}

func (e *Exercise) source(code string) string {
	body, rest := cutHelpers(code)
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

// ErrNoRecursion is the objection to an answer that was to call itself.
var ErrNoRecursion = errors.New("the function does not call itself")

// DefinedTwice is the problem of an answer with several functions of the exercise's name, which is the detail.
const DefinedTwice lang.Problem = "defined-twice"

// AnswerIn returns the function to mark. Code in C may have several of one name, and to mark the first would be a guess.
func (e *Exercise) AnswerIn(code lang.Code) (*lang.Func, error) {
	if slices.Contains(code.Names(), e.Function()+"#2") {
		return nil, &lang.Error{Problem: DefinedTwice, Detail: e.Function()}
	}
	return code.Answer(e.Function())
}

// Claim returns what must be proved of a learner's function. The error is a *prove.SignatureError, a *ForbiddenError or ErrNoRecursion.
func (e *Exercise) Claim(fn *lang.Func) (prove.Claim, error) {
	claim := must(e.compile())
	claim.Left = fn
	if !fits(claim) {
		return claim, &prove.SignatureError{Func: fn, Other: claim.Right}
	}
	if forbidden := e.forbiddenIn(fn); forbidden != nil {
		return claim, &ForbiddenError{*forbidden, e.Listed()}
	}
	isStarter := fn.Span.File.Text == e.Starter() // which is better met with a case that it gets wrong
	if e.Recursive && !isStarter && !slices.ContainsFunc(fn.Reach(), callsItself) {
		return claim, ErrNoRecursion
	}
	return claim, nil
}

// compile returns the exercise's side of a claim: the reference and the condition.
func (e *Exercise) compile() (claim prove.Claim, err error) {
	program, err := lang.Parse("", e.referenceSource())
	if err != nil {
		return claim, err
	}
	claim.Shallow = true
	claim.Right, err = program.Func(e.Function())
	if err == nil && e.Given != "" {
		claim.Given, err = program.Func("given")
	}
	return claim, err
}

func callsItself(fn *lang.Func) bool {
	return lang.Calls(fn, func(callee *lang.Func) bool { return callee == fn }) != nil
}

// fits reports whether an answer has the exercise's signature. One in C, whose int is not Go's, may have other
// integer types if they hold every input of the exercise.
func fits(claim prove.Claim) bool {
	answer, reference := claim.Left, claim.Right
	switch {
	case !prove.Comparable(answer, reference) || !passesAlike(answer, reference):
		return false
	case prove.SameSignature(answer, reference):
		return true
	case answer.Span.File.Language == lang.Go:
		return false
	}
	taken, all := sharedInputs(answer, reference, claim.Given), sharedInputs(reference, reference, claim.Given)
	return taken != nil && all != nil && taken.Cmp(all) == 0
}

// passesAlike reports whether an answer takes and gives its values as the reference does, and not through a pointer or a struct
// of its own. C can take an array in no other way.
func passesAlike(answer, reference *lang.Func) bool {
	for i, param := range answer.Params {
		wanted := reference.Params[i]
		isWrapped := (param.Pointer && !wanted.Pointer) || (strings.Contains(param.Name, ".") && !strings.Contains(wanted.Name, "."))
		if isWrapped && (answer.Span.File.Language == lang.Go || !param.Type.IsArray()) {
			return false
		}
	}
	for i, result := range answer.Results {
		if result.Output != "" && reference.Results[i].Output == "" && !result.Type.IsArray() {
			return false
		}
	}
	return true
}

// sharedInputs counts the inputs that two functions both take and that meet a condition. It is nil if that is not known.
func sharedInputs(a, b, given *lang.Func) *big.Int {
	empty := func(fn *lang.Func) *lang.Func { return &lang.Func{Params: fn.Params, Vars: fn.Params} }
	return must(prove.Prove(context.Background(), prove.Claim{Left: empty(a), Right: empty(b), Given: given})).Covered
}

// forbiddenIn returns the first thing in an answer that the exercise is to be done without, or nil.
func (e *Exercise) forbiddenIn(fn *lang.Func) *lang.Use {
	if calls := lang.Calls(fn, isKernel); calls != nil {
		return &calls[0]
	}
	if not := e.forbiddenNOT(fn); not != nil {
		return not
	}
	allowed := strings.Fields(e.Allowed)
	if e.NoNOT == "" && slices.Contains(allowed, "^") { // which is Go's NOT as well
		allowed = append(allowed, "~")
	}
	for _, use := range lang.Uses(fn) {
		if !slices.Contains(allowed, use.Symbol) {
			return &use
		}
	}
	return nil
}

// forbiddenNOT returns the first NOT that an answer reaches, if the exercise is to be done without.
func (e *Exercise) forbiddenNOT(fn *lang.Func) *lang.Use {
	if e.NoNOT == "" {
		return nil
	}
	not, found := lang.ReachedComplement(fn)
	switch {
	case !found:
		return nil
	case not.File.Language != lang.Go:
		return &lang.Use{Symbol: "~", Span: not}
	}
	return &lang.Use{Symbol: e.NoNOT, Span: not}
}

// isKernel reports whether fn is one of Bitflip's own, and not a learner's copy of it.
func isKernel(fn *lang.Func) bool {
	return slices.ContainsFunc(tutorials.Kernels(), func(k *tutorials.Kernel) bool { return k.Func.Span.File == fn.Span.File })
}

// referenceSource is the reference with its condition, and the kernels that they call.
func (e *Exercise) referenceSource() string {
	source := e.source(e.Reference)
	if e.Given != "" {
		source += "func given" + e.Signature[len(e.Function()):strings.IndexByte(e.Signature, ')')] + ") bool { return " + e.Given + " }\n"
	}
	return source + tutorials.Called(e.Reference+" "+e.Given)
}
