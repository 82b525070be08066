package labs

import (
	"fmt"
	"math/bits"

	"bitflip/bitops"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

var gatherings = []gathering{
	{discs: 0x8488, mask: 0x8888, factor: 0x0249},
	{discs: 0x8421, mask: 0x8421, factor: 0x1111},
	{discs: 0x8888, mask: 0x8888, factor: 0x0111},
	{discs: 0x000b, mask: 0xffff, factor: 0b1100110},
}

func (l *multiply) drawGatherBoard(f *ui.Frame, r paint.Rect) {
	g := &l.gathering
	strip := isStrip(r)
	heading, board := cutBoard(&r, 290)
	f.Label(heading, words.Get("multiply.board"), f.Bold(ui.Heading))
	l.drawGatherSquares(f, board)
	either(f, r.CutTop(30, ui.Gap), "tool", l.placesDiscs, func(on bool) { l.placesDiscs = on }, "multiply.paint", "multiply.place")
	l.desk.drawStatus(f, r.CutTop(48, ui.Pad), words.Get("multiply.status"))
	if strip {
		return
	}
	f.Label(r.CutTop(20, ui.Hair), words.Get("lab.examples"), f.Quiet(ui.Small))
	for i, example := range gatherings {
		f.Button(r.CutTop(30, ui.Tight), ui.Button{
			ID: ui.ID{Name: "example", Index: i}, Label: words.Get(fmt.Sprint("multiply.example-", i)),
			Chosen: g.mask == example.mask && g.factor == example.factor,
			Click: func() {
				*g = example
				l.desk.boardChanged()
				l.desk.animate()
			},
		})
	}
}

func (l *multiply) Draw(f *ui.Frame, r paint.Rect) {
	g := &l.gathering
	wanted, window := g.discs&g.mask, bits.OnesCount16(g.mask)
	r = f.Card(r, ui.Margin, ui.Gap)
	heading(f, r.CutTop(28, ui.Tight), words.Get("multiply.title"),
		ui.Button{ID: ui.Named("step.extract"), Label: words.Get("multiply.step-pext"), Click: l.desk.stepping("Extract")},
		ui.Button{ID: ui.Named("step.gather"), Label: words.Get("multiply.step-gather"), Click: l.desk.stepping("Gather")},
		ui.Button{ID: ui.Named("step.copies"), Label: words.Get("multiply.step-copies"), Click: l.desk.stepping("MultiplyByShifts")})
	l.drawFit(f, r.CutBottom(64, ui.Snug), *g)
	if r.H > 380 {
		f.Label(r.CutBottom(18, ui.Tight), words.Get("multiply.legend"), f.Quiet(ui.Small))
	}
	const overflow = 4 // columns shown beyond the top
	wide := bitview.Grid{X: r.X + 74, W: r.W - 74 - 60, Bits: 16 + overflow}
	pitch := min(r.H/10, 52) // the first two rows keep their place, so that the factor can be painted
	line := func(label string, hue ui.Hue, number uint16) paint.Rect {
		row := r.CutTop(pitch, 0).Inset(0, pitch/10)
		f.Label(row.CutLeft(66, 0), label, f.Mono(min(ui.Small, pitch*0.7)).In(hue.Ink).Righted())
		f.Label(row, words.Hex(othello.Four, uint64(number)), f.Mono(min(ui.Small, pitch*0.7)).Righted())
		return row
	}
	drawCopy(f, wide, line(words.Get("multiply.wanted"), f.Input, wanted), *g, 0, 1, f.Input)
	row := line(words.Get("multiply.factor"), f.Mask, g.factor)
	for bit := range 16 {
		bitview.Bit(f, wide.Cell(row, bit), uint64(g.factor), bit, f.Mask.Fill)
		f.Outline(wide.Cell(row, bit), 4, 1, f.Mask.Ink)
		f.Add(ui.Region{
			ID: ui.ID{Name: "factor", Index: bit}, Rect: wide.Cell(row, bit), TabStop: true, On: g.factor>>bit&1 != 0,
			Paint: func(on bool) {
				g.factor = bitview.Painted(g.factor, 1<<bit, on)
				l.desk.animate()
			},
		})
	}
	pitch = min(r.H/float64(bits.OnesCount16(g.factor)+2), 52)
	top, phase := r.Y, l.desk.motion()
	var ones [17]int // in each column
	for rest := g.factor; rest != 0; rest &= rest - 1 {
		shift := bits.TrailingZeros16(rest)
		drawCopy(f, wide, line(fmt.Sprint("<< ", shift), f.Accent, wanted<<shift), *g, shift, phase, f.Accent)
		for bit := range 16 {
			ones[bit] += int(wanted << shift >> bit & 1)
		}
	}
	carries, product := r.CutTop(pitch, 0).Inset(0, pitch/10), line(words.Get("multiply.product"), f.Result, wanted*g.factor)
	f.Label(carries.CutLeft(66, 0), words.Get("multiply.carries"), f.Mono(min(ui.Small, pitch*0.7)).In(f.Loss.Ink).Righted())
	for bit, carry := 0, 0; bit < 16 && phase >= 1; bit++ {
		column := wide.Cell(carries, bit)
		if ones[bit] > 1 {
			f.Outline(column.Union(paint.Rect{X: column.X, Y: top}), 4, 2, f.Loss.Ink)
		}
		if carry > 0 {
			f.Label(column, fmt.Sprint("+", carry), f.MonoBold(min(ui.Small, pitch*0.7)).In(f.Loss.Ink).Centred())
		}
		carry = (carry + ones[bit]) / 2
		bitview.Bit(f, wide.Cell(product, bit), uint64(wanted*g.factor), bit, f.Result.Fill)
	}
	if window > 0 && window < 16 {
		frame := wide.Span(product, 16-window, window)
		f.Outline(frame.Union(paint.Rect{X: frame.X, Y: top}).Inset(-ui.Hair, -ui.Hair), 6, 2, f.Result.Ink)
	}
}

// drawCopy draws the masked squares, named, on their way to a shift. A square with a disc is filled.
func drawCopy(f *ui.Frame, grid bitview.Grid, row paint.Rect, g gathering, shift int, phase float64, hue ui.Hue) {
	for bit := range 16 {
		bitview.Blank(f, grid.Cell(row, bit))
	}
	for square := range othello.Four.Squares(uint64(g.mask)) {
		word := othello.Four.Bit(square)
		bit, filled := bits.TrailingZeros64(word), uint64(g.discs)&word != 0
		from, to := grid.Cell(row, bit), grid.Cell(row, bit+shift)
		cell, style := from.Moved((to.X-from.X)*paint.Ease(phase), 0), f.Mono(min(ui.Small, row.H*0.75)).In(f.Muted).Centred()
		switch {
		case cell.X < grid.X-1:
			continue
		case cell.Right() < grid.Cell(row, 15).X: // it has fallen off the top
			if filled {
				bitview.Strike(f, cell)
			}
		case filled:
			f.Round(cell, 4, hue.Fill)
			style.Font, style.Color = paint.MonoBold, f.OnFill
		}
		f.Label(cell, square.String(), style)
		bitview.Link(f, ui.ID{Name: "copy", Index: 16*shift + bit}, cell, word)
	}
}

// drawFit compares the top window with PEXT, for these discs and for every other pattern.
func (l *multiply) drawFit(f *ui.Frame, r paint.Rect, g gathering) {
	width := bits.OnesCount16(g.mask)
	if width == 0 || width == 16 {
		wanted := g.discs & g.mask
		text := words.Get("multiply.plain", words.Int(int(wanted)), words.Int(int(g.factor)), words.Int(int(wanted*g.factor)))
		f.Callout(r, text, f.Input, ui.Body)
		return
	}
	fit, clash := g.fit()
	gathered := fmt.Sprintf("%0*b", width, bitops.Gather(g.discs, g.mask, g.factor))
	extracted := fmt.Sprintf("%0*b", width, bitops.Extract(g.discs, g.mask))
	window := words.Get("multiply.window", gathered, extracted)
	verdict := words.Get("multiply.fit-"+string(fit), words.Int(1<<width), pattern(clash[0]), pattern(clash[1]))
	hue := f.Accent
	if fit == colliding {
		hue = f.Loss
	}
	f.Callout(r, window+" "+verdict, hue, ui.Body)
}

func pattern(discs uint16) string {
	if discs == 0 {
		return words.Get("multiply.no-discs")
	}
	return words.Get("multiply.discs", tutorials.SquareList(othello.Four, uint64(discs)))
}

func (l *multiply) drawGatherSquares(f *ui.Frame, r paint.Rect) {
	g := &l.gathering
	felt := bitview.Felt(f, r, othello.Four)
	for square := range othello.Four.Squares(0xffff) {
		box, bit := bitview.Square(felt, othello.Four, square), othello.Four.Bit(square)
		if uint64(g.mask)&bit != 0 {
			f.Round(box.Inset(ui.Hair, ui.Hair), 6, f.Mask.Fill)
		}
		if uint64(g.discs)&bit != 0 {
			f.Round(box.Inset(box.W/6, box.W/6), box.W, f.BlackDisc)
		}
		linkSquare(f, box, square, bit, ui.Region{On: uint64(*l.painted())&bit != 0, Paint: func(on bool) { l.paint(square, on) }})
	}
}
