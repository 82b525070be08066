package toy

import (
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawWords takes the word, the mask and the result off the bottom of r, with a line from each 1 to where it went.
func (s shifting) drawWords(f *ui.Frame, r *paint.Rect) {
	const linesHeight = 56
	hasMask := s.model.Spec.Mask != ""
	upper := s.ledgerFor(f, *r, []string{s.code(1, hasMask)}, 0)
	lower, margin := upper, float64(namesHeight+ui.Tight)
	lower.lift = -upper.lift
	if s.isWide() {
		margin = captionHeight
	}
	r.CutBottom(margin, 0)
	result := r.CutBottom(entryHeight, 0)
	if hasMask && s.model.Spec.After {
		r.CutBottom(ui.Snug-lower.lift, 0)
		s.drawMaskRow(f, lower, r.CutBottom(entryHeight, 0))
	}
	lines := r.CutBottom(linesHeight, 0)
	if hasMask && !s.model.Spec.After {
		s.drawMaskRow(f, upper, r.CutBottom(entryHeight, ui.Snug+upper.lift))
	}
	word := r.CutBottom(entryHeight, margin)
	if !s.masked { // the lines also take the room of the mask
		lines.Y, lines.H = word.Bottom(), result.Y-word.Bottom()
	}
	upper.draw(f, word, entry{label: s.name(), bits: s.now.word("word"), hue: f.Input})
	lower.draw(f, result, entry{label: s.code(s.by, s.masked), bits: s.now.word("result"), hue: f.Result})
	s.drawSliding(f, upper.grid, result)
	for _, d := range s.travellers() {
		s.drawLine(f, upper.grid, lines, d)
		s.drawEnds(f, upper.grid, word, result, d)
	}
}

// drawMaskRow draws the mask's switch as its label, and its bits while it is in use.
func (s shifting) drawMaskRow(f *ui.Frame, l ledger, row paint.Rect) {
	if s.masked {
		l.draw(f, row, entry{bits: s.now.word("mask"), hue: f.Mask, handle: "mask"})
	}
	box, label, other := l.labelBox(row), words.Get("toy.mask"), 1-s.now.setting.Choice("masked")
	if s.isWide() {
		box.W = f.ButtonWidth(label) + ui.Margin
	}
	f.SwitchRight(&box, handleID("masked", other), label, s.masked, func() { s.choose("masked", other) })
}

// column returns the cell of a bit on its way from one pose to the next. One that falls off stops just beyond the word's end.
func (s shifting) column(grid bitview.Grid, row paint.Rect, d traveller) paint.Rect {
	cell := func(bit int) paint.Rect { return grid.Cell(row, min(max(bit, -1), grid.Bits)) }
	from, to := cell(d.was), cell(d.is)
	return from.Centre().Toward(to.Centre(), s.travel).Box(to.W, to.H)
}

// drawSliding draws the result's 1s while they are under way.
func (s shifting) drawSliding(f *ui.Frame, grid bitview.Grid, row paint.Rect) {
	if s.travel == 1 {
		return
	}
	for bit := range grid.Bits {
		bitview.Zero(f, grid.Cell(row, bit))
	}
	f.Clip(grid.Span(row, 0, grid.Bits), func() {
		for _, d := range s.travellers() {
			bitview.One(f, s.column(grid, row, d), f.Result.Fill.Fade(1-s.level("stopped", d.bit)))
		}
	})
}

func (s shifting) drawLine(f *ui.Frame, grid bitview.Grid, r paint.Rect, d traveller) {
	r = r.Inset(0, ui.Tight)
	from, to := grid.Cell(r, d.bit).At(0.5, 0), s.column(grid, r, d).At(0.5, 1)
	ends := d.lost || d.stopped
	if ends {
		to.Y -= ui.Gap
	}
	if d.stopped && !s.model.Spec.After {
		to = from.Add(0, ui.Wide)
	}
	f.Line(from, to, min(2.5, grid.Pitch()/7), d.hue(f).Ink)
	if ends {
		drawEnd(f, to, d.hue(f).Fill)
	}
}

// drawEnds names the squares that a disc comes from and goes to, where the names have room.
func (s shifting) drawEnds(f *ui.Frame, grid bitview.Grid, word, result paint.Rect, d traveller) {
	if s.isWide() {
		return
	}
	name := func(row paint.Rect, bit int, down float64) {
		box := grid.Cell(row, bit).Moved(0, down*(entryHeight+namesHeight+ui.Hair)/2)
		f.Label(box, s.model.Size().First(1<<bit).String(), f.Mono(ui.Small).In(d.hue(f).Ink).Centred())
	}
	name(word, d.bit, -1)
	if !d.lost && !d.stopped {
		name(result, d.is, 1)
	}
}
