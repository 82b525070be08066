package course

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/prove"
	"bitflip/tutorials"
)

// everything is what an exercise allows if it does not say.
const everything = "& | ^ &^ << >> + - * / % == != < <= > >= && || ! if for [] bits min max"

// exercise also fills in the keys that may be left out.
func (c checker) exercise(e *Exercise, at place) {
	e.Signature = strings.TrimSpace(e.Signature)
	if strings.TrimSpace(e.Allowed) == "" && at.key("allowed") != at { // it reads as nothing, and would mean everything
		c.note(at.key("allowed"), "allows-nothing", "")
	}
	e.Allowed = cmp.Or(strings.Join(strings.Fields(e.Allowed), " "), everything)
	if strings.TrimSpace(e.Solution) == "" {
		e.Solution = ""
	}
	c.require(at, "title", e.Title)
	c.require(at, "statement", e.Statement)
	c.plainText(at, e.Statement)
	for _, hint := range e.Hints {
		c.plainText(at, hint)
	}
	if !c.passes(func() { c.exerciseKeys(e, at) }) {
		return
	}
	var reference prove.Claim
	if !c.passes(func() { reference = c.reference(e, at) }) {
		return
	}
	c.inputs(at, tutorials.Own(reference.Right), e.Inputs, tutorials.SizeFor(reference.Right).Start())
	c.starter(e, at)
	if e.Solution == "" {
		e.Par = cmp.Or(e.Par, Count(c.ctx, reference).Most)
	} else {
		c.model(e, at)
	}
}

func (c checker) exerciseKeys(e *Exercise, at place) {
	c.require(at, "start", e.Start)
	c.require(at, "reference", e.Reference)
	if e.Signature == "" {
		c.note(at, "missing", "signature")
	} else if !isSignature(e) {
		c.note(at.key("signature"), "signature", e.Signature)
	}
	for symbol := range strings.FieldsSeq(e.Allowed) {
		if !slices.Contains(strings.Fields(everything+" = ~"), symbol) {
			c.note(at.key("allowed"), "symbol", symbol)
		}
	}
	if e.Par < 0 {
		c.note(at.key("par"), "wrong-type", "par")
	}
}

// isSignature reports whether the exercise names a function that takes and gives integers or bools.
func isSignature(e *Exercise) bool {
	name := e.Function()
	parsed, err := parser.ParseExpr("func" + e.Signature[len(name):])
	shape, isFunc := parsed.(*ast.FuncType)
	if err != nil || !isFunc || shape.Params.NumFields() == 0 || shape.Results.NumFields() == 0 {
		return false
	}
	if shape.Params.List[0].Names == nil { // no answer could use them, and no counterexample name them
		return false
	}
	for _, field := range slices.Concat(shape.Params.List, shape.Results.List) {
		if _, isNamed := field.Type.(*ast.Ident); !isNamed {
			return false
		}
	}
	program, err := lang.Parse("", "func "+e.Signature+" { for {} }")
	if err != nil {
		return false
	}
	_, err = program.Func(name)
	return err == nil
}

// reference returns the claim that the reference equals itself, which holds if it gives a value for every input.
func (c checker) reference(e *Exercise, at place) prove.Claim {
	alone := *e
	alone.Given = ""
	_, err := alone.compile()
	if err != nil {
		c.refuseCode(at, "reference", err)
		return prove.Claim{}
	}
	claim, err := e.compile()
	if err != nil {
		c.refuseCode(at, "given", err)
		return claim
	}
	claim.Left = claim.Right
	result, err := prove.Prove(c.ctx, claim)
	switch {
	case err != nil:
		c.refuseCode(at, "given", err)
	case result.Verdict == prove.Different:
		c.blame(at.key("reference"), "reference-faults", counterexample(claim, result), faultIn(result))
	case result.Verdict == prove.Undecided:
		c.note(at.key("reference"), "undecided", "reference")
	case result.Covered.Sign() == 0:
		c.note(at.key("given"), "no-inputs", "")
	}
	return claim
}

// mark marks the body of a key as a learner's answer would be. It is not ok if that gets no further than an objection.
func (c checker) mark(e *Exercise, at place, key, body string) (claim prove.Claim, result prove.Result, ok bool) {
	claim, result, err := e.mark(c.ctx, lang.Source{Text: e.source(body), Language: lang.Go})
	if err != nil {
		c.refuseCode(at, key, err)
	}
	return claim, result, err == nil
}

func (c checker) starter(e *Exercise, at place) {
	if _, result, ok := c.mark(e, at, "start", e.Start); ok && result.Verdict == prove.Equal {
		c.note(at.key("start"), "start-passes", "")
	}
}

func (c checker) model(e *Exercise, at place) {
	claim, result, ok := c.mark(e, at, "solution", e.Solution)
	switch {
	case !ok:
	case result.Verdict == prove.Different:
		c.note(at.key("solution"), "solution-differs", counterexample(claim, result))
	case result.Verdict == prove.Undecided:
		c.note(at.key("solution"), "undecided", "solution")
	default:
		most := Count(c.ctx, claim).Most
		e.Par = cmp.Or(e.Par, most)
		if most > e.Par {
			c.note(at.key("par"), "par", strconv.Itoa(most))
		}
	}
}

// refuseCode blames the line of a key's code that an error is about.
func (c checker) refuseCode(at place, key string, err error) {
	var span lang.Span
	if e, ok := errors.AsType[*lang.Error](err); ok {
		span = e.Span
	} else if e, ok := errors.AsType[*ForbiddenError](err); ok {
		span = e.Span
	}
	at = at.key(key)
	if span.File != nil {
		line, _ := span.LineCol()
		code := strings.TrimSpace(strings.Split(span.File.Text, "\n")[line-1])
		if value := quoted.FindString(at.text); strings.Contains(value, code) {
			at = at.find(code)
		}
	}
	c.blame(at, "code", key, err)
}

func counterexample(claim prove.Claim, result prove.Result) string {
	var inputs []string
	for i, input := range result.Inputs {
		text := input.String()
		if !input.Type.Signed && !input.Type.IsBool() {
			text = input.Hex()
		}
		inputs = append(inputs, claim.Right.Params[i].Name+" = "+text)
	}
	return strings.Join(inputs, ", ")
}

func faultIn(result prove.Result) error {
	if result.Right == nil || result.Right.Fault == nil {
		return nil
	}
	return result.Right.Fault
}
