package c

import (
	"slices"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/ir"
)

// selected returns the arm that _Generic chooses. Types are known here by width and sign alone, so long is not told from
// long long, nor char from signed char: a choice that hangs on that is refused.
func (l *lowerer) selected(e *cc.GenericSelection) cc.ExpressionNode {
	unsure := refuse(Unsupported, l.token(e).span)
	subject := l.measure(e.AssignmentExpression)
	if subject == nil || subject.Scalar == nil || l.enums[subject.Scalar] {
		panic(unsure)
	}
	var arms []cc.ExpressionNode
	var otherwise cc.ExpressionNode
	for rest := e.GenericAssociationList; rest != nil; rest = rest.GenericAssociationList {
		arm := rest.GenericAssociation
		if arm.TypeName == nil {
			otherwise = arm.AssignmentExpression
			continue
		}
		t := l.specifierList(arm.TypeName.SpecifierQualifierList)
		isVolatile := slices.ContainsFunc(l.tokens[l.index(arm):l.index(arm.AssignmentExpression)], func(t token) bool {
			return t.text == "volatile"
		})
		isPlain := arm.TypeName.AbstractDeclarator == nil && t.passing == byValue && !t.readOnly && !isVolatile
		if !isPlain || t.shape == nil || l.enums[t.shape.Scalar] {
			panic(unsure)
		}
		if t.shape.Scalar != nil && t.shape.Scalar.SameShape(subject.Scalar) {
			arms = append(arms, arm.AssignmentExpression)
		}
	}
	if otherwise != nil && len(arms) < typesLike(subject.Scalar) {
		arms = append(arms, otherwise)
	}
	differs := func(arm cc.ExpressionNode) bool {
		return !slices.EqualFunc(l.tokensOf(arm), l.tokensOf(arms[0]), sameText)
	}
	if arms == nil || slices.ContainsFunc(arms, differs) {
		panic(unsure)
	}
	return arms[0]
}

// typesLike counts the standard types that have a type's width and sign.
func typesLike(t *ir.Type) int {
	if t.Width == longType.Width || t.SameShape(charType) {
		return 2
	}
	return 1
}

func (s *syntax) tokensOf(e cc.ExpressionNode) []token {
	return s.tokens[s.index(e) : s.index(lastOf(e))+1]
}
