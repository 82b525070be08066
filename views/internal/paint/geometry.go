package paint

import "math"

// Point is a place in layout units, which a Canvas scales to pixels.
type Point struct{ X, Y float64 }

// Add returns p moved right and down.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Distance returns how far it is to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Toward returns the point a fraction t of the way to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add((q.X-p.X)*t, (q.Y-p.Y)*t) }

// Box returns the rectangle of that size whose centre is p.
func (p Point) Box(w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Rect is a rectangle in layout units.
type Rect struct{ X, Y, W, H float64 }

// Right is the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// At returns the point at fractions of the width and the height.
func (r Rect) At(across, down float64) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Contains reports whether p is inside r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Inset returns r with margins taken off; negative ones add.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved returns r moved right and down.
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Intersect returns what r and s share. Its size is 0 if that is nothing.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Union returns the smallest rectangle that holds r and s.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// CutTop takes a strip and a gap off the top of r, and returns the strip.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is CutTop for the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Bottom() + gap, r.W, h}
}

// CutLeft is CutTop for the left side.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight is CutTop for the right side.
func (r *Rect) CutRight(w, gap float64) Rect {
	r.W -= w + gap
	return Rect{r.Right() + gap, r.Y, w, r.H}
}

// Column returns column i of n equal ones.
func (r Rect) Column(i, n int, gap float64) Rect {
	pitch := (r.W + gap) / float64(n)
	return Rect{r.X + pitch*float64(i), r.Y, pitch - gap, r.H}
}

// Row returns row i of n equal ones.
func (r Rect) Row(i, n int, gap float64) Rect {
	pitch := (r.H + gap) / float64(n)
	return Rect{r.X, r.Y + pitch*float64(i), r.W, pitch - gap}
}

// Clamp01 limits t to the range from 0 to 1.
func Clamp01(t float64) float64 { return min(max(t, 0), 1) }

// During returns how far a part of a motion has come, which lasts from one phase of the whole to another.
func During(phase, from, to float64) float64 { return Clamp01((phase - from) / (to - from)) }

// Ease starts and ends a motion gently.
func Ease(t float64) float64 {
	t = Clamp01(t)
	return t * t * (3 - 2*t)
}
