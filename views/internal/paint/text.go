package paint

import (
	"image"
	"math"
	"slices"
)

// Align is where text stands in its box, as a fraction of the spare width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text looks.
type Style struct {
	Font  Font
	Size  float64
	Color Color
	Align Align
}

// Centred returns s, aligned in the middle.
func (s Style) Centred() Style { s.Align = Centre; return s }

// Righted returns s, aligned on the right.
func (s Style) Righted() Style { s.Align = Right; return s }

// In returns s in another colour.
func (s Style) In(color Color) Style { s.Color = color; return s }

// LineHeight is the distance between the lines of a paragraph.
func (s Style) LineHeight() float64 { return s.Size * 1.38 }

// em is the size of a style in pixels. It goes by quarters, so that zooming reuses glyphs.
func (c *Canvas) em(style Style) float64 { return max(math.Floor(style.Size*c.scale*4+0.5), 4) / 4 }

// ems converts a length from layout units.
func (c *Canvas) ems(length float64, style Style) float64 { return length * c.scale / c.em(style) }

// Width measures one line of text.
func (c *Canvas) Width(text string, style Style) float64 {
	_, width := c.setter.fit(text, style.Font, math.Inf(1))
	return width * c.em(style) / c.scale
}

// fitting returns the whole characters at the start of text that fit in width.
func (c *Canvas) fitting(text string, width float64, style Style) string {
	end, _ := c.setter.fit(text, style.Font, c.ems(width, style))
	return text[:end]
}

// Write draws text from x, with the middle of its capitals at y, and returns where it ends.
func (c *Canvas) Write(text string, x, y float64, style Style) float64 {
	const halfCapital = 0.36
	em, baseline := c.em(style), c.pixel(y+style.Size*halfCapital)
	reach := c.clip.Inset(-int(2 * em)) // no ink is further from its pen
	if baseline < reach.Min.Y || baseline > reach.Max.Y {
		return x + c.Width(text, style)
	}
	pen := c.setter.pen(text, style.Font)
	for pen.next() {
		left := x*c.scale + pen.left*em
		if left < float64(reach.Min.X) || left > float64(reach.Max.X) {
			continue
		}
		for _, glyph := range pen.cluster.glyphs {
			column, fraction := splitPixel(left + glyph.offset.X*em)
			origin := image.Pt(column, baseline+int(math.Round(glyph.offset.Y*em)))
			mask := c.masks.glyph(glyph, em, fraction)
			c.record(command{area: mask.Rect.Add(origin), color: style.Color, mask: mask, origin: origin})
		}
	}
	return x + pen.right*em/c.scale
}

// splitPixel returns the column of pixels that x is in, and how far into it.
func splitPixel(x float64) (column int, fraction float64) {
	whole := math.Floor(x)
	return int(whole), x - whole
}

// smallest is how far text may shrink to fit before it is cut.
const smallest = 0.8

// Label draws one line in a box. Too long a line shrinks a little, then ends in an ellipsis.
func (c *Canvas) Label(box Rect, text string, style Style) {
	fits := func() bool { return len(c.fitting(text, box.W+0.5, style)) == len(text) }
	least := style.Size * smallest
	cut := !fits()
	for cut && style.Size > least {
		style.Size -= 0.5
		cut = !fits()
	}
	shown := text
	if cut {
		shown = c.ellipsised(text, box.W, style)
	}
	c.align(shown, box, box.Centre().Y, style)
	c.Heard(text, cut)
}

// Shortened returns as much of a line as fits a width. Unlike Label it shrinks nothing, so that rows of text look even.
func (c *Canvas) Shortened(text string, width float64, style Style) string {
	if c.fitting(text, width, style) == text {
		return text
	}
	return c.ellipsised(text, width, style)
}

func (c *Canvas) ellipsised(text string, width float64, style Style) string {
	return c.fitting(text, width-c.Width("…", style), style) + "…"
}

// align writes a line between the sides of a box.
func (c *Canvas) align(line string, box Rect, y float64, style Style) {
	x := box.X
	if style.Align != Left {
		x += (box.W - c.Width(line, style)) * float64(style.Align)
	}
	c.Write(line, x, y, style)
}

// Heard tells OnText of a text that has been drawn.
func (c *Canvas) Heard(text string, cut bool) {
	if c.OnText != nil {
		c.OnText(text, cut)
	}
}

// Wrap breaks text into lines no wider than width, where Unicode allows a break if it can.
func (c *Canvas) Wrap(text string, width float64, style Style) []string {
	return slices.Collect(c.setter.lines(text, style.Font, c.ems(width, style)))
}

// Height measures a paragraph.
func (c *Canvas) Height(text string, width float64, style Style) float64 {
	return float64(len(c.Wrap(text, width, style))) * style.LineHeight()
}

// linesIn wraps as much text as a box has room for, and a line at least.
func (c *Canvas) linesIn(box Rect, text string, style Style) (lines []string, cut bool) {
	for line := range c.setter.lines(text, style.Font, c.ems(box.W, style)) {
		if len(lines) > 0 && float64(len(lines)+1)*style.LineHeight() > box.H+1 {
			return lines, true
		}
		lines = append(lines, line)
	}
	return lines, false
}

// Paragraph draws wrapped text from the top of a box, smaller if it must be, and returns its height.
func (c *Canvas) Paragraph(box Rect, text string, style Style) float64 {
	least := style.Size * smallest
	lines, cut := c.linesIn(box, text, style)
	for (cut || style.LineHeight() > box.H+1) && style.Size > least {
		style.Size -= 0.5
		lines, cut = c.linesIn(box, text, style)
	}
	c.Heard(text, cut)
	if cut {
		last := len(lines) - 1
		lines[last] = c.fitting(lines[last], box.W-style.Size, style) + "…"
	}
	for i, line := range lines {
		c.align(line, box, box.Y+(float64(i)+0.5)*style.LineHeight(), style)
	}
	return float64(len(lines)) * style.LineHeight()
}

// Middle is Paragraph, halfway down the box.
func (c *Canvas) Middle(box Rect, text string, style Style) {
	height := min(c.Height(text, box.W, style), box.H)
	c.Paragraph(box.Centre().Box(box.W, height), text, style)
}
