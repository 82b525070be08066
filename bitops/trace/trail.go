package trace

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"bitflip/bitops/internal/ir"
)

// Link is one operation on a trail, or a statement that has none of its own for the value.
type Link struct {
	Step    int
	Bits    uint64 // those of its result that the trail goes through
	Decides bool   // it chose a branch, an index or a distance, and did not carry the bit itself
	Quiet   bool   // it only handed on zeros or the same bits, or no input has a part in it
}

// Trail is how one bit came to be what it is.
type Trail struct {
	// Links are in the order in which they ran. An operation of the source that was only ever quiet is listed once,
	// and any other without its quiet runs.
	Links  []Link
	Inputs []uint64 // for each parameter, the bits that the trail ends at
}

// Trail follows back a bit of a step's operand, or with operand -1 of its result.
func (t *Trace) Trail(step, operand, bit int) Trail { return t.trailOf(step, operand, 0, 1<<bit) }

// CellTrail is Trail for all the bits of one cell of an array. Any other value is its own cell 0.
func (t *Trace) CellTrail(step, operand, cell int) Trail {
	value := t.Steps[step].Result
	if operand >= 0 {
		value = t.Steps[step].Operands[operand].Value
	}
	return t.trailOf(step, operand, cell, value.Type.Scalar().Mask())
}

func (t *Trace) trailOf(step, operand, cell int, bits uint64) Trail {
	s := &t.Steps[step]
	if s.IsStatement() {
		operand = max(operand, 0)
	}
	switch {
	case operand >= len(s.Operands):
		return Trail{}
	case operand >= 0:
		return t.follow(s.Operands[operand].lineage, cell, bits)
	}
	return t.follow(&lineage{kind: computed, index: step}, cell, bits)
}

// ResultTrail follows back a bit of one of the run's results. The cell is 0 unless that is an array.
func (t *Trace) ResultTrail(result, cell, bit int) Trail {
	return t.follow(t.lineages[result], cell, 1<<bit)
}

// visit is a cell of a value, as it is reached.
type visit struct {
	value   *lineage
	cell    int
	decides bool
}

type follower struct {
	steps     []Step
	seen      map[visit]uint64
	decisions map[*decision]bool
	links     map[int]*Link
	inputs    []uint64
}

func (t *Trace) follow(from *lineage, cell int, bits uint64) Trail {
	if len(t.Steps) == 0 {
		return Trail{}
	}
	f := &follower{steps: t.Steps, seen: map[visit]uint64{}, decisions: map[*decision]bool{}, links: map[int]*Link{}}
	f.inputs = make([]uint64, len(t.Steps[0].Operands))
	f.follow(visit{value: from, cell: cell}, bits)
	return Trail{f.listed(), f.inputs}
}

func (f *follower) follow(at visit, bits uint64) {
	bits &^= f.seen[at]
	if at.value == nil || bits == 0 {
		return
	}
	f.seen[at] |= bits
	switch l := at.value; l.kind {
	case given:
		f.inputs[l.index] |= bits & f.steps[0].Operands[l.index].Type.Scalar().Mask()
	case computed:
		f.operation(at, bits)
	case carried:
		f.follow(visit{l.value, at.cell, at.decides}, bits)
		for d := l.by; d != nil && !f.decisions[d]; d = d.outer {
			f.decisions[d] = true
			f.test(d.step)
		}
	case patched:
		for _, index := range l.indexes {
			f.follow(visit{value: index, decides: true}, ^uint64(0))
		}
		if at.cell >= l.index && at.cell < l.index+l.size {
			f.follow(visit{l.value, at.cell - l.index, at.decides}, bits)
		} else {
			f.follow(visit{l.older, at.cell, at.decides}, bits)
		}
	case copied:
		f.note(l.index, bits, at.decides)
		f.follow(visit{l.value, at.cell, at.decides}, bits)
	}
}

func (f *follower) note(step int, bits uint64, decides bool) *Link {
	link := f.links[step]
	if link == nil {
		link = &Link{Step: step, Decides: true, Quiet: true}
		f.links[step] = link
	}
	link.Bits, link.Decides = link.Bits|bits, link.Decides && decides
	return link
}

