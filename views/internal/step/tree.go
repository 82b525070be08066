package step

import (
	"slices"
	"strconv"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawTree draws the fields and their sums, and returns what to say about the field under the pointer.
func (s *Stepper) drawTree(f *ui.Frame, r paint.Rect) (caption string) {
	levels, width := s.picture.tree, s.picture.tree[0].Value.Type.Width
	if width == 64 {
		return s.drawFoldedTree(f, r)
	}
	grid := bitview.Grid{X: r.X + 100, W: min(r.W-100-14-numberWidth(width), 44*float64(width)), Bits: width}
	header := r.CutTop(14, ui.Hair)
	if width == 16 && s.countsSquares() {
		bitview.SquareNamesFrom(f, grid, header, s.Run.A1Low)
	}
	height := min(r.H/float64(len(levels))*0.45, 36)
	pitch := min((r.H-height)/float64(len(levels)-1), 90)
	line := func(i int) paint.Rect { return paint.Rect{X: r.X, Y: r.Y + pitch*float64(i), W: r.W, H: height} }

	for i, level := range levels {
		hue, phase := f.Accent, 1.0
		switch {
		case level.Step > s.picture.index:
			phase = 0
		case i == 0:
			hue = f.Input
		case level.Step == s.picture.index:
			hue, phase = f.Result, max(s.env.Settings.Motion(s.Run.Phase), 0.001)
		}
		labelStyle := f.Quiet(ui.Body).Righted()
		if level.Step == s.picture.index {
			labelStyle.Color = hue.Ink
		}
		f.Label(paint.Rect{X: r.X - 8, Y: line(i).Y, W: 96, H: height}, words.Count("step.fields", level.Size), labelStyle)
		for low := 0; low < width; low += level.Size {
			field := grid.Span(line(i), low, level.Size)
			if phase < 0.75 {
				f.Outline(field, 4, 1, f.Edge)
			}
			if i > 0 && phase > 0 {
				above := line(i - 1)
				bitview.Sum(f, field, [2]paint.Rect{grid.Span(above, low+level.Size/2, level.Size/2), grid.Span(above, low, level.Size/2)},
					[3]uint64{levels[i-1].Count(low + level.Size/2), levels[i-1].Count(low), level.Count(low)}, hue, phase)
			}
		}
		if phase >= 0.75 {
			for bit := range width {
				bitview.Bit(f, grid.Cell(line(i), bit), level.Value.Bits, bit, hue.Fill)
			}
			number := paint.Rect{X: grid.X + grid.W + 14, Y: line(i).Y, W: numberWidth(width), H: height}
			bitview.Number(f, ui.ID{Name: "number", Index: i}, number, level.Value.Hex(), f.Mono(ui.Body))
		}
	}
	for i, level := range levels {
		for low := 0; low < width && level.Step <= s.picture.index; low += level.Size {
			field, counted := grid.Span(line(i), low, level.Size), (uint64(1)<<level.Size-1)<<low
			squares := uint64(0)
			if width == 32 || s.countsSquares() {
				squares = f.Linked(16, s.Run.Kernel.Reordered(othello.Four, (counted|counted>>16)&0xffff))
			}
			if f.Pointing(field) && i > 0 {
				for above := range i + 1 {
					bitview.Mark(f, grid.Span(line(above), low, level.Size))
				}
				caption = s.fieldCaption(level, low)
			} else if f.Lit&squares != 0 && i == 0 {
				bitview.Mark(f, field)
			}
			f.Add(ui.Region{ID: ui.ID{Name: "field", Index: 64*i + low}, Rect: field, Squares: squares})
			for bit := low; bit < low+level.Size; bit++ {
				s.offerBit(f, i, bit, grid.Cell(line(i), bit), squares)
			}
		}
	}
	return caption
}

// countsSquares reports whether the word at the top of the tree is a set of squares.
func (s *Stepper) countsSquares() bool {
	top := levelPlace(s.Run.Explanation, s.picture.tree[0])
	return s.Run.IsSquares(top.step, top.operand)
}

// levelPlace returns where in the trace a level's word is.
func levelPlace(e *tutorials.Explanation, level tutorials.Level) place {
	holdsIt := func(operand trace.Operand) bool { return operand.Bits == level.Value.Bits }
	return place{level.Step, max(slices.IndexFunc(e.Steps[level.Step].Operands, holdsIt), 0)}
}

// offerBit makes a bit of a level answer to the pointer with its trail.
func (s *Stepper) offerBit(f *ui.Frame, level, bit int, box paint.Rect, squares uint64) {
	at := spot{place: levelPlace(s.Run.Explanation, s.picture.tree[level]), bit: bit}
	f.Add(ui.Region{ID: ui.ID{Name: "bit", Index: 64*level + bit}, Rect: box, Squares: squares, Click: func() { s.trails.choose(at) }})
	if s.attends(f, at, box) {
		bitview.Mark(f, box)
	}
}

func (s *Stepper) fieldCaption(level tutorials.Level, low int) string {
	counted, isBoard := (uint64(1)<<level.Size-1)<<low, s.countsSquares()
	return words.Get("step.field", strconv.Itoa(int(level.Count(low))), bitNames(s.Run.Explanation, counted, isBoard))
}
