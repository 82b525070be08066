package c

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
)

// Problem is a kind of fault in source. Those without "c-" are lang's own.
type Problem string

// The problems. Unless something else is said, Error.Detail is the source in question.
const (
	NoFunction       Problem = "no-function"
	TooLong          Problem = "too-long"             // the limit in KB
	TooDeep          Problem = "too-deep"             // the limit
	TooManyCells     Problem = "too-many-cells"       // the limit
	TooManyFields    Problem = "c-too-many-fields"    // the limit
	TooManyFunctions Problem = "c-too-many-functions" // the limit
	Foreign          Problem = "c-foreign"            // a character that C has no use for

	Syntax       Problem = "c-syntax"
	SyntaxInCpp  Problem = "c-syntax-cpp" // or C++ that is not understood
	Prose        Problem = "c-prose"
	Semicolon    Problem = "c-semicolon"
	Unclosed     Problem = "c-unclosed"
	Unfinished   Problem = "c-unfinished"
	Directive    Problem = "c-directive" // the preprocessor's message
	UnsureMacro  Problem = "c-unsure-macro"
	Expansion    Problem = "c-expansion" // nothing
	TooMuchInput Problem = "c-too-much"  // nothing

	UnknownName Problem = "c-unknown-name"
	UnknownType Problem = "c-unknown-type"
	Library     Problem = "c-library"
	NoBody      Problem = "c-no-body"
	NoField     Problem = "c-no-field"
	Surplus     Problem = "c-surplus"
	Redeclared  Problem = "c-redeclared"
	Conflicting Problem = "c-conflicting"
	Late        Problem = "c-late"
	Auto        Problem = "c-auto"
	Mistyped    Problem = "c-mistyped"
	Arguments   Problem = "c-arguments"
	ReadOnly    Problem = "c-read-only"
	NotConstant Problem = "c-not-constant"
	BadNumber   Problem = "c-bad-number"
	Circular    Problem = "c-circular"
	Unsequenced Problem = "c-unsequenced"
	Aliased     Problem = "c-aliased"
	Changing    Problem = "c-changing"
	NoLength    Problem = "c-no-length"
	Pointer     Problem = "c-pointer"
	Floating    Problem = "c-floating"
	Template    Problem = "c-template"
	Class       Problem = "c-class"
	Ambiguous   Problem = "c-ambiguous"
	Overloaded  Problem = "c-overloaded"
	Unsupported Problem = "c-unsupported"
	Omitted     Problem = "c-omitted"
	Partial     Problem = "c-partial"
	BitField    Problem = "c-bit-field"
	NestedCase  Problem = "c-nested-case"
	StrayJump   Problem = "c-stray-jump"
)

// Error is a fault in source.
type Error struct {
	Problem Problem
	Span    ir.Span
	Detail  string
}

func (e *Error) Error() string {
	line, col := e.Span.LineCol()
	return fmt.Sprintf("%d:%d: %s: %s", line, col, e.Problem, e.Detail)
}

// refuse returns the error to panic with for some source.
func refuse(problem Problem, span ir.Span) *Error {
	return &Error{problem, span.InSource(), span.Text()}
}

var libraryNames = wordSet(`printf fprintf sprintf snprintf puts fputs putchar fputc scanf fflush FILE stdin stdout stderr errno exit abort
	memset memcpy memmove memcmp strlen strcmp malloc calloc free rand srand cout cerr cin`)

var vectorName = regexp.MustCompile(`^(__m(64|128|256|512)|_mm(256|512)?_)`)

// undeclared refuses a name. One of the standard library or of SIMD is not misspelled, and the message must not suggest so.
func undeclared(problem Problem, name token) *Error {
	if libraryNames[name.text] || strings.HasPrefix(name.text, stdPrefix) {
		problem = Library
	}
	if vectorName.MatchString(name.text) {
		problem = Unsupported
	}
	return refuse(problem, name.span)
}

func pastLimit(problem Problem, span ir.Span, limit int) *Error {
	return &Error{problem, span.InSource(), strconv.Itoa(limit)}
}

// guarded calls into cc, which panics on some of the syntax that it does not know, and returns its first message.
func guarded(call func() error) (message string) {
	defer func() {
		if fault := recover(); fault != nil {
			message = fmt.Sprint(fault)
		}
	}()
	if err := call(); err != nil {
		message, _, _ = strings.Cut(err.Error(), "\n")
	}
	return message
}

var ccPlace = regexp.MustCompile(`^([^:]*):(\d+):\d+: *(.*)`)

// splitMessage takes one of cc's apart. The line is 0 if it names none.
func splitMessage(message string) (file string, line int, text string) {
	match := ccPlace.FindStringSubmatch(message)
	if match == nil {
		return "", 0, message
	}
	line, err := strconv.Atoi(match[2])
	if err != nil {
		return "", 0, message
	}
	return match[1], line, match[3]
}
