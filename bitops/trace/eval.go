package trace

import "bitflip/bitops/internal/ir"

// list appends the values of exprs to operands. A call may give several, and arrays are copied.
func (m *machine) list(operands []Operand, exprs []*ir.Expr) []Operand {
	for _, e := range exprs {
		if e.Kind == ir.Call {
			operands = append(operands, m.evalCall(e)...)
			continue
		}
		operand := m.eval(e)
		if e.Type.IsArray() {
			cells := m.allocate(e.Type, e.Span)
			copy(cells, operand.Cells)
			operand.Cells = cells
		}
		operands = append(operands, operand)
	}
	return operands
}

func (m *machine) eval(e *ir.Expr) Operand {
	result := Operand{Value: Value{Type: e.Type}, Span: e.Span, From: -1}
	switch e.Kind {
	case ir.Const:
		result.Bits, result.Constant = e.Bits, true
	case ir.Table:
		result.Cells, result.Constant = e.Cells(), true
	case ir.Load:
		result.Value = m.vars[e.Var.Slot]
		if m.lineages != nil {
			result.lineage = m.lineages[e.Var.Slot]
		}
	case ir.Call:
		return m.evalCall(e)[0]
	case ir.ArrayLit:
		result.Cells = m.allocate(e.Type, e.Span)
		for i, arg := range e.Args {
			element, at := m.eval(arg), e.At[i]*arg.Type.Cells()
			result.Cells[at] = element.Bits
			copy(result.Cells[at:], element.Cells)
			if element.lineage != nil {
				result.lineage = patch(result.lineage, at, arg.Type.Cells(), element.lineage)
			}
		}
		m.spend(len(e.Args), e.Span)
	case ir.Unary:
		x := m.eval(e.Args[0])
		result.Bits = ^x.Bits & e.Type.Mask()
		if e.Op == ir.Negate {
			result.Bits = -x.Bits & e.Type.Mask()
		}
		m.check(e, Value{Type: e.Type}, x.Value)
		result.From = m.operation(Unary, e, result.Value, x)
	case ir.Convert:
		x := m.eval(e.Args[0])
		result.Value = x.As(e.Type)
		result.From = m.operation(Convert, e, result.Value, x)
	case ir.Select:
		cond := m.eval(e.Args[0])
		arm := m.eval(e.Args[2-cond.Bits])
		result.Value = arm.Value
		result.From = m.operation(Select, e, result.Value, cond, arm)
	case ir.Guarded:
		m.muted++
		holds := m.eval(e.Args[0]).Bits != 0
		m.muted--
		if !holds {
			panic(m.fault(Cause(e.Cause), e.Span))
		}
		return m.eval(e.Args[1])
	case ir.Index:
		array, index := m.eval(e.Args[0]), m.eval(e.Args[1])
		result.Value = array.element(m.checkIndex(e, index))
		result.From = m.operation(Index, e, result.Value, array, index)
	case ir.Binary:
		x := m.eval(e.Args[0])
		if (e.Op == ir.AndAlso && x.Bits == 0) || (e.Op == ir.OrElse && x.Bits != 0) {
			result.Bits = x.Bits
			result.From = m.operation(Binary, e, result.Value, x)
			break
		}
		y := m.eval(e.Args[1])
		m.check(e, x.Value, y.Value)
		m.spend(len(x.Cells)/cellsPerFuel, e.Span)
		result.Bits = operate(e.Op, x.Value, y.Value) & e.Type.Mask()
		result.From = m.operation(Binary, e, result.Value, x, y)
	}
	if result.From >= 0 {
		result.lineage = m.born(result.From)
	}
	return result
}

// operation accounts for one operator, and returns its step or -1.
func (m *machine) operation(kind Kind, e *ir.Expr, result Value, operands ...Operand) int {
	m.spend(1, e.Span)
	if m.muted == 0 && kind != Convert { // a conversion costs a processor nothing
		m.operations++
	}
	if !m.isRecording() {
		return -1
	}
	step := Step{Kind: kind, Op: e.Op, Span: e.Span, Result: result, Implicit: e.Implicit}
	if kind == Library {
		step.Name = e.Callee.Name
	}
	return m.record(step, operands...)
}

func (m *machine) evalCall(e *ir.Expr) []Operand {
	var room [4]Operand
	args := m.list(room[:0], e.Args)
	opaque := e.Callee.Library && m.library.File == nil
	if opaque {
		m.library = e.Span
		m.muted++
	}
	results := m.invoke(e.Callee, args, e.Span)
	for i := range results {
		results[i].Span, results[i].From, results[i].Constant = e.Span, -1, false
	}
	if opaque {
		m.library = ir.Span{}
		m.muted--
		results[0].From = m.operation(Library, e, results[0].Value, args...)
		for i := range results {
			results[i].lineage = m.born(results[0].From)
		}
	}
	return results
}

func (m *machine) checkIndex(e *ir.Expr, index Operand) int {
	if index.Negative() || index.Bits >= uint64(e.Args[0].Type.Len) {
		panic(m.fault(OutOfRange, e.Span))
	}
	return int(index.Bits)
}
