// Package randomkernel writes random programs in the kernel language, for the evaluators' tests.
package randomkernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Types is every integer type.
var Types = []string{"uint8", "int8", "uint16", "int16", "uint32", "int32", "uint64", "int64", "uint", "int"}

// Shared declares what the programs refer to.
const Shared = `
var table = [8]uint8{3, 0, 255, 17, 5: 128, 64, 9}

func swap(a, b uint8) (c, d uint8) { c, d = b, a; return }

func gcd(a, b uint8) uint8 {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}

func rotated(row [4]uint8) [4]uint8 {
	row[0], row[3] = row[3], row[0]
	return row
}
`

type variable struct{ name, typ string }

type writer struct {
	*rand.Rand
	vars   []variable
	result string
	labels []string // of the enclosing loops
	names  int
}

// Func returns a function with parameters of these types and one integer result.
// It always ends, but may fault. The same seed gives the same function.
func Func(name string, seed uint64, params ...string) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	var header []string
	for _, typ := range params {
		header = append(header, w.declare(typ)+" "+typ)
	}
	w.result = w.oneOf(Types...)
	body := "var grid [2][4]uint8\n_ = grid\n" + w.stmts(3, 2)
	sum := w.expr(w.result, 2) + " + " + w.result + "(grid[0][1]^grid[1][3])"
	for _, v := range w.vars {
		sum += fmt.Sprintf(" ^ %s(%s)", w.result, v.name)
	}
	return fmt.Sprintf("func %s(%s) %s {\n%sreturn %s\n}\n", name, strings.Join(header, ", "), w.result, body, sum)
}

func (w *writer) oneOf(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) fresh() string {
	w.names++
	return fmt.Sprint("v", w.names)
}

func (w *writer) declare(typ string) string {
	w.vars = append(w.vars, variable{w.fresh(), typ})
	return w.vars[len(w.vars)-1].name
}

// operand is an expression or a constant above 0, which fits on the right of any operator.
func (w *writer) operand(typ string, depth int) string {
	if w.IntN(2) == 0 {
		return w.expr(typ, depth)
	}
	return w.oneOf("1", "2", "3", "7", "0x55", "127", "^"+typ+"(0)", "^"+typ+"(5)")
}

// expr is never constant, so the compiler has no overflow to refuse.
func (w *writer) expr(typ string, depth int) string {
	if depth == 0 {
		return fmt.Sprintf("%s(%s)", typ, w.vars[w.IntN(len(w.vars))].name)
	}
	depth--
	switch w.IntN(16) {
	case 0:
		return fmt.Sprintf("(%s%s)", w.oneOf("-", "^"), w.expr(typ, depth))
	case 1, 2:
		return fmt.Sprintf("%s(%s)", typ, w.expr(w.oneOf(Types...), depth))
	case 3, 4:
		count := w.oneOf("1", "3", "7", "9", "40", "2.0", "(1<<63)", w.expr("uint8", depth), w.index(depth, 15))
		return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.oneOf("<<", ">>"), count)
	case 5:
		divisor := w.oneOf(w.operand(typ, depth), "("+w.expr(typ, depth)+" | 1)")
		return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.oneOf("/", "%"), divisor)
	case 6:
		return fmt.Sprintf("%s(%s, %s)", w.oneOf("min", "max"), w.expr(typ, depth), w.operand(typ, depth))
	case 7:
		return fmt.Sprintf("%s(%s)", typ, w.oneOf(w.cell(depth), "table["+w.index(depth, 7)+"]"))
	case 8:
		size := w.oneOf("8", "16")
		return fmt.Sprintf("%s(bits.%s%s(%s))", typ, w.oneOf("OnesCount", "Len", "TrailingZeros", "Reverse"), size, w.expr("uint"+size, depth))
	case 9:
		return fmt.Sprintf("%s(gcd(%s, %s&15))", typ, w.expr("uint8", depth), w.expr("uint8", depth))
	}
	return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.oneOf("+", "-", "*", "&", "|", "^", "&^"), w.operand(typ, depth))
}

