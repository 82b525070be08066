package ask

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"bitflip/bitops/lang"
)

// SlipKind is a way in which a question means something other than a beginner would think.
type SlipKind string

// The kinds of slip.
const (
	Chain       SlipKind = "chain"         // 0 < value < 4
	WordAsCount SlipKind = "word-as-count" // moves > 3
	Wraps       SlipKind = "wraps"         // CountFields(own) - CountFields(opp), in Go
)

// Slip is a part of a question, with what was probably meant.
type Slip struct {
	Kind          SlipKind
	Span          lang.Span
	ProbablyMeant string
}

// Slip returns the first slip in a question. C is read by Go's grammar, so in a question with a cast or ?: none is found.
func (q Question) Slip() (slip Slip, found bool) {
	tree, err := parser.ParseExprFrom(token.NewFileSet(), "", q.Text, 0)
	if err != nil {
		return Slip{}, false
	}
	for node := range ast.Preorder(tree) {
		if e, ok := node.(*ast.BinaryExpr); ok {
			if kind, meant := q.slipIn(e); kind != "" {
				return Slip{kind, q.spanOf(e), meant}, true
			}
		}
	}
	return Slip{}, false
}

func (q Question) slipIn(e *ast.BinaryExpr) (kind SlipKind, meant string) {
	left, right, sign := q.spanOf(e.X).Text(), q.spanOf(e.Y).Text(), " "+e.Op.String()+" "
	inner, isInfix := e.X.(*ast.BinaryExpr)
	switch {
	case isInfix && (orders(e.Op) && orders(inner.Op) || e.Op == token.EQL && inner.Op == token.EQL):
		return Chain, left + " && " + q.spanOf(inner.Y).Text() + sign + right
	case e.Op == token.SUB && q.Language == lang.Go && isCount(e.X) && isCount(e.Y):
		return Wraps, "int(" + left + ") - int(" + right + ")"
	case orders(e.Op) && isWord(left) && isWord(right):
		return WordAsCount, counted(left) + sign + counted(right)
	case isWord(left) && tellsCountsApart(e.Op, right, token.GEQ, token.LSS):
		return WordAsCount, counted(left) + sign + right
	case isWord(right) && tellsCountsApart(e.Op, left, token.LEQ, token.GTR):
		return WordAsCount, left + sign + counted(right)
	}
	return "", ""
}

// spanOf places a node that was parsed into a file set of its own, whose positions start at 1.
func (q Question) spanOf(node ast.Node) lang.Span {
	return q.span(int(node.Pos())-1, min(int(node.End())-1, len(q.Text)))
}

const counter = "CountFields"

func counted(text string) string { return counter + "(" + text + ")" }

func isCount(e ast.Expr) bool {
	call, isCall := ast.Unparen(e).(*ast.CallExpr)
	if !isCall {
		return false
	}
	callee, isName := call.Fun.(*ast.Ident)
	return isName && callee.Name == counter
}

func isWord(text string) bool {
	return slices.ContainsFunc(names, func(n name) bool { return n.text == text && n.kind == word })
}

func orders(op token.Token) bool {
	return op == token.LSS || op == token.LEQ || op == token.GTR || op == token.GEQ
}

// tellsCountsApart reports whether op compares with a decimal number of squares, and asks more than whether there are any.
// Against 1, the operators anyOrNone ask only that.
func tellsCountsApart(op token.Token, text string, anyOrNone ...token.Token) bool {
	squares, err := strconv.Atoi(text)
	if err != nil || squares < 1 || squares > mostDiscs || squares == 1 && slices.Contains(anyOrNone, op) {
		return false
	}
	return orders(op) || op == token.EQL || op == token.NEQ
}
