package c

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// tagAfter returns the name that follows the keyword struct or enum, or "".
func (s *syntax) tagAfter(keyword cc.Node) (tag string, span ir.Span) {
	at := s.index(keyword)
	if !isIdentifier(s.tokens, at+1) {
		return "", s.tokens[at].span
	}
	return s.tokens[at].text + " " + s.tokens[at+1].text, join(s.tokens[at].span, s.tokens[at+1].span)
}

func (l *lowerer) defineTag(tag string, span ir.Span, shape *flat.Shape) {
	if tag != "" {
		l.define(token{text: tag, span: span}, &symbol{isType: true, declared: declaredType{shape: shape}})
	}
}

func (l *lowerer) structure(s *cc.StructOrUnionSpecifier) *flat.Shape {
	tag, span := l.tagAfter(s)
	if l.token(s).text == "union" {
		panic(refuse(Unsupported, span))
	}
	if s.Case == cc.StructOrUnionSpecifierTag {
		return l.namedType(token{text: tag, span: span}).shape
	}
	shape := &flat.Shape{Name: cmp.Or(tag, "struct")}
	for rest := s.StructDeclarationList; rest != nil; rest = rest.StructDeclarationList {
		l.addFields(shape, rest.StructDeclaration)
	}
	if shape.Fields == nil {
		checkWhole(shape, span)
		panic(refuse(Unsupported, span))
	}
	l.defineTag(tag, span, shape)
	return shape
}

func (l *lowerer) addFields(shape *flat.Shape, line *cc.StructDeclaration) {
	if line.StructDeclaratorList == nil {
		panic(refuse(Unsupported, l.token(line).span))
	}
	var fields []*cc.Declarator
	for rest := line.StructDeclaratorList; rest != nil; rest = rest.StructDeclaratorList {
		field := rest.StructDeclarator
		if field.Case == cc.StructDeclaratorBitField {
			panic(refuse(BitField, l.between(field, lastOf(field.ConstantExpression))))
		}
		fields = append(fields, field.Declarator)
	}
	// A pointer's type is not looked up, as it may be this struct, unless the line defines one.
	base := sync.OnceValue(func() declaredType { return l.specifierList(line.SpecifierQualifierList) })
	if slices.ContainsFunc(l.tokens[l.index(line):l.index(fields[0])], func(t token) bool { return t.text == "{" }) {
		base()
	}
	for _, field := range fields {
		name, _ := l.declaredName(field)
		t, followed := l.fieldType(base, field)
		switch {
		case !followed:
			shape.Omitted = append(shape.Omitted, name.text)
			continue
		case t.shape == nil || isOpen(t.shape):
			panic(refuse(Unsupported, name.span))
		case fieldIndex(shape, name.text) >= 0:
			panic(refuse(Redeclared, name.span))
		}
		shape.Fields = append(shape.Fields, flat.Field{Name: name.text, Shape: t.shape})
		if len(shape.Parts()) > maxParts {
			panic(pastLimit(TooManyFields, name.span, maxParts))
		}
		if shape.Cells() > ir.MaxCells {
			panic(pastLimit(TooManyCells, name.span, ir.MaxCells))
		}
	}
}

// fieldType reports false for a pointer or a float, which stand in the way only of code that uses them.
func (l *lowerer) fieldType(base func() declaredType, field *cc.Declarator) (t declaredType, followed bool) {
	if field.Pointer != nil {
		return t, false
	}
	var err error
	func() {
		defer unwind.Catch[*Error](&err)
		t = l.declarator(base(), field)
	}()
	fault, isRefusal := errors.AsType[*Error](err)
	canBeOmitted := isRefusal && slices.Contains([]Problem{Pointer, Floating, Partial}, fault.Problem)
	if err != nil && !canBeOmitted {
		unwind.With(err)
	}
	return t, err == nil && t.passing == byValue
}

// checkWhole refuses what needs all of a struct, where some of its fields are left out.
func checkWhole(shape *flat.Shape, at ir.Span) {
	if shape != nil && shape.IsPartial() {
		panic(refuse(Partial, at))
	}
}

func fieldIndex(shape *flat.Shape, name string) int {
	return slices.IndexFunc(shape.Fields, func(field flat.Field) bool { return field.Name == name })
}

func (l *lowerer) enum(s *cc.EnumSpecifier) *flat.Shape {
	tag, span := l.tagAfter(s)
	if s.EnumeratorList == nil {
		return l.namedType(token{text: tag, span: span}).shape
	}
	var fixed *ir.Type
	if s.EnumTypeSpecifier != nil {
		base := l.specifierList(s.EnumTypeSpecifier.SpecifierQualifierList)
		if base.shape == nil || base.shape.Scalar == nil {
			panic(refuse(Mistyped, span))
		}
		fixed = base.shape.Scalar
	}
	members := l.enumerators(s.EnumeratorList, fixed)
	t := *cmp.Or(fixed, l.enumType(members))
	t.Name, l.enums[&t] = cmp.Or(tag, "enum"), true
	for i, rest := 0, s.EnumeratorList; rest != nil; i, rest = i+1, rest.EnumeratorList {
		if l.isCPlusPlus() || fixed != nil || !fits(members[i], intType) {
			l.scope.symbols[l.token(rest.Enumerator).text].value = plain(recast(members[i], &t))
		}
	}
	shape := flat.ScalarShape(&t)
	l.defineTag(tag, span, shape)
	return shape
}

// enumerators declares the members of an enum, with the types that they have until its closing brace.
func (l *lowerer) enumerators(list *cc.EnumeratorList, fixed *ir.Type) (members []*ir.Expr) {
	for ; list != nil; list = list.EnumeratorList {
		name := l.token(list.Enumerator)
		member := integer(intType, 0, name.span)
		if given := list.Enumerator.ConstantExpression; given != nil {
			member = l.constant(given)
		} else if members != nil {
			previous := members[len(members)-1]
			member = integer(previous.Type, previous.Bits+1, name.span)
			if valueOf(member).Cmp(valueOf(previous)) < 0 {
				panic(refuse(Mistyped, name.span))
			}
		}
		if fixed != nil && !fits(member, fixed) {
			panic(refuse(Mistyped, name.span))
		}
		if fixed != nil || (!l.isCPlusPlus() && fits(member, intType)) {
			member = recast(member, cmp.Or(fixed, intType))
		}
		l.define(name, &symbol{value: operand{Value: flat.Plain(member)}})
		members = append(members, member)
	}
	return members
}

// enumType returns the first type that holds every member. gcc prefers unsigned in C, and in C++ computes in int.
func (l *lowerer) enumType(members []*ir.Expr) *ir.Type {
	candidates := []*ir.Type{unsignedType, intType, sizeType, longType}
	if l.isCPlusPlus() {
		candidates = []*ir.Type{intType, unsignedType, longType, sizeType}
	}
	for _, t := range candidates {
		if !slices.ContainsFunc(members, func(member *ir.Expr) bool { return !fits(member, t) }) {
			return t
		}
	}
	panic(refuse(Mistyped, members[0].Span))
}
