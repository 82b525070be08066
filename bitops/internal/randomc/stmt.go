package randomc

import (
	"fmt"
	"slices"
	"strings"
)

func (w *writer) declaration() string {
	name, value := w.newName(), w.fullExpr(2)
	w.variables = append(w.variables, name)
	return fmt.Sprintf("%s %s = %s;", w.typeName(), name, value)
}

func (w *writer) block(depth int) string {
	outer := slices.Clip(w.variables)
	var lines []string
	if w.oneIn(4) {
		lines = append(lines, w.declaration())
	}
	for range 1 + w.random.IntN(2) {
		lines = append(lines, w.stmt(depth))
	}
	w.variables = outer
	return "{\n\t" + strings.Join(lines, "\n\t") + "\n\t}"
}

func (w *writer) stmt(depth int) string {
	if depth == 0 {
		return w.simpleStmt()
	}
	switch w.random.IntN(8) {
	case 0:
		return fmt.Sprintf("if (%s) %s", w.fullExpr(2), w.block(depth-1))
	case 1:
		return fmt.Sprintf("if (%s) %s else %s", w.fullExpr(1), w.block(depth-1), w.block(depth-1))
	case 2, 3:
		return w.loop(depth - 1)
	case 4:
		return w.switchStmt(depth - 1)
	}
	return w.simpleStmt()
}

func (w *writer) simpleStmt() string {
	if w.inLoop && w.oneIn(4) {
		return fmt.Sprintf("if (%s) %s;", w.fullExpr(1), w.pick("break", "continue"))
	}
	switch w.random.IntN(16) {
	case 0:
		return w.pick("r = turned(r);", "n.inner = r;", "r = a ? origin : n.inner;", "n.inner = r = origin;", "r = (record){b, 2, {a}};")
	case 1:
		return fmt.Sprintf(w.pick("stir(&r, %s);", "stir(&n.inner, %s);", "fill(r.row, %s);"), w.variable())
	case 2:
		return fmt.Sprintf("if (%s) { maybe = %s; «maybe_set = 1;» }", w.fullExpr(1), w.pure(1))
	case 3:
		return w.pick("TRADE(a, b);", "TRADE(w, r.high);", "assert("+w.pure(1)+" != 3);")
	case 4:
		return fmt.Sprintf("if (%s == 1) return %s;", w.fullExpr(1), w.fullExpr(1))
	case 5, 6:
		return w.update(w.pick("cells", "r.row")+"["+w.index(w.pure(1), 4)+"]", 1) + ";"
	case 7:
		return w.update(w.pick("r.low", "r.high", "n.wide", "n.inner.high", "(*out)"), 2) + ";"
	case 8, 9:
		return w.fullExpr(2) + ";"
	}
	return w.update(w.pick(w.variables...), 2) + ";"
}

// loop has a counter that its body cannot change, so it ends.
func (w *writer) loop(depth int) string {
	counter, limit, more := w.newName(), w.pure(1), w.fullExpr(1)
	counters, inLoop := slices.Clip(w.counters), w.inLoop
	w.counters, w.inLoop = append(w.counters, counter), true
	body := w.block(depth)
	w.counters, w.inLoop = counters, inLoop
	return fmt.Sprintf(w.pick(
		"for (%[1]s %[2]s = 0; %[2]s < (%[3]s & 3); %[2]s++) %[5]s",
		"for (%[1]s %[2]s = %[3]s & 3; %[2]s; --%[2]s, %[4]s) %[5]s",
		"{ %[1]s %[2]s = %[3]s & 3; while (%[2]s--) %[5]s }",
		"{ %[1]s %[2]s = 0; while (%[4]s && ++%[2]s < 3) %[5]s }",
		"{ %[1]s %[2]s = %[3]s & 3; do %[5]s while (%[2]s-- > 0); }",
		"{ %[1]s %[2]s = 0; do %[5]s while ((%[2]s += 1) < 3 && %[4]s); }",
		"{ %[1]s %[2]s = 0; for (;;) { if (%[2]s++ == 2) break; %[5]s } }",
	), w.pick("int", "uint8_t", "small", "unsigned", "long"), counter, limit, more, body)
}

func (w *writer) switchStmt(depth int) string {
	labels := []string{"case 0:", "case 1:", "case BACK:", "case BLACK: case 2:", "case -1:", "case 255:", "default:"}
	lines := []string{fmt.Sprintf("switch (%s) {", sealed(w.pick("%s", "%s %% 4", "%s & 3", "(small)%s"), w.fullExpr(1)))}
	for _, i := range w.random.Perm(len(labels))[:2+w.random.IntN(3)] {
		lines = append(lines, labels[i]+" "+w.stmt(depth)+w.pick("", " break;", " if (a & 1) break;"))
	}
	return strings.Join(lines, "\n\t") + "\n\t}"
}
