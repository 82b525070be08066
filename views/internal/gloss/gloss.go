// Package gloss lays a recorded run along the text that it came from: what each line gave, and how each expression groups.
package gloss

import (
	"cmp"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/tutorials"
)

// Run is one run of one text. Places in the text are in bytes, and lines count from 1.
type Run struct {
	Text   string
	Header int // the line on which the function starts, or 0 if that is in another text

	file     string // what the spans of the text have as their file's
	offset   int    // where the text starts in that
	language lang.Language
	starts   []int // of its lines

	steps  []trace.Step
	senses *tutorials.Senses
	calls  map[*trace.Call]int // which of its function's each is, from 1
	called map[*lang.Func]int
	lines  map[int][]use
	uses   map[Range][]use
	terms  []*lang.Term
}

// Range is a stretch of the text.
type Range struct{ Start, End int }

// use is an operand of a step, or with operand -1 its result.
type use struct{ step, operand int }

// Value is what a line or an expression gave once.
type Value struct {
	trace.Value
	Name      string // of the variable that it was stored in, if it was
	IsSquares bool   // in its low bits, if C has widened it
	IsFields  bool   // it is several numbers side by side
}

// When says which of its runs a value is from.
type When struct {
	Round       int // of the innermost loop, or 0
	Call        int // of the function, or 0 if that is called once
	Time, Times int // from 1, of all that the line or the expression had
}

// Moment chooses among the runs of what ran several times. The zero moment is the end of the run.
type Moment struct{ step, line int }

// Line is what a line of the text gave.
type Line struct {
	When
	Values   []Value
	Kind     trace.Kind // Assign, Test or Return
	IsResult bool       // it ends the run
}

// New records a run of fn, which text holds. An expression is a text that fn has been wrapped around.
func New(fn *lang.Func, args []trace.Value, text string, isExpression bool) *Run {
	run := trace.Record(fn, args...)
	r := &Run{
		Text: text, file: text, starts: []int{0}, steps: run.Steps, senses: tutorials.SensesOf(fn, run), terms: lang.Terms(fn),
		calls: map[*trace.Call]int{}, called: map[*lang.Func]int{}, lines: map[int][]use{}, uses: map[Range][]use{},
	}
	r.language = fn.Span.InSource().File.Language
	if isExpression {
		const opening = "\treturn "
		r.file = fn.Span.InSource().File.Text
		r.offset = strings.Index(r.file, opening) + len(opening)
	}
	for i := range len(text) {
		if text[i] == '\n' {
			r.starts = append(r.starts, i+1)
		}
	}
	if header, ok := r.place(fn.Header); ok {
		r.Header = r.lineOf(header.Start)
	}
	r.index()
	return r
}

// place returns where a span is in the text, if it is in it.
func (r *Run) place(span lang.Span) (at Range, ok bool) {
	span = span.InSource()
	at = Range{span.Start - r.offset, span.End - r.offset}
	return at, span.File != nil && span.File.Text == r.file && at.Start >= 0 && at.End <= len(r.Text)
}

func (r *Run) lineOf(offset int) int {
	line, _ := slices.BinarySearch(r.starts, offset+1)
	return line
}

// isCaseTest reports whether a step compares a switch's value with a case, of which the source spells only the case.
func isCaseTest(step *trace.Step) bool {
	return step.Op.IsComparison() && step.Operands[1].Span == step.Span
}

func (r *Run) index() {
	bySpan := map[lang.Span][]use{}
	statements := map[lang.Span][]use{}
	for i := range r.steps {
		step := &r.steps[i]
		switch {
		case step.Kind == trace.Enter:
			r.called[step.Call.Func]++
			r.calls[step.Call] = r.called[step.Call.Func]
		case step.IsStatement():
			statements[step.Span] = append(statements[step.Span], use{i, 0})
		case !step.Implicit && !isCaseTest(step):
			bySpan[step.Span] = append(bySpan[step.Span], use{i, -1})
		}
		for n, operand := range step.Operands {
			if operand.From < 0 {
				bySpan[operand.Span] = append(bySpan[operand.Span], use{i, n})
			}
		}
	}
	for span, uses := range bySpan {
		source, spelled := lang.Spelled(span)
		if at, ok := r.place(source); ok && spelled {
			r.uses[at] = append(r.uses[at], uses...)
		}
	}
	for at, uses := range r.uses {
		r.uses[at] = r.oncePerStatement(uses)
	}
	for span, uses := range statements {
		r.offer(span, uses)
	}
}

