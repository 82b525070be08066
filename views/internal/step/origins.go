package step

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawPointing makes each bit answer to the pointer, and returns what to say about the one that is pointed at or chosen.
func (l *layout) drawPointing(f *ui.Frame) (caption string) {
	for i, row := range l.rows {
		for _, at := range l.spots(row) {
			region := l.region(f, i, at)
			if l.stepper != nil && !l.predicts {
				region.Click = func() { l.stepper.trails.choose(at) }
			}
			if l.stepper != nil && l.stepper.trails.chosen != nil && l.stepper.trails.chosen.spot != at {
				region.Squares = 0 // the board must not ring one square while the trail is of another
			}
			f.Add(region)
			switch {
			case !l.stepper.attends(f, at, region.Rect):
			case row.value.Type.IsArray():
				caption = l.markCell(f, i, at.cell)
			default:
				caption = l.drawOrigins(f, i, at.bit)
			}
		}
	}
	return caption
}

// region returns where a spot of row i answers to the pointer.
func (l *layout) region(f *ui.Frame, i int, at spot) ui.Region {
	row := l.rows[i]
	if row.value.Type.IsArray() {
		id := ui.ID{Name: "element", Index: l.cellRoom()*i + at.cell%l.cellRoom()}
		return ui.Region{ID: id, Rect: l.element(i, at.cell).Inset(-1, 0), Squares: l.cellSquare(f, row, at.cell)}
	}
	return ui.Region{ID: ui.ID{Name: "bit", Index: 64*i + at.bit}, Rect: l.reach(i, at.bit), Squares: l.square(f, row, at.bit)}
}

// attends reports whether a bit is the chosen one or, with none chosen, under the pointer. There need be no stepper.
func (s *Stepper) attends(f *ui.Frame, at spot, box paint.Rect) bool {
	switch {
	case s == nil:
		return f.Pointing(box)
	case s.trails.chosen != nil:
		return s.trails.chosen.spot == at
	case f.Pointing(box):
		s.trails.point(at)
		return true
	}
	return false
}

// reach returns a bit's cell with the gap to its right, so that a trail does not blink as the pointer crosses a row.
func (l *layout) reach(i, bit int) paint.Rect {
	if l.rows[i].width == 0 {
		return l.plate(i)
	}
	cell := l.cell(i, bit)
	if bit > 0 && !l.folded {
		cell.W = l.cell(i, bit-1).X - cell.X
	}
	return cell
}

func (l *layout) drawOrigins(f *ui.Frame, i, bit int) (caption string) {
	marked := l.origins(i, bit)
	var sources []string
	for j, row := range l.rows {
		shown := marked[j] & (1<<row.width - 1)
		l.mark(f, j, shown)
		if row.op == nil && shown != 0 && j != i {
			name := strings.TrimLeft(row.label, operatorSigns)
			if len(name) > 2*shortLabel {
				name = words.Get("step.row", words.Int(j+1))
			}
			sources = append(sources, words.Get("step.source", bitNames(l.of, shown, row.board), name))
		}
	}
	row := l.rows[i]
	target, value := bitNames(l.of, 1<<bit, row.board), strconv.Itoa(int(row.value.Bits>>bit&1))
	switch {
	case row.width == 0:
		bitview.Mark(f, l.plate(i))
		return words.Get("step.decided", row.value.String())
	case sources != nil:
		return words.Get("step.origin", target, value, strings.Join(sources, words.Get("step.and")))
	case row.op != nil:
		return words.Get("step.no-origin", target, value)
	case row.step == 0:
		return words.Get("step.is-input", target, value)
	case l.of.Steps[row.step].Operands[row.operand].Constant:
		return words.Get("step.is-constant", target, value)
	}
	return words.Get("step.is-earlier", target, value)
}

// origins returns, for each row, the bits that went into one bit of row i.
func (s *sheet) origins(i, bit int) []uint64 {
	marked := make([]uint64, len(s.rows))
	if s.rows[i].step == s.index && s.of.Steps[s.index].Kind == trace.Return && s.of.Steps[s.rows[0].step].Kind == trace.Enter {
		copy(marked, s.inputsOf(bit))
	}
	marked[i] = 1 << bit
	for ; i >= 0; i-- {
		r := s.rows[i]
		for bit := range 64 {
			if r.op == nil || marked[i]>>bit&1 == 0 {
				continue
			}
			for operand, bits := range r.op.Origins(bit) {
				if r.from[operand] >= 0 {
					marked[r.from[operand]] |= bits
				}
			}
		}
	}
	return marked
}

// inputsOf returns the bits of the running call's arguments that a bit of its result goes back to.
func (s *sheet) inputsOf(bit int) []uint64 {
	call := s.of.Steps[s.index].Call
	if call.Caller == nil {
		return s.of.Trail(s.index, 0, bit).Inputs
	}
	var args []trace.Value
	for _, arg := range s.of.Steps[call.First].Operands {
		args = append(args, arg.Value)
	}
	if slices.ContainsFunc(args, func(v trace.Value) bool { return v.Type.IsArray() && len(v.Cells) < v.Type.Cells() }) {
		return nil // a step keeps only the start of a long array
	}
	if s.alone == nil { // a trail ends at the inputs of its run, so the call needs a run of its own
		s.alone = trace.Record(call.Func, args...)
	}
	if s.alone.Fault != nil {
		return nil
	}
	return s.alone.ResultTrail(0, 0, bit).Inputs
}

// bitNames names some bits: by their squares on a board, or else by their numbers.
func bitNames(e *tutorials.Explanation, mask uint64, board bool) string {
	high, low := bits.Len64(mask)-1, bits.TrailingZeros64(mask)
	switch count := bits.OnesCount64(mask); {
	case board && mask <= e.Size.All():
		return tutorials.SquareList(e.Size, e.Reordered(mask))
	case count == 1:
		return words.Get("step.bit", words.Int(high))
	case count == 2:
		return words.Get("step.two-bits", words.Int(high), words.Int(low))
	case count <= high-low:
		return words.Get("step.some-bits", words.Int(count))
	}
	return words.Get("step.bits", words.Int(high), words.Int(low))
}
