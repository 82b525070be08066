package step

import (
	"math/bits"
	"slices"
	"strconv"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Sixty-four bits are too many for a line, so a sheet with such a value folds each row into
// a square, a byte to a line, and stands the squares side by side.

// squares returns the places of count squares in r, each with room for a line below it, and a line and some headroom above.
func squares(f *ui.Frame, r paint.Rect, count int, headroom float64) (boxes []paint.Rect) {
	const gap, largest = 14, 230
	captions := 42 + headroom
	fit := func(lines int) float64 {
		return min((r.W+gap)/float64((count+lines-1)/lines)-gap, r.H/float64(lines)-captions, largest)
	}
	lines := 1
	if fit(2) > fit(1)+10 {
		lines = 2
	}
	across, size := (count+lines-1)/lines, 8*f.Snap(max(fit(lines), 8)/8)
	r = r.Centre().Box(min(r.W+gap, float64(across)*(size+3*gap)), float64(lines)*(size+captions))
	for i := range count {
		boxes = append(boxes, r.Row(i/across, lines, 0).Column(i%across, across, 0).Centre().Box(size, size).Moved(0, headroom/2))
	}
	return boxes
}

func above(box paint.Rect) paint.Rect {
	return paint.Rect{X: box.X - 6, Y: box.Y - 20, W: box.W + 12, H: 18}
}
func below(box paint.Rect) paint.Rect { return above(box).Moved(0, box.H+22) }

func (l *layout) drawFoldedMargins(f *ui.Frame, i int, known bool) {
	row, box := l.rows[i], l.lines[i]
	if known && row.width > 0 {
		text := row.value.Hex()
		if l.of.ReadsInDecimal(row.step, row.operand) {
			text = row.value.String()
		}
		bitview.Number(f, ui.ID{Name: "number", Index: i}, below(box), text, f.Mono(min(box.W/11, ui.Small)).Centred())
	}
}

// drawFoldedTree draws each level of a popcount as a board whose fields hold their counts.
func (s *Stepper) drawFoldedTree(f *ui.Frame, r paint.Rect) (caption string) {
	const legible, fewest = 88, 4
	boxes, first := squares(f, r, len(s.picture.tree), 0), 0
	if boxes[0].W < legible && len(boxes) > fewest { // show only the levels that lead up to this one
		reached := slices.IndexFunc(s.picture.tree, func(l tutorials.Level) bool { return l.Step > s.picture.index })
		if reached < 0 {
			reached = len(boxes)
		}
		boxes, first = squares(f, r, fewest, 0), max(reached-fewest, 0)
	}
	for i, box := range boxes {
		i += first
		level, hue, phase := s.picture.tree[i], f.Accent, 1.0
		switch {
		case i == 0:
			hue = f.Input
		case level.Step == s.picture.index:
			hue, phase = f.Result, s.env.Settings.Motion(s.Run.Phase)
		}
		f.Label(above(box), words.Count("step.fields", level.Size), f.Quiet(ui.Small).Centred())
		for low := 0; low < 64; low += level.Size {
			field, counted := foldedField(box, low, level.Size, s.Run.A1Low), (uint64(1)<<level.Size-1)<<low
			switch {
			case level.Step > s.picture.index:
				f.Outline(field, 3, 1, f.Edge)
				continue
			case phase < 0.8: // the two counts travel from the board before
				f.Outline(field, 3, 1, hue.Ink)
				for half, before := 0, s.picture.tree[i-1]; half < level.Size; half += before.Size {
					from := foldedField(box, low+half, before.Size, s.Run.A1Low)
					centre := from.Centre().Toward(field.Centre(), paint.Ease(phase/0.8))
					drawCount(f, centre.Box(from.W, from.H), before.Count(low+half), f.Accent.Fill)
				}
			default:
				drawCount(f, field, level.Count(low), hue.Fill)
			}
			if f.Pointing(field) && i > 0 {
				caption = s.fieldCaption(level, low)
			}
			squares := f.Linked(64, s.Run.Kernel.Reordered(othello.Eight, counted))
			bitview.Link(f, ui.ID{Name: "field", Index: 64*i + low}, field, squares)
			s.offerBit(f, i, max(low, bits.Len64(level.Value.Bits&counted)-1), field, squares) // its count's highest 1
			if s.trails.chosen != nil && s.trails.chosen.place == levelPlace(s.Run.Explanation, level) &&
				counted>>s.trails.chosen.bit&1 != 0 {
				bitview.Mark(f, field)
			}
		}
		if level.Step <= s.picture.index && phase >= 0.8 {
			bitview.Number(f, ui.ID{Name: "number", Index: i}, below(box), level.Value.Hex(), f.Mono(min(box.W/11, ui.Small)).Centred())
		}
	}
	return caption
}

func foldedField(box paint.Rect, low, size int, a1Low bool) paint.Rect {
	return foldedCell(box, low, a1Low).Union(foldedCell(box, low+size-1, a1Low))
}

// foldedCell puts a bit where its square is on the board.
func foldedCell(box paint.Rect, bit int, a1Low bool) paint.Rect {
	return bitview.Folded(box, 64, bitview.Place(64, bit, a1Low))
}

// rankCell puts a bit of a shogi word in lines of nine, under the spare bits at its top.
func rankCell(box paint.Rect, bit int) paint.Rect {
	const nine, lines = 9, 4
	box = box.Centre().Box(box.W, box.W*lines/nine*1.3)
	gap := min(box.W/80, 2)
	return box.Row(lines-1-max(bit, 0)/nine, lines, 2*gap).Column(nine-1-max(bit, 0)%nine, nine, gap)
}

func drawCount(f *ui.Frame, field paint.Rect, count uint64, fill paint.Color) {
	style := f.MonoBold(min(field.H*0.8, field.W*0.9, ui.Title)).In(f.OnFill)
	if count == 0 {
		fill, style.Font, style.Color = f.Cell, paint.Mono, f.Muted
	}
	f.Round(field, 3, fill)
	f.Label(field, strconv.Itoa(int(count)), style.Centred())
}
