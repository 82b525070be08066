package c

import (
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

// overload is the keyword operator in a declaration.
type overload struct {
	in *declaration
	at int
}

// checkNotOverloaded refuses an operator on an enum or a struct, if the source may give it a meaning of its own for that type.
func (l *lowerer) checkNotOverloaded(operator token, operands ...operand) {
	for _, candidate := range l.declaration.unit.operators[operator.text] {
		for _, o := range operands {
			if o.Shape != nil && (o.Shape.Fields != nil || (l.enums[o.Shape.Scalar] && candidate.mayTake(o.Shape.Scalar))) {
				panic(&Error{Overloaded, operator.span.InSource(), "operator" + operator.text})
			}
		}
	}
}

// checkNoStandardRival refuses a call of the user's own max, popcount or the like, where C++ may choose the library's.
func (l *lowerer) checkNoStandardRival(d *declaration, name token, given []operand) {
	isStandard := standardNames[name.text] || builtins().names[stdPrefix+name.text+"64"] != nil
	if !l.isCPlusPlus() || !isStandard || name.qualified {
		return
	}
	bringsIn := func(using *declaration) bool {
		return using.tokens[0].text == "using" && using.has("std") && (using.has("namespace") || using.has(name.text))
	}
	if name.text != "abs" && !slices.ContainsFunc(l.declaration.unit.all, bringsIn) {
		return
	}
	isExact := slices.EqualFunc(l.signature(d).own.parameters, given, func(p parameter, o operand) bool {
		return o.Shape != nil && o.Shape.Same(p.declared.shape)
	})
	if !l.declaration.sees(d) || !isExact {
		panic(refuse(Overloaded, name.span))
	}
}

var standardNames = wordSet("min max swap abs")

// mayTake reports whether an overload may apply to an enum. Without a class among the operands, C++ considers only those
// that are no member and have a parameter of that very enum.
func (o overload) mayTake(enum *ir.Type) bool {
	d := o.in
	tag, isTagged := strings.CutPrefix(enum.Name, "enum ")
	isMember := slices.ContainsFunc(d.tokens[:o.at], func(t token) bool { return t.text == "{" })
	switch {
	case isMember && !d.has("friend") && (d.refusal == Class || d.refusal == Template):
		return false
	case !isTagged || isMember || d.has("template") || textAt(d.tokens, o.at+2) != "(":
		return true
	}
	return d.unit.mayName(d.tokens[o.at+2:closer(d.tokens, o.at+2)], tag, map[string]bool{})
}

var deducers = wordSet("auto decltype typeof __typeof__ __typeof <")

// mayName reports whether tokens may stand for a tag, by its name or through typedefs.
func (u *unit) mayName(tokens []token, tag string, seen map[string]bool) bool {
	for i, t := range tokens {
		if t.text == tag || deducers[t.text] || (t.text == "::" && textAt(tokens, i-1) != "std") {
			return true
		}
		if seen[t.text] {
			continue
		}
		seen[t.text] = true
		if slices.ContainsFunc(u.names[t.text], func(d *declaration) bool { return d.isType && u.mayName(d.tokens, tag, seen) }) {
			return true
		}
	}
	return false
}
