package toy

import (
	"math"
	"slices"

	"bitflip/internal/toyspec"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// overhang is how far a route may lead beyond the board.
const overhang = 28

// route is the way that a disc goes, as the ends of short straight lines.
type route []paint.Point

// holds reports whether a bit is one of the word's.
func (b wordBoard) holds(bit int) bool { return bit >= 0 && bit < b.size.Cells() }

// route returns the way from a bit's square under a shift: straight, round the board's sides, or off it.
func (b wordBoard) route(bit, by int) route {
	if !b.holds(bit) { // it comes back as it went
		way := b.route(bit-by, -by)
		slices.Reverse(way)
		return way
	}
	rows, cols := toyspec.Heading(b.size, by)
	from := b.square(bit).Centre()
	ahead := from.Add(float64(cols)*b.pitch(), float64(rows)*b.pitch())
	switch {
	case !b.holds(bit - by):
		return route{from, b.brink(from, ahead)}
	case b.felt.Contains(ahead):
		return route{from, ahead}
	}
	return b.loop(from, b.square(bit-by).Centre(), rows, cols)
}

// brink returns where a straight line toward a place beyond the board ends.
func (b wordBoard) brink(from, toward paint.Point) paint.Point {
	limit := b.felt.Inset(-overhang, -overhang)
	across, down := toward.X-from.X, toward.Y-from.Y
	until := func(at, step, low, high float64) float64 { // of steps; infinite if it never leaves that way
		return max((low-at)/step, (high-at)/step)
	}
	return from.Toward(toward, min(until(from.X, across, limit.X, limit.Right()), until(from.Y, down, limit.Y, limit.Bottom())))
}

// loop leaves by one side, runs back along a line between two rows, and comes in at the other side.
func (b wordBoard) loop(from, to paint.Point, rows, cols int) route {
	const clearance = 20 // of the rows' numbers
	outward := math.Copysign(1, float64(cols))
	out := b.felt.Centre().X + outward*(b.felt.W/2+clearance)
	in := b.felt.Centre().X - outward*(b.felt.W/2+clearance)
	lane := to.Y + math.Copysign(b.pitch()/2, from.Y-to.Y)
	if from.Y == to.Y {
		lane = to.Y + math.Copysign(b.pitch()/2, float64(rows))
	}
	bulge := b.pitch() / 4
	return slices.Concat(route{from}, bend(out, from.Y, lane, outward*bulge), bend(in, lane, to.Y, -outward*bulge), route{to})
}

// bend is half an ellipse, from one height to another at the same x.
func bend(x, fromY, toY, bulge float64) (way route) {
	const pieces = 14
	for i := range pieces + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / pieces)
		way = append(way, paint.Point{X: x + bulge*sin, Y: fromY + (toY-fromY)*(1-cos)/2})
	}
	return way
}

func (way route) length() (length float64) {
	for i := 1; i < len(way); i++ {
		length += way[i-1].Distance(way[i])
	}
	return length
}

func (way route) end() paint.Point { return way[len(way)-1] }

// upTo returns the first stretch of the way.
func (way route) upTo(length float64) route {
	for i := 1; i < len(way); i++ {
		piece := way[i-1].Distance(way[i])
		if length < piece {
			return append(slices.Clone(way[:i]), way[i-1].Toward(way[i], length/piece))
		}
		length -= piece
	}
	return way
}

// draw draws the way, with an arrow's head or a cross at its end.
func (way route) draw(f *ui.Frame, width float64, colour paint.Color, lost bool) {
	for i := 1; i < len(way); i++ {
		f.Line(way[i-1], way[i], width, colour)
	}
	if lost {
		drawEnd(f, way.end(), colour)
	} else {
		f.Arrow(way[len(way)-2], way.end(), width, colour)
	}
}

// drawEnd marks where a disc or a bit is lost.
func drawEnd(f *ui.Frame, at paint.Point, colour paint.Color) {
	f.Round(at.Box(16, 16), 8, colour)
	f.Cross(at.Box(6, 6), 1.6, f.OnFill)
}

// drawGhost draws a dashed ring where a disc was.
func drawGhost(f *ui.Frame, disc paint.Rect) {
	dashes := int(disc.W / 3.5)
	on := func(turn float64) paint.Point {
		sin, cos := math.Sincos(2 * math.Pi * turn / float64(dashes))
		return disc.At(0.5+cos/2, 0.5+sin/2)
	}
	for i := range dashes {
		f.Line(on(float64(i)), on(float64(i)+0.4), 1.5, f.FeltInk)
	}
}
