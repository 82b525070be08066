package lang

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/internal/ir"
)

// Habit is something that a programmer may bring from C, Python or JavaScript.
type Habit string

// The habits. For all but Shadow, Grouping and Decimal, Go has no such thing.
const (
	Spelling    Habit = "spelling"    // Go writes it as Advice.Go
	Declaration Habit = "declaration" // the type stands before the name
	Script      Habit = "script"      // a Spelling of JavaScript
	Python      Habit = "python"      // a Spelling of Python
	Logic       Habit = "logic"       // Python's and, or or not, which may mean bits or truth
	Ternary     Habit = "ternary"
	Directive   Habit = "directive"
	Braces      Habit = "braces"   // an if, else or for whose line opens no block
	Shadow      Habit = "shadow"   // x := x …, which leaves the old x as it was
	Grouping    Habit = "grouping" // C would read the expression as Advice.C, and Go reads it as Advice.Go
	Decimal     Habit = "decimal"  // hex without its 0x, in either language
)

// Advice is a place where Go differs from another language, whose way is in C.
type Advice struct {
	Habit Habit
	Span  Span
	C, Go string
}

// lexeme is a token with its text.
type lexeme struct {
	kind  token.Token
	text  string
	start int
}

func (l lexeme) end() int { return l.start + len(l.text) }

func tokens(text string) (all []lexeme) {
	var s scanner.Scanner
	positions := token.NewFileSet().AddFile("", 1, len(text))
	s.Init(positions, []byte(text), nil, 0)
	for pos, kind, literal := s.Scan(); kind != token.EOF; pos, kind, literal = s.Scan() {
		if literal == "" {
			literal = kind.String()
		}
		all = append(all, lexeme{kind, literal, positions.Offset(pos)})
	}
	return all
}

var (
	cWords = map[string]string{
		"~": "^", "while": "for", "short": "int16", "long": "int64", "long long": "int64", "char": "int8", "unsigned": "uint32",
		"unsigned char": "uint8", "unsigned short": "uint16", "unsigned int": "uint32",
		"unsigned long": "uint64", "unsigned long long": "uint64",
		"__builtin_popcount": "bits.OnesCount16", "__builtin_popcountll": "bits.OnesCount64",
		"__builtin_ctz": "bits.TrailingZeros16", "__builtin_ctzll": "bits.TrailingZeros64",
		"__builtin_clz": "bits.LeadingZeros32", "__builtin_clzll": "bits.LeadingZeros64",
	}
	pythonWords = map[string]string{"True": "true", "False": "false", "elif": "else if", "def": "func"}
	scriptWords = map[string]string{"function": "func", "== =": "==", "!= =": "!=", ">> >": ">>"}
	integerType = regexp.MustCompile(`^(u?int(?:8|16|32|64)?)(_t)?$`)
	suffix      = regexp.MustCompile(`^(?i:u?l{0,2}|l{1,2}u)$`)
)

// Habits finds other languages' spellings in text, and then their groupings.
// They can be sound Go too, so ask only about text that has a fault.
func Habits(text string) (found []Advice) {
	file, all := &ir.File{Text: text}, tokens(text[:min(len(text), MaxSource)])
	for i := 0; i < len(all); i++ {
		if habit, length, spelling := habitAt(all[i:]); length > 0 {
			span := Span{File: file, Start: all[i].start, End: min(all[i+length-1].end(), len(text))}
			found, i = append(found, Advice{habit, span, span.Text(), spelling}), i+length-1
		}
	}
	if len(text) > MaxSource {
		return found
	}
	return append(found, groupings(file)...)
}

// habitAt returns the habit that rest starts with and how many tokens it takes, or 0.
func habitAt(rest []lexeme) (habit Habit, length int, spelling string) {
	at := func(i int) lexeme {
		if i >= len(rest) {
			return lexeme{}
		}
		return rest[i]
	}
	for length = 3; length > 0; length-- {
		phrase := strings.Join([]string{at(0).text, at(1).text, at(2).text}[:length], " ")
		if spelling, known := cWords[phrase]; known {
			return Spelling, length, spelling
		}
		if spelling, known := pythonWords[phrase]; known {
			return Python, length, spelling
		}
		if spelling, known := scriptWords[phrase]; known {
			return Script, length, spelling
		}
	}
	integer, cast := integerType.FindStringSubmatch(at(0).text), integerType.FindStringSubmatch(at(1).text)
	startsCast := at(0).kind == token.LPAREN && cast != nil && at(2).kind == token.RPAREN
	isLogicWord := slices.Contains([]string{"and", "or", "not"}, at(0).text)
	switch {
	case at(0).kind == token.INT && at(1).kind == token.IDENT && at(1).start == at(0).end() && suffix.MatchString(at(1).text):
		return Spelling, 2, at(0).text
	case startsCast && (at(3).kind == token.IDENT || at(3).kind == token.INT) && !integerType.MatchString(at(3).text):
		return Spelling, 4, cast[1] + "(" + at(3).text + ")"
	case integer != nil && at(1).kind == token.IDENT:
		return Declaration, 2, at(1).text + " " + integer[1]
	case integer != nil && integer[2] != "":
		return Spelling, 1, integer[1]
	case isLogicWord && slices.Contains([]token.Token{token.IDENT, token.INT, token.LPAREN}, at(1).kind):
		return Logic, 1, ""
	case at(0).text == "let" && at(1).kind == token.IDENT && at(2).kind == token.ASSIGN:
		return Script, 3, at(1).text + " :="
	case at(0).kind == token.IDENT && at(1).kind == token.DEFINE && at(2).text == at(0).text:
		return Shadow, 2, at(0).text
	case isConditional(rest):
		return Ternary, 2, ""
	case lacksBrace(rest):
		return Braces, 1, ""
	case at(0).text == "?":
		return Ternary, 1, ""
	case at(0).text == "#":
		return Directive, 1, ""
	}
	return "", 0, ""
}

