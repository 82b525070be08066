package lang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/internal/ir"
)

// Expression wraps one expression in a function, which can call those of library. Each name in it for which isWord holds becomes a
// parameter of the type word, and a constant that fits has that type too. The error is an *Error in text.
func Expression(text, word, library string, tables Tables, isWord func(name string) bool) (*Func, error) {
	return TypedExpression(text, word, library, tables, allOfType(word, isWord))
}

func allOfType(word string, isWord func(name string) bool) func(name string) string {
	return func(name string) string {
		if isWord(name) {
			return word
		}
		return ""
	}
}

// TypedExpression is Expression for parameters of several types: each name to which typeOf gives one.
func TypedExpression(text, word, library string, tables Tables, typeOf func(name string) string) (*Func, error) {
	file := &ir.File{Text: text}
	if len(text) > MaxSource {
		return nil, &Error{Problem: TooLong, Detail: strconv.Itoa(MaxSource >> 10)}
	}
	if _, err := scanBrackets(file); err != nil {
		return nil, err
	}
	place := func(start, end int) Span {
		return Span{File: file, Start: min(max(start, 0), len(text)), End: min(max(end, 0), len(text))}
	}
	if _, err := parser.ParseExpr(text); err != nil {
		faults, _ := errors.AsType[scanner.ErrorList](err)
		return nil, explainSyntax(&Error{Syntax, place(faults[0].Pos.Offset, faults[0].Pos.Offset+1), faults[0].Msg}, file)
	}
	var params []string
	for _, name := range tokens(text) {
		param := name.text + " " + typeOf(name.text)
		if name.kind == token.IDENT && typeOf(name.text) != "" && !slices.Contains(params, param) {
			params = append(params, param)
		}
	}
	header := "func expression(" + strings.Join(params, ", ")
	wrap := func(opening string) (*Program, *Func, error) {
		program, err := Parse("", header+opening+text+"\n}\n"+library)
		var fn *Func
		if err == nil {
			program.Bind(tables)
			program.lone = program.functions()[0]
			fn, err = program.Func("expression")
		}
		if fault, ok := errors.AsType[*Error](err); ok {
			fault.Span = place(fault.Span.Start-len(header+opening), fault.Span.End-len(header+opening))
		}
		return program, fn, err
	}
	if _, fn, err := wrap(") " + word + " {\n\treturn "); err == nil {
		return fn, nil
	}
	program, _, err := wrap(") {\n\t_ = ")
	if err != nil {
		return nil, err
	}
	value := program.functions()[0].Body.List[0].(*ast.AssignStmt).Rhs[0]
	_, fn, err := wrap(") " + types.Default(program.info.TypeOf(value)).String() + " {\n\treturn ")
	return fn, err
}

// SpanOf returns all of a text that belongs to no file.
func SpanOf(text string, language Language) Span {
	return Span{File: &ir.File{Text: text, Language: language}, End: len(text)}
}
