package randomkernel

import "fmt"

// constant is not 0, and fits every type.
func (w *writer) constant(typ string) string {
	return w.oneOf("1", "2", "3", "7", "0x55", "127", "0b1_01", "0o17", "'a'", "4.0", "1e2", "fourth", "(huge>>97)", "(7/2)", "(5/2.0*2)",
		"^"+typ+"(0)", "^"+typ+"(5)", typ+"(typed>>2)", typ+"(len(grid))", typ+"(len(digits))", "max(first, second)")
}

// operand fits on the right of any operator.
func (w *writer) operand(typ string, depth int) string {
	if w.chance(2) {
		return w.expr(typ, depth)
	}
	return w.constant(typ)
}

// expr is never constant, so the compiler has no overflow to refuse.
func (w *writer) expr(typ string, depth int) string {
	if depth == 0 {
		return fmt.Sprintf("%s(%s)", typ, w.anyVariable().name)
	}
	depth--
	switch w.IntN(20) {
	case 12, 13:
		return fmt.Sprintf("%s(%s)", typ, w.compoundExpr(depth))
	case 0:
		return fmt.Sprintf("(%s%s)", w.oneOf("-", "^", "+"), w.expr(typ, depth))
	case 1, 2:
		return fmt.Sprintf("%s(%s)", typ, w.expr(w.anyType(), depth))
	case 3, 4:
		return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.oneOf("<<", ">>"), w.count(depth))
	case 5:
		return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.oneOf("/", "%"), w.divisor(typ, depth))
	case 6:
		more := w.oneOf("", ", "+w.operand(typ, depth), ", "+w.operand(typ, 0)+", "+w.operand(typ, 0))
		return fmt.Sprintf("%s(%s%s)", w.oneOf("min", "max"), w.expr(typ, depth), more)
	case 7:
		return fmt.Sprintf("%s(%s)", typ, w.element(depth))
	case 8:
		return fmt.Sprintf("%s(%s)", typ, w.library(depth))
	case 9:
		return fmt.Sprintf("%s(%s)", typ, w.call(depth))
	case 10:
		return w.oneOf(typ+w.untyped(depth), fmt.Sprintf("(%s ^ %s)", w.untyped(depth), w.expr(typ, depth)))
	case 11: // precedence decides
		return fmt.Sprintf("(%s %s %s %s %s)", w.expr(typ, depth), w.operator(), w.expr(typ, 0), w.operator(), w.operand(typ, 0))
	}
	return fmt.Sprintf("(%s %s %s)", w.expr(typ, depth), w.operator(), w.operand(typ, depth))
}

func (w *writer) operator() string { return w.oneOf("+", "-", "*", "&", "|", "^", "&^") }

func (w *writer) divisor(typ string, depth int) string {
	if w.chance(2) {
		return "(" + w.expr(typ, depth) + " | 1)"
	}
	return w.operand(typ, depth)
}

func (w *writer) count(depth int) string {
	switch w.IntN(5) {
	case 0:
		return w.expr("uint8", depth)
	case 1:
		return w.index(depth, 15)
	case 2:
		return w.oneOf(w.untyped(depth), "("+w.untyped(depth)+" >> 62)", "("+w.untyped(depth)+" % 7)")
	}
	return w.oneOf("0", "1", "3", "7", "9", "40", "64", "2.0", "'\\x03'", "(1<<63)", "seven", "first")
}

// untyped is not constant, but takes its type from where it stands.
func (w *writer) untyped(depth int) string {
	shifted := fmt.Sprintf("%s %s %s", w.oneOf("1", "3", "100", "second"), w.oneOf("<<", "<<", ">>"), w.index(depth, 63))
	switch w.IntN(4) {
	case 0:
		return "(" + shifted + ")"
	case 1:
		return fmt.Sprintf("(%s(%s))", w.oneOf("-", "^"), shifted)
	}
	return fmt.Sprintf("(%s %s %s)", shifted, w.oneOf("-", "-", "+", "/", "%", "*", "&^"), w.oneOf("2", "5", "127"))
}

