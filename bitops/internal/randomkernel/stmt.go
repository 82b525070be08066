package randomkernel

import (
	"fmt"
	"slices"
	"strings"
)

func (w *writer) stmts(count, depth int) (text string) {
	for range count {
		text += w.stmt(depth) + "\n"
	}
	return text
}

func (w *writer) stmt(depth int) string {
	if w.chance(4) {
		return w.compoundStmt()
	}
	switch w.IntN(8 + 7*min(depth, 1)) {
	case 0, 1:
		return w.declaration()
	case 2, 3, 4:
		return w.update()
	case 5, 6:
		return w.assignment()
	case 7:
		return w.effect()
	case 8, 9:
		return w.scoped(func() string { return w.ifStmt(depth) })
	case 10, 11:
		return w.scoped(func() string { return w.switchStmt(depth) })
	}
	return w.scoped(func() string { return w.loop(depth) })
}

// block is statements in a scope of their own, which may end in a jump.
func (w *writer) block(depth int, mayJump bool) string {
	return w.scoped(func() string {
		text := w.stmts(1+w.IntN(2), depth)
		if !mayJump || w.chance(2) {
			return text
		}
		return text + w.jump() + "\n"
	})
}

func (w *writer) jump() string {
	if len(w.exits) > 0 && !w.chance(4) {
		target := w.exits[w.IntN(len(w.exits))]
		label := w.oneOf("", target.label)
		if target.loop && w.chance(2) {
			return "continue " + label
		}
		return "break " + label
	}
	switch {
	case w.chance(12):
		return "panic(" + w.oneOf(`"no"`, w.expr(w.anyType(), 1)) + ")"
	case w.named && w.chance(2):
		return "return"
	}
	return "return " + w.oneOf(w.operand(w.result, 1), w.untyped(0))
}

func (w *writer) declaration() string {
	typ := w.anyType()
	value, untyped, old := w.expr(typ, 2), w.untyped(0), w.anyVariable()
	var text string
	switch w.IntN(8) {
	case 0:
		text = fmt.Sprintf("var %s %s", w.declare(typ), typ)
	case 1:
		text = fmt.Sprintf("var _, %s %s = 1, %s", w.declare(typ), typ, untyped)
	case 2:
		text = fmt.Sprintf("var (\n_ = %s\n%s = %s\n)", value, w.declare("int"), untyped)
	case 3:
		text = fmt.Sprintf("_, %s := pair(uint8(%s) | %s)", w.declare("uint8"), value, w.oneOf("0", "1", "2"))
	case 4: // a name is hidden, and then comes back
		return fmt.Sprintf("{\nconst k = 3\ntype local %s\n%s := local(%s) + k\ngrid[1][2] += uint8(%[2]s)\n}", typ, w.vars[0].name, value)
	case 5:
		text = fmt.Sprintf("%s := %s", w.declare(old.typ), old.name)
	default:
		text = fmt.Sprintf("%s := %s", w.declare(typ), value)
	}
	return text + "\n_ = " + w.vars[len(w.vars)-1].name
}

func (w *writer) update() string {
	v := w.anyVariable()
	if w.chance(4) {
		v = variable{w.cell(1), "uint8"}
	}
	switch w.IntN(8) {
	case 0:
		return v.name + w.oneOf("++", "--")
	case 1:
		return fmt.Sprintf("%s %s %s", v.name, w.oneOf("<<=", ">>="), w.count(1))
	case 2:
		return fmt.Sprintf("%s %s %s", v.name, w.oneOf("/=", "%="), w.divisor(v.typ, 1))
	case 3:
		return fmt.Sprintf("(%s) %s= %s", v.name, w.operator(), w.untyped(0))
	}
	return fmt.Sprintf("%s %s %s", v.name, w.oneOf("=", "+=", "-=", "^=", "|=", "*=", "&^="), w.expr(v.typ, 2))
}

// assignment stores to several places, which may overlap or depend on one another.
func (w *writer) assignment() string {
	a, b := w.anyVariable(), w.anyVariable()
	switch w.IntN(6) {
	case 0:
		return fmt.Sprintf("%s, %s = swap(%s, %s)", w.cell(0), w.cell(0), w.expr("uint8", 1), w.expr("uint8", 0))
	case 1:
		return fmt.Sprintf("grid[%s], grid[1] = %s, %s", w.index(0, 1), w.row(1), w.row(0))
	case 2:
		return fmt.Sprintf("%s, %s = %s(%[2]s), %[4]s(%[1]s)+1", a.name, b.name, a.typ, b.typ)
	case 3:
		return fmt.Sprintf("%s, grid[1][%[1]s&3] = %s, uint8(%[1]s)", a.name, w.expr(a.typ, 1))
	case 4:
		return fmt.Sprintf("grid, %s = [2][4]uint8{grid[1], %s}, grid[0][1]", w.cell(0), w.row(0))
	}
	return fmt.Sprintf("ok, _ = %s, %s", w.cond(1), w.expr(a.typ, 1))
}

// effect can do nothing but fault.
func (w *writer) effect() string {
	switch w.IntN(4) {
	case 0:
		return fmt.Sprintf("insist(%s || %s, %s)", w.cond(0), w.cond(0), w.operand("uint8", 1))
	case 1:
		return w.oneOf("", ";", "{}", "(swap(1, 2))")
	case 2:
		return "_ = " + w.row(1)
	}
	return "_ = " + w.expr(w.anyType(), 2)
}

