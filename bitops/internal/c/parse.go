package c

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing/fstest"

	"modernc.org/cc/v4"

	"bitflip/bitops/internal/ir"
	"bitflip/bitops/internal/unwind"
)

// The limits on one declaration. cc cannot be interrupted, so they are checked before it starts.
const (
	maxSource     = 256 << 10
	maxNesting    = 200
	maxExpression = 4000 // tokens without a comma, semicolon or brace
)

// syntax is a parsed declaration.
type syntax struct {
	tokens     []token
	function   *cc.FunctionDefinition // one of these is nil
	statements *cc.Declaration
}

// parse gives cc one token a line, so that a line's number leads back to its token.
func parse(d *declaration) (parsed *syntax, fault *Error) {
	var err error
	defer func() { fault, _ = errors.AsType[*Error](err) }()
	defer unwind.Catch[*Error](&err)
	checkOutline(d)
	tokens := translate(d)
	var text strings.Builder
	text.WriteString("int __predefined_declarator; ") // cc insists on it
	for _, name := range typeNames(d, tokens) {
		text.WriteString("typedef int " + name + "; ")
	}
	for _, t := range tokens {
		text.WriteString("\n" + parserSpelling(t))
	}
	var tree *cc.AST
	message := guarded(func() (err error) {
		config := &cc.Config{ABI: abi(), FS: fstest.MapFS{}, FSOnly: true}
		tree, err = cc.Parse(config, []cc.Source{{Name: "declaration", Value: text.String() + "\n"}})
		return err
	})
	if message != "" {
		panic(syntaxError(d, tokens, message))
	}
	last := tree.TranslationUnit
	for last != nil && last.TranslationUnit != nil {
		last = last.TranslationUnit
	}
	if last == nil || (last.ExternalDeclaration.FunctionDefinition == nil && last.ExternalDeclaration.Declaration == nil) {
		panic(refuse(Unsupported, tokens[0].span))
	}
	return &syntax{tokens, last.ExternalDeclaration.FunctionDefinition, last.ExternalDeclaration.Declaration}, nil
}

// parserSpelling hides what the parser would take apart by itself: the values of literals are read from the tokens.
func parserSpelling(t token) string {
	switch t.kind {
	case number, character:
		return "0"
	case stringLiteral:
		return `""`
	}
	return t.text
}

// notUnderstood are the words whose meaning is known, and not supported.
var notUnderstood = wordSet(`asm __asm __asm__ __attribute__ typeof __typeof__ __typeof decltype _Complex _Atomic __auto_type
	reinterpret_cast const_cast dynamic_cast _Alignof alignof __alignof__ __label__ _Pragma __COUNTER__ __DATE__ __TIME__
	__LINE__ __FILE__ ` + stringOfMacro)

func checkOutline(d *declaration) {
	name := d.tokens[0].span
	if d.refusal != "" {
		panic(&Error{d.refusal, name.InSource(), d.function})
	}
	var open brackets
	size, run := 0, 0
	for _, t := range d.tokens {
		size, run = size+len(t.text), run+1
		switch {
		case t.kind == foreign:
			panic(&Error{Foreign, t.span.InSource(), t.text})
		case notUnderstood[t.text]:
			panic(refuse(Unsupported, t.span))
		case size > maxSource:
			panic(pastLimit(TooLong, name, maxSource>>10))
		case len(open) > maxNesting || run > maxExpression:
			panic(pastLimit(TooDeep, t.span, maxNesting))
		}
		open.pass(t)
		if t.text == "," || t.text == ";" || t.text == "{" {
			run = 0
		}
	}
	open.checkClosed()
}

// brackets are those that are open, the innermost last.
type brackets []token

// pass takes the next token, and refuses one that closes the wrong bracket, or none.
func (b *brackets) pass(t token) {
	open := *b
	switch {
	case opens(t.text):
		*b = append(*b, t)
	case closes(t.text) && len(open) > 0:
		if opener := open[len(open)-1]; closerOf[opener.text] != t.text {
			panic(refuse(Unclosed, opener.span))
		}
		*b = open[:len(open)-1]
	case closes(t.text):
		panic(refuse(Syntax, t.span))
	}
}

func (b *brackets) checkClosed() {
	if open := *b; len(open) > 0 {
		panic(refuse(Unclosed, open[len(open)-1].span))
	}
}

// typeNames lists the names that the parser must take for types: C's grammar depends on that, and on nothing else of them.
func typeNames(d *declaration, tokens []token) (names []string) {
	for _, t := range tokens {
		if t.kind != identifier || slices.Contains(names, t.text) {
			continue
		}
		if t.text == autoType || (d.unit.isType(t.text) && !slices.Contains(d.unit.names[t.text], d)) {
			names = append(names, t.text)
		}
	}
	return names
}

// syntaxError names the cause behind the parser's complaint, where the tokens around it show one.
func syntaxError(d *declaration, tokens []token, message string) *Error {
	_, line, _ := splitMessage(message)
	at := min(max(line-2, 0), len(tokens)-1)
	if fault := unknownBefore(d, tokens[:min(at+3, len(tokens))], at); fault != nil {
		return fault
	}
	if at > 0 && endsValue(tokens[at-1]) && (startsLine(tokens[at]) || tokens[at].text == "}") {
		return refuse(Semicolon, tokens[at-1].span)
	}
	if d.unit.language == ir.CPlusPlus {
		return refuse(SyntaxInCpp, tokens[at].span)
	}
	return refuse(Syntax, tokens[at].span)
}

func startsLine(t token) bool { return t.startsLine && t.span.File.Origin == nil }

