package lang

import (
	"fmt"
	"slices"
	"strings"

	"bitflip/bitops/internal/c"
)

// Problem is a kind of fault in source text.
type Problem string

// The problems that source can have, with what Error.Detail holds for each.
const (
	Syntax        Problem = "syntax"         // the parser's message
	Lookalike     Problem = "lookalike"      // the code point of a character that only looks plain; see Retype
	Mistyped      Problem = "type"           // the type checker's message
	BadImport     Problem = "import"         // the import's path
	NoFunction    Problem = "no-function"    // the name asked for
	Unsupported   Problem = "unsupported"    // the source that the kernel language lacks
	BadType       Problem = "bad-type"       // the type that the kernel language lacks
	Untyped       Problem = "untyped"        // the source whose type is not certain
	TableWritten  Problem = "table-written"  // the table's name
	TableComputed Problem = "table-computed" // the table's name
	TooLong       Problem = "too-long"       // the limit in KB
	TooDeep       Problem = "too-deep"       // the limit
	TooManyCells  Problem = "too-many-cells" // the limit
	TooComplex    Problem = "too-complex"    // nothing

	Imported     Problem = "imported"      // the name from another package
	Pointer      Problem = "pointer"       // the source or type
	Slice        Problem = "slice"         // the source or type
	Aliased      Problem = "aliased"       // the variable that a call could reach by two names
	Unordered    Problem = "unordered"     // the variable that is read beside a call that changes it
	Generic      Problem = "generic"       // the function's name
	NoBody       Problem = "no-body"       // the function's name
	Unreadable   Problem = "unreadable"    // the file's name
	LargePackage Problem = "large-package" // nothing
)

// Error is a fault in source text.
type Error struct {
	Problem Problem
	Span    Span
	Detail  string
}

func (e *Error) Error() string {
	line, col := e.Span.LineCol()
	return fmt.Sprintf("%d:%d: %s: %s", line, col, e.Problem, e.Detail)
}

// IsLimit reports whether the source is sound as far as known, but too big.
func (e *Error) IsLimit() bool {
	return slices.Contains([]Problem{TooLong, TooDeep, TooManyCells, TooComplex, LargePackage}, e.Problem)
}

// IsUndefined reports whether the fault is a name that nothing declares.
func (e *Error) IsUndefined() bool {
	return e.Problem == Problem(c.UnknownName) || (e.Problem == Mistyped && strings.HasPrefix(e.Detail, "undefined: "))
}
