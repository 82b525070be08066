package paint

import (
	"image"
	"math"
)

// figure is a smooth shape, measured in pixels.
type figure interface {
	// depth is how far inside the shape a point is.
	depth(x, y float64) float64
	// narrow takes off an area's sides what the shape cannot touch.
	narrow(area image.Rectangle) image.Rectangle
	hash() hash
}

// between returns the columns of area that reach from left to right.
func between(area image.Rectangle, left, right float64) image.Rectangle {
	area.Min.X = max(area.Min.X, int(left))
	area.Max.X = min(area.Max.X, int(right)+1)
	return area
}

type ellipse struct{ centre, radii Point }

func (e *ellipse) depth(x, y float64) float64 {
	rx, ry := e.radii.X, e.radii.Y
	u, v := (x-e.centre.X)/rx, (y-e.centre.Y)/ry
	inside := 1 - u*u - v*v
	if inside*min(rx, ry) > 2 { // well clear of the edge, as most pixels are
		return 1
	}
	return inside / (2*math.Sqrt(u*u/(rx*rx)+v*v/(ry*ry)) + 1e-9)
}

func (e *ellipse) narrow(area image.Rectangle) image.Rectangle { return area }

func (e *ellipse) hash() hash { return hash('e').floats(e.centre.X, e.centre.Y, e.radii.X, e.radii.Y) }

// segment is a line with round ends.
type segment struct {
	from, along Point
	radius      float64
	inverse     float64 // of the square of its length
}

func newSegment(from, to Point, radius float64) *segment {
	dx, dy := to.X-from.X, to.Y-from.Y
	return &segment{from: from, along: Point{dx, dy}, radius: radius, inverse: 1 / (dx*dx + dy*dy + 1e-9)}
}

func (s *segment) bounds() image.Rectangle {
	ends := s.from.Box(0, 0).Union(s.from.Add(s.along.X, s.along.Y).Box(0, 0))
	box := ends.Inset(-s.radius-1, -s.radius-1)
	return image.Rect(int(box.X), int(box.Y), int(box.Right())+1, int(box.Bottom())+1)
}

func (s *segment) depth(x, y float64) float64 {
	x, y = x-s.from.X, y-s.from.Y
	t := Clamp01((x*s.along.X + y*s.along.Y) * s.inverse)
	x, y = x-t*s.along.X, y-t*s.along.Y
	return s.radius - math.Sqrt(x*x+y*y)
}

func (s *segment) narrow(area image.Rectangle) image.Rectangle {
	if math.Abs(s.along.Y) <= 1e-6 {
		return area
	}
	reach := s.radius + 1
	top := s.from.X + s.along.X*Clamp01((float64(area.Min.Y)-reach-s.from.Y)/s.along.Y)
	bottom := s.from.X + s.along.X*Clamp01((float64(area.Max.Y)+reach-s.from.Y)/s.along.Y)
	return between(area, min(top, bottom)-reach, max(top, bottom)+reach)
}

func (s *segment) hash() hash {
	return hash('s').floats(s.from.X, s.from.Y, s.along.X, s.along.Y, s.radius)
}

// edge is a side of a polygon. A point is ax + by + c inside it.
type edge struct{ a, b, c float64 }

func newEdge(from, to Point) edge {
	length := from.Distance(to)
	a, b := (from.Y-to.Y)/length, (to.X-from.X)/length
	return edge{a, b, -a*from.X - b*from.Y}
}

type polygon []edge

func (p polygon) depth(x, y float64) float64 {
	depth := 1.0
	for _, side := range p {
		depth = min(depth, side.a*x+side.b*y+side.c)
	}
	return depth
}

func (p polygon) narrow(area image.Rectangle) image.Rectangle { return area }

func (p polygon) hash() hash {
	sum := hash('p')
	for _, side := range p {
		sum = sum.floats(side.a, side.b, side.c)
	}
	return sum
}
