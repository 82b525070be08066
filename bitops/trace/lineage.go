package trace

import (
	"slices"

	"bitflip/bitops/internal/flat"
	"bitflip/bitops/internal/ir"
)

// lineage says where a value came from. It is nil for a constant, and wherever nothing is recorded.
type lineage struct {
	kind    lineageKind
	index   int        // of the step, of the parameter, or of the first cell that was patched
	size    int        // the cells that were patched
	value   *lineage   // what was carried, or patched in
	older   *lineage   // the array before the patch
	indexes []*lineage // that chose the cells
	by      *decision
	varies  bool // some input has a part in it
}

type lineageKind uint8

const (
	computed lineageKind = iota // by an operation
	given                       // as an argument of the whole run
	carried                     // unchanged, on a path that some tests chose
	copied                      // by a statement that only names it
	patched                     // an array with some of its cells replaced
)

// decision is a test that led to the code in hand, with those that led to it.
type decision struct {
	step  int
	outer *decision
}

func (l *lineage) hangsOnInput() bool { return l != nil && l.varies }

// ancestry is what the machine keeps of a call in order to give each value its lineage.
type ancestry struct {
	lineages []*lineage // by slot; nil if the call is not recorded
	path     *decision
	indexes  []*lineage // in the targets of the assignment in hand
}

// effects is what some statements may do, whether or not they run.
type effects struct {
	written        []*ir.Var
	jumps, returns bool
}

func (m *machine) effectsOf(list []*ir.Stmt) effects {
	if len(list) == 0 {
		return effects{}
	}
	if known, ok := m.effects[&list[0]]; ok {
		return known
	}
	var found effects
	(&ir.Func{Body: list}).Walk(func(s *ir.Stmt) {
		found.returns = found.returns || s.Kind == ir.Return
		found.jumps = found.jumps || found.returns || s.Kind == ir.Break || s.Kind == ir.Continue
		for _, target := range s.Targets {
			if target != nil && flat.Root(target).Var != nil && !slices.Contains(found.written, flat.Root(target).Var) {
				found.written = append(found.written, flat.Root(target).Var)
			}
		}
	}, func(*ir.Expr) {})
	m.effects[&list[0]] = found
	return found
}

// born returns the lineage of an operation's result.
func (m *machine) born(step int) *lineage {
	if step < 0 {
		return nil
	}
	varies := slices.ContainsFunc(m.steps[step].Operands, func(o Operand) bool { return o.lineage.hangsOnInput() })
	return &lineage{kind: computed, index: step, varies: varies}
}

// carry notes that a value gets where it does because of the tests on the present path.
func (m *machine) carry(value *lineage) *lineage {
	if m.path == nil {
		return value
	}
	varies := value.hangsOnInput() || m.steps[m.path.step].Operands[0].lineage.hangsOnInput()
	return &lineage{kind: carried, value: value, by: m.path, varies: varies}
}

// noteCopies gives a lineage to each value that the next step takes without computing it, so that its line is on the trail.
func (m *machine) noteCopies(values []Operand) {
	for i, value := range values {
		if value.From < 0 {
			values[i].lineage = &lineage{kind: copied, index: len(m.steps), value: value.lineage, varies: value.lineage.hangsOnInput()}
		}
	}
}

func patch(array *lineage, first, size int, value *lineage) *lineage {
	varies := array.hangsOnInput() || value.hangsOnInput()
	return &lineage{kind: patched, index: first, size: size, value: value, older: array, varies: varies}
}

// noteStore gives a variable, or the cells of it that a place names, the lineage of a value.
func (m *machine) noteStore(target *ir.Expr, place []uint64, value Operand) {
	if m.lineages == nil || target == nil || flat.Root(target).Var == nil {
		return
	}
	slot, stored := flat.Root(target).Var.Slot, m.carry(value.lineage)
	if target.Kind == ir.Index {
		first := cap(m.vars[slot].Cells) - cap(place)
		stored = patch(m.lineages[slot], first, len(place), stored)
		stored.indexes = m.indexes
	}
	m.lineages[slot] = stored
}

// spare notes that the variables of some statements are as they are because the path goes round them, or out of them.
func (m *machine) spare(list []*ir.Stmt) {
	if m.lineages == nil {
		return
	}
	for _, v := range m.effectsOf(list).written {
		m.lineages[v.Slot] = m.carry(m.lineages[v.Slot])
	}
}

// rejoin goes back to the path before a statement, unless its tests also decided that what follows is reached.
func (m *machine) rejoin(s *ir.Stmt, before *decision) {
	if m.lineages == nil {
		return
	}
	body, otherwise := m.effectsOf(s.Body), m.effectsOf(s.Else)
	if !body.returns && (s.Kind != ir.If || (!body.jumps && !otherwise.jumps)) {
		m.path = before
	}
}
