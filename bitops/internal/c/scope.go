package c

import (
	"cmp"
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// scope holds the names of a block, or of one top-level declaration.
type scope struct {
	outer   *scope
	symbols map[string]*symbol
}

// symbol is what a name stands for.
type symbol struct {
	isType   bool
	declared declaredType // of a type
	value    operand
	owner    *ir.Func   // of a variable
	constant flat.Value // of a const variable that is known beforehand, for lengths and cases

	// A global is worked out when it is first used, as its neighbours in a declaration may not be understood.
	define  func(*lowerer) *symbol
	pending bool // its initialiser is being lowered
}

func newScope(outer *scope) *scope { return &scope{outer, map[string]*symbol{}} }

// scoped lowers a block that has its own names.
func (l *lowerer) scoped(lower func()) {
	l.scope = newScope(l.scope)
	lower()
	l.scope = l.scope.outer
}

func (l *lowerer) define(name token, s *symbol) {
	if l.scope.symbols[name.text] != nil {
		panic(refuse(Redeclared, name.span))
	}
	l.scope.symbols[name.text] = s
}

// local returns a name of the declaration in hand, or nil.
func (l *lowerer) local(name token) *symbol {
	if name.qualified && l.function != nil {
		return nil
	}
	for s := l.scope; s != nil; s = s.outer {
		if s.symbols[name.text] != nil {
			return l.resolve(l.declaration, s, name)
		}
	}
	return nil
}

func (k *linker) resolve(d *declaration, s *scope, name token) *symbol {
	found := s.symbols[name.text]
	if found.pending {
		panic(refuse(Circular, name.span))
	}
	if found.define != nil {
		found.pending = true
		defer func() { found.pending = false }()
		*found = *found.define(k.newLowerer(d, s))
	}
	return found
}

// lookup returns what a name stands for, or nil. A function is not looked up here.
func (l *lowerer) lookup(name token) *symbol {
	if found := l.local(name); found != nil {
		return found
	}
	all := l.declaration.unit.lookup(name.text)
	if all == nil {
		return nil
	}
	l.checkDeclaredEarlier(name)
	if elsewhere := l.inCompanion(all, name); elsewhere != nil && all[0].has("const") {
		all = elsewhere
	}
	d := definitionAmong(all, name)
	if d.function == name.text || d.refusal != "" {
		panic(refuse(cmp.Or(d.refusal, Pointer), name.span))
	}
	if !name.qualified && builtins().names[name.text] != nil && !l.declaration.sees(d) && !d.isBroughtIn() {
		panic(refuse(Ambiguous, name.span))
	}
	s := l.globalScope(d, name)
	if s.symbols[name.text] == nil {
		return nil
	}
	return l.resolve(d, s, name)
}

// sees reports whether another declaration stands in a namespace that encloses this one.
func (d *declaration) sees(other *declaration) bool {
	return slices.Equal(other.namespaces, d.namespaces[:min(len(d.namespaces), len(other.namespaces))])
}

// isBroughtIn reports whether some using names the namespace of a declaration that has one.
func (d *declaration) isBroughtIn() bool {
	return slices.ContainsFunc(d.unit.all, func(using *declaration) bool {
		return using.tokens[0].text == "using" && !using.isType && using.has(d.namespaces[len(d.namespaces)-1])
	})
}

// definitionAmong picks the declaration of a name that gives it a value. Rivals, as in two namespaces, are refused.
func definitionAmong(all []*declaration, name token) *declaration {
	definitions := slices.DeleteFunc(slices.Clone(all), func(d *declaration) bool {
		return !d.isType && !slices.ContainsFunc(d.tokens, func(t token) bool { return t.text == "=" || t.text == "{" })
	})
	if len(definitions) == 0 {
		definitions = slices.DeleteFunc(slices.Clone(all), func(d *declaration) bool { return d.has("extern") })
	}
	if len(definitions) == 0 {
		definitions = all
	}
	first := definitions[0]
	for _, d := range all {
		differs := slices.Contains(definitions, d) && !slices.EqualFunc(d.tokens, first.tokens, sameText)
		if differs || !slices.Equal(d.namespaces, first.namespaces) {
			panic(refuse(Ambiguous, name.span))
		}
	}
	return first
}

func sameText(a, b token) bool { return a.text == b.text }

func (l *lowerer) namedType(name token) declaredType {
	found := l.lookup(name)
	if found == nil || !found.isType {
		panic(undeclared(UnknownType, name))
	}
	return found.declared
}

func (l *lowerer) name(name token) operand {
	found := l.lookup(name)
	switch {
	case found == nil && name.text == "true":
		return plain(integer(boolType, 1, name.span))
	case found == nil && name.text == "false":
		return plain(integer(boolType, 0, name.span))
	case found == nil && (name.text == "NULL" || name.text == "nullptr"):
		panic(refuse(Pointer, name.span))
	case found == nil:
		panic(undeclared(UnknownName, name))
	case found.isType:
		panic(refuse(Syntax, name.span))
	case found.owner == nil || found.owner == l.Func || l.measuring:
		return found.value.at(name.span)
	case found.constant.Shape == nil:
		panic(refuse(NotConstant, name.span))
	}
	return operand{Value: found.constant}.at(name.span)
}

// globalScope returns the names of a top-level declaration that is no function.
func (k *linker) globalScope(d *declaration, wanted token) *scope {
	if s := k.globals[d]; s != nil {
		return s
	}
	if k.pending[d] {
		panic(refuse(Circular, wanted.span))
	}
	k.pending[d] = true
	defer delete(k.pending, d)
	l := k.newLowerer(d, newScope(nil))
	if l.statements == nil || l.statements.DeclarationSpecifiers == nil {
		panic(refuse(Unsupported, wanted.span))
	}
	base := l.declarationSpecifiers(l.statements.DeclarationSpecifiers)
	for rest := l.statements.InitDeclaratorList; rest != nil; rest = rest.InitDeclaratorList {
		name, _ := l.declaredName(rest.InitDeclarator.Declarator)
		l.define(name, &symbol{define: func(l *lowerer) *symbol { return l.lasting(base, rest.InitDeclarator) }})
	}
	k.globals[d] = l.scope
	return l.scope
}
