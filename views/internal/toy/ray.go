package toy

import (
	"math"
	"strconv"

	"bitflip/internal/toyspec"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/rays"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// search is what a ray toy shows: one direction's growth, as far as a stage.
type search struct {
	*Toy
	toyspec.Growth
	stage int
	come  float64 // how far the stage has played
	sort  string  // "flips" or "moves", as the catalogue has them
}

func drawRay(t *Toy, f *ui.Frame, r paint.Rect) {
	const compassWidth, rows = 190, 4
	growths := t.model.Growths(t.now.setting)
	s := search{t, growths[t.now.setting.Choice("direction")], t.now.setting.Choice("stage"), t.phase(), "moves"}
	if t.model.Spec.Move != "" {
		s.sort = "flips"
	}
	if s.stage < t.before.setting.Choice("stage") { // going back shows the stage as it ended
		s.come = 1
	}
	slider := r.CutBottom(sliderHeight, ui.Gap)
	s.drawWords(f, r.CutBottom(namesHeight+rows*entryPitch, 0))
	drawRemark(f, r.CutBottom(remarkHeight, ui.Tight), s.remark())
	side := min(r.H, r.W-compassWidth-2*ui.Margin)
	r = r.Centre().Box(side+compassWidth+2*ui.Margin, side)
	s.drawBoard(f, drawFelt(f, r.CutLeft(side, 2*ui.Margin), othello.Four))
	compass := r.Centre().Box(compassWidth, compassWidth)
	t.drawCompass(f, compass, growths)
	if s.isMasking() {
		legend := paint.Rect{X: r.X, Y: compass.Bottom() + ui.Pad, W: r.W, H: remarkHeight}
		f.Paragraph(legend, words.Get("ray.faded", words.Hex(othello.Four, s.Mask)), f.Quiet(ui.Small).Centred())
	}
	t.drawSlider(f, slider.Centre().Box(min(slider.W, 600), slider.H), "stage", func(stage int) string {
		return words.Get("ray." + s.sort + "-stage-" + strconv.Itoa(stage))
	})
}

func shiftText(ray tutorials.Ray) string {
	if ray.Shift < 0 {
		return ">> " + strconv.Itoa(-ray.Shift)
	}
	return "<< " + strconv.Itoa(ray.Shift)
}

// drawCompass draws a button for each direction, where it points.
func (t *Toy) drawCompass(f *ui.Frame, r paint.Rect, growths []toyspec.Growth) {
	for i, growth := range growths {
		box := r.Row(growth.Rows+1, 3, ui.Tight).Column(growth.Cols+1, 3, ui.Tight)
		chosen, ink := i == t.now.setting.Choice("direction"), f.Muted
		if chosen {
			ink = f.Accent.Ink
			f.Label(r.Centre().Box(box.W, box.H), growth.Compass, f.Bold(ui.Heading).Centred())
		}
		f.Button(box, ui.Button{ID: handleID("direction", i), Chosen: chosen, Click: func() { t.choose("direction", i) }})
		reach := 10 / math.Hypot(float64(growth.Rows), float64(growth.Cols))
		centre, dx, dy := box.At(0.5, 0.36), reach*float64(growth.Cols), reach*float64(growth.Rows)
		f.Arrow(centre.Add(-dx, -dy), centre.Add(dx, dy), 2, ink)
		f.Label(box.CutBottom(box.H*0.42, 0), shiftText(growth.Ray), f.Mono(ui.Small).Centred())
	}
}

func (s search) isLast() bool { return s.stage == toyspec.LastStage }

func (s search) isMasking() bool { return s.stage > 0 && !s.isLast() }

// hit returns what the present stage meets, beyond the run that it starts with.
func (s search) hit() uint64 {
	probe := s.Probes[s.stage-1]
	return probe.Hit &^ probe.From
}

// run returns the run as far as it has been drawn.
func (s search) run() uint64 {
	done := s.stage
	if s.come < 1 {
		done--
	}
	if done < 1 {
		return 0
	}
	return s.Probes[done-1].Run
}

func (s search) drawBoard(f *ui.Frame, b wordBoard) {
	size, flips := othello.Four, uint64(0)
	if s.isLast() && s.sort == "flips" {
		flips = s.Found
	}
	if s.isMasking() {
		for square := range size.Squares(size.All() &^ s.Mask) {
			f.Fill(bitview.Square(b.felt, size, square), f.Panel.Fade(0.4))
		}
	}
	s.drawPosition(f, b, flips, paint.During(s.come, raysGrown, 1))
	if s.sort == "flips" {
		s.drawPlaced(f, b, flips != 0 && s.come >= raysGrown)
	}
	s.offerSquares(f, b, func(cell int) { s.choose("square", cell) })
	s.ring(f, b, s.run(), f.Result.Fill)
	switch {
	case s.stage == 0:
		s.ring(f, b, s.From, f.Accent.Fill)
	case s.isLast() && s.come >= raysGrown:
		s.ring(f, b, s.hit(), f.Accent.Fill)
	}
	for stage := 1; stage <= s.stage; stage++ {
		s.drawProbe(f, b, stage)
	}
}

func (s search) ring(f *ui.Frame, b wordBoard, squares uint64, colour paint.Color) {
	for square := range othello.Four.Squares(squares) {
		ring := b.discOn(square).Inset(-ui.Tight, -ui.Tight)
		f.Outline(ring, ring.W, ui.Tight, colour)
	}
}

// drawProbe draws a stage's step from each of its discs. Of a stage that is past, only the steps that led somewhere stay.
func (s search) drawProbe(f *ui.Frame, b wordBoard, stage int) {
	size, probe, grown := othello.Four, s.Probes[stage-1], 1.0
	if stage == s.stage {
		grown = paint.During(s.come, 0, raysGrown)
	}
	pitch := b.pitch()
	for square := range size.Squares(probe.From) {
		along := func(squares float64) paint.Point {
			return bitview.Square(b.felt, size, square).Centre().Add(float64(s.Cols)*pitch*squares, float64(s.Rows)*pitch*squares)
		}
		arrow := func(length float64, hue ui.Hue) {
			rays.Arrow(f, along(0.15), along(0.15).Toward(along(length), max(paint.Ease(grown), 0.05)), 3, hue.Fill)
		}
		row, col := square.RowCol()
		var next uint64
		if size.Has(row+s.Rows, col+s.Cols) {
			next = size.Bit(othello.At(row+s.Rows, col+s.Cols))
		}
		switch {
		case next&probe.Hit != 0:
			arrow(0.85, f.Accent)
		case stage < s.stage || (stage > 1 && next&probe.From != 0):
		case grown < 1:
			arrow(0.5, f.Loss)
		default:
			arrow(0.5, f.Loss)
			rays.Stop(f, along(0.55), pitch/4)
		}
	}
}

// drawWords draws the stage's line of code as rows: a word, its shift, what that is ANDed with, and the outcome.
func (s search) drawWords(f *ui.Frame, r paint.Rect) {
	l := s.ledgerIn(r)
	l.drawNames(f, r.CutTop(namesHeight, 0))
	next := func() paint.Rect { return r.CutTop(entryHeight, entryGap) }
	name := func(key string) string { return words.Get("ray." + s.sort + "-" + key) }
	source, probe := name("from"), s.Probes[max(s.stage, 1)-1]
	if s.stage > 1 {
		source = name("run")
	}
	against, outcome := entry{label: "& opp & " + words.Hex(othello.Four, s.Mask), bits: probe.Against, hue: f.Mask}, name("run")
	result := probe.Run
	switch {
	case s.isLast():
		against.label, outcome, result = "& "+name("against"), name("hit"), probe.Hit
	case s.stage > 1:
		outcome = words.Get("ray.grown", outcome)
	}
	var unshifted, unmasked uint64
	if s.stage == 0 || s.come < raysGrown {
		unshifted = othello.Four.All()
	}
	if s.stage == 0 || s.come < 1 {
		unmasked = othello.Four.All()
	}
	from, to := next(), next()
	l.draw(f, from, entry{label: source, bits: probe.From, hue: f.Input})
	l.draw(f, to, entry{label: source + " " + shiftText(s.Ray), bits: probe.Shifted, hue: f.Accent, pending: unshifted})
	l.draw(f, next(), against)
	l.draw(f, next(), entry{label: outcome, bits: result, hue: f.Result, pending: unmasked})
	for bit := range l.grid.Bits {
		if s.stage > 0 && s.come < raysGrown && probe.From>>bit&1 != 0 {
			cell, target := l.grid.Cell(from, bit), l.grid.Cell(to, min(max(bit+s.Shift, -1), l.grid.Bits))
			bitview.One(f, cell.Centre().Toward(target.Centre(), paint.Ease(s.come/raysGrown)).Box(cell.W, cell.H), f.Accent.Fill)
		}
	}
}

func (s search) remark() string {
	list := func(squares uint64) string { return tutorials.SquareList(othello.Four, squares) }
	p := s.model.Position
	own, opp := words.Get("colour."+p.Turn.String()), words.Get("colour."+p.Turn.Other().String())
	if s.stage == 0 {
		return words.Get("ray."+s.sort+"-start", list(s.From), own)
	}
	_, theirs := p.Words()
	probe := s.Probes[s.stage-1]
	switch {
	case s.isLast() && s.Found != 0:
		return words.Get("ray."+s.sort+"-found", list(s.hit()), list(s.Found), own)
	case probe.From == 0:
		return words.Get("ray.no-run")
	case s.isLast():
		return words.Get("ray."+s.sort+"-nothing", list(probe.From), own)
	case s.hit() != 0 && s.stage == 1:
		return words.Get("ray.starts", opp, list(s.hit()))
	case s.hit() != 0:
		return words.Get("ray.grows", opp, list(s.hit()))
	case probe.Shifted&theirs&^s.Mask != 0:
		return words.Get("ray.masked", list(probe.Shifted&theirs&^s.Mask))
	case s.stage == 1:
		return words.Get("ray.no-start", opp)
	}
	return words.Get("ray.stays", opp)
}
