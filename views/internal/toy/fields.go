package toy

import (
	"slices"

	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func drawFields(t *Toy, f *ui.Frame, r paint.Rect) {
	const leastBoard, widestPitch, codeHeight = 170, 96, 26
	sizes := t.model.Handle("size").Choices
	merges, at := t.model.Merges(t.now.setting)[:len(sizes)], slices.Index(sizes, t.now.setting.Choice("size"))
	slider := r.CutBottom(sliderHeight, ui.Tight)
	remark := r.CutBottom(codeHeight, ui.Tight)
	steps := float64(len(merges) - 1)
	pitch := min((r.H-leastBoard-ui.Pad-namesHeight-entryPitch)/steps, widestPitch)
	tree := r.CutBottom(namesHeight+entryPitch+steps*pitch, ui.Pad)

	b := drawFelt(f, r, othello.Four)
	b.drawAtOnce(f, t.now.word("x"), f.BlackDisc)
	b.frameFields(f, merges[at].Level)
	b.link(t, f, "x")
	pointed := t.drawTree(f, tree, merges, at, pitch)
	switch {
	case pointed != "":
		drawRemark(f, remark, pointed)
	case at == 0:
		drawRemark(f, remark, words.Get("fields.start"))
	default:
		f.Label(remark, merges[at].Code, f.Mono(ui.Large).In(f.Result.Ink).Centred())
	}
	t.drawSlider(f, slider.Centre().Box(min(slider.W, 140*float64(len(sizes))), slider.H), "size", func(size int) string {
		return words.Count("fields.size", size)
	})
}

// fieldSquares returns the squares that the field from a bit upward counts.
func fieldSquares(level tutorials.Level, low int) uint64 { return (1<<level.Size - 1) << low }

// frameFields frames the squares that each field counts.
func (b wordBoard) frameFields(f *ui.Frame, level tutorials.Level) {
	for low := 0; low < othello.Four.Cells() && level.Size > 1; low += level.Size {
		f.Outline(b.square(low).Union(b.square(low+level.Size-1)).Inset(ui.Hair, ui.Hair), 8, 2, f.Result.Fill)
	}
}

// drawTree draws the levels down to one, and returns what to say about the field under the pointer.
func (t *Toy) drawTree(f *ui.Frame, r paint.Rect, merges []toyspec.Merge, at int, pitch float64) (pointed string) {
	l := t.ledgerIn(r)
	l.drawNames(f, r.CutTop(namesHeight, 0))
	line := func(i int) paint.Rect { return paint.Rect{X: r.X, Y: r.Y + pitch*float64(i), W: r.W, H: entryHeight} }
	l.draw(f, line(0), entry{label: "x", bits: t.now.word("x"), hue: f.Input, handle: "x"})
	came := slices.Index(t.model.Handle("size").Choices, t.before.setting.Choice("size"))
	for i := 1; i < len(merges); i++ {
		level, above, hue, phase := merges[i].Level, merges[i-1].Level, f.Accent, 1.0
		switch {
		case i > at:
			phase = 0
		case i > came: // the new levels merge one after another
			phase = paint.During(t.phase()*float64(at-came), float64(i-came-1), float64(i-came))
		}
		if i == at {
			hue = f.Result
		}
		label := words.Count("fields.size", level.Size)
		if phase >= 0.75 {
			l.draw(f, line(i), entry{label: label, bits: level.Value.Bits, hue: hue, number: true})
		} else {
			l.drawLabel(f, line(i), label, ui.Hue{Ink: f.Muted})
		}
		for low := 0; low < l.grid.Bits; low += level.Size {
			field, high := l.grid.Span(line(i), low, level.Size), low+above.Size
			if phase < 0.75 {
				f.Outline(field, 4, 1, f.Edge)
			}
			if phase == 0 {
				continue
			}
			halves := [2]paint.Rect{l.grid.Span(line(i-1), high, above.Size), l.grid.Span(line(i-1), low, above.Size)}
			bitview.Sum(f, field, halves, [3]uint64{above.Count(high), above.Count(low), level.Count(low)}, hue, phase)
			bitview.Link(f, ui.ID{Name: "toy.field", Index: 16*i + low}, field, fieldSquares(level, low))
			if f.Pointing(field) {
				pointed = fieldRemark(level, low)
			}
		}
	}
	return pointed
}

func fieldRemark(level tutorials.Level, low int) string {
	first, last := othello.Four.First(1<<(low+level.Size-1)), othello.Four.First(1<<low)
	return words.Count("fields.counts", int(level.Count(low)), first.String(), last.String())
}
