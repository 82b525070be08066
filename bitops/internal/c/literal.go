package c

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

var (
	integerSyntax  = regexp.MustCompile(`^(0x[0-9a-f]+|0b[01]+|0[0-7]*|[1-9][0-9]*)(u?)(l{0,2})(u?)$`)
	floatingSyntax = regexp.MustCompile(`\.|^[0-9]+e|^0x.*p`)
	escapeSyntax   = regexp.MustCompile(`\\([0-7]{1,3}|x[0-9a-fA-F]+|(?s:.))`)
)

// integerLiteral gives a number the first type that holds it, of those that its base and suffix allow.
func integerLiteral(t token) *ir.Expr {
	text := strings.ToLower(t.text)
	match := integerSyntax.FindStringSubmatch(text)
	if match == nil && floatingSyntax.MatchString(text) {
		panic(refuse(Floating, t.span))
	}
	if match == nil || match[2]+match[4] == "uu" {
		panic(refuse(BadNumber, t.span))
	}
	bits, err := strconv.ParseUint(match[1], 0, 64)
	if err != nil {
		panic(refuse(BadNumber, t.span))
	}
	value := integer(sizeType, bits, t.span)
	isUnsigned, isLong, isDecimal := match[2]+match[4] != "", match[3] != "", text[0] != '0'
	for _, candidate := range []*ir.Type{intType, unsignedType, longType, sizeType} {
		signAllowed := candidate.Signed != isUnsigned || (!isUnsigned && !isDecimal)
		if signAllowed && (!isLong || candidate.Width == 64) && fits(value, candidate) {
			return recast(value, candidate)
		}
	}
	panic(refuse(BadNumber, t.span))
}

// unquoted returns the bytes of a character or string literal.
func unquoted(t token) string {
	const letters, meanings = `abefnrtv\'"?`, "\a\b\x1b\f\n\r\t\v\\'\"?"
	return escapeSyntax.ReplaceAllStringFunc(t.text[1:len(t.text)-1], func(escape string) string {
		if at := strings.Index(letters, escape[1:]); at >= 0 {
			return meanings[at : at+1]
		}
		code, err := strconv.ParseUint("0"+escape[1:], 0, 8)
		if err != nil {
			panic(refuse(Unsupported, t.span))
		}
		return string([]byte{byte(code)})
	})
}

// asciiBytes refuses other text, as its bytes depend on how the file was saved.
func asciiBytes(t token) string {
	if strings.ContainsFunc(t.text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		panic(refuse(Unsupported, t.span))
	}
	return unquoted(t)
}

func (l *lowerer) characterLiteral(t token) *ir.Expr {
	text := asciiBytes(t)
	if len(text) != 1 {
		panic(refuse(Unsupported, t.span))
	}
	char := integer(charType, uint64(text[0]), t.span)
	if l.isCPlusPlus() {
		return char
	}
	return recast(char, intType)
}

// stringLiteral joins those that follow each other from an index on.
func (l *lowerer) stringLiteral(first int) operand {
	var cells []uint64
	span := l.tokens[first].span
	for _, t := range l.tokens[first:] {
		if t.kind != stringLiteral {
			break
		}
		for _, char := range []byte(asciiBytes(t)) {
			cells = append(cells, uint64(char))
		}
		span = join(span, t.span)
	}
	cells = append(cells, 0)
	shape := arrayOf(flat.ScalarShape(charType), len(cells), span)
	value := flat.Value{Shape: shape, Parts: []*ir.Expr{table(shape.Parts()[0].Type, cells, span)}}
	return operand{Value: value, span: span, isPlace: true, isString: true, readOnly: true}
}
