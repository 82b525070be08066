package tutorials

import (
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/othello"
)

// webs is a set of the webs of a flow.
type webs map[int]bool

// weighing is the evidence on each web.
type weighing struct {
	*flow
	varies  webs // it is more than a constant
	bitwise webs // an operator works on its bits
	masked  webs // an AND has made it
	masking webs // it meets another varying word bit by bit, as x - 1 does in x & (x - 1)
	squares webs // it is plainly squares: by its name, as a 1 shifted into place, or being made of such
	number  webs
	settled webs // by a correction
}

var (
	squareNames = []string{"board", "bitboard", "bb", "discs", "stones", "pieces", "squares", "moves", "flips", "empty", "attacks"}
	numberNames = []string{"count", "cnt", "sum", "total", "carries", "index", "idx", "score", "factor", "product", "hash", "magic"}
	counting    = regexp.MustCompile(`(?i)count|popcnt|zeros|^len|c[lt]z|[lt]zcnt|ffs|parity|pext|^(add|sub|mul|div|rem)`)
	decimal     = regexp.MustCompile(`^[1-9][0-9]*[uUlL]*$`)
)

func weigh(f *flow, size othello.Size, corrections Corrections) *weighing {
	w := &weighing{f, webs{}, webs{}, webs{}, webs{}, webs{}, webs{}, webs{}}
	for site, isSquares := range corrections {
		if _, known := f.ids[site]; known {
			web := f.web(site)
			w.settled[web] = true
			map[bool]webs{true: w.squares, false: w.number}[isSquares][web] = true
		}
	}
	w.spread(w.varies, w.noteVarying)
	w.spread(w.masking, w.noteMasking)
	w.spread(w.squares, w.noteSquares)
	w.spread(w.number, func(step *trace.Step) {
		w.noteDeclared(step, size)
		w.noteNumbers(step)
	})
	return w
}

// spread applies a rule to every step until a set stops growing.
func (w *weighing) spread(set webs, rule func(*trace.Step)) {
	for before := -1; before != len(set); {
		before = len(set)
		for _, step := range w.steps {
			rule(step)
		}
	}
}

func (w *weighing) of(step *trace.Step, operand int) int { return w.web(SiteOf(step, operand)) }

func (w *weighing) mark(set webs, step *trace.Step, operand int) {
	if web := w.of(step, operand); !w.settled[web] {
		set[web] = true
	}
}

// takes reports whether an operation makes its result of the bits of an operand in a set.
func (w *weighing) takes(step *trace.Step, set webs) bool {
	return set[w.of(step, 0)] || (len(step.Operands) > 1 && !keepsBits(step) && set[w.of(step, 1)])
}

func isBitwise(step *trace.Step) bool {
	return step.Motion() == trace.Mask || step.Motion() == trace.Columns
}

func isArithmetic(step *trace.Step) bool {
	return step.Motion() == trace.Ripple || slices.Contains([]string{"*", "/", "%"}, step.Op.String())
}

// keepsBits reports whether an operation only moves the bits of its first operand.
func keepsBits(step *trace.Step) bool {
	return step.Op.IsShift() || (step.Kind == trace.Library && !counting.MatchString(step.Name))
}

// nameOf returns the name that a statement gives to an operand, or "".
func nameOf(step *trace.Step, operand int) string {
	if step.Kind == trace.Enter {
		return step.Call.Func.Params[operand].Name
	}
	if operand < len(step.Targets) {
		return step.Targets[operand]
	}
	return ""
}

func isCalled(name string, usual []string) bool {
	return slices.ContainsFunc(nameParts(name), func(part string) bool { return slices.Contains(usual, part) })
}

func (w *weighing) noteVarying(step *trace.Step) {
	if step.Motion() == trace.Mask {
		w.masked[w.of(step, -1)] = true
	}
	for i := range step.Operands {
		if step.Kind == trace.Enter && step.Call.Caller == nil {
			w.varies[w.of(step, i)] = true
		}
		if !step.IsStatement() && w.varies[w.of(step, i)] {
			w.varies[w.of(step, -1)] = true
		}
		if isBitwise(step) || (i == 0 && (step.Op.IsShift() || step.Kind == trace.Library)) {
			w.bitwise[w.of(step, i)] = true
		}
	}
}

