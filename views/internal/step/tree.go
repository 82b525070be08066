package step

import (
	"strconv"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// level is one row of a popcount's tree: a word that holds a count in each field.
type level struct {
	value trace.Value
	size  int // of a field, in bits
	step  int
}

// newTree returns the levels of the running call, those to come included, if the step is one of them.
func newTree(e *tutorials.Explanation, index int) (levels []level) {
	if e.Fields(index) == 0 {
		return nil
	}
	call := e.Steps[index].Call
	for i := call.First; i <= call.Last; i++ {
		step, size := &e.Steps[i], e.Fields(i)
		if size > 1 && levels == nil {
			levels = []level{{step.Variables()[step.Targets[0]], 1, call.First}}
		}
		if size > 0 {
			levels = append(levels, level{step.Result, size, i})
		}
	}
	return levels
}

func (l level) field(low int) uint64 { return l.value.Bits >> low & (1<<l.size - 1) }

// drawTree draws the fields and their sums, and returns what to say about the field under the pointer.
func (s *Stepper) drawTree(f *ui.Frame, r paint.Rect) (caption string) {
	levels, width := s.picture.tree, s.picture.tree[0].value.Type.Width
	if width == 64 {
		return s.drawFoldedTree(f, r)
	}
	grid := bitview.Grid{X: r.X + 100, W: min(r.W-100-14-numberWidth(width), 44*float64(width)), Bits: width}
	header := r.CutTop(14, ui.Hair)
	if width == 16 {
		bitview.SquareNames(f, grid, header)
	}
	height := min(r.H/float64(len(levels))*0.45, 36)
	pitch := min((r.H-height)/float64(len(levels)-1), 90)
	line := func(i int) paint.Rect { return paint.Rect{X: r.X, Y: r.Y + pitch*float64(i), W: r.W, H: height} }

	for i, level := range levels {
		hue, phase := f.Accent, 1.0
		switch {
		case level.step > s.picture.index:
			phase = 0
		case i == 0:
			hue = f.Input
		case level.step == s.picture.index:
			hue, phase = f.Result, max(s.env.Settings.Motion(s.Run.Phase), 0.001)
		}
		labelStyle := f.Quiet(ui.Body).Righted()
		if level.step == s.picture.index {
			labelStyle.Color = hue.Ink
		}
		f.Label(paint.Rect{X: r.X - 8, Y: line(i).Y, W: 96, H: height}, words.Count("step.fields", level.size), labelStyle)
		for low := 0; low < width; low += level.size {
			field := grid.Span(line(i), low, level.size)
			if phase < 0.75 {
				f.Outline(field, 4, 1, f.Edge)
			}
			if i > 0 && phase > 0 {
				above := line(i - 1)
				drawSum(f, field, [2]paint.Rect{grid.Span(above, low+level.size/2, level.size/2), grid.Span(above, low, level.size/2)},
					[3]uint64{levels[i-1].field(low + level.size/2), levels[i-1].field(low), level.field(low)}, hue, phase)
			}
		}
		if phase >= 0.75 {
			for bit := range width {
				bitview.Bit(f, grid.Cell(line(i), bit), level.value.Bits, bit, hue.Fill)
			}
			number := paint.Rect{X: grid.X + grid.W + 14, Y: line(i).Y, W: numberWidth(width), H: height}
			bitview.Number(f, ui.ID{Name: "number", Index: i}, number, level.value.Hex(), f.Mono(ui.Body))
		}
	}
	for i, level := range levels {
		for low := 0; low < width && level.step <= s.picture.index; low += level.size {
			field, counted := grid.Span(line(i), low, level.size), (uint64(1)<<level.size-1)<<low
			squares := f.Linked(16, (counted|counted>>16)&0xffff)
			if f.Pointing(field) && i > 0 {
				for above := range i + 1 {
					bitview.Mark(f, grid.Span(line(above), low, level.size))
				}
				caption = words.Get("step.field", strconv.Itoa(int(level.field(low))), bitNames(counted, othello.Four, width == 16))
			} else if f.Lit&squares != 0 && i == 0 {
				bitview.Mark(f, field)
			}
			f.Add(ui.Region{ID: ui.ID{Name: "field", Index: 64*i + low}, Rect: field, Squares: squares})
		}
	}
	return caption
}

// drawSum joins two fields to the one below them. The two counts travel down and become their sum.
func drawSum(f *ui.Frame, field paint.Rect, halves [2]paint.Rect, counts [3]uint64, hue ui.Hue, phase float64) {
	ink := hue.Ink
	if hue != f.Result {
		ink = f.Muted
	}
	size := min((field.Y-halves[0].Bottom())*0.72, field.W-4, 24)
	node := field.At(0.5, 0).Add(0, -size/2-5)
	bubble := func(at paint.Point, count uint64) {
		f.Round(at.Box(size, size), size, f.Panel)
		f.Outline(at.Box(size, size), size, 1.5, ink)
		f.Label(at.Box(size, size), strconv.Itoa(int(count)), f.Bold(size*0.6).Centred())
	}
	f.Fill(paint.Rect{X: field.X, Y: field.Y - 4, W: field.W, H: 2}, ink)
	for _, half := range halves {
		f.Line(half.At(0.5, 1).Add(0, 1), node, 1.2, ink)
	}
	if phase >= 0.6 {
		bubble(node, counts[2])
		return
	}
	for i, half := range halves {
		bubble(half.At(0.5, 1).Toward(node, paint.Ease(phase/0.6)), counts[i])
	}
}
