package edits

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
)

var numberSyntax = regexp.MustCompile(`^(0[xXbB])?([0-9a-fA-F_']+)([uUlL]*)$`)

// IsNumber reports whether some source is one number.
func IsNumber(text string) bool { return isNumber(text) && numberSyntax.MatchString(text) }

// Number spells a value the way that another is spelled. A mask that takes the place of a decimal number is in hex.
func Number(like string, value uint64, width int, isMask bool) string {
	prefix, digits, suffix := "", "", ""
	if IsNumber(like) {
		match := numberSyntax.FindStringSubmatch(like)
		prefix, digits, suffix = match[1], strings.NewReplacer("_", "", "'", "").Replace(match[2]), match[3]
	}
	switch {
	case strings.EqualFold(prefix, "0b"):
		return fmt.Sprintf("%s%0*b%s", prefix, len(digits), value, suffix)
	case prefix != "" && digits != strings.ToLower(digits):
		return fmt.Sprintf("%s%0*X%s", prefix, len(digits), value, suffix)
	case prefix != "":
		return fmt.Sprintf("%s%0*x%s", prefix, len(digits), value, suffix)
	case isMask && value > 9:
		return fmt.Sprintf("0x%0*x%s", width/4, value, suffix)
	}
	return strconv.FormatUint(value, 10) + suffix
}

// Numbers lists those that lie within a stretch of the body.
func (b *Body) Numbers(within ir.Span) (spans []ir.Span) {
	for _, t := range b.tokens {
		if IsNumber(t.text) && t.start >= within.Start && t.end <= within.End {
			spans = append(spans, ir.Span{File: b.file, Start: t.start, End: t.end})
		}
	}
	return spans
}

// Masked ANDs an expression with a mask, with the brackets that make that plain in both languages.
func (b *Body) Masked(e ir.Span, mask string) Edit {
	first := slices.IndexFunc(b.tokens, func(t token) bool { return t.start >= e.Start })
	last := slices.IndexFunc(b.tokens, func(t token) bool { return t.end >= e.End })
	if first < 0 || last < first {
		return Edit{e.Start, e.End, "((" + e.Text() + ") & " + mask + ")"}
	}
	hasOperator := false
	for i := b.closer(first); i < last; i = b.closer(i + 1) {
		hasOperator = hasOperator || b.isBinary(i) || b.text(i) == "?"
	}
	text := e.Text()
	if hasOperator {
		text = "(" + text + ")"
	}
	text += " & " + mask
	if b.isBinary(first-1) || b.isUnary(first-1) || b.isBinary(last+1) || (b.text(first-1) == ")" && !b.isGo()) {
		text = "(" + text + ")"
	}
	return Edit{e.Start, e.End, text}
}