// oncePerStatement puts the uses of a range in order. Where a macro or a case gives several steps one range, the last stands for it.
func (r *Run) oncePerStatement(uses []use) []use {
	slices.SortFunc(uses, func(a, b use) int { return cmp.Or(b.step-a.step, b.operand-a.operand) })
	uses = slices.CompactFunc(uses, func(a, b use) bool { return r.steps[a.step].Owner == r.steps[b.step].Owner })
	slices.Reverse(uses)
	return uses
}

// offer makes a statement the one that its line shows, unless a later one on the line has run too.
func (r *Run) offer(span lang.Span, uses []use) {
	at, ok := r.place(span)
	if !ok || r.steersLoop(at) {
		return
	}
	line := r.lineOf(at.Start)
	if shown := r.lines[line]; shown != nil {
		other, _ := r.place(r.steps[shown[0].step].Span)
		if cmp.Or(other.Start-at.Start, shown[0].step-uses[0].step) > 0 {
			return
		}
	}
	r.lines[line] = uses
}

var loopStart = regexp.MustCompile(`^(for|while)\b`)

// steersLoop reports whether a statement is in the head of a loop, whose last values say only that the loop has ended.
func (r *Run) steersLoop(at Range) bool {
	before := strings.TrimLeft(r.Text[r.starts[r.lineOf(at.Start)-1]:at.End], " \t}")
	switch {
	case !loopStart.MatchString(before):
		return false
	case r.language == lang.Go:
		return !strings.Contains(before, "{")
	}
	return strings.Count(before, "(") > strings.Count(before, ")")
}

// pick returns which of its uses a line shows at a moment: its last before then, or if it stands further down, its first after.
func (r *Run) pick(uses []use, line int, moment Moment) int {
	if moment == (Moment{}) {
		return len(uses) - 1
	}
	after, _ := slices.BinarySearchFunc(uses, moment.step+1, func(u use, step int) int { return u.step - step })
	if line > moment.line {
		return min(after, len(uses)-1)
	}
	return max(after-1, 0)
}

func (r *Run) when(uses []use, run int) When {
	step := &r.steps[uses[run].step]
	when := When{Time: run + 1, Times: len(uses)}
	for step.Kind == trace.Enter { // an argument belongs to the caller, whose next step knows the round
		next := step.Call.Last + 1
		if next == len(r.steps) {
			return when
		}
		step = &r.steps[next]
	}
	when.Round = step.Round
	if r.called[step.Call.Func] > 1 {
		when.Call = r.calls[step.Call]
	}
	return when
}

func (r *Run) value(u use) Value {
	step := &r.steps[u.step]
	value := Value{Value: step.Result, IsSquares: r.senses.IsSquares(u.step, u.operand)}
	if u.operand >= 0 {
		value.Value = step.Operands[u.operand].Value
		value.IsFields = r.makesFields(step.Operands[u.operand].From)
	}
	return value
}

// makesFields reports whether a step masks a word in stripes or sums its bytes, or adds such words. A shift down leaves one number.
func (r *Run) makesFields(index int) bool {
	if index < 0 || r.steps[index].IsStatement() {
		return false
	}
	step := &r.steps[index]
	return slices.ContainsFunc(step.Operands, func(operand trace.Operand) bool {
		switch step.Op.String() {
		case "&":
			return operand.Constant && bits.OnesCount64(operand.Bits&^(operand.Bits<<1)) > 1
		case "*":
			return operand.Constant && uint16(operand.Bits) == 0x0101
		case "+", "-":
			return r.makesFields(operand.From)
		}
		return step.Implicit && r.makesFields(operand.From)
	})
}

// Line returns what a line gave, if it ran and gave anything but arrays.
func (r *Run) Line(number int, moment Moment) (line Line, ok bool) {
	uses := r.lines[number]
	if uses == nil {
		return Line{}, false
	}
	run := r.pick(uses, number, moment)
	step := &r.steps[uses[run].step]
	line = Line{When: r.when(uses, run), Kind: step.Kind, IsResult: step.Kind == trace.Return && step.Call.Caller == nil}
	for i := range step.Operands {
		value := r.value(use{uses[run].step, i})
		switch step.Kind {
		case trace.Assign:
			value.Name = step.Targets[i]
		case trace.Return:
			value.Name = step.Call.Func.Results[i].Output
		}
		if !value.Type.IsArray() && value.Name != "_" {
			line.Values = append(line.Values, value)
		}
	}
	return line, line.Values != nil
}

// Next returns the moment of a line's next run, or after its last, of its first.
func (r *Run) Next(line int, moment Moment) Moment {
	uses := r.lines[line]
	if len(uses) < 2 {
		return moment
	}
	return Moment{uses[(r.pick(uses, line, moment)+1)%len(uses)].step, line}
}
