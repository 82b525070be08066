package randomc

import (
	"fmt"
	"slices"
)

// sealed puts an expression in brackets, which in the opaque spelling gcc cannot see through.
func sealed(format string, args ...any) string { return "«V»(" + fmt.Sprintf(format, args...) + ")" }

func (w *writer) literal() string {
	if w.oneIn(2) {
		return fmt.Sprint(w.random.IntN(10))
	}
	return w.pick(
		"127", "128", "255", "0x100", "0x7fff", "0x8000", "0xffff", "65536", "2147483647", "2147483648", "0x80000000", "0xffffffff",
		"4294967295", "0x7fffffffffffffff", "0x8000000000000000", "1u", "3U", "1l", "5ul", "1LL", "0x55ULL", "017", "037777777777", "0b101",
		"'a'", `'\377'`, `'\n'`, "true", "false", "BLACK", "WHITE", "WALL", "BACK", "STILL", "LIMIT", "CHOSEN", "GLUE(0x, f0)", "scale",
		"INT_MAX", "INT_MIN", "UINT_MAX", "LONG_MIN", "CHAR_BIT", "CHAR_MIN", "USHRT_MAX",
		"UINT16_MAX", "INT8_MIN", "UINT64_C(9)", "UINT8_C(9)",
	)
}

func (w *writer) variable() string { return w.pick(slices.Concat(w.variables, w.counters)...) }

func (w *writer) atom() string {
	switch w.random.IntN(20) {
	case 0, 1, 2, 3, 4:
		return "«V(»" + w.literal() + "«)»"
	case 5, 6:
		return w.pick("r.low", "r.high", "n.wide", "n.inner.high", "origin.high", "turned(r).low", "cells[1]")
	case 7: // the + uses the value, as a name whose value is dropped is no read to us
		return "(«maybe_set ? (void)0 : __builtin_trap(), »+maybe)"
	}
	return "«V(»" + w.variable() + "«)»"
}

// fullExpr may change one variable on the way, which it then uses nowhere else, so nothing is unsequenced.
func (w *writer) fullExpr(depth int) string {
	all := w.variables
	if w.oneIn(2) && len(all) > 1 {
		at := w.random.IntN(len(all))
		w.reserved, w.variables = all[at], slices.Delete(slices.Clone(all), at, at+1)
	}
	e := w.expr(depth)
	w.reserved, w.variables = "", all
	return e
}

// pure changes nothing, so it may be spelled twice.
func (w *writer) pure(depth int) string {
	reserved := w.reserved
	w.reserved = ""
	e := w.expr(depth)
	w.reserved = reserved
	return e
}

func (w *writer) expr(depth int) string {
	if w.reserved != "" && w.oneIn(4) {
		return w.change(max(depth-1, 0))
	}
	if depth == 0 {
		return w.atom()
	}
	depth--
	switch w.random.IntN(20) {
	case 0, 1:
		return sealed("%s%s", w.pick("-", "~", "~", "!", "+"), w.expr(depth))
	case 2, 3:
		return sealed("(%s)%s", w.typeName(), w.expr(depth))
	case 4, 5:
		return sealed("%s ? %s : %s", w.expr(depth), w.expr(depth), w.expr(depth))
	case 6:
		return sealed("%s %s %s", w.expr(depth), w.pick("&&", "||", "&&", "||", ","), w.expr(depth))
	case 7, 8:
		return sealed("%s %s %s", w.expr(depth), w.pick("==", "!=", "<", "<=", ">", ">="), w.expr(depth))
	case 9:
		return w.element(depth)
	case 10:
		return w.builtin(depth)
	case 11:
		return w.call(depth)
	case 12:
		return w.unbracketed()
	case 13:
		return sealed("sizeof(%s)", w.pick(w.expr(depth), w.expr(depth), w.typeName(), "cells", "record", "n", "square", "digits", "r.row"))
	}
	op := w.operator()
	return sealed("%s %s %s", w.expr(depth), op, w.rightOperand(op, depth))
}

func (w *writer) operator() string {
	return w.pick("+", "+", "-", "-", "*", "/", "%", "&", "|", "^", "<<", "<<", ">>", ">>")
}

