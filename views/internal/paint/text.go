package paint

import (
	"image"
	"math"
	"strings"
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

// Width measures one line of text.
func (c *Canvas) Width(text string, style Style) float64 {
	face, width := c.face(style), 0.0
	for _, char := range text {
		width += face.glyph(char).advance
	}
	return width / c.scale
}

// Write draws text from x, with the middle of its capitals at y, and returns where it ends.
func (c *Canvas) Write(text string, x, y float64, style Style) float64 {
	const halfCapital = 0.36
	face, pen, baseline := c.face(style), x*c.scale, c.pixel(y+style.Size*halfCapital)
	for _, char := range text {
		glyph := face.glyph(char)
		if pen < float64(c.clip.Max.X) && pen+2*glyph.advance > float64(c.clip.Min.X) {
			mask := glyph.mask(pen)
			c.stamp(mask.Rect.Add(image.Pt(int(math.Floor(pen)), baseline)), mask, mask.Rect.Min, style.Color)
		}
		pen += glyph.advance
	}
	return pen / c.scale
}

// smallest is how far text may shrink to fit before it is cut.
const smallest = 0.8

// Label draws one line in a box. Too long a line shrinks a little, then ends in an ellipsis.
func (c *Canvas) Label(box Rect, text string, style Style) {
	shown, width := text, c.Width(text, style)
	for least := style.Size * smallest; width > box.W+0.5 && style.Size > least; width = c.Width(text, style) {
		style.Size -= 0.5
	}
	if width > box.W+0.5 {
		shown = text[:c.fitting(text, box.W-c.Width("…", style), style)] + "…"
		width = c.Width(shown, style)
	}
	c.Write(shown, box.X+(box.W-width)*float64(style.Align), box.Centre().Y, style)
	c.Heard(text, shown != text)
}

// Heard tells OnText of a text that has been drawn.
func (c *Canvas) Heard(text string, cut bool) {
	if c.OnText != nil {
		c.OnText(text, cut)
	}
}

// fitting returns how many bytes of text fit in width.
func (c *Canvas) fitting(text string, width float64, style Style) int {
	face, room := c.face(style), width*c.scale
	for i, char := range text {
		if room -= face.glyph(char).advance; room < 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
func (c *Canvas) Wrap(text string, width float64, style Style) (lines []string) {
	for rest := range strings.SplitSeq(text, "\n") {
		for {
			end := c.fitting(rest, width, style)
			if end == len(rest) || end == 0 {
				break
			}
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Height measures a paragraph.
func (c *Canvas) Height(text string, width float64, style Style) float64 {
	return float64(len(c.Wrap(text, width, style))) * style.LineHeight()
}

// Paragraph draws wrapped text from the top of a box, smaller if it must be, and returns its height.
func (c *Canvas) Paragraph(box Rect, text string, style Style) float64 {
	for least := style.Size * smallest; c.Height(text, box.W, style) > box.H+1 && style.Size > least; {
		style.Size -= 0.5
	}
	lines, room := c.Wrap(text, box.W, style), max(int((box.H+1)/style.LineHeight()), 1)
	c.Heard(text, len(lines) > room)
	if len(lines) > room {
		last := lines[room-1]
		lines = append(lines[:room-1], last[:c.fitting(last, box.W-style.Size, style)]+"…")
	}
	for i, line := range lines {
		c.Write(line, box.X+(box.W-c.Width(line, style))*float64(style.Align), box.Y+(float64(i)+0.5)*style.LineHeight(), style)
	}
	return float64(len(lines)) * style.LineHeight()
}
