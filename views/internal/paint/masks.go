package paint

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// mask says how much of each pixel a shape covers. It never changes.
type mask struct {
	*image.Alpha
	serial uint64 // stands for the pixels in a hash
}

// masks makes and remembers the masks of one canvas.
type masks struct {
	rings  cache[ringKey, *mask]
	glyphs cache[glyphKey, *mask]
	made   uint64
	buffer sfnt.Buffer
	raster vector.Rasterizer
}

func (m *masks) blank(bounds image.Rectangle) *mask {
	m.made++
	return &mask{image.NewAlpha(bounds), m.made}
}

type ringKey struct{ radius, stroke int }

// ring returns a ring, or a disc where stroke is 0. Its quarters are the corners of a round rectangle.
func (m *masks) ring(radius, stroke int) *mask {
	key := ringKey{radius, stroke}
	if known := m.rings.values[key]; known != nil {
		return known
	}
	ring, centre := m.blank(image.Rect(0, 0, 2*radius, 2*radius)), float64(radius)
	for i := range ring.Pix {
		depth := centre - math.Hypot(float64(i%ring.Stride)+0.5-centre, float64(i/ring.Stride)+0.5-centre)
		cover := Clamp01(depth + 0.5)
		if stroke > 0 {
			cover -= Clamp01(depth + 0.5 - float64(stroke))
		}
		ring.Pix[i] = uint8(cover * 255)
	}
	m.rings.put(key, ring, len(ring.Pix))
	return ring
}

// subpixels is how many places within a pixel a glyph can start at, which keeps spacing even.
const subpixels = 3

type glyphKey struct {
	size     fixed.Int26_6
	index    sfnt.GlyphIndex
	typeface Font
	phase    uint8
}

// glyph returns a glyph as it looks when it starts a fraction into a pixel. Its bounds are relative to that pixel.
func (m *masks) glyph(g glyph, em, fraction float64) *mask {
	key := glyphKey{fixed.Int26_6(em * g.scale * 64), g.index, g.typeface, min(uint8(fraction*subpixels), subpixels-1)}
	if known := m.glyphs.values[key]; known != nil {
		return known
	}
	outline := must(typefaces[key.typeface].outlines().LoadGlyph(&m.buffer, key.index, key.size, nil))
	filled := m.fill(outline, fixed.Point26_6{X: fixed.Int26_6(key.phase) * 64 / subpixels})
	m.glyphs.put(key, filled, len(filled.Pix))
	return filled
}

// fill returns the inside of an outline, moved by shift.
func (m *masks) fill(outline sfnt.Segments, shift fixed.Point26_6) *mask {
	box := outline.Bounds().Add(shift)
	filled := m.blank(image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil(), box.Max.Y.Ceil()))
	if filled.Rect.Empty() {
		return filled
	}
	shift = shift.Sub(fixed.P(filled.Rect.Min.X, filled.Rect.Min.Y))
	m.raster.Reset(filled.Rect.Dx(), filled.Rect.Dy())
	m.raster.DrawOp = draw.Src
	for _, step := range outline {
		var x, y [3]float32
		for i, point := range step.Args {
			x[i], y[i] = float32(point.X+shift.X)/64, float32(point.Y+shift.Y)/64
		}
		switch step.Op {
		case sfnt.SegmentOpMoveTo:
			m.raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			m.raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			m.raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			m.raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	m.raster.Draw(filled.Alpha, filled.Rect, image.Opaque, image.Point{})
	return filled
}