// rightOperand is mostly one that is defined for op, or few runs would come to their end.
func (w *writer) rightOperand(op string, depth int) string {
	e := w.expr(depth)
	switch {
	case w.oneIn(12):
		return e
	case op == "<<" || op == ">>":
		return sealed("%s & %s", e, w.pick("7", "15", "31", "31", "31u", "31L", "33"))
	case op == "/" || op == "%":
		return sealed("%s | 1", e)
	}
	return e
}

// unbracketed leaves the grouping to precedence. None of its operators can fault.
func (w *writer) unbracketed() string {
	e := w.variable()
	for range 3 {
		op := w.pick("&", "|", "^", "<", ">=", "==", "!=", "&&", "||", "? 1u :", "? "+w.variable()+" :")
		e += " " + op + " " + w.pick("", "", "~", "!", "(small)") + w.pick(w.variable(), w.literal())
	}
	return sealed("%s", e)
}

// change uses up the reserved variable.
func (w *writer) change(depth int) string {
	v := w.reserved
	w.reserved = ""
	switch w.random.IntN(6) {
	case 0:
		return sealed("%s, %s ^ %s", w.update(v, depth), v, w.expr(depth))
	case 1:
		return sealed("%s %s %s", w.update(v, depth), w.pick("&&", "||"), v)
	case 2:
		return sealed("%s ? %s : %s", w.expr(depth), sealed("%s", w.update(v, depth)), v)
	case 3:
		if v == "w" {
			return sealed("pop(&w)")
		}
	}
	return sealed("%s", w.update(v, depth))
}

// update changes a place. gcc would narrow an update to the place's type and miss an overflow, so the opaque spelling is in full.
func (w *writer) update(place string, depth int) string {
	sign := w.pick("+", "-")
	switch w.random.IntN(6) {
	case 0:
		return fmt.Sprintf("(%s = %s)", place, w.expr(depth))
	case 1:
		return fmt.Sprintf("‹%[2]s%[2]s%[1]s›«(%[1]s = V(V(%[1]s) %[2]s 1))»", place, sign)
	case 2:
		return fmt.Sprintf("‹%[1]s%[2]s%[2]s›«({ __auto_type old = %[1]s; %[1]s = V(old %[2]s 1); old; })»", place, sign)
	}
	op := w.operator()
	return fmt.Sprintf("(%[1]s ‹%[2]s=›«= V(V(%[1]s) %[2]s» %[3]s«)»)", place, op, w.rightOperand(op, depth))
}

func (w *writer) index(e string, length int) string {
	if w.oneIn(12) {
		return sealed("%s %% %d", e, length+1)
	}
	return sealed("%s & %d", e, length-1)
}

func (w *writer) element(depth int) string {
	switch w.random.IntN(4) {
	case 0:
		return sealed("table[%s]", w.index(w.expr(depth), 8))
	case 1:
		return sealed("square[%s][%s]", w.index(w.expr(depth), 4), w.index(w.expr(depth), 2))
	}
	return sealed("%s[%s]", w.pick("cells", "cells", "r.row", "n.inner.row", "origin.row", "digits"), w.index(w.expr(depth), 4))
}

func (w *writer) builtin(depth int) string {
	width := w.pick("", "l", "ll")
	switch w.random.IntN(5) {
	case 0:
		return sealed("__builtin_%s%s(%s)", w.pick("popcount", "parity"), width, w.expr(depth))
	case 1:
		return sealed("__builtin_%s%s(%s)", w.pick("ctz", "clz"), width, sealed("%s | %s", w.expr(depth), w.pick("0", "16", "0x4000")))
	case 2:
		return sealed("__builtin_bswap%s(%s)", w.pick("16", "32", "64"), w.expr(depth))
	case 3:
		return sealed("__popcnt%s(%s)", w.pick("16", "", "64"), w.expr(depth))
	}
	return sealed("_%s_u%s(%s, %s)", w.pick("pext", "pdep"), w.pick("32", "64"), w.expr(depth), w.expr(depth))
}

func (w *writer) call(depth int) string {
	switch w.random.IntN(5) {
	case 0:
		return sealed("%s(%s)", w.pick("narrow", "narrow", "sign"), w.expr(depth))
	case 1:
		return sealed("BIT(%s)", w.rightOperand("<<", depth))
	case 2:
		return sealed("%s(%s, %s)", w.pick("LARGER", "LOOSE"), w.pure(depth), w.pure(depth))
	}
	return sealed("%s(%s, %s)", w.pick("mean", "gcd"), w.expr(depth), w.expr(depth))
}
