package lang

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
)

var (
	numberToken = regexp.MustCompile(`\b[0-9]\w*`)
	plainName   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

// Decimals finds the numbers, in Go or C, that fn uses as bits and that look like hex without its 0x.
// Advice.C is the number as it stands, and Advice.Go the bits that it has.
func Decimals(fn *Func) (found []Advice) {
	for _, reached := range fn.Reach() {
		if reached.Library {
			continue
		}
		masks, words := bitConstants(reached)
		for i, constant := range slices.Concat(masks, words) {
			span := literalOf(constant)
			isRound := strings.HasSuffix(span.Text(), "00") // such as 1000, which only a mask gives away
			if looksLikeHex(span.Text()) && (i < len(masks) || !isRound) {
				found = append(found, Advice{Habit: Decimal, Span: span, C: span.Text(), Go: inHex(span.Text())})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Advice) int { return a.Span.Start - b.Span.Start })
	return slices.Compact(found)
}

// bitConstants returns the constants that meet a bit operator, at once or by way of a variable,
// and those that are returned as a word or compared with one.
func bitConstants(fn *Func) (masks, words []*ir.Expr) {
	stored := map[*ir.Var][]*ir.Expr{}
	fn.Walk(func(s *ir.Stmt) {
		for i, value := range s.Values {
			switch {
			case s.Kind == ir.Return && isWordType(value.Type):
				words = append(words, unconverted(value))
			case len(s.Targets) == len(s.Values) && s.Targets[i] != nil && s.Targets[i].Kind == ir.Load:
				stored[s.Targets[i].Var] = append(stored[s.Targets[i].Var], unconverted(value))
			}
		}
	}, func(e *ir.Expr) {
		switch e.Op {
		case ir.And, ir.Or, ir.Xor, ir.AndNot:
			masks = append(masks, unconverted(e.Args[0]), unconverted(e.Args[1]))
		case ir.Shl, ir.Shr, ir.Complement:
			masks = append(masks, unconverted(e.Args[0]))
		case ir.Eq, ir.Ne:
			left, right := unconverted(e.Args[0]), unconverted(e.Args[1])
			if isWordType(left.Type) || isWordType(right.Type) {
				words = append(words, left, right)
			}
		}
	})
	for _, mask := range masks {
		if mask.Kind == ir.Load {
			masks = append(masks, stored[mask.Var]...)
			delete(stored, mask.Var)
		}
	}
	varies := func(e *ir.Expr) bool { return e.Kind != ir.Const }
	return slices.DeleteFunc(masks, varies), slices.DeleteFunc(words, varies)
}

func isWordType(t *Type) bool { return t != nil && !t.Signed && (t.Width == 16 || t.Width == 64) }

func unconverted(e *ir.Expr) *ir.Expr {
	for e.Kind == ir.Convert || e.Kind == ir.Guarded {
		e = e.Args[len(e.Args)-1]
	}
	return e
}

// literalOf returns the digits of the one number that a constant is written with, or that its name is declared with.
func literalOf(constant *ir.Expr) Span {
	span := constant.Span.InSource()
	if name := span.Text(); plainName.MatchString(name) {
		if !looksLikeHex(fmt.Sprint(constant.Bits)) { // which spares most names a search of the file
			return Span{}
		}
		declaration := regexp.MustCompile(`(?m)(?:define[ \t]+` + name + `[ \t]|\b` + name + `\b[\w \t]*=)([^=;,/\n]+)`)
		places := declaration.FindAllStringSubmatchIndex(span.File.Text, 2)
		if len(places) != 1 {
			return Span{}
		}
		span.Start, span.End = places[0][2], places[0][3]
	}
	numbers := numberToken.FindAllStringIndex(span.Text(), 2)
	if len(numbers) != 1 {
		return Span{}
	}
	digits := strings.TrimRight(span.Text()[numbers[0][0]:numbers[0][1]], "uUlL")
	start := span.Start + numbers[0][0]
	return Span{File: span.File, Start: start, End: start + len(digits)}
}

// looksLikeHex reports whether digits fill a word and make a pattern as hex, while the number that they are makes none.
func looksLikeHex(digits string) bool {
	if !slices.Contains([]int{4, 8, 16}, len(digits)) || strings.Trim(digits, "0123456789") != "" {
		return false
	}
	value, err := strconv.ParseUint(digits, 0, 64)
	if err != nil || value < 8 {
		return false
	}
	if digits[0] == '0' { // octal, which nobody pads to the width of a word
		return isPattern(digits) && digits != "0777"
	}
	run := value >> bits.TrailingZeros64(value)
	isMeant := run&(run+1) == 0 || bits.OnesCount64(value) <= 2 || distinct(inHex(digits)[2:]) <= 2
	return isPattern(digits) && !isMeant
}

// isPattern reports whether hex digits are of two kinds at most, or each hold one bit at most, as a diagonal's do.
func isPattern(digits string) bool {
	isDiagonal := strings.Trim(digits, "01248") == "" && distinct(strings.ReplaceAll(digits, "0", "")) == 4
	return distinct(digits) <= 2 || isDiagonal
}

func distinct(digits string) int {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(digits)))))
}

// inHex writes a number with as many hex digits as it has digits.
func inHex(digits string) string {
	value, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		return digits
	}
	return fmt.Sprintf("0x%0*x", len(digits), value)
}
