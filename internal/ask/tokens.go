package ask

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"bitflip/bitops/lang"
)

// lexeme is a token of a question. Go's scanner serves for C too, as only brackets and the operators that both have are looked at.
type lexeme struct {
	kind       token.Token
	start, end int // the end is right only for an operator
}

func (q Question) lexemes() (all []lexeme) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", 1, len(q.Text))
	s.Init(file, []byte(q.Text), nil, 0)
	for pos, kind, _ := s.Scan(); kind != token.EOF; pos, kind, _ = s.Scan() {
		all = append(all, lexeme{kind, file.Offset(pos), file.Offset(pos) + len(kind.String())})
	}
	return all
}

// AssignmentError says that a question changes a name. C would let own = 3 pass as true.
type AssignmentError struct{ Span lang.Span }

func (e *AssignmentError) Error() string { return "assignment: " + e.Span.Text() }

func (q Question) refuseAssignment() error {
	for _, l := range q.lexemes() {
		compound := l.kind >= token.ADD_ASSIGN && l.kind <= token.AND_NOT_ASSIGN
		if compound || slices.Contains([]token.Token{token.ASSIGN, token.INC, token.DEC}, l.kind) {
			return &AssignmentError{q.span(l.start, l.end)}
		}
	}
	return nil
}

// Parts returns the conditions that && joins into the question, or nil if it is no such chain.
func (q Question) Parts() (parts []Question) {
	depth, start := 0, 0
	add := func(end int) { parts = append(parts, Question{strings.TrimSpace(q.Text[start:end]), q.Language}) }
	for _, l := range q.lexemes() {
		switch {
		case l.kind == token.LPAREN || l.kind == token.LBRACK || l.kind == token.LBRACE:
			depth++
		case l.kind == token.RPAREN || l.kind == token.RBRACK || l.kind == token.RBRACE:
			depth--
		case depth > 0:
		case l.kind == token.LOR || l.kind == token.COLON || l.kind == token.COMMA: // these bind less tightly than &&
			return nil
		case l.kind == token.LAND:
			add(l.start)
			start = l.end
		}
	}
	if parts != nil {
		add(len(q.Text))
	}
	return parts
}
