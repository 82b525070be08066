package paint

import (
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/sfnt"
)

// glyph is an outline and its place in a run. Lengths are in ems, so that one shaping serves every size.
type glyph struct {
	typeface Font
	index    sfnt.GlyphIndex
	offset   Point
	scale    float64
}

// run is text shaped in one typeface.
type run struct {
	glyphs  []glyph
	advance float64
	missing bool // the typeface lacks a character of it
}

// overhangs reports whether a glyph starts after the end of r.
func (r run) overhangs() bool {
	return slices.ContainsFunc(r.glyphs, func(g glyph) bool { return g.offset.X >= r.advance })
}

// centredIn moves r to the middle of a width, and shrinks it if it is wider.
func (r run) centredIn(width float64) run {
	scale := min(width/r.advance, 1)
	margin := (width - r.advance*scale) / 2
	for i := range r.glyphs {
		g := &r.glyphs[i]
		g.offset, g.scale = Point{margin + g.offset.X*scale, g.offset.Y * scale}, scale
	}
	r.advance = width
	return r
}

// noLigatures keeps each character a shape of its own.
var noLigatures = []harfbuzz.Feature{
	{Tag: opentype.MustNewTag("liga"), End: harfbuzz.FeatureGlobalEnd},
	{Tag: opentype.MustNewTag("clig"), End: harfbuzz.FeatureGlobalEnd},
	{Tag: opentype.MustNewTag("calt"), End: harfbuzz.FeatureGlobalEnd},
}

// shaper is HarfBuzz, with the typefaces that it has been asked for.
type shaper struct {
	buffer *harfbuzz.Buffer
	fonts  [len(typefaces)]*harfbuzz.Font
}

func (s *shaper) shape(text string, typeface Font) run {
	if s.buffer == nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	layout := typefaces[typeface].layout()
	if s.fonts[typeface] == nil {
		s.fonts[typeface] = harfbuzz.NewFont(font.NewFace(layout))
	}
	s.buffer.Clear()
	s.buffer.Flags = harfbuzz.RemoveDefaultIgnorables
	s.buffer.AddRunes([]rune(text), 0, -1)
	s.buffer.GuessSegmentProperties()
	if s.buffer.Props.Script == 0 { // only digits and punctuation
		s.buffer.Props.Script = language.Latin
	}
	// Text is shown in the order in which a compiler reads it, and alike in every locale.
	s.buffer.Props.Direction, s.buffer.Props.Language = harfbuzz.LeftToRight, "en"
	s.buffer.Shape(s.fonts[typeface], noLigatures)

	var shaped run
	em := float64(layout.Upem())
	for i, info := range s.buffer.Info {
		place := s.buffer.Pos[i]
		offset := Point{shaped.advance + float64(place.XOffset)/em, -float64(place.YOffset) / em}
		shaped.glyphs = append(shaped.glyphs, glyph{typeface, sfnt.GlyphIndex(info.Glyph), offset, 1})
		shaped.advance += float64(place.XAdvance) / em
		shaped.missing = shaped.missing || info.Glyph == 0
	}
	return shaped
}
