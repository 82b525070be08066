package paint

import (
	"image"
	"math"
)

// Fill paints a rectangle.
func (c *Canvas) Fill(r Rect, color Color) { c.fill(c.pixels(r), color) }

// Round paints a rectangle with round corners. A square with a large radius is a disc.
func (c *Canvas) Round(r Rect, radius float64, color Color) { c.rounded(r, radius, 0, color) }

// Outline paints the inner edge of what Round would paint.
func (c *Canvas) Outline(r Rect, radius, width float64, color Color) {
	c.rounded(r, max(radius, width), max(c.pixel(width), 1), color)
}

func (c *Canvas) fill(area image.Rectangle, color Color) { c.record(command{area: area, color: color}) }

func (c *Canvas) rounded(r Rect, radius float64, stroke int, color Color) {
	area := c.pixels(r)
	if !area.Overlaps(c.clip) {
		return
	}
	n := min(max(c.pixel(radius), 0), area.Dx()/2, area.Dy()/2)
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X, area.Max.Y
	ring := c.masks.ring(n, stroke)
	for _, quarter := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		corner := area.Min.Add(image.Pt(quarter.X*(area.Dx()-n), quarter.Y*(area.Dy()-n)))
		square := image.Rect(0, 0, n, n).Add(corner)
		c.record(command{area: square, color: color, mask: ring, origin: corner.Sub(quarter.Mul(n))})
	}
	if stroke == 0 {
		stroke = n
		c.fill(image.Rect(left, top+n, right, bottom-n), color)
	} else {
		c.fill(image.Rect(left, top+n, left+stroke, bottom-n), color)
		c.fill(image.Rect(right-stroke, top+n, right, bottom-n), color)
	}
	c.fill(image.Rect(left+n, top, right-n, top+stroke), color)
	c.fill(image.Rect(left+n, bottom-stroke, right-n, bottom), color)
}

// Ellipse paints the ellipse that fits r.
func (c *Canvas) Ellipse(r Rect, color Color) {
	radii := Point{max(r.W*c.scale/2, 0.5), max(r.H*c.scale/2, 0.5)}
	c.record(command{area: c.pixels(r).Inset(-1), color: color, figure: &ellipse{c.scaled(r.Centre()), radii}})
}

// Line paints a straight line with round ends.
func (c *Canvas) Line(from, to Point, width float64, color Color) {
	line := newSegment(c.scaled(from), c.scaled(to), width*c.scale/2)
	c.record(command{area: line.bounds(), color: color, figure: line})
}

// Arrow paints a line with a head at its end.
func (c *Canvas) Arrow(from, to Point, width float64, color Color) {
	c.Line(from, to, width, color)
	back, size := math.Atan2(from.Y-to.Y, from.X-to.X), 3+2*width
	for _, turn := range []float64{-0.6, 0.6} {
		c.Line(to, to.Add(size*math.Cos(back+turn), size*math.Sin(back+turn)), width, color)
	}
}

// Cross paints an X that fills r.
func (c *Canvas) Cross(r Rect, width float64, color Color) {
	c.Line(r.At(0, 0), r.At(1, 1), width, color)
	c.Line(r.At(0, 1), r.At(1, 0), width, color)
}

// Polygon paints a convex shape whose corners go clockwise.
func (c *Canvas) Polygon(color Color, corners ...Point) {
	bounds := corners[0].Box(0, 0)
	edges := make(polygon, len(corners))
	for i, corner := range corners {
		edges[i] = newEdge(c.scaled(corner), c.scaled(corners[(i+1)%len(corners)]))
		bounds = bounds.Union(corner.Box(0, 0))
	}
	c.record(command{area: c.pixels(bounds).Inset(-1), color: color, figure: edges})
}
