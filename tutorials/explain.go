package tutorials

import (
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
)

// Pace is how much attention a stage deserves.
type Pace string

// The paces, as the catalogue spells them.
const (
	Skip   Pace = "skip" // seen only among the operations
	Quick  Pace = "quick"
	Normal Pace = ""
	Dwell  Pace = "dwell"
)

// Stage is a statement worth stopping at.
type Stage struct {
	Step int
	Pace Pace
}

// Ray is one call that searches one direction.
type Ray struct {
	Call       *trace.Call
	Compass    string // "NE"
	Shift      int    // toward the high bits is positive
	Rows, Cols int    // one step on the board, down and right
	From       uint64 // the squares that it starts from
	Merge      int    // the statement that takes its result
}

// Explanation is a trace with what a teacher would say about it.
type Explanation struct {
	*trace.Trace
	*Senses
	Func   *lang.Func
	Size   othello.Size
	Stages []Stage
	Rays   []Ray
	Turns  int // the step at which a move's discs turn, or -1
	Counts int // the step from which the new score is known, or -1

	A1Low bool // as the Kernel's

	mover othello.Side
	sums  map[int][]Level // the trees in code without notes, by statement
}

// Explain traces fn. The sentences call the colour of mover "own".
// Code that is not ours is explained by its operators alone.
func Explain(fn *lang.Func, args []trace.Value, mover othello.Side) *Explanation {
	return (&Kernel{Func: fn}).Explain(args, mover)
}

// Explain is the function Explain, with squares named in the kernel's order of bits.
func (k *Kernel) Explain(args []trace.Value, mover othello.Side) *Explanation {
	fn := k.Func
	e := &Explanation{Trace: trace.Record(fn, args...), Func: fn, Size: SizeFor(fn), Turns: -1, Counts: -1, A1Low: k.A1Low, mover: mover}
	e.findSums()
	e.Senses = SensesOf(fn, e.Trace)
	for i := range e.Steps {
		step := &e.Steps[i]
		if !step.IsStatement() {
			continue
		}
		if pace := e.pace(i); pace != Skip {
			e.Stages = append(e.Stages, Stage{i, pace})
		}
		if notes := e.notes(i); notes.Turn {
			e.Turns = i
		} else if notes.Show {
			e.Counts = i
		}
		if step.Kind == trace.Enter && e.function(step.Call).Toward != "" {
			e.Rays = append(e.Rays, e.ray(step.Call))
		}
	}
	return e
}

// Reordered is the Kernel's.
func (e *Explanation) Reordered(word uint64) uint64 { return reordered(e.Size, word, e.A1Low) }

// hasNotes reports whether the catalogue explains a call. Its squares and directions hold only with a1 at the top.
func (e *Explanation) hasNotes(call *trace.Call) bool {
	return !e.A1Low && !e.IsOwn(call)
}

// IsOwn reports whether a call is to a learner's function, and not one of the kernels.
func (e *Explanation) IsOwn(call *trace.Call) bool {
	return shipped().functions[call.Func.Header] == nil
}

func (e *Explanation) function(call *trace.Call) *functionNotes {
	if e.hasNotes(call) {
		return shipped().functions[call.Func.Header]
	}
	return &functionNotes{Announce: true}
}

// notes returns what the catalogue says about the statement that a step is part of.
func (e *Explanation) notes(index int) *stageNotes {
	statement := &e.Steps[e.Steps[index].Owner]
	if statement.Kind == trace.Enter {
		function := e.function(statement.Call)
		return &stageNotes{Say: function.Intro, Fields: function.Fields}
	}
	if notes := shipped().stages[statement.Span]; notes != nil && statement.IsStatement() && !e.A1Low {
		return notes
	}
	return &stageNotes{Fields: e.foundFields(e.Steps[index].Owner)}
}

// callSite returns the statement that made a call, or -1.
func (e *Explanation) callSite(call *trace.Call) int {
	if call.Caller == nil || call.Last+1 >= len(e.Steps) {
		return -1
	}
	next := call.Last + 1
	for step := &e.Steps[next]; step.Call != call.Caller && next < len(e.Steps)-1; step = &e.Steps[next] {
		next++ // past the statement's other calls
	}
	return e.Steps[next].Owner
}

func (e *Explanation) pace(index int) Pace {
	step := &e.Steps[index]
	switch {
	case index == 0 || index == len(e.Steps)-1:
		return Normal
	case shipped().functions[e.Func.Header] == nil:
		return Normal
	case step.Kind == trace.Enter && !e.function(step.Call).Announce:
		return Skip
	}
	imposed := e.imposedPace(step.Call)
	if imposed == Skip {
		return Skip
	}
	pace := Normal
	if phrase := e.notes(index).Pace; !phrase.empty() {
		pace = Pace(say(phrase, e.Size, e.stageValues(index)))
	}
	if pace == Skip || imposed == Normal {
		return pace
	}
	return imposed
}

