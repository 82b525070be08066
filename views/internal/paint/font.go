package paint

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"bitflip/assets"
)

// Font is one of the bundled typefaces.
type Font uint8

// The typefaces.
const (
	Sans Font = iota
	Bold
	Mono
	MonoBold
)

var typefaces = sync.OnceValue(func() (parsed [4]*opentype.Font) {
	for i, data := range [][]byte{assets.Sans, assets.SansBold, assets.Mono, assets.MonoBold} {
		parsed[i], _ = opentype.Parse(data) // bundled, and drawn with by every test
	}
	return parsed
})

// subpixels is how many places within a pixel a glyph can start at, which keeps spacing even.
const subpixels = 3

type faceKey struct {
	font     Font
	quarters int // the size, in quarter pixels
}

// face is one typeface at one size, with the glyphs drawn so far.
type face struct {
	main, fallback font.Face
	ascii          [128]*glyph
	others         map[rune]*glyph
}

type glyph struct {
	source  font.Face
	char    rune
	advance float64
	masks   [subpixels]*image.Alpha
}

func (c *Canvas) face(style Style) *face {
	key := faceKey{style.Font, max(int(style.Size*c.scale*4+0.5), 4)}
	if c.faces[key] == nil {
		options := &opentype.FaceOptions{Size: float64(key.quarters) / 4, DPI: 72}
		main, _ := opentype.NewFace(typefaces()[key.font], options) // it has no way to fail
		fallback, _ := opentype.NewFace(typefaces()[key.font|Mono], options)
		c.faces[key] = &face{main: main, fallback: fallback, others: map[rune]*glyph{}}
	}
	return c.faces[key]
}

func (f *face) glyph(char rune) *glyph {
	if char < 128 {
		if f.ascii[char] == nil {
			f.ascii[char] = f.find(char)
		}
		return f.ascii[char]
	}
	if f.others[char] == nil {
		f.others[char] = f.find(char)
	}
	return f.others[char]
}

func (f *face) find(char rune) *glyph {
	switch char {
	case '\n':
		char = '↵'
	case '\t', '\r', '\u00a0':
		char = ' '
	}
	for _, source := range []font.Face{f.main, f.fallback} {
		if advance, ok := source.GlyphAdvance(char); ok && advance > 0 && char >= ' ' {
			return &glyph{source: source, char: char, advance: float64(advance) / 64}
		}
	}
	return f.glyph('\ufffd')
}

// mask returns the glyph as it looks when it starts at x. Its bounds are relative to the pen.
func (g *glyph) mask(x float64) *image.Alpha {
	phase := min(int((x-math.Floor(x))*subpixels), subpixels-1)
	if g.masks[phase] == nil {
		bounds, shared, from, _, _ := g.source.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / subpixels)}, g.char)
		g.masks[phase] = image.NewAlpha(bounds)
		if shared != nil {
			draw.Draw(g.masks[phase], bounds, shared, from, draw.Src)
		}
	}
	return g.masks[phase]
}