func endsValue(t token) bool {
	return isName(t) || t.kind == number || t.text == ")" || t.text == "]" || t.text == "++" || t.text == "--"
}

// unknownBefore finds a template, or a name that is used as a type and is none, near where the parser gave up.
func unknownBefore(d *declaration, tokens []token, at int) *Error {
	for i := max(at-3, 0); i <= at; i++ {
		t := tokens[i]
		if !isName(t) || t.text == autoType || d.unit.isType(t.text) || tagWords[textAt(tokens, i-1)] {
			continue
		}
		known := d.unit.names[t.text]
		if textAt(tokens, i+1) == "<" && (strings.HasPrefix(t.text, stdPrefix) || (known != nil && known[0].refusal == Template)) {
			return refuse(Template, t.span)
		}
		namesVariable := isIdentifier(tokens, i+1) && !startsLine(tokens[i+1])
		inHeader := d.body > 0 && !slices.ContainsFunc(tokens[:i], func(t token) bool { return t.text == "{" })
		pointsTo := inHeader && (textAt(tokens, i+1) == "*" || textAt(tokens, i+1) == "&" || isIdentifier(tokens, i+1))
		casts := textAt(tokens, i-1) == "(" && textAt(tokens, i+1) == ")" && !isIdentifier(tokens, i-2)
		casts = casts && i+2 == at && !startsLine(tokens[at])
		if known == nil && (namesVariable || pointsTo || casts) {
			return undeclared(UnknownType, t)
		}
	}
	return nil
}

// index returns which of the declaration's tokens a node starts with.
func (s *syntax) index(n cc.Node) int { return min(max(n.Position().Line-2, 0), len(s.tokens)-1) }

// token returns the one that a node starts with.
func (s *syntax) token(n cc.Node) token { return s.tokens[s.index(n)] }

func (s *syntax) between(first, last cc.Node) ir.Span {
	return join(s.token(first).span, s.token(last).span)
}

// span returns the source of an expression.
func (s *syntax) span(e cc.ExpressionNode) ir.Span { return s.between(e, lastOf(e)) }

// lastOf returns the token that an expression ends with.
func lastOf(e cc.ExpressionNode) cc.Node {
	if _, _, y := binaryParts(e); y != nil {
		return lastOf(y)
	}
	switch e := e.(type) {
	case *cc.AssignmentExpression:
		return lastOf(e.AssignmentExpression)
	case *cc.ConditionalExpression:
		return lastOf(e.ConditionalExpression)
	case *cc.ConstantExpression:
		return lastOf(e.ConditionalExpression)
	case *cc.CastExpression:
		return lastOf(e.CastExpression)
	case *cc.ExpressionList:
		for e.ExpressionList != nil {
			e = e.ExpressionList
		}
		return lastOf(e.AssignmentExpression)
	case *cc.UnaryExpression:
		if operand := cmp.Or(e.CastExpression, e.UnaryExpression); operand != nil {
			return lastOf(operand)
		}
		return lastToken(e.Token, e.Token2, e.Token3)
	case *cc.PostfixExpression:
		return lastToken(e.Token, e.Token2, e.Token3, e.Token4, e.Token5)
	case *cc.PrimaryExpression:
		if e.GenericSelection != nil {
			return e.GenericSelection.Token4
		}
		return lastToken(e.Token, e.Token2)
	}
	return e
}

func lastToken(tokens ...cc.Token) cc.Token {
	return slices.MaxFunc(tokens, func(a, b cc.Token) int { return a.Position().Line - b.Position().Line })
}

// binaryParts takes apart any operator with two operands but an assignment. y is nil for other expressions.
func binaryParts(e cc.ExpressionNode) (x cc.ExpressionNode, operator cc.Token, y cc.ExpressionNode) {
	switch e := e.(type) {
	case *cc.MultiplicativeExpression:
		return e.MultiplicativeExpression, e.Token, e.CastExpression
	case *cc.AdditiveExpression:
		return e.AdditiveExpression, e.Token, e.MultiplicativeExpression
	case *cc.ShiftExpression:
		return e.ShiftExpression, e.Token, e.AdditiveExpression
	case *cc.RelationalExpression:
		return e.RelationalExpression, e.Token, e.ShiftExpression
	case *cc.EqualityExpression:
		return e.EqualityExpression, e.Token, e.RelationalExpression
	case *cc.AndExpression:
		return e.AndExpression, e.Token, e.EqualityExpression
	case *cc.ExclusiveOrExpression:
		return e.ExclusiveOrExpression, e.Token, e.AndExpression
	case *cc.InclusiveOrExpression:
		return e.InclusiveOrExpression, e.Token, e.ExclusiveOrExpression
	case *cc.LogicalAndExpression:
		return e.LogicalAndExpression, e.Token, e.InclusiveOrExpression
	case *cc.LogicalOrExpression:
		return e.LogicalOrExpression, e.Token, e.LogicalAndExpression
	}
	return nil, cc.Token{}, nil
}

// unwrap goes through the nodes that hold one expression and add nothing to it, brackets included.
func unwrap(e cc.ExpressionNode) cc.ExpressionNode {
	switch n := e.(type) {
	case *cc.ConstantExpression:
		return unwrap(n.ConditionalExpression)
	case *cc.ExpressionList:
		if n.ExpressionList == nil {
			return unwrap(n.AssignmentExpression)
		}
	case *cc.PrimaryExpression:
		if n.Case == cc.PrimaryExpressionExpr {
			return unwrap(n.ExpressionList)
		}
	}
	return e
}