// isConditional reports whether rest starts with Python's "a if", where Go would have ended the statement.
func isConditional(rest []lexeme) bool {
	return len(rest) > 1 && rest[1].kind == token.IF && slices.Contains([]token.Token{token.IDENT, token.INT, token.RPAREN}, rest[0].kind)
}

// lacksBrace reports whether rest starts with an if, else or for whose line ends before any {.
func lacksBrace(rest []lexeme) bool {
	opens := func(l lexeme) bool { return l.kind == token.IF || l.kind == token.ELSE || l.kind == token.FOR }
	if !opens(rest[0]) {
		return false
	}
	for _, l := range rest[1:] {
		if l.kind == token.LBRACE || opens(l) {
			return false
		} else if l.kind == token.COLON || l.kind == token.RETURN || l.text == "\n" {
			break
		}
	}
	return true
}

// cRank is how tightly C binds each operator. Go's &^ is C's & with ~.
var cRank = map[token.Token]int{
	token.MUL: 10, token.QUO: 10, token.REM: 10, token.ADD: 9, token.SUB: 9, token.SHL: 8, token.SHR: 8,
	token.LSS: 7, token.LEQ: 7, token.GTR: 7, token.GEQ: 7, token.EQL: 6, token.NEQ: 6,
	token.AND: 5, token.AND_NOT: 5, token.XOR: 4, token.OR: 3, token.LAND: 2, token.LOR: 1,
}

// Groupings finds the expressions of a function's file that C would group differently.
func Groupings(fn *Func) []Advice { return groupings(fn.Span.File) }

func groupings(file *ir.File) (found []Advice) {
	const mostOperators = 32 // the two readings of a longer chain would help nobody
	first, err := scanBrackets(file)
	if err != nil { // each level of nesting would copy all that is inside it
		return nil
	}
	prefix := "package kernel\n"
	if first == token.PACKAGE {
		prefix = ""
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), "", prefix+file.Text, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	span := func(node ast.Node) Span {
		return Span{File: file, Start: int(node.Pos()) - 1 - len(prefix), End: int(node.End()) - 1 - len(prefix)}
	}
	ast.PreorderStack(parsed, nil, func(node ast.Node, stack []ast.Node) bool {
		if top, ok := node.(*ast.BinaryExpr); ok {
			if _, inner := stack[len(stack)-1].(*ast.BinaryExpr); inner {
				return true
			}
			var c chain
			c.add(top, span)
			if len(c.operators) <= mostOperators {
				inC, inGo := c.group(func(op token.Token) int { return cRank[op] }), c.group(token.Token.Precedence)
				if inC != inGo {
					found = append(found, Advice{Grouping, span(top), strings.ReplaceAll(inC, " &^ ", " & ~"), inGo})
				}
			}
		}
		return true
	})
	return found
}

// chain is operands with operators between them, and no parentheses.
type chain struct {
	operands  []string
	operators []token.Token
}

func (c *chain) add(e ast.Expr, span func(ast.Node) Span) {
	if binary, ok := e.(*ast.BinaryExpr); ok {
		c.add(binary.X, span)
		c.operators = append(c.operators, binary.Op)
		c.add(binary.Y, span)
	} else {
		c.operands = append(c.operands, span(e).Text())
	}
}

// group writes the chain with the parentheses that a ranking implies.
func (c chain) group(rank func(token.Token) int) string {
	if len(c.operators) == 0 {
		return c.operands[0]
	}
	last := 0
	for i, op := range c.operators {
		if rank(op) <= rank(c.operators[last]) {
			last = i
		}
	}
	side := func(part chain) string {
		if len(part.operators) == 0 {
			return part.operands[0]
		}
		return "(" + part.group(rank) + ")"
	}
	left := chain{c.operands[:last+1], c.operators[:last]}
	right := chain{c.operands[last+1:], c.operators[last+1:]}
	return side(left) + " " + c.operators[last].String() + " " + side(right)
}
