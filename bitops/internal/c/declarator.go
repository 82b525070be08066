package c

import (
	"strings"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// specifiers is what stands before a declaration's declarators.
type specifiers struct {
	declaredType
	storage string // typedef, static, extern or nothing
}

func (l *lowerer) declarationSpecifiers(list *cc.DeclarationSpecifiers) (s specifiers) {
	var types []*cc.TypeSpecifier
	readOnly := false
	for rest := list; rest != nil; rest = rest.DeclarationSpecifiers {
		switch {
		case rest.TypeSpecifier != nil:
			types = append(types, rest.TypeSpecifier)
		case rest.TypeQualifier != nil:
			readOnly = readOnly || l.token(rest.TypeQualifier).text == "const"
		case rest.StorageClassSpecifier != nil:
			s.storage = l.token(rest.StorageClassSpecifier).text
		}
	}
	if types == nil {
		panic(refuse(UnknownType, l.tokens[0].span))
	}
	s.declaredType = l.specified(types, readOnly)
	return s
}

func (l *lowerer) specifierList(list *cc.SpecifierQualifierList) declaredType {
	var types []*cc.TypeSpecifier
	readOnly := false
	for rest := list; rest != nil; rest = rest.SpecifierQualifierList {
		if rest.TypeSpecifier != nil {
			types = append(types, rest.TypeSpecifier)
		} else if rest.TypeQualifier != nil {
			readOnly = readOnly || l.token(rest.TypeQualifier).text == "const"
		}
	}
	if types == nil {
		panic(refuse(UnknownType, l.token(list).span))
	}
	return l.specified(types, readOnly)
}

func (l *lowerer) specified(types []*cc.TypeSpecifier, readOnly bool) (t declaredType) {
	var words []string
	for _, specifier := range types {
		words = append(words, l.token(specifier).text)
	}
	first, span, alone := types[0], l.between(types[0], types[len(types)-1]), len(types) == 1
	switch spelled := strings.Join(words, " "); {
	case alone && first.EnumSpecifier != nil:
		t.shape = l.enum(first.EnumSpecifier)
	case alone && first.StructOrUnionSpecifier != nil:
		t.shape = l.structure(first.StructOrUnionSpecifier)
	case alone && spelled == autoType:
		t.auto = true
	case alone && first.Case == cc.TypeSpecifierTypeName:
		t = l.namedType(l.token(first))
	case spelled == "void":
	case keywordType(words) != nil:
		t.shape = flat.ScalarShape(keywordType(words))
	case strings.Contains(strings.ToLower(spelled), "float") || strings.Contains(spelled, "double"):
		panic(refuse(Floating, span))
	default:
		panic(refuse(Unsupported, span))
	}
	t.readOnly = t.readOnly || (readOnly && t.passing == byValue)
	return t
}

// declaredName returns the name in a declarator, and whether it is that of a function.
func (s *syntax) declaredName(d *cc.Declarator) (name token, isFunction bool) {
	direct := d.DirectDeclarator
	for direct.DirectDeclarator != nil {
		isFunction = direct.Case == cc.DirectDeclaratorFuncParam || direct.Case == cc.DirectDeclaratorFuncIdent
		direct = direct.DirectDeclarator
	}
	if direct.Declarator != nil {
		return s.declaredName(direct.Declarator)
	}
	return s.token(direct), isFunction
}

func (l *lowerer) declarator(t declaredType, d *cc.Declarator) declaredType {
	name, _ := l.declaredName(d)
	t = l.pointer(t, d.Pointer, name.span)
	for direct := d.DirectDeclarator; direct != nil; direct = direct.DirectDeclarator {
		switch direct.Case {
		case cc.DirectDeclaratorIdent:
		case cc.DirectDeclaratorDecl:
			return l.declarator(t, direct.Declarator)
		case cc.DirectDeclaratorFuncParam, cc.DirectDeclaratorFuncIdent:
			panic(refuse(Pointer, name.span))
		default:
			t = l.array(t, direct.AssignmentExpression, name.span)
		}
	}
	return t
}

func (l *lowerer) abstractDeclarator(t declaredType, d *cc.AbstractDeclarator) declaredType {
	if d == nil {
		return t
	}
	at := l.token(d).span
	t = l.pointer(t, d.Pointer, at)
	for direct := d.DirectAbstractDeclarator; direct != nil; direct = direct.DirectAbstractDeclarator {
		if direct.Case != cc.DirectAbstractDeclaratorArr {
			panic(refuse(Pointer, at))
		}
		t = l.array(t, direct.AssignmentExpression, at)
	}
	return t
}

// typeName returns the type in a cast, a compound literal or sizeof.
func (l *lowerer) typeName(name *cc.TypeName, whole ir.Span) *flat.Shape {
	t := l.abstractDeclarator(l.specifierList(name.SpecifierQualifierList), name.AbstractDeclarator)
	if t.passing != byValue {
		panic(refuse(Pointer, whole))
	}
	if t.auto {
		panic(refuse(Unsupported, whole))
	}
	return t.shape
}

func (l *lowerer) pointer(t declaredType, star *cc.Pointer, at ir.Span) declaredType {
	if star == nil {
		return t
	}
	if star.Pointer != nil || t.passing != byValue || t.shape == nil || isOpen(t.shape) {
		panic(refuse(Pointer, at))
	}
	t.passing = byPointer
	if l.token(star).reference {
		t.passing = byReference
	}
	return t
}

func (l *lowerer) array(t declaredType, length cc.ExpressionNode, at ir.Span) declaredType {
	if t.passing != byValue {
		panic(refuse(Pointer, at))
	}
	if t.shape == nil || isOpen(t.shape) {
		panic(refuse(Mistyped, at))
	}
	count := 0
	if length != nil {
		count = l.count(length)
		if count == 0 {
			panic(refuse(Unsupported, l.span(length)))
		}
	}
	t.shape = arrayOf(t.shape, count, at)
	return t
}
