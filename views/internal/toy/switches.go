package toy

import (
	"fmt"
	"strconv"
	"strings"

	"bitflip/internal/toyspec"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// switchboard is the picture of a Switches toy.
type switchboard struct {
	*Toy
	grid  bitview.Grid
	word  uint64
	inHex bool
}

// The heights of a switchboard's parts.
const worthHeight, digitsHeight, totalHeight, rulerHeight = 34, 92, 72, 76

func drawSwitches(t *Toy, f *ui.Frame, r paint.Rect) {
	const gutter, widestSwitch, boardHeight = 56, 104, 330
	count := t.model.Bits
	width := min(r.W-2*gutter, widestSwitch*float64(count))
	grid := bitview.Grid{X: r.Centre().X - width/2, W: width, Bits: count}
	s := switchboard{t, grid, t.now.word("word"), t.model.Spec.Base == toyspec.Hex}
	switchHeight := grid.Pitch() * 1.55
	height := worthHeight + switchHeight + worthHeight + s.sumsHeight()
	if hasSquares(t) {
		r = r.Centre().Box(r.W, min(r.H, height+boardHeight+ui.Pad))
		drawFelt(f, r.CutTop(r.H-height-ui.Pad, ui.Pad), t.model.Size()).drawWord(t, f, "word", f.BlackDisc)
	}
	r = r.Centre().Box(r.W, height)
	worths := r.CutTop(worthHeight, 0)
	switches := r.CutTop(switchHeight, 0)
	places := r.CutTop(worthHeight, 0)
	s.drawCaption(f, worths, words.Get("toy.worth"))
	if hasSquares(t) {
		bitview.SquareNames(f, grid, places)
	} else {
		s.drawCaption(f, places, words.Get("toy.bit"))
	}
	for bit := range count {
		s.drawSwitch(f, grid.Cell(switches, bit), bit)
		s.drawLabels(f, worths, places, bit)
	}
	s.drawSums(f, r)
}

func (s switchboard) sumsHeight() float64 {
	switch {
	case s.inHex && s.grid.Bits == 4:
		return digitsHeight + totalHeight + rulerHeight
	case s.inHex:
		return digitsHeight + totalHeight
	}
	return remarkHeight + ui.Wide + totalHeight
}

func (s switchboard) drawCaption(f *ui.Frame, row paint.Rect, text string) {
	row.W = s.grid.X - row.X - ui.Gap
	f.Label(row, text, f.Quiet(ui.Body).Righted())
}

func (s switchboard) drawSwitch(f *ui.Frame, cell paint.Rect, bit int) {
	track, on := cell.Inset(cell.W*0.1, 0), s.level("word", bit)
	fill := f.Raised.Mix(f.Accent.Fill, 0.3*on)
	f.Round(track, track.W/2, fill)
	f.Outline(track, track.W/2, 1.5, f.Edge.Mix(f.Accent.Ink, on))
	if f.Lit>>bit&1 != 0 {
		f.Outline(track.Inset(-2, -2), track.W, 2, f.Pointer.Ink)
	}
	across := track.W * 0.82
	knob := track.At(0.5, 1).Add(0, -track.W/2-on*(track.H-track.W)).Box(across, across)
	f.Round(knob, across, f.Input.Fill.Mix(f.Accent.Fill, on))
	f.Label(knob, strconv.FormatUint(s.word>>bit&1, 2), f.MonoBold(across*0.55).In(f.OnFill).Centred())
	region := s.bitRegion("word", bit, cell)
	region.Squares = 1 << bit
	f.Add(region)
}

// drawLabels writes a switch's worth above it, and its number below. In hex, the worths start afresh with each digit.
func (s switchboard) drawLabels(f *ui.Frame, worths, places paint.Rect, bit int) {
	worth, size := 1<<bit, min(s.grid.Pitch()/3.5, 26)
	if s.inHex {
		worth, size = 1<<(bit%4), min(s.grid.Pitch()/2.5, 26)
	}
	style := f.Mono(size).In(f.Muted)
	if s.word>>bit&1 != 0 {
		style = f.MonoBold(size).In(f.Accent.Ink)
	}
	f.Label(s.grid.Cell(worths, bit), strconv.Itoa(worth), style.Centred())
	if !hasSquares(s.Toy) {
		f.Label(s.grid.Cell(places, bit), strconv.Itoa(bit), f.Mono(ui.Body).In(f.Muted).Centred())
	}
}

// sum spells a number as the worths of its 1s added up.
func sum(word uint64, plus string) string {
	var worths []string
	for bit := 15; bit >= 0; bit-- {
		if word>>bit&1 != 0 {
			worths = append(worths, strconv.Itoa(1<<bit))
		}
	}
	if worths == nil {
		return "0"
	}
	return strings.Join(worths, plus)
}

func (s switchboard) drawSums(f *ui.Frame, r paint.Rect) {
	total := f.MonoBold(ui.Display).In(f.Result.Ink).Centred()
	if !s.inHex {
		text, style := sum(s.word, " + "), f.Mono(ui.Title+ui.Snug).In(f.Accent.Ink).Centred()
		if s.word == 0 {
			text, style = words.Get("toy.all-off"), f.Quiet(ui.Heading).Centred()
		}
		style.Size = max(ui.Body, min(style.Size, style.Size*r.W/f.Width(text+" ", style)))
		f.Middle(r.CutTop(remarkHeight+ui.Wide, 0), text, style)
		f.Label(r, "= "+s.now.values["word"].String(), total)
		return
	}
	digits := r.CutTop(digitsHeight, 0)
	for low := 0; low < s.grid.Bits; low += 4 {
		s.drawDigit(f, s.grid.Span(digits, low, 4), low)
	}
	s.drawHex(f, r.CutTop(totalHeight, 0), total)
	if s.grid.Bits == 4 {
		s.drawRuler(f, r)
	}
}

// drawDigit adds up four switches under a brace.
func (s switchboard) drawDigit(f *ui.Frame, r paint.Rect, low int) {
	digit, brace := s.word>>low&0xf, r.CutTop(ui.Gap, ui.Snug).Inset(ui.Tight, 0)
	ink := f.Muted
	if f.Lit>>low&0xf != 0 {
		ink = f.Pointer.Ink
	}
	f.Line(brace.At(0, 0), brace.At(0, 1), 1.5, ink)
	f.Line(brace.At(0, 1), brace.At(1, 1), 1.5, ink)
	f.Line(brace.At(1, 1), brace.At(1, 0), 1.5, ink)
	text, size := sum(digit, "+"), min(r.W/10, ui.Title)
	if digit&(digit-1) != 0 {
		text += " = " + strconv.FormatUint(digit, 10)
	}
	f.Label(r.Row(0, 2, 0), text, f.Mono(size).In(f.Accent.Ink).Centred())
	f.Label(r.Row(1, 2, 0), words.Get("toy.digit", strconv.FormatUint(digit, 16)), f.Sans(size+1).Centred())
	f.Add(ui.Region{ID: handleID("group", low/4), Rect: r, Squares: 0xf << low})
}

func (s switchboard) drawHex(f *ui.Frame, r paint.Rect, style paint.Style) {
	f.Heard(fmt.Sprintf("0x%0*x", s.grid.Bits/4, s.word), false)
	across := f.Width("0", style)
	r = r.Centre().Box(across*float64(2+s.grid.Bits/4), r.H)
	f.Write("0x", r.CutLeft(2*across, 0).X, r.Centre().Y, style.In(f.Muted))
	for low := s.grid.Bits - 4; low >= 0; low -= 4 {
		box, ink := r.CutLeft(across, 0), style.Color
		if f.Lit>>low&0xf != 0 && s.grid.Bits > 4 {
			ink = f.Pointer.Ink
		}
		f.Write(strconv.FormatUint(s.word>>low&0xf, 16), box.X, box.Centre().Y, style.In(ink))
		f.Add(ui.Region{ID: handleID("digit", low/4), Rect: box, Squares: 0xf << low})
	}
}

// drawRuler lists the sixteen digits over their worths.
func (s switchboard) drawRuler(f *ui.Frame, r paint.Rect) {
	const width = 620
	r.CutTop(ui.Wide, 0)
	r = r.Centre().Box(width, r.H)
	for digit := range uint64(16) {
		box, fill, style := r.Column(int(digit), 16, ui.Hair), f.Cell, f.Mono(ui.Heading)
		if digit == s.word {
			fill, style = f.Result.Fill, f.MonoBold(ui.Heading).In(f.OnFill)
		}
		cell := box.CutTop(box.W, 0)
		f.Round(cell, 4, fill)
		f.Label(cell, strconv.FormatUint(digit, 16), style.Centred())
		f.Label(box, strconv.FormatUint(digit, 10), f.Mono(ui.Small).In(f.Muted).Centred())
	}
}