// test lists a test only if its condition is no operation, which would say the same.
func (f *follower) test(step int) {
	cond := f.steps[step].Operands[0]
	if cond.From < 0 {
		f.note(step, 1, true).Quiet = !cond.lineage.hangsOnInput()
	}
	f.follow(visit{value: cond.lineage, decides: true}, 1)
}

func (f *follower) operation(at visit, bits uint64) {
	s := &f.steps[at.value.index]
	bits &= s.Result.Type.Scalar().Mask()
	link := f.note(at.value.index, bits, at.decides)
	varies := slices.ContainsFunc(s.Operands, func(o Operand) bool { return o.lineage.hangsOnInput() })
	if varies && s.isEventful(bits) {
		link.Quiet = false
	}
	for i, operand := range s.Operands {
		next := visit{value: operand.lineage, decides: at.decides || s.steers(i)}
		switch {
		case s.steers(i):
			f.follow(next, operand.Type.Mask())
		case s.Kind == Index:
			next.cell = int(s.Operands[1].Bits)*s.Result.Type.Cells() + at.cell
			f.follow(next, bits)
		case s.Result.Type.IsArray():
			next.cell = at.cell
			f.follow(next, bits)
		case operand.Type.IsArray():
			for next.cell = range operand.Type.Cells() {
				f.follow(next, operand.Type.Scalar().Mask())
			}
		default:
			f.follow(next, s.causes(i, bits))
		}
	}
}

// steers reports whether an operand chooses among other bits.
func (s *Step) steers(operand int) bool {
	return (s.Kind == Select && operand == 0) || (operand == 1 && (s.Kind == Index || s.Op.IsShift()))
}

// causes returns the bits of an operand that settled some bits of the result. Unlike Origins it goes by their values.
func (s *Step) causes(operand int, result uint64) (causes uint64) {
	value := s.Operands[operand].Bits
	if s.Op == ir.AndNot && operand == 1 {
		value = ^value
	}
	switch s.Op {
	case ir.And, ir.AndNot, ir.AndAlso, ir.Or, ir.OrElse:
		return result &^ (value ^ s.Result.Bits) // those that agree with the result
	case ir.Eq, ir.Ne:
		return cmp.Or(s.Operands[0].Bits^s.Operands[1].Bits, s.Operands[0].Type.Mask())
	}
	for ; result != 0; result &= result - 1 {
		bit := bits.TrailingZeros64(result)
		causes |= s.Origins(bit)[operand]
		for below := uint64(1) << bit >> 1; s.Motion() == Ripple && below != 0; below >>= 1 {
			causes |= below // it sent a carry up, or did not
			if !s.passesCarry(below) {
				break
			}
		}
	}
	return causes
}

// isEventful reports whether an operation moves, keeps, makes or clears a 1 in some bits of its result.
func (s *Step) isEventful(result uint64) bool {
	switch {
	case s.Kind == Select || s.Op == ir.Or || s.Result.Type.IsArray():
		return false
	case s.Kind == Convert:
		return s.Result.Bits&result&^s.Operands[0].Bits != 0 // the sign has spread
	case s.Motion() == Slide:
		return s.Result.Bits&result != 0
	case s.Motion() == Mask:
		return slices.ContainsFunc(s.Operands, func(o Operand) bool { return o.lineage.hangsOnInput() && o.Bits&result != 0 })
	case s.Op == ir.Xor || s.Motion() == Ripple:
		return s.Result.Bits&result != 0 || slices.ContainsFunc(s.Operands, func(o Operand) bool { return o.Bits&result != 0 })
	}
	return true
}

func (f *follower) listed() (links []Link) {
	type place struct {
		file       *ir.File
		start, end int
	}
	placeOf := func(link *Link) place {
		span := f.steps[link.Step].Span.InSource()
		return place{span.File, span.Start, span.End}
	}
	shown := map[place]bool{}
	for _, link := range f.links {
		shown[placeOf(link)] = shown[placeOf(link)] || !link.Quiet
	}
	for _, step := range slices.Backward(slices.Sorted(maps.Keys(f.links))) {
		link := f.links[step]
		if !link.Quiet || !shown[placeOf(link)] {
			links = append(links, *link)
			shown[placeOf(link)] = true
		}
	}
	slices.Reverse(links)
	return links
}
