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

// cornerKey names a disc, or a ring where stroke is not 0. Its quarters are the corners.
type cornerKey struct{ radius, stroke int }

func (c *Canvas) corner(key cornerKey) *image.Alpha {
	if mask := c.corners[key]; mask != nil {
		return mask
	}
	mask, radius := image.NewAlpha(image.Rect(0, 0, 2*key.radius, 2*key.radius)), float64(key.radius)
	for i := range mask.Pix {
		depth := radius - math.Hypot(float64(i%mask.Stride)+0.5-radius, float64(i/mask.Stride)+0.5-radius)
		cover := Clamp01(depth + 0.5)
		if key.stroke > 0 {
			cover -= Clamp01(depth + 0.5 - float64(key.stroke))
		}
		mask.Pix[i] = uint8(cover * 255)
	}
	c.corners[key] = mask
	return mask
}

func (c *Canvas) rounded(r Rect, radius float64, stroke int, color Color) {
	area := c.pixels(r)
	if !area.Overlaps(c.clip) {
		return
	}
	n := min(max(c.pixel(radius), 0), area.Dx()/2, area.Dy()/2)
	mask := c.corner(cornerKey{n, stroke})
	left, top, right, bottom := area.Min.X, area.Min.Y, area.Max.X, area.Max.Y
	c.stamp(image.Rect(left, top, left+n, top+n), mask, image.Pt(0, 0), color)
	c.stamp(image.Rect(right-n, top, right, top+n), mask, image.Pt(n, 0), color)
	c.stamp(image.Rect(left, bottom-n, left+n, bottom), mask, image.Pt(0, n), color)
	c.stamp(image.Rect(right-n, bottom-n, right, bottom), mask, image.Pt(n, n), color)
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

// shade paints each pixel of area by how far inside a shape its centre is.
func (c *Canvas) shade(area image.Rectangle, color Color, depth func(x, y float64) float64) {
	area = area.Intersect(c.clip)
	packed, opacity := color.packed(), float64(color.opacity())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		for x := range area.Dx() {
			if cover := depth(float64(area.Min.X+x)+0.5, float64(y)+0.5) + 0.5; cover > 0 {
				blend(row[4*x:], packed, uint32(min(cover, 1)*opacity))
			}
		}
	}
}

func (c *Canvas) scaled(p Point) Point { return Point{p.X * c.scale, p.Y * c.scale} }

// Ellipse paints the ellipse that fits r.
func (c *Canvas) Ellipse(r Rect, color Color) {
	centre, rx, ry := c.scaled(r.Centre()), max(r.W*c.scale/2, 0.5), max(r.H*c.scale/2, 0.5)
	c.shade(c.pixels(r).Inset(-1), color, func(x, y float64) float64 {
		u, v := (x-centre.X)/rx, (y-centre.Y)/ry
		return (1 - u*u - v*v) / (2*math.Sqrt(u*u/(rx*rx)+v*v/(ry*ry)) + 1e-9)
	})
}

// Line paints a straight line with round ends.
func (c *Canvas) Line(from, to Point, width float64, color Color) {
	a, b, half := c.scaled(from), c.scaled(to), width*c.scale/2
	dx, dy, reach := b.X-a.X, b.Y-a.Y, half+1
	inverse := 1 / (dx*dx + dy*dy + 1e-9)
	depth := func(x, y float64) float64 {
		t := Clamp01(((x-a.X)*dx + (y-a.Y)*dy) * inverse)
		x, y = x-a.X-t*dx, y-a.Y-t*dy
		return half - math.Sqrt(x*x+y*y)
	}
	// Only the stretch of each row that the line can touch is shaded.
	for y := max(int(min(a.Y, b.Y)-reach), c.clip.Min.Y); y <= min(int(max(a.Y, b.Y)+reach), c.clip.Max.Y); y++ {
		x0, x1 := a.X, b.X
		if math.Abs(dy) > 1e-6 {
			x0, x1 = a.X+dx*Clamp01((float64(y)-reach-a.Y)/dy), a.X+dx*Clamp01((float64(y)+1+reach-a.Y)/dy)
		}
		c.shade(image.Rect(int(min(x0, x1)-reach), y, int(max(x0, x1)+reach)+1, y+1), color, depth)
	}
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
	edges := make([][3]float64, len(corners)) // how far inside each a point is: ax + by + c
	for i, corner := range corners {
		from, to := c.scaled(corner), c.scaled(corners[(i+1)%len(corners)])
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		a, b := (from.Y-to.Y)/length, (to.X-from.X)/length
		edges[i], bounds = [3]float64{a, b, -a*from.X - b*from.Y}, bounds.Union(corner.Box(0, 0))
	}
	c.shade(c.pixels(bounds).Inset(-1), color, func(x, y float64) float64 {
		depth := 1.0
		for _, edge := range edges {
			depth = min(depth, edge[0]*x+edge[1]*y+edge[2])
		}
		return depth
	})
}
