package step

import (
	"cmp"
	"slices"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/dialect"
	"bitflip/views/internal/words"
)

// role is a row's part in the sum, which decides its colour.
type role uint8

const (
	given role = iota
	working
	second
	outcome
)

// row is one value in a sheet.
type row struct {
	place
	label  string
	value  trace.Value
	role   role
	width  int         // how many of its bits get a cell
	narrow int         // how many bits it had before C widened it, or 0
	board  bool        // its low bits are squares
	ranks  bool        // its low bits are three shogi ranks
	index  uint64      // the bits of a magic product that become the index
	op     *trace.Step // the operation that makes it, if the sheet shows one
	from   []int       // the row of each of op's operands, or -1
	pick   int         // the element of an array that is read, or -1
	scroll float64     // of a label that is taller than its room
}

// sheet is a step laid out as written arithmetic: each operation under its operands.
type sheet struct {
	rows     []row
	width    int    // in bits
	folded   bool   // each row is a square
	predicts bool   // it is part of Predict
	hidden   bool   // the last row is for the learner to fill in
	ringed   uint64 // bits of the last row

	of      *tutorials.Explanation
	index   int
	stepper *Stepper     // nil unless its bits can be chosen
	alone   *trace.Trace // the running call by itself, once it is needed
}

const (
	mostRows   = 6
	shortLabel = 18 // fits on one line
)

func newSheet(e *tutorials.Explanation, index int) sheet {
	s, step := sheet{of: e, index: index}, &e.Steps[index]
	switch {
	case !step.IsStatement():
		s.operation(index, 1)
		s.conclude("")
	case step.Kind == trace.Return && len(step.Operands) == 1 && step.Operands[0].From < 0 && len(step.Call.Func.Params) < mostRows:
		s.list(step.Call.First) // there is no working to show, so show what came in beside what goes out
		now := step.Variables()
		for i, r := range s.rows {
			if value, known := now[r.label]; known && !value.Equal(r.value) {
				s.rows[i].label = words.Get("step.at-first", r.label)
			}
		}
		s.list(index)
	case len(step.Operands) == 1 && step.Kind != trace.Enter:
		for depth := 4; s.rows == nil || len(s.rows) > mostRows; depth-- {
			s.rows = nil
			s.operand(place{index, 0}, depth)
		}
		s.conclude(strings.Join(step.Targets, ""))
	default:
		s.list(index)
	}
	for _, r := range s.rows {
		s.width, s.folded = max(s.width, r.width), s.folded || r.width > 32 || (r.value.Type.Len > 32 && r.value.Type.Cells() <= 64)
	}
	for i, r := range s.rows {
		if s.folded && r.width < r.value.Type.Width {
			s.rows[i].width = 0
		}
	}
	return s
}

// shownWidth is how many bits of a value get a cell. A small int of Go's, such as a shift count, is mostly zeros.
func shownWidth(v trace.Value) int {
	switch {
	case v.Type.IsArray() || v.Type.IsBool():
		return 0
	case tutorials.IsGoInt(v.Type) && v.Negative() && v.Int() > -1<<15: // all its high bits are 1s
		return 16
	case (v.Type.Name == "int" || v.Type.Name == "uint") && v.Type.Width == 64 && v.Bits < 1<<16:
		return 16
	}
	return v.Type.Width
}

func (s *sheet) add(r row) int {
	r.value, r.label = s.of.ValueAt(r.step, r.operand), words.Whole(r.label)
	r.width, r.pick = shownWidth(r.value), -1
	r.board = s.of.IsSquares(r.step, r.operand)
	r.ranks = s.of.IsRanks(r.step, r.operand)
	r.index = s.of.IndexBits(r.step, r.operand)
	s.rows = append(s.rows, r)
	return len(s.rows) - 1
}

// list shows the several values of a call, a return or an assignment.
func (s *sheet) list(index int) {
	step := &s.of.Steps[index]
	for i, operand := range step.Operands[:min(len(step.Operands), mostRows)] {
		r := row{place: place{index, i}, label: label(operand), role: outcome}
		if step.Kind == trace.Enter {
			r.label, r.role = step.Call.Func.Params[i].Name, given
		} else if i < len(step.Targets) {
			r.label = step.Targets[i]
		} else if output := tutorials.OutputOf(step, i); output != "" {
			r.label = output
		}
		s.add(r)
	}
}

// conclude marks the last row as the step's outcome, stored under a name if there is one.
func (s *sheet) conclude(name string) {
	last := &s.rows[len(s.rows)-1]
	last.role = outcome
	switch {
	case name != "" && last.op == nil:
		last.label = name
	case name != "" && (strings.HasPrefix(last.label, "=") || len(name+last.label) >= shortLabel):
		last.label = "= " + name
	case name != "":
		last.label = name + " = " + last.label
	case last.label == "=":
		last.label = words.Get("step.result")
	}
}

