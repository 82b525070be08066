// Package reason reads the expression that answers a quiz, to say why one bit is what it is, and how the whole comes about.
package reason

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/bits"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/rays"
	"bitflip/views/internal/words"
)

// Question is a quiz whose answer is a word.
type Question struct {
	*course.Prepared
	Fields    int  // the width of the numbers that the word holds, or 0
	IsSquares bool // its bits are squares of the board

	moves map[string][]int // what has been found out about functions, by name
}

// Ask returns the question that a page asks.
func Ask(prepared *course.Prepared, fields int, isSquares bool) Question {
	return Question{prepared, fields, isSquares, map[string][]int{}}
}

// Cell is a bit of one of the rows that a question shows.
type Cell struct{ Row, Bit int }

// Reason is why one bit of an answer is what it is.
type Reason struct {
	Bit     int
	Text    string
	Sources []Cell       // the bits that decide it
	Carried bool         // a carry or a borrow comes in from its right
	From    othello.Move // the square whose bit moves to it; Pass if none does
	Rays    []rays.Ray
	Digit   bool // it is read off the hex digit of its four bits
}

// markedBit picks one bit in which a guess is wrong. A 1 too many comes before one that is missing, as it gives less away.
func (q Question) markedBit(guess uint64) int {
	wrong := guess ^ q.Answer.Bits
	if wrong&guess != 0 {
		wrong &= guess
	}
	return bits.Len64(wrong) - 1
}

// Miss picks one bit in which a guess is wrong, and explains it.
func (q Question) Miss(guess uint64) Reason {
	r := Reason{Bit: q.markedBit(guess)}
	r.Text = q.Why
	if r.Text == "" {
		r.Text = q.explain(&r)
	}
	return r
}

// Verdict says what a bit of the answer should be.
func (q Question) Verdict(bit int) string {
	return words.Get("reason.verdict", q.place(bit), digit(q.Answer.Bits, bit))
}

func (q Question) explain(r *Reason) string {
	if q.countsFields() {
		return q.field(r)
	}
	answer := q.parsed()
	r.Sources = q.sources(answer, r.Bit)
	return q.because(answer, r.Bit, r)
}

func (q Question) parsed() ast.Expr {
	answer, err := parser.ParseExpr(q.Expression)
	if err != nil {
		panic(err) // it has been evaluated
	}
	return ast.Unparen(answer)
}

// because says why a bit of an expression is what it is, and adds to r what there is to draw. It is "" where there is nothing to say.
func (q Question) because(e ast.Expr, bit int, r *Reason) string {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return q.disc(e.Name, bit)
	case *ast.BasicLit:
		return q.hexDigit(e, bit, r)
	case *ast.UnaryExpr:
		return q.unary(e, bit)
	case *ast.BinaryExpr:
		return q.binary(e, bit, r)
	case *ast.CallExpr:
		return q.call(e, bit, r)
	}
	return ""
}

// value evaluates a part of the answer. One that is no value by itself, or does not fit a word, is not ok.
func (q Question) value(e ast.Expr) (word uint64, ok bool) {
	value, err := tutorials.Evaluate(types.ExprString(e), q.Position)
	if err != nil {
		return 0, false
	}
	return value.Bits & q.Answer.Type.Mask(), true
}

// row finds the row that shows an expression's value, or returns -1. Of rows that are equal, one that is written so comes first.
func (q Question) row(e ast.Expr) int {
	word, ok := q.value(e)
	found := -1
	for i, row := range q.Rows {
		shows := ok && row.Value.Bits == word && row.Value.Type.Width == q.Answer.Type.Width
		if shows && (found < 0 || row.Label == types.ExprString(ast.Unparen(e))) {
			found = i
		}
	}
	return found
}

// name writes an expression as the learner knows it: with the labels of the rows that show its parts.
func (q Question) name(e ast.Expr) string {
	if row := q.row(e); row >= 0 {
		return q.Rows[row].Label
	}
	operation, isOperation := ast.Unparen(e).(*ast.BinaryExpr)
	if !isOperation {
		return types.ExprString(ast.Unparen(e))
	}
	right := types.ExprString(operation.Y)
	if !isShift(operation) {
		right = q.operand(operation.Y)
	}
	return q.operand(operation.X) + " " + operation.Op.String() + " " + right
}

func (q Question) operand(e ast.Expr) string {
	name := q.name(e)
	if strings.Contains(name, " ") {
		return "(" + name + ")"
	}
	return name
}

// sources follows a bit of an expression back to the rows on screen.
func (q Question) sources(e ast.Expr, bit int) []Cell {
	if row := q.row(e); row >= 0 {
		return []Cell{{row, bit}}
	}
	if operand, from := q.origin(e, bit); from >= 0 {
		return q.sources(operand, from)
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return q.sources(e.X, bit)
	case *ast.BinaryExpr:
		if !isShift(e) && e.Op != token.MUL {
			return append(q.sources(e.X, bit), q.sources(e.Y, bit)...)
		}
	}
	return nil
}

// place names a bit: as a square, if it is one.
func (q Question) place(bit int) string {
	if q.IsSquares {
		return q.square(bit).String()
	}
	return words.Get("reason.bit", words.Int(bit))
}

func (q Question) square(bit int) othello.Move { return q.Position.Size.First(1 << bit) }

func digit(word uint64, bit int) string { return words.Int(int(word >> bit & 1)) }
