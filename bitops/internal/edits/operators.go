package edits

import (
	"slices"
	"strings"
)

// families are the operators that are taken for each other.
var families = [][]string{
	{"&", "|", "^", "&^"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}, {"==", "!=", "<", "<=", ">", ">="}, {"&&", "||"}, {"++", "--"},
}

func familyOf(operator string) []string {
	for _, family := range families {
		if slices.Contains(family, operator) {
			return family
		}
	}
	return nil
}

// operatorAt returns the operator at an index without the = of an assignment, and that =.
func (b *Body) operatorAt(i int) (operator, assigns string, ok bool) {
	text := b.text(i)
	if b.isBinary(i) || text == "++" || text == "--" {
		return text, "", true
	}
	operator, isAssignment := strings.CutSuffix(text, "=")
	return operator, "=", isAssignment && (operator == "" || familyOf(operator) != nil)
}

// NearOperators puts each operator's relatives in its place.
func (b *Body) NearOperators() (all []Edit) {
	for i := range b.tokens {
		operator, assigns, ok := b.operatorAt(i)
		for _, other := range familyOf(operator) {
			if ok && other != operator {
				all = append(all, b.replace(i, other+assigns))
			}
		}
	}
	return all
}

// FarOperators puts any other operator in each one's place.
func (b *Body) FarOperators() (all []Edit) {
	for i := range b.tokens {
		operator, assigns, ok := b.operatorAt(i)
		if !ok || operator == "++" || operator == "--" {
			continue
		}
		others := binaryOperators
		if assigns != "" {
			others = []string{"", "|", "&", "^", "&^", "+", "-", "<<", ">>", "*"}
		}
		for _, other := range others {
			if other != operator && !slices.Contains(familyOf(operator), other) {
				all = append(all, b.replace(i, other+assigns))
			}
		}
	}
	return all
}

// Prefixes drops or changes each NOT and minus, and puts one before each operand.
func (b *Body) Prefixes() (all []Edit) {
	prefixes := []string{"~", "!", "-"}
	if b.isGo() {
		prefixes[0] = "^"
	}
	for i := range b.tokens {
		if b.isUnary(i) {
			all = append(all, Edit{b.tokens[i].start, b.tokens[min(i+1, len(b.tokens)-1)].end, b.text(i + 1)})
		}
	}
	for i, t := range b.tokens {
		isTarget := t.startsLine && !slices.Contains(binaryOperators, b.text(i-1))
		for _, prefix := range prefixes {
			if b.isUnary(i) && prefix != t.text {
				all = append(all, b.replace(i, prefix))
			} else if b.startsOperand(i) && !b.isUnary(i) && !isTarget {
				all = append(all, b.replace(i, prefix+t.text))
			}
		}
	}
	return all
}