// index lies from 0 to mask, but for the odd one that may lie anywhere.
func (w *writer) index(depth, mask int) string {
	index := w.expr(w.oneOf(Types...), depth)
	if w.IntN(16) == 0 {
		return index
	}
	return fmt.Sprintf("(%s & %d)", index, mask)
}

func (w *writer) cell(depth int) string {
	return fmt.Sprintf("grid[%s][%s]", w.index(0, 1), w.index(depth, 3))
}

func (w *writer) cond(depth int) string {
	switch typ := w.oneOf(Types...); {
	case depth > 0 && w.IntN(3) == 0:
		return fmt.Sprintf("%s(%s %s %s)", w.oneOf("", "!"), w.cond(depth-1), w.oneOf("&&", "||", "!="), w.cond(depth-1))
	case w.IntN(12) == 0:
		return "(grid[0] == grid[1])"
	default:
		return fmt.Sprintf("(%s %s %s)", w.expr(typ, 1), w.oneOf("==", "!=", "<", "<=", ">", ">="), w.operand(typ, 1))
	}
}

func (w *writer) stmts(count, depth int) (text string) {
	for range count {
		text += w.stmt(depth) + "\n"
	}
	return text
}

// block is statements in a scope of their own, which may end in a jump.
func (w *writer) block(depth int, mayJump bool) string {
	outer := slices.Clone(w.vars)
	defer func() { w.vars = outer }()
	text := w.stmts(1+w.IntN(2), depth)
	if !mayJump || w.IntN(2) == 0 {
		return text
	}
	if len(w.labels) == 0 || w.IntN(4) == 0 {
		return text + "return " + w.expr(w.result, 1) + "\n"
	}
	return text + w.oneOf("break ", "continue ") + w.oneOf("", w.oneOf(w.labels...)) + "\n"
}

func (w *writer) stmt(depth int) string {
	v := w.vars[w.IntN(len(w.vars))]
	switch w.IntN(6 + 5*min(depth, 1)) {
	case 0:
		typ := w.oneOf(Types...)
		value := w.expr(typ, 2)
		return fmt.Sprintf("%[1]s := %[2]s\n_ = %[1]s", w.declare(typ), value)
	case 1, 2:
		return fmt.Sprintf("%s %s %s", v.name, w.oneOf("=", "+=", "-=", "^=", "|="), w.expr(v.typ, 2))
	case 3:
		return fmt.Sprintf("%s %s %s", w.cell(1), w.oneOf("=", "+="), w.expr("uint8", 1))
	case 4:
		return fmt.Sprintf("%s, %s = swap(%s, %s)", w.cell(0), w.cell(0), w.expr("uint8", 1), w.expr("uint8", 0))
	case 5:
		return w.oneOf(v.name+"++", fmt.Sprintf("grid[%s], grid[1] = rotated(grid[1]), [4]uint8{1: %s}", w.index(0, 1), w.expr("uint8", 1)))
	case 6, 7:
		return fmt.Sprintf("if %s {\n%s} else {\n%s}", w.cond(1), w.block(depth-1, true), w.block(depth-1, false))
	case 8:
		return fmt.Sprintf("switch %s {\ncase 0, 2:\n%sfallthrough\ndefault:\n%scase 1:\n%s}",
			w.index(1, 3), w.block(depth-1, false), w.block(depth-1, true), w.block(depth-1, true))
	}
	return w.loop(depth, v)
}

func (w *writer) loop(depth int, v variable) string {
	label, i := w.fresh(), w.fresh()
	header := w.oneOf(
		fmt.Sprintf("%s := range %s & 3", i, w.expr("int8", 1)),
		fmt.Sprintf("_, %s := range grid[%s]", i, w.index(0, 1)),
		fmt.Sprintf("%[1]s := %[2]s; %[1]s != 0; %[1]s >>= 3", i, w.expr("uint8", 1)))
	w.labels = append(w.labels, label)
	defer func() { w.labels = w.labels[:len(w.labels)-1] }()
	return fmt.Sprintf("%s:\nfor %s {\n%s += %s(%s)\nif %s {\n%s %s\n}\n%s}",
		label, header, v.name, v.typ, i, w.cond(0), w.oneOf("break", "continue"), label, w.block(depth-1, false))
}
