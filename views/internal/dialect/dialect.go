// Package dialect is what the views know of each language that code can be written in.
package dialect

import (
	"go/token"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
)

// Dialect is how a language looks. In all of them, comments are // and /* */.
type Dialect struct {
	Name       string
	IsKeyword  func(word string) bool
	Directives bool // #include and the like
	RawQuotes  bool // `text`

	complement string
	casts      bool // a conversion is written (T)x, not T(x)
}

const (
	cKeywords = `auto bool break case char const continue default do double else enum extern float for goto if inline int long
		register restrict return short signed sizeof static struct switch typedef union unsigned void volatile while _Bool`
	cPlusPlusKeywords = cKeywords + ` class consteval constexpr namespace noexcept operator private public static_cast template
		typename using`
)

var dialects = [...]Dialect{
	lang.Go:        {Name: "Go", IsKeyword: token.IsKeyword, RawQuotes: true, complement: "^"},
	lang.C:         {Name: "C", IsKeyword: among(cKeywords), Directives: true, complement: "~", casts: true},
	lang.CPlusPlus: {Name: "C++", IsKeyword: among(cPlusPlusKeywords), Directives: true, complement: "~", casts: true},
}

func among(list string) func(string) bool {
	keywords := strings.Fields(list)
	return func(word string) bool { return slices.Contains(keywords, word) }
}

// Of returns a language's dialect.
func Of(language lang.Language) *Dialect { return &dialects[language] }

// Operator spells the operator of a step.
func (d *Dialect) Operator(step *trace.Step) string {
	if step.Kind == trace.Unary && step.Op.String() == "^" {
		return d.complement
	}
	return step.Op.String()
}

// Conversion spells the conversion of an operand to a type.
func (d *Dialect) Conversion(to, operand string) string {
	if d.casts {
		return "(" + to + ")" + operand
	}
	return to + "(" + operand + ")"
}
