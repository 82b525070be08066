package toy

import (
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// lettersHeight is the room that bitview.Felt takes above its squares.
const lettersHeight = 18

// wordBoard is a board whose squares are the bits of a word.
type wordBoard struct {
	felt paint.Rect
	size othello.Size
}

// drawFelt draws the largest empty board that r holds.
func drawFelt(f *ui.Frame, r paint.Rect, size othello.Size) wordBoard {
	height := min(r.H, r.W)
	return wordBoard{bitview.Felt(f, r.Centre().Box(r.W, height), size), size}
}

func (b wordBoard) pitch() float64 { return b.felt.W / float64(b.size.Side()) }

func (b wordBoard) square(bit int) paint.Rect {
	return bitview.Square(b.felt, b.size, b.size.First(1<<bit))
}

func (b wordBoard) disc(centre paint.Point) paint.Rect {
	return centre.Box(b.pitch()*game.DiscSize, b.pitch()*game.DiscSize)
}

// drawWord draws a value's 1s as discs. New ones grow, and old ones shrink away.
func (b wordBoard) drawWord(t *Toy, f *ui.Frame, name string, colour paint.Color) {
	b.drawDiscs(f, colour, func(bit int) float64 { return t.level(name, bit) })
	b.link(t, f, name)
}

// drawDiscs draws a disc for each bit, grown from 0 to 1 of its size.
func (b wordBoard) drawDiscs(f *ui.Frame, colour paint.Color, grown func(bit int) float64) {
	for bit := range b.size.Cells() {
		disc := b.disc(b.square(bit).Centre())
		if across := disc.W * grown(bit); across > 0 {
			f.Round(disc.Centre().Box(across, across), across, colour)
		}
	}
}

// link ties the squares to their bits. If name is a word to paint, they paint it.
func (b wordBoard) link(t *Toy, f *ui.Frame, name string) {
	for bit := b.size.Cells() - 1; bit >= 0; bit-- { // from a1, where Tab arrives
		region := ui.Region{Rect: b.square(bit)}
		if t.model.Handle(name).Bits > 0 {
			region = t.bitRegion(name, bit, region.Rect)
			region.Set = name + ".square"
		}
		region.ID, region.TabStop, region.Squares = handleID(name+".square", bit), false, 1<<bit
		if f.Lit&region.Squares != 0 {
			f.Outline(region.Rect.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
		}
		f.Add(region)
	}
}

// level is a bit of a value on its way from what it was to what it is.
func (t *Toy) level(name string, bit int) float64 {
	from, to := float64(t.before.word(name)>>bit&1), float64(t.now.word(name)>>bit&1)
	return from + (to-from)*paint.Ease(t.phase())
}

// discColour is a side's colour for a word that is named after it, and else the one given.
func discColour(f *ui.Frame, name string, otherwise paint.Color) paint.Color {
	for _, side := range []othello.Side{othello.Black, othello.White} {
		if name == side.String() {
			return bitview.DiscColor(f, side)
		}
	}
	return otherwise
}