func (w *weighing) noteMasking(step *trace.Step) {
	meets := isBitwise(step) && step.Kind == trace.Binary && w.varies[w.of(step, 0)] && w.varies[w.of(step, 1)]
	passes := (isBitwise(step) || step.Motion() == trace.Ripple) && w.masking[w.of(step, -1)]
	for i := range step.Operands {
		if meets || passes {
			w.masking[w.of(step, i)] = true
		}
	}
}

// isBitTrick reports whether some arithmetic is done for what it does to the bits.
func (w *weighing) isBitTrick(step *trace.Step) bool {
	isByConstant := step.Kind == trace.Unary || step.Operands[1].Constant
	return (w.masking[w.of(step, -1)] && step.Op.String() != "/" && step.Op.String() != "%") ||
		(step.Motion() == trace.Ripple && isByConstant && w.squares[w.of(step, 0)])
}

func (w *weighing) noteSquares(step *trace.Step) {
	switch {
	case step.IsStatement():
		for i, operand := range step.Operands {
			name := nameOf(step, i)
			isNamed := wordCalled(name) != "" || isCalled(name, squareNames) || isName(name, othello.Eight)
			if isNamed && !isCalled(name, numberNames) && operand.Type.Width >= 16 && !operand.Type.Signed {
				w.mark(w.squares, step, i)
			}
		}
	case step.Op.IsShift() && !w.varies[w.of(step, 0)] && w.varies[w.of(step, 1)]:
		w.mark(w.squares, step, -1)
	case isBitwise(step) || keepsBits(step) || (isArithmetic(step) && w.isBitTrick(step)):
		if w.takes(step, w.squares) {
			w.mark(w.squares, step, -1)
		}
	}
}

// noteDeclared marks the numbers that a name, a type or the catalogue gives away.
func (w *weighing) noteDeclared(step *trace.Step, size othello.Size) {
	fn := step.Call.Func
	function, stage := shipped().functions[fn.Header], shipped().stages[step.Span]
	isNoted := step.IsStatement() && ((function != nil && function.Numbers) || (stage != nil && (stage.Numbers || stage.Fields > 1)))
	for i, operand := range step.Operands {
		isInput := step.Kind == trace.Enter && step.Call.Caller == nil && (function == nil || !function.offBoard)
		isNamed := isCalled(nameOf(step, i), numberNames) ||
			(step.Kind == trace.Return && strings.Contains(strings.ToLower(fn.Name), "count"))
		isPlain := step.Call.Caller == nil && len(fn.Params) == 0 && decimal.MatchString(operand.Span.Text())
		if isNoted || isNamed || isPlain || (isInput && !isWord(operand.Type, size) && !w.squares[w.of(step, i)]) {
			w.mark(w.number, step, i)
		}
	}
}

func (w *weighing) noteNumbers(step *trace.Step) {
	if step.IsStatement() {
		return
	}
	if step.Op.IsShift() || step.Kind == trace.Index {
		w.noteUsedAsNumber(step, 1, step.Operands[1].From >= 0 || !w.squares[w.of(step, 1)])
	}
	result := w.of(step, -1)
	switch {
	case isArithmetic(step) && !w.isBitTrick(step):
		w.mark(w.number, step, -1)
		for i, operand := range step.Operands {
			isTerm := operand.From >= 0 && step.Motion() == trace.Ripple // of a sum, as in count += discs & 1
			web := w.of(step, i)
			w.noteUsedAsNumber(step, i, !w.bitwise[web] && (isTerm || (!w.squares[web] && !w.masked[web])))
		}
	case step.Kind == trace.Library && !keepsBits(step):
		w.mark(w.number, step, -1)
	case step.Op.IsComparison():
		w.noteUsedAsNumber(step, 0, w.number[w.of(step, 1)] && !w.squares[w.of(step, 0)])
		w.noteUsedAsNumber(step, 1, w.number[w.of(step, 0)] && !w.squares[w.of(step, 1)])
	case isBitwise(step) || keepsBits(step) || isArithmetic(step):
		if w.takes(step, w.number) && !w.squares[result] {
			w.mark(w.number, step, -1)
		}
		for i, operand := range step.Operands {
			w.noteUsedAsNumber(step, i, operand.Constant && w.number[result] && w.takes(step, w.number))
		}
		w.noteUsedAsNumber(step, 0, step.Op.String() == "<<" && w.number[result] && !w.squares[w.of(step, 0)])
	}
}

func (w *weighing) noteUsedAsNumber(step *trace.Step, operand int, isSo bool) {
	if isSo {
		w.mark(w.number, step, operand)
	}
}
