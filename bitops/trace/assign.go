package trace

import "bitflip/bitops/internal/ir"

func (m *machine) assign(s *ir.Stmt) {
	// Go finds every place and value before it stores any.
	var placeRoom [2][]uint64
	var valueRoom [2]Operand
	places := placeRoom[:0]
	m.indexes = nil
	for _, target := range s.Targets {
		places = append(places, m.place(target))
	}
	values, before := m.list(valueRoom[:0], s.Values), m.bindings
	if m.isRecording() && !s.Hidden {
		m.noteCopies(values)
	}
	for i, target := range s.Targets {
		m.noteStore(target, places[i], values[i])
		switch {
		case target == nil:
		case target.Type.IsArray():
			copy(places[i], values[i].Cells)
		case target.Kind == ir.Load:
			m.vars[target.Var.Slot].Bits = values[i].Bits
			m.bind(target.Var)
		default:
			places[i][0] = values[i].Bits
		}
	}
	if m.isRecording() && !s.Hidden {
		names := make([]string, len(s.Targets))
		for i, target := range s.Targets {
			names[i] = "_"
			if target != nil {
				names[i] = target.Span.Text()
			}
		}
		m.record(Step{Kind: Assign, Span: s.Span, Targets: names, before: before}, values...)
	}
}

// place returns the array cells that target names, or nil for a plain variable.
func (m *machine) place(target *ir.Expr) []uint64 {
	switch {
	case target == nil:
		return nil
	case target.Kind == ir.Load:
		return m.vars[target.Var.Slot].Cells
	case target.Kind == ir.Table: // only while it is being built
		return target.Cells()
	}
	array, size := m.place(target.Args[0]), target.Type.Cells()
	chosen := m.eval(target.Args[1])
	if chosen.lineage.hangsOnInput() {
		m.indexes = append(m.indexes, chosen.lineage)
	}
	index := m.checkIndex(target, chosen)
	return array[index*size : (index+1)*size]
}