// index lies from 0 to mask, but for the odd one that may lie anywhere.
func (w *writer) index(depth, mask int) string {
	index := w.expr(w.anyType(), depth)
	if w.chance(40) {
		return index
	}
	return fmt.Sprintf("(%s & %d)", index, mask)
}

func (w *writer) cell(depth int) string {
	return fmt.Sprintf("grid[%s][%s]", w.index(0, 1), w.index(depth, 3))
}

func (w *writer) element(depth int) string {
	switch w.IntN(7) {
	case 0:
		return "table[" + w.oneOf(w.index(depth, 7), w.untyped(depth)+"&7", "2.0") + "]"
	case 1:
		return fmt.Sprintf("square[%s][%s]", w.index(depth, 3), w.index(0, 1))
	case 2:
		return "digits[" + w.index(depth, 7) + "]"
	case 3:
		return fmt.Sprintf("%s[%s]", w.row(depth), w.index(0, 3))
	case 4:
		return w.oneOf("seven", "nothing", "uint8(len(grid[1/nothing]))+seven")
	}
	return w.cell(depth)
}

// row is a [4]uint8.
func (w *writer) row(depth int) string {
	switch w.IntN(8) {
	case 0:
		return fmt.Sprintf("([4]uint8{1: %s, 9})", w.expr("uint8", depth))
	case 1:
		return fmt.Sprintf("([...]uint8{3: %s, 0: seven / %s})", w.expr("uint8", 0), w.divisor("uint8", 0))
	case 2:
		return fmt.Sprintf("rotated(grid[%s])", w.index(depth, 1))
	case 3:
		return fmt.Sprintf("risky(%s)", w.oneOf(w.expr("uint8", depth), w.expr("uint8", depth)+"&3"))
	case 4:
		return fmt.Sprintf("[4]uint8(line(grid[%s]))", w.index(depth, 1))
	case 5:
		return w.oneOf("blank", fmt.Sprintf("([2][4]uint8{{%s}, grid[0]})[%s]", w.expr("uint8", 0), w.index(0, 1)))
	}
	return "grid[" + w.index(depth, 1) + "]"
}

func (w *writer) call(depth int) string {
	if w.chance(3) {
		return fmt.Sprintf("gcd(swap(%s&15, %s))", w.expr("uint8", depth), w.operand("uint8", 0))
	}
	return fmt.Sprintf("gcd(%s, %s&15)", w.expr("uint8", depth), w.expr("uint8", depth))
}

func (w *writer) library(depth int) string {
	size := w.oneOf("8", "8", "16", "16", "32", "64", "")
	if w.chance(6) {
		return fmt.Sprintf("bits.RotateLeft%s(%s, %s)", size, w.expr("uint"+size, depth), w.operand("int", 0))
	}
	name := w.oneOf("OnesCount", "Len", "TrailingZeros", "LeadingZeros", "Reverse")
	return fmt.Sprintf("bits.%s%s(%s)", name, size, w.expr("uint"+size, depth))
}

func (w *writer) cond(depth int) string {
	if depth > 0 && w.chance(3) {
		return fmt.Sprintf("%s(%s %s %s)", w.oneOf("", "!"), w.cond(depth-1), w.oneOf("&&", "||", "!=", "=="), w.cond(depth-1))
	}
	typ, comparison := w.anyType(), w.oneOf("==", "!=", "<", "<=", ">", ">=")
	switch w.IntN(14) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", w.row(0), w.oneOf("==", "!="), w.row(0))
	case 1:
		return w.oneOf("ok", "!ok", "bool(flag(ok) != true)", "(first < second)")
	case 2:
		return fmt.Sprintf("(%s %s %s)", w.untyped(0), comparison, w.oneOf("0", "8", w.untyped(0), w.expr(typ, 0)))
	}
	return fmt.Sprintf("(%s %s %s)", w.expr(typ, 1), comparison, w.operand(typ, 1))
}
