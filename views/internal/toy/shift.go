package toy

import (
	"math/bits"
	"strconv"

	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// shifting is the picture of a Shift toy.
type shifting struct {
	*Toy
	by     int
	masked bool
	travel float64 // the eased phase
}

// traveller is one of the word's 1s.
type traveller struct {
	bit, was, is           int // where it starts, and where it stands in each pose: perhaps beyond the word's ends
	stopped, lost, wrapped bool
}

func drawShift(t *Toy, f *ui.Frame, r paint.Rect) {
	const sliderWidth = 560
	s := shifting{t, t.now.setting.Choice("by"), t.now.word("masked") != 0, paint.Ease(t.phase())}
	slider := r.CutBottom(sliderHeight, ui.Pad)
	if !s.isWide() {
		slider = slider.Centre().Box(sliderWidth, slider.H)
	}
	t.drawSlider(f, slider, "by", func(by int) string { return shiftSign(by) + strconv.Itoa(max(by, -by)) })
	s.drawWords(f, &r)
	r.CutTop(overhang+ui.Gap-lettersHeight, 0)
	r.CutBottom(overhang+ui.Gap, 0)
	s.drawBoard(f, drawFelt(f, r, t.model.Size()))
}

func shiftSign(by int) string {
	switch {
	case by < 0:
		return "<<"
	case by > 0:
		return ">>"
	}
	return ""
}

func (s shifting) isWide() bool { return s.model.Bits > 16 }

// name is what the picture calls the word.
func (s shifting) name() string {
	if _, named := tutorials.Words(s.model.Position)[s.model.Spec.Word]; named {
		return s.model.Spec.Word
	}
	return "x"
}

// code spells a shift of the word.
func (s shifting) code(by int, masked bool) string {
	shift := " >> " + strconv.Itoa(by)
	if by < 0 {
		shift = " << " + strconv.Itoa(-by)
	}
	switch {
	case masked && s.model.Spec.After:
		return "(" + s.name() + shift + ") & mask"
	case masked:
		return "(" + s.name() + " & mask)" + shift
	}
	return s.name() + shift
}

func (s shifting) travellers() (all []traveller) {
	place := func(p pose, bit int) int {
		if p.word("stopped")>>bit&1 != 0 && !s.model.Spec.After {
			return bit
		}
		return bit - p.setting.Choice("by")
	}
	for word := s.now.word("word"); word != 0; word &= word - 1 {
		bit := bits.TrailingZeros64(word)
		d := traveller{bit: bit, was: place(s.before, bit), is: place(s.now, bit)}
		d.stopped, d.lost = s.now.word("stopped")>>bit&1 != 0, s.now.word("lost")>>bit&1 != 0
		d.wrapped = !d.stopped && !d.lost && s.now.word("wrapped")>>d.is&1 != 0
		all = append(all, d)
	}
	return all
}

func (d traveller) hue(f *ui.Frame) ui.Hue {
	switch {
	case d.stopped:
		return f.Input
	case d.lost || d.wrapped:
		return f.Loss
	}
	return f.Accent
}

func (s shifting) drawBoard(f *ui.Frame, board wordBoard) {
	travellers, painted := s.travellers(), ""
	if s.masked {
		painted = "mask"
	}
	s.drawMask(f, board)
	for _, d := range travellers {
		drawGhost(f, board.disc(board.square(d.bit).Centre()).Inset(2, 2))
	}
	for _, d := range travellers {
		s.drawDisc(f, board, d)
	}
	for _, d := range travellers {
		s.drawArrow(f, board, d)
	}
	board.link(s.Toy, f, painted)
}

// drawMask lays the mask over the board, each bit in the colour that it has in the mask's row.
func (s shifting) drawMask(f *ui.Frame, board wordBoard) {
	shown := s.level("masked", 0)
	if shown == 0 {
		return
	}
	for bit := range s.model.Bits {
		square, one := board.square(bit).Inset(2, 2), s.level("mask", bit)
		digit, ink := "0", f.Muted
		if one > 0.5 {
			digit, ink = "1", f.OnFill
		}
		f.Round(square, 6, f.Cell.Mix(f.Mask.Fill, one).Fade(shown))
		f.Write(digit, square.X+ui.Tight, square.Y+ui.Gap+1, f.MonoBold(ui.Small).In(ink.Fade(shown)))
	}
}

func (s shifting) drawDisc(f *ui.Frame, board wordBoard, d traveller) {
	if !board.holds(d.was) && !board.holds(d.is) {
		return
	}
	way := board.route(d.was, d.was-d.is)
	disc := board.disc(way.upTo(way.length() * s.travel).end())
	switch { // it dwindles as it falls
	case !board.holds(d.is):
		disc = disc.Centre().Box(disc.W*(1-s.travel*s.travel), disc.W*(1-s.travel*s.travel))
	case !board.holds(d.was):
		disc = disc.Centre().Box(disc.W*s.travel, disc.W*s.travel)
	}
	if disc.W < 1 {
		return
	}
	f.Round(disc, disc.W, discColour(f, s.name(), f.BlackDisc).Fade(1-0.75*s.level("stopped", d.bit)))
	if d.stopped || !board.felt.Contains(disc.Centre()) { // so that it shows off the felt
		f.Outline(disc, disc.W, 1, f.DiscRim)
	}
	if d.stopped {
		f.Cross(disc.Inset(disc.W*0.36, disc.W*0.36), 2.5, f.Text.Fade(s.level("stopped", d.bit)))
	}
}

// drawArrow draws the way from where a disc started. It grows as the disc goes.
func (s shifting) drawArrow(f *ui.Frame, board wordBoard, d traveller) {
	if d.is == d.bit {
		return
	}
	way := board.route(d.bit, s.by)
	length := way.length()
	if !d.lost {
		length -= board.disc(way.end()).W/2 + ui.Tight
	}
	if d.is != d.was {
		length *= s.travel
	}
	if s.masked { // the mask is as light as the arrow
		way.upTo(length).draw(f, min(3, board.pitch()/18)+2, f.OnFill, d.lost)
	}
	way.upTo(length).draw(f, min(3, board.pitch()/18), d.hue(f).Fill, d.lost)
}
