package reason

import (
	"fmt"
	"go/ast"
	"go/token"
	"math/bits"
	"strconv"
	"strings"

	"bitflip/views/internal/words"
)

var rules = map[string]string{"&": "reason.and", "|": "reason.or", "^": "reason.xor", "&^": "reason.and-not"}

func (q Question) binary(e *ast.BinaryExpr, bit int, r *Reason) string {
	x, xOK := q.value(e.X)
	y, yOK := q.value(e.Y)
	switch {
	case !xOK || !yOK:
		return ""
	case isShift(e):
		return q.shift(e, bit, r)
	}
	return q.column(e.Op.String(), term{q.name(e.X), x}, term{q.name(e.Y), y}, bit, r)
}

// term is an operand, under the name by which the learner knows it.
type term struct {
	name string
	bits uint64
}

// column explains an operator that works column by column. It is "" for any other.
func (q Question) column(op string, first, second term, bit int, r *Reason) string {
	x, y := first.bits, second.bits
	column := words.Get("reason.column", q.place(bit), first.name, digit(x, bit), second.name, digit(y, bit))
	switch {
	case op == "-" && y == 1 && x != 0:
		return q.borrow(first, bit, r)
	case op == "+":
		return column + " " + sum(x, y, bit, r)
	case op == "-":
		r.Carried = (x^y^(x-y))>>bit&1 != 0
		return column + " " + words.Get("reason.difference-"+digit(x^y^(x-y), bit), digit(x-y, bit))
	case rules[op] != "":
		return column + " " + words.Get(rules[op])
	}
	return ""
}

func sum(x, y uint64, bit int, r *Reason) string {
	carry := (x ^ y ^ (x + y)) >> bit & 1
	total := x>>bit&1 + y>>bit&1 + carry
	r.Carried = carry != 0
	return words.Get("reason.sum-"+digit(carry, 0), fmt.Sprintf("%02b", total), digit(total, 0))
}

func (q Question) borrow(x term, bit int, r *Reason) string {
	lowest := bits.TrailingZeros64(x.bits)
	r.Carried = bit > 0 && bit <= lowest
	return words.Get("reason.borrow-"+side(bit, lowest), x.name, q.place(lowest))
}

// side says where a bit lies from a word's lowest 1.
func side(bit, lowest int) string {
	switch {
	case bit > lowest:
		return "left"
	case bit < lowest:
		return "right"
	}
	return "at"
}

func (q Question) unary(e *ast.UnaryExpr, bit int) string {
	x, ok := q.value(e.X)
	if !ok {
		return ""
	}
	return q.opposite(e.Op.String(), term{q.name(e.X), x}, bit)
}

// opposite explains NOT and negation. It is "" for any other operator.
func (q Question) opposite(op string, x term, bit int) string {
	switch {
	case op == "^":
		return words.Get("reason.not", q.place(bit), x.name, digit(x.bits, bit))
	case op == "-" && x.bits != 0:
		return words.Get("reason.negate-"+side(bit, bits.TrailingZeros64(x.bits)), q.place(bit), x.name, digit(x.bits, bit))
	}
	return ""
}

func isShift(e *ast.BinaryExpr) bool { return e.Op == token.SHL || e.Op == token.SHR }

func (q Question) shift(e *ast.BinaryExpr, bit int, r *Reason) string {
	count, _ := q.value(e.Y)
	moves := words.Count("reason.shift-right", int(count))
	if e.Op == token.SHL {
		moves = words.Count("reason.shift-left", int(count))
	}
	_, from := q.origin(e, bit)
	switch {
	case from < 0:
		return moves + " " + words.Get("reason.shifted-in", q.place(bit))
	case e.Op == token.SHR && from != bit+int(count):
		return words.Get("reason.sign", q.name(e.X))
	}
	return moves + " " + q.moved(e.X, from, bit, r)
}

// moved says that a bit comes from another, and if that one is not on screen either, why it is what it is.
func (q Question) moved(operand ast.Expr, from, to int, r *Reason) string {
	x, _ := q.value(operand)
	if q.IsSquares && to == r.Bit {
		r.From = q.square(from)
	}
	if _, isOperation := ast.Unparen(operand).(*ast.BinaryExpr); isOperation && q.row(operand) < 0 {
		return words.Get("reason.comes-from", q.place(to), q.place(from)) + " " + q.because(operand, from, &Reason{Bit: -1})
	}
	return words.Get("reason.moved", q.place(to), q.place(from), q.name(operand), digit(x, from))
}

// hexDigit reads a bit off a constant.
func (q Question) hexDigit(e *ast.BasicLit, bit int, r *Reason) string {
	if !strings.HasPrefix(e.Value, "0x") {
		return ""
	}
	r.Digit = true
	low := bit &^ 3
	value := q.Answer.Bits >> low & 0xf
	var worths []string
	for worth := 8; worth > 0; worth /= 2 {
		if value&uint64(worth) != 0 {
			worths = append(worths, words.Int(worth))
		}
	}
	first, last, name := q.place(low+3), q.place(low), strconv.FormatUint(value, 16)
	if value == 0 {
		return words.Get("reason.digit-zero", first, last)
	}
	worth := words.Get("reason.worth-"+digit(q.Answer.Bits, bit), q.place(bit), words.Int(1<<(bit-low)))
	if len(worths) == 1 {
		return words.Get("reason.digit", first, last, name) + " " + worth
	}
	return words.Get("reason.digit-sum", first, last, name, strings.Join(worths, " + ")) + " " + worth
}

// countsFields reports whether the learner is to count the 1s in each field of the only row.
func (q Question) countsFields() bool {
	if q.Fields == 0 || len(q.Rows) != 1 {
		return false
	}
	for low := 0; low < q.Answer.Type.Width; low += q.Fields {
		if uint64(bits.OnesCount64(q.fieldOf(q.Rows[0].Value.Bits, low))) != q.fieldOf(q.Answer.Bits, low) {
			return false
		}
	}
	return true
}

func (q Question) fieldOf(word uint64, low int) uint64 { return word >> low & (1<<q.Fields - 1) }

func (q Question) field(r *Reason) string {
	low := r.Bit - r.Bit%q.Fields
	for bit := range q.Fields {
		r.Sources = append(r.Sources, Cell{0, low + bit})
	}
	given, count := q.fieldOf(q.Rows[0].Value.Bits, low), q.fieldOf(q.Answer.Bits, low)
	return words.Count("reason.field", int(count), fmt.Sprintf("%0*b", q.Fields, given), fmt.Sprintf("%0*b", q.Fields, count))
}
