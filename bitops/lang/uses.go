package lang

import (
	"go/token"
	"regexp"
	"sort"
	"strings"

	"bitflip/bitops/internal/ir"
)

// Use is a place where code does something that an exercise may rule out.
type Use struct {
	Symbol string // an operator as Go writes it, C's "~", or "if", "for", "[]" or "bits"
	Span   Span
}

// Uses lists the operators, branches, loops, arrays and calls into math/bits or C's built-ins of fn and of all that it calls.
// Conversions, hidden bookkeeping and arithmetic on constants cost nothing, and are left out. C's ?: is an "if".
func Uses(fn *Func) []Use {
	found := usage{counting: map[*ir.Stmt]bool{}}
	for _, reached := range fn.Reach() {
		if !reached.Library {
			reached.Walk(found.stmt, func(*ir.Expr) {})
		}
	}
	return found.uses
}

type usage struct {
	uses     []Use
	counting map[*ir.Stmt]bool // what range does by itself
}

func (u *usage) add(symbol string, span Span) { u.uses = append(u.uses, Use{symbol, span}) }

func (u *usage) stmt(s *ir.Stmt) {
	switch {
	case u.counting[s]:
		return
	case s.Kind == ir.Loop:
		u.add("for", s.Span)
		for _, post := range s.Post {
			u.counting[post] = s.Hidden
		}
	case s.Kind == ir.If && !s.Hidden:
		u.add("if", s.Span)
	}
	u.exprs(s.Targets...)
	u.exprs(s.Values...)
	if !s.Hidden {
		u.exprs(s.Cond)
	}
}

func (u *usage) exprs(list ...*ir.Expr) {
	for _, e := range list {
		switch {
		case e == nil:
			continue
		case e.Kind == ir.Guarded:
			u.exprs(e.Args[1])
			continue
		case e.Implicit:
		case e.Op == ir.Complement && inC(e.Span):
			u.add("~", e.Span)
		case e.Kind == ir.Unary || e.Kind == ir.Binary:
			u.add(e.Op.String(), e.Span)
		case e.Kind == ir.Select:
			u.add("if", e.Span)
		case e.Kind == ir.Index:
			u.add("[]", e.Span)
		case e.Kind == ir.Call && e.Callee.Library:
			u.add("bits", e.Span)
		}
		u.exprs(e.Args...)
	}
}

func inC(span Span) bool { return span.File != nil && span.File.Language != Go }

// Calls lists, by name, where fn and all that it calls call a function for which wanted holds.
func Calls(fn *Func, wanted func(callee *Func) bool) (calls []Use) {
	for _, reached := range fn.Reach() {
		reached.Walk(func(*ir.Stmt) {}, func(e *ir.Expr) {
			if e.Kind == ir.Call && wanted(e.Callee) {
				calls = append(calls, Use{e.Callee.Name, e.Span})
			}
		})
	}
	return calls
}

// Complements lists each NOT of fn's file: in Go a ^ that stands in front of a value, and in C a ~.
// Unlike Uses, it looks into constants too.
func Complements(fn *Func) (spans []Span) {
	file, afterValue := fn.Span.InSource().File, false
	if file.Language != Go {
		return tildes(file)
	}
	for _, l := range tokens(file.Text) {
		if l.kind == token.XOR && !afterValue {
			spans = append(spans, Span{File: file, Start: l.start, End: l.end()})
		}
		afterValue = l.kind.IsLiteral() || l.kind == token.RPAREN || l.kind == token.RBRACK || l.kind == token.RBRACE
	}
	return spans
}

// ReachedComplement returns the first of Complements that fn depends on, through calls, constants, variables or macros.
// Only what a function reaches has to be sound, so it spoils the NOTs and sees whether fn can still be read. Where fn
// cannot be read from its file alone, every NOT counts.
func ReachedComplement(fn *Func) (not Span, found bool) {
	nots := Complements(fn)
	first := sort.Search(len(nots), func(i int) bool { return !readsWithout(fn.Name, nots[:i+1]) })
	if first == len(nots) {
		return Span{}, false
	}
	return nots[first], true
}

// readsWithout reports whether a function is still sound when some NOTs of its file have been made faults.
func readsWithout(name string, nots []Span) bool {
	file, fault := nots[0].File, "@"
	if file.Language == Go {
		fault = "!" // which parses, but takes no integer
	}
	text := []byte(file.Text)
	for _, not := range nots {
		copy(text[not.Start:not.End], fault+strings.Repeat(" ", not.End-not.Start))
	}
	code, err := Open(Source{Name: file.Name, Text: string(text), Language: file.Language})
	if err != nil {
		return false
	}
	_, err = code.Func(name)
	return err == nil
}

// tildeOrText matches a NOT in any of its spellings as group 1, or what may hold a ~ that is none:
// a comment, a string or a character. A number is matched for the ' in it.
var tildeOrText = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\b\d[\w']*|(~|\?\?-|\bcompl\b)`)

func tildes(file *ir.File) (spans []Span) {
	for _, at := range tildeOrText.FindAllStringSubmatchIndex(file.Text, -1) {
		if at[2] >= 0 {
			spans = append(spans, Span{File: file, Start: at[2], End: at[3]})
		}
	}
	return spans
}