// imposedPace returns the pace that a call's callers give to all of its stages, or Normal.
func (e *Explanation) imposedPace(call *trace.Call) Pace {
	pace := Normal
	for ; call != nil && pace != Skip; call = call.Caller {
		if site := e.callSite(call); site >= 0 && e.notes(site).Inner != Normal {
			pace = e.notes(site).Inner
		}
	}
	return pace
}

func (e *Explanation) ray(call *trace.Call) Ray {
	variables, notes := e.Steps[call.First].Variables(), e.function(call)
	ray := Ray{Call: call, Shift: int(variables["step"].Bits), From: variables[notes.From].Bits, Merge: e.callSite(call)}
	if notes.Toward == "low" {
		ray.Shift = -ray.Shift
	}
	ray.Rows, ray.Cols = heading(e.Size, ray.Shift)
	ray.Compass = phrasebook().Compass[directionKey(ray.Rows, ray.Cols)]
	return ray
}

// RayAt returns the ray that a step is part of, or nil.
func (e *Explanation) RayAt(index int) *Ray {
	for i, ray := range e.Rays {
		if ray.Call.First <= index && index <= ray.Merge {
			return &e.Rays[i]
		}
	}
	return nil
}

func (e *Explanation) stageValues(index int) stageValues {
	step := &e.Steps[index]
	s := stageValues{moverKey: uint64(e.sideOf(step.Call)), "result": step.Result.Bits}
	add := func(prefix string, from *trace.Step) {
		for name, value := range from.Variables() {
			s[prefix+name] = value.Bits
		}
	}
	add("", step)
	add("first_", &e.Steps[step.Call.First])
	if caller := step.Call.Caller; caller != nil {
		add("caller_", &e.Steps[caller.First])
	}
	if len(step.Operands) > 1 {
		s["result2"] = step.Operands[1].Bits
	}
	if len(step.Call.Results) > 0 {
		s["returns"] = step.Call.Results[0].Bits
	}
	if e.function(step.Call).Toward != "" {
		s[shiftKey] = uint64(e.ray(step.Call).Shift)
	} else if ray := e.RayAt(index); ray != nil {
		s[shiftKey], s["found"] = uint64(ray.Shift), ray.Call.Results[0].Bits
	}
	return s
}

// Sentence says what a step means.
func (e *Explanation) Sentence(index int) string {
	if notes := e.notes(index); e.Steps[index].IsStatement() && !notes.Say.empty() {
		return say(notes.Say, e.Size, e.stageValues(index))
	}
	return e.operatorSentence(index)
}

// Fields returns the size of the fields that a statement leaves its counts in, or 0.
func (e *Explanation) Fields(index int) int {
	if !e.Steps[index].IsStatement() {
		return 0
	}
	return e.notes(index).Fields
}

// IsGiven reports whether a step's result is one that nobody could work out, such as an entry of an unseen table.
func (e *Explanation) IsGiven(index int) bool { return e.notes(index).Given }

// IsBoard is IsSquares for the first of a step's result and operands that has a value. The name is not needed.
func (e *Explanation) IsBoard(index int, _ string, value trace.Value) bool {
	step := &e.Steps[index]
	for i, operand := range append([]trace.Operand{{Value: step.Result}}, step.Operands...) {
		if operand.Type == value.Type && operand.Equal(value) {
			return e.IsSquares(index, i-1)
		}
	}
	return value.Type != nil && isWord(value.Type, e.Size)
}

// Squares returns, with a1 at the top, the squares that a step produces or, for a comparison, looks at.
func (e *Explanation) Squares(index int) uint64 {
	step := &e.Steps[index]
	for i := index; i >= 0 && e.Steps[i].Owner == step.Owner; i-- {
		if read := &e.Steps[i]; read.Kind == trace.Index && read.Operands[0].Type.Len == e.Size.Cells() {
			return e.Size.Bit(e.Size.AtCell(int(read.Operands[1].Bits)))
		}
	}
	if step.Kind == trace.Enter || (step.IsStatement() && len(step.Operands) != 1) {
		return 0
	}
	if step.Kind == trace.Test && step.Operands[0].From >= 0 {
		index = step.Operands[0].From
		step = &e.Steps[index]
	}
	value, operand := step.Result, -1
	if step.Op.IsComparison() {
		value, operand = step.Operands[0].Value, 0
	}
	if !e.IsSquares(index, operand) {
		return 0
	}
	return e.Reordered(value.Bits & e.Size.All())
}