func label(operand trace.Operand) string {
	text := strings.Join(strings.Fields(operand.Span.Text()), " ")
	if text == "" {
		return operand.String()
	}
	return text
}

// operand adds the rows that lead to an operand, at most depth operations deep, and returns its own.
func (s *sheet) operand(at place, depth int) int {
	operand := s.of.Steps[at.step].Operands[at.operand]
	if !s.hasWorking(operand) || depth == 0 || (s.rows == nil && operand.Type.IsArray()) { // which part of a table it is needs no working
		return s.add(s.plain("", at, given))
	}
	return s.operation(operand.From, depth)
}

// widening returns the step in which C widened an operand unasked, or nil.
func (s *sheet) widening(operand trace.Operand) *trace.Step {
	if operand.From >= 0 && tutorials.Widens(&s.of.Steps[operand.From]) {
		return &s.of.Steps[operand.From]
	}
	return nil
}

// hasWorking reports whether an operand takes more than its own row. A variable is widened within that.
func (s *sheet) hasWorking(operand trace.Operand) bool {
	if widening := s.widening(operand); widening != nil {
		return widening.Operands[0].From >= 0
	}
	return operand.From >= 0
}

// plain returns the row of an operand whose working is not shown.
func (s *sheet) plain(prefix string, at place, role role) row {
	operand := s.of.Steps[at.step].Operands[at.operand]
	r := row{place: at, label: prefix + label(operand), role: role}
	if widening := s.widening(operand); widening != nil {
		r.narrow = widening.Operands[0].Type.Width
	}
	return r
}

func (s *sheet) widens() bool {
	return slices.ContainsFunc(s.rows, func(r row) bool { return r.narrow > 0 })
}

func (s *sheet) operation(index, depth int) int {
	op := &s.of.Steps[index]
	language := dialect.Of(tutorials.LanguageOf(op.Call.Func.Span))
	made := row{place: place{index, -1}, label: "=", role: working, op: op, from: slices.Repeat([]int{-1}, len(op.Operands))}
	first := 0
	if op.Commutes() && !s.hasWorking(op.Operands[0]) && s.hasWorking(op.Operands[1]) {
		first = 1 // the side with working to show goes on top
	}
	x := op.Operands[first]
	made.from[first] = s.operand(place{index, first}, depth-1)
	subject := ""
	if !s.hasWorking(x) && len(label(x)) < 10 {
		subject = label(x)
	}
	switch {
	case op.Op.IsShift():
		made.label = strings.TrimSpace(subject + " " + op.Op.String() + " " + op.Operands[1].String())
	case op.Kind == trace.Unary:
		made.label = language.Operator(op) + orDots(subject)
	case op.Kind == trace.Convert:
		made.label = language.Conversion(op.Result.Type.Name, strings.Trim(orDots(subject), "()"))
	case op.Kind == trace.Select:
		made.from[1] = s.add(s.plain([...]string{": ", "? "}[x.Bits], place{index, 1}, second))
	case op.Kind == trace.Library:
		made.label = op.Name
	case op.Kind == trace.Index:
		made.label = cmp.Or(subject, "…") + "[" + op.Operands[1].String() + "]"
		s.rows[made.from[0]].pick = int(op.Operands[1].Bits)
	case len(op.Operands) == 1: // && or || that skipped its right side
		made.label = op.Op.String() + " …"
	case op.Op.IsComparison() && op.Operands[1-first].Constant:
		made.label = op.Op.String() + " " + label(op.Operands[1-first])
	default:
		made.from[1-first] = s.add(s.plain(op.Op.String()+" ", place{index, 1 - first}, second))
	}
	return s.add(made)
}

func orDots(subject string) string {
	if subject == "" {
		return "(…)"
	}
	return subject
}

// ruled reports whether a line is drawn above a row, as under the operands of a sum.
func (s *sheet) ruled(i int) bool { return s.rows[i].op != nil && s.rows[i-1].role == second }

// phase returns how far a row's own part of the animation is: the operations take turns, after any widening.
func (s *sheet) phase(i int, phase float64) float64 {
	before, all := 0, 0
	if s.widens() {
		before, all = 1, 1
	}
	for j, r := range s.rows {
		if r.op != nil {
			all++
			if j < i {
				before++
			}
		}
	}
	if s.rows[i].narrow > 0 {
		return min(phase*float64(all), 1)
	}
	if s.rows[i].op == nil || phase >= 1 {
		return 1
	}
	return min(max(phase*float64(all)-float64(before), 0), 1)
}
