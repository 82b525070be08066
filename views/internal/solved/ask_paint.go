package solved

import (
	"math/bits"
	"strconv"

	"bitflip/internal/ask"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// painter is the board on which a pattern is painted. The pattern itself lives in the question's text, so that typing moves it too.
type painter struct {
	screen.Idle
	ask   *Ask
	brush ask.Content
}

var brushes = []ask.Content{ask.Own, ask.Opp, ask.Empty, ask.Anything}

func (v *Ask) togglePainting() {
	v.analysis.env.Hush()
	if v.painter == nil {
		v.painter = &painter{ask: v}
	} else {
		v.painter = nil
	}
}

// leaveQuestion takes the keys from the question's box, where Space or a square's name would overwrite the pattern.
func leaveQuestion(f *ui.Frame) {
	if f.Focused(questionBox) {
		f.Focus(ui.ID{})
	}
}

func (p *painter) pattern() (ask.Pattern, bool) { return ask.ReadPattern(p.ask.saved.Source) }

// paint gives a square some content, or with on false frees it.
func (p *painter) paint(square uint16, content ask.Content, on bool) {
	if !on {
		content = ask.Anything
	}
	pattern, _ := p.pattern()
	p.ask.replace(pattern.With(square, content).String())
}

// Cells implements screen.Board.
func (p *painter) Cells() int { return othello.Four.Cells() }

// Click implements screen.Board.
func (p *painter) Click(square othello.Move) {
	pattern, _ := p.pattern()
	bit := uint16(othello.Four.Bit(square))
	p.paint(bit, p.brush, pattern.At(bit) != p.brush)
}

// Bindings implements screen.Board.
func (p *painter) Bindings() []ui.Binding {
	nextBrush := func() { p.brush = brushes[(int(p.brush)+1)%len(brushes)] }
	return []ui.Binding{ui.Bind(words.Get("pattern.key-brush"), nextBrush, " ")}
}

// Draw implements screen.Board.
func (p *painter) Draw(f *ui.Frame, r paint.Rect) {
	const masksHeight, hintHeight, brushesHeight = 156, 48, 30
	pattern, isPattern := p.pattern()
	r = f.Card(r, ui.Wide, ui.Gap)
	f.Label(r.CutTop(26, ui.Hair), words.Get("pattern.title"), f.Bold(ui.Heading))
	buttons := r.CutBottom(30, ui.Gap).Moved(0, -ui.Hair)
	f.Button(buttons.Column(0, 2, ui.Gap), ui.Button{ID: ui.Named("clear"), Label: words.Get("pattern.clear"),
		Click: func() { p.ask.replace("") }})
	f.Button(buttons.Column(1, 2, ui.Gap), ui.Button{ID: ui.Named("done"), Label: words.Get("pattern.done"), Click: p.ask.togglePainting})

	felt := bitview.Felt(f, r.CutTop(min(r.H-masksHeight-hintHeight-brushesHeight-3*ui.Pad, r.W-2), ui.Pad), othello.Four)
	for square := range othello.Four.Squares(othello.Four.All()) {
		p.drawSquare(f, bitview.Square(felt, othello.Four, square), square, pattern)
	}
	row := r.CutTop(brushesHeight, ui.Pad)
	for i, brush := range brushes {
		f.Button(row.Column(i, len(brushes), ui.Tight), ui.Button{
			ID: ui.Named("brush." + brush.String()), Label: words.Get("pattern.brush-" + brush.String()), Chosen: brush == p.brush,
			Click: func() {
				leaveQuestion(f)
				p.brush = brush
			},
		})
	}
	p.drawHint(f, r.CutTop(hintHeight, ui.Pad), isPattern)
	r.H = min(r.H, masksHeight+2*ui.Margin)
	for content, mask := range pattern {
		p.drawMask(f, r.Row(content, len(pattern), 0), ask.Content(content), mask)
	}
}

func (p *painter) drawHint(f *ui.Frame, r paint.Rect, isPattern bool) {
	notice := p.ask.analysis.env.Notice
	switch {
	case notice.Wrong:
		f.Callout(r, notice.Text, f.Loss, ui.Body)
	case notice.Text != "":
		f.Callout(r, notice.Text, f.Input, ui.Body)
	case isPattern:
		f.Callout(r, words.Get("pattern.hint"), f.Input, ui.Body)
	default:
		f.Callout(r, words.Get("pattern.replaces"), f.Result, ui.Body)
	}
}

func contentHue(f *ui.Frame, content ask.Content) ui.Hue {
	return [...]ui.Hue{ask.Own: f.Result, ask.Opp: f.Mask, ask.Empty: f.Input}[content]
}

func (p *painter) drawSquare(f *ui.Frame, box paint.Rect, square othello.Move, pattern ask.Pattern) {
	bit := uint16(othello.Four.Bit(square))
	content, disc := pattern.At(bit), box.Centre().Box(box.W*game.DiscSize, box.W*game.DiscSize)
	f.Write(strconv.Itoa(bits.TrailingZeros16(bit)), box.X+4, box.Y+9, f.Mono(ui.Tiny).In(f.FeltInk))
	switch content {
	case ask.Own, ask.Opp:
		f.Round(disc, disc.W, contentHue(f, content).Fill)
		f.Label(disc, content.String(), f.MonoBold(ui.Body).In(f.OnFill).Centred())
	case ask.Empty:
		f.Outline(disc, disc.W, 2, f.FeltInk)
		f.Label(disc, content.String(), f.MonoBold(ui.Body).In(f.FeltInk).Centred())
	}
	if f.Lit&uint64(bit) != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	f.Add(ui.Region{
		ID: ui.Named(square.String()), Rect: box, Squares: uint64(bit), Set: "pattern",
		Group: "pattern", On: content == p.brush,
		Paint: func(on bool) {
			leaveQuestion(f)
			p.paint(bit, p.brush, on)
		},
	})
}

// drawMask draws the squares that must have some content, as hex and as bits that can be painted too.
func (p *painter) drawMask(f *ui.Frame, r paint.Rect, content ask.Content, mask uint16) {
	heading := r.CutTop(22, ui.Hair)
	f.Label(heading, words.Hex(othello.Four, uint64(mask)), f.Mono(ui.Large).Righted())
	f.Label(heading, words.Get("pattern.mask", content.String()), f.Sans(ui.Body))
	grid, row := bitview.Grid{X: r.X, W: r.W + 1, Bits: 16}, r.CutTop(21, 0)
	for bit := range 16 {
		cell, square := grid.Cell(row, bit), uint16(1)<<bit
		bitview.Bit(f, cell, uint64(mask), bit, contentHue(f, content).Fill)
		if f.Lit&uint64(square) != 0 {
			bitview.Mark(f, cell)
		}
		f.Add(ui.Region{
			ID: ui.ID{Name: "mask." + content.String(), Index: bit}, Rect: cell, Squares: uint64(square),
			On: mask&square != 0, Paint: func(on bool) { p.paintBit(square, content, on) },
		})
	}
}

// paintBit sets or clears one bit of a mask. Clearing leaves the other masks alone.
func (p *painter) paintBit(square uint16, content ask.Content, on bool) {
	if pattern, _ := p.pattern(); on || pattern.At(square) == content {
		p.paint(square, content, on)
	}
}
