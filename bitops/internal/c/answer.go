package c

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// Answer is Func for a file that is handed in as a program, where an excerpt or an article will not do. What the function
// reaches must be declared before its use and in one way, and the rest of the file must have the outline of C.
func (p *Program) Answer(name string) (_ *ir.Func, err error) {
	defer unwind.Catch[*Error](&err)
	strict := *p
	strict.strict, strict.globals = true, map[*declaration]*scope{}
	fn := unwind.Must(strict.Func(name))
	written := lex(p.source.File)
	checkNoMacro(written, name)
	checkConditions(written)
	p.unit.checkForm()
	p.unit.checkNoEarlyCall(name)
	return fn, nil
}

// checkNoMacro refuses a macro of a function's name, which a caller would get in its place.
func checkNoMacro(tokens []token, name string) {
	for i, t := range tokens {
		if t.text == name && textAt(tokens, i-1) == "define" && textAt(tokens, i-2) == "#" {
			panic(refuse(Ambiguous, t.span))
		}
	}
}

var (
	conditionals = wordSet("if ifdef ifndef elif elifdef elifndef")
	// unsureMacros depend on a header that is not read, or on the compiler's options.
	unsureMacros = wordSet(`NULL EOF BUFSIZ RAND_MAX EXIT_SUCCESS EXIT_FAILURE M_PI assert bool true false __bool_true_false_are_defined
		linux unix __OPTIMIZE__ __STRICT_ANSI__ __GLIBC__`)
	// limitMacros are always known to Bitflip, but to a compiler only with their header.
	limitMacros = regexp.MustCompile(`^(CHAR_BIT|([SU]?CHAR|U?SHRT|U?L?LONG|U?INT(\d*|MAX|PTR)|PTRDIFF|SIZE)_(MIN|MAX|C))$`)
)

// checkConditions refuses an #if that a compiler may decide the other way.
func checkConditions(tokens []token) {
	inCondition := false
	for i, t := range tokens {
		if t.startsLine {
			inCondition = t.text == "#" && conditionals[textAt(tokens, i+1)]
		}
		if inCondition && (unsureMacros[t.text] || limitMacros.MatchString(t.text)) {
			panic(refuse(UnsureMacro, t.span))
		}
	}
}

// checkNoEarlyCall refuses a call that stands above a function's first declaration, as from a main at the top.
func (u *unit) checkNoEarlyCall(name string) {
	for _, d := range u.all[:u.names[name][0].place] {
		at := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == name })
		if d.body == 0 || at < d.body || textAt(d.tokens, at+1) != "(" {
			continue
		}
		before := d.tokens[at-1].text
		isPrototype := typeWords[before] || u.isType(before)
		if !isPrototype && before != "." && before != "->" {
			panic(refuse(Late, d.tokens[at].span))
		}
	}
}

// checkForm refuses the slips that show without knowing the library, whose headers are not read.
func (u *unit) checkForm() {
	if u.prose != nil {
		panic(refuse(Prose, u.prose.span))
	}
	defined := map[string]bool{}
	for _, d := range u.all {
		d.checkForm()
		if d.body == 0 || u.language != ir.C {
			continue
		}
		if defined[d.function] {
			panic(refuse(Redeclared, d.mention(d.function).span))
		}
		defined[d.function] = true
		// The parser's other complaints may come from a macro or a type of the library.
		if _, fault := d.parse(); fault != nil && fault.Problem == Semicolon {
			panic(new(*fault))
		}
	}
}

func (d *declaration) checkForm() {
	var open brackets
	for _, t := range d.tokens {
		if t.kind == foreign && !strings.HasPrefix(t.text, `R"`) {
			panic(&Error{Foreign, t.span.InSource(), t.text})
		}
		open.pass(t)
	}
	open.checkClosed()
	first, last := d.tokens[0], d.tokens[len(d.tokens)-1]
	switch {
	case first.text == "{":
		panic(refuse(Syntax, first.span))
	case last.text != ";" && last.text != "}":
		panic(refuse(Semicolon, last.span))
	}
}

// mention returns the first token that spells a name, or else the declaration's first.
func (d *declaration) mention(name string) token {
	return d.tokens[max(slices.IndexFunc(d.tokens, func(t token) bool { return t.text == name }), 0)]
}

// checkDeclaredEarlier refuses a name whose declarations all come after its use.
func (l *lowerer) checkDeclaredEarlier(name token) {
	all := l.declaration.unit.names[name.text]
	if !l.strict || all == nil || l.announced[name.text] || builtins().names[name.text] != nil {
		return
	}
	if all[0].place > l.declaration.place {
		panic(refuse(Late, name.span))
	}
}

// checkPrototypes refuses another declaration of the function's name, unless it is a prototype that agrees with it.
func (l *lowerer) checkPrototypes() {
	if !l.strict {
		return
	}
	definition := l.declaration
	all := definition.unit.names[definition.function]
	for _, d := range all {
		at := d.mention(definition.function).span
		switch {
		case d == definition:
		case d.function != definition.function || d.body > 0 || d.refusal != "":
			panic(refuse(Ambiguous, at))
		case definition.isStatic() && !all[0].isStatic(), !l.agreesWith(d):
			panic(refuse(Conflicting, at))
		}
	}
}

func (d *declaration) isStatic() bool {
	parameters := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == "(" })
	return slices.ContainsFunc(d.tokens[:max(parameters, 0)], func(t token) bool { return t.text == "static" })
}

// agreesWith reports whether a prototype gives the function the types of its definition.
func (l *lowerer) agreesWith(prototype *declaration) bool {
	d := prototype.withEmptyBody()
	if d == nil {
		return true
	}
	said := l.signature(d).own
	if !sameType(said.result, l.own.result) {
		return false
	}
	if !l.isCPlusPlus() && textAt(d.tokens, d.body-2) == "(" { // f() leaves the parameters open, but promotes the arguments
		return !slices.ContainsFunc(l.own.parameters, func(p parameter) bool {
			scalar := p.declared.shape.Scalar
			return p.declared.passing == byValue && scalar != nil && scalar.Width < intType.Width
		})
	}
	return slices.EqualFunc(said.parameters, l.own.parameters, func(a, b parameter) bool { return sameType(a.declared, b.declared) })
}

func sameType(a, b declaredType) bool {
	if a.shape == nil || b.shape == nil {
		return a.shape == b.shape
	}
	return a.passing == b.passing && a.shape.Same(b.shape)
}

// withEmptyBody makes a definition of a prototype. It is nil if that has default arguments, or goes on after its parameters.
func (d *declaration) withEmptyBody() *declaration {
	parameters, end := slices.IndexFunc(d.tokens, func(t token) bool { return t.text == "(" }), len(d.tokens)-1
	if closer(d.tokens, parameters) != end-1 || d.has("=") {
		return nil
	}
	defined := *d
	defined.tokens = slices.Concat(d.tokens[:end], []token{d.tokens[end].as("{"), d.tokens[end].as("}")})
	defined.body = end
	defined.parse = sync.OnceValues(func() (*syntax, *Error) { return parse(&defined) })
	return &defined
}