// initial is what may stand before the condition of an if or the tag of a switch.
func (w *writer) initial() string {
	switch w.IntN(5) {
	case 0:
		typ := w.anyType()
		value := w.expr(typ, 1)
		return fmt.Sprintf("%s := %s; ", w.declare(typ), value)
	case 1:
		return w.anyVariable().name + "++; "
	}
	return ""
}

// useLatest keeps the compiler from finding the newest variable unused.
func (w *writer) useLatest() string { return "_ = " + w.vars[len(w.vars)-1].name + "\n" }

func (w *writer) ifStmt(depth int) string {
	text := fmt.Sprintf("if %s%s {\n%s%s}", w.initial(), w.cond(1), w.useLatest(), w.block(depth-1, true))
	if w.chance(3) {
		text += fmt.Sprintf(" else if %s {\n%s}", w.cond(1), w.block(depth-1, true))
	}
	if w.chance(2) {
		text += fmt.Sprintf(" else {\n%s}", w.block(depth-1, true))
	}
	return text
}

// inside writes the body of a loop or switch. It starts with a jump to the label, which must be used.
func (w *writer) inside(target exit, write func(leave string) string) string {
	verb := "break"
	if target.loop {
		verb = w.oneOf("break", "continue")
	}
	leave := fmt.Sprintf("if %s {\n%s %s\n}\n", w.cond(0), verb, target.label)
	w.exits = append(w.exits, target)
	text := write(leave)
	w.exits = w.exits[:len(w.exits)-1]
	return text
}

func (w *writer) switchStmt(depth int) string {
	label, initial := w.fresh(), w.initial()
	tag, cases := w.cases()
	if w.chance(2) {
		cases = slices.Insert(cases, w.IntN(len(cases)+1), "default")
	}
	clauses := w.inside(exit{label: label}, func(leave string) string {
		var text strings.Builder
		for i, heading := range cases {
			fallsThrough := i < len(cases)-1 && w.chance(3)
			text.WriteString(heading + ":\n" + w.useLatest() + w.block(depth-1, !fallsThrough))
			if fallsThrough {
				text.WriteString("fallthrough\n")
			}
		}
		return text.String() + leave
	})
	return fmt.Sprintf("%s:\nswitch %s%s {\n%s}", label, initial, tag, clauses)
}

func (w *writer) cases() (tag string, cases []string) {
	typ := w.anyType()
	switch w.IntN(6) {
	case 0:
		return "", []string{"case " + w.cond(0) + " && ok", "case !ok && " + w.cond(1) + ", ok != " + w.cond(0)}
	case 1:
		return "ok == " + w.cond(0), []string{"case false", "case ok"}
	case 2:
		return w.row(0), []string{"case " + w.row(0), "case blank, " + w.row(0)}
	case 3:
		return w.expr(typ, 1), []string{"case " + w.expr(typ, 1), "case 1, " + w.untyped(0)}
	}
	return w.index(1, 3), []string{"case 0, 2", "case 1"}
}

func (w *writer) loop(depth int) string {
	label, i, v := w.fresh(), w.fresh(), w.anyVariable()
	before, header, start := w.loopHeader(i, v)
	body := w.inside(exit{label: label, loop: true}, func(leave string) string {
		return leave + w.block(depth-1, w.chance(4))
	})
	return fmt.Sprintf("%s%s:\nfor %s {\n%s\n%s}", before, label, header, start, body)
}

// loopHeader returns a header, with what stands before the loop and at the start of its body. i is a new name.
func (w *writer) loopHeader(i string, v variable) (before, header, start string) {
	use := fmt.Sprintf("%s += %s(%s)", v.name, v.typ, i)
	counter := fmt.Sprintf("%s := %s", i, w.expr("uint8", 1))
	switch w.IntN(12) {
	case 0:
		return "", fmt.Sprintf("%s := range %s %% 4", i, w.expr(w.anyType(), 1)), use + "\n" + i + "++"
	case 1:
		return "", fmt.Sprintf("%s := range %s", i, w.oneOf("3", "'\\x02'", "uint8(2)", "(-1)", "second", w.untyped(0)+"&3")), use
	case 2:
		return "", fmt.Sprintf("%s = range %s", v.name, w.oneOf("3", w.untyped(0)+"&3", w.expr(v.typ, 0)+"&3")), "grid[0][0]++"
	case 3:
		return "", fmt.Sprintf("_, %s := range %s", i, w.oneOf(w.row(1), "square[3]")), use + "\ngrid[0][3]++"
	case 4:
		return "", fmt.Sprintf("%s%s := range %s", i, w.oneOf("", ", _"), w.row(1)), use
	case 5:
		return "", w.oneOf("", "_ = ") + "range " + w.oneOf(w.row(1), "2", "grid[min(1/nothing)]", "grid[1/nothing]"), v.name + "--"
	case 6:
		return i + " := 1\n", fmt.Sprintf("%s, grid[0][%[1]s] = range %s", i, w.row(0)), use
	case 7:
		return "", fmt.Sprintf("_, %s := range grid", i), fmt.Sprintf("grid[1][2] += %s[2] + 1", i)
	case 8:
		return counter + "\n", i + " > 0", i + " >>= 3\n" + use
	case 9:
		return counter + "\n", w.oneOf("", ";;"), fmt.Sprintf("if %s /= 9; %[1]s == 0 {\nbreak\n}\n%s", i, use)
	case 10:
		return "", fmt.Sprintf("%s, n := 0, 3; %[1]s < n; %[1]s, n = %[1]s+1, n-%[1]s", i), use
	}
	return "", fmt.Sprintf("%s; %s != 0; %[2]s >>= 3", counter, i), use
}
