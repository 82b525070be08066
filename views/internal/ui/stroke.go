package ui

import (
	"cmp"

	"bitflip/views/internal/paint"
)

// stroke is a drag that sets every cell of a group that it crosses to the same state.
type stroke struct {
	group string
	on    bool
}

func (r *Region) group() string { return cmp.Or(r.Group, r.ID.Name) }

// paintAlong continues the stroke over the cells on a straight line, in their order along it.
func (s *Surface) paintAlong(stroke stroke, from, to paint.Point) {
	painted := map[ID]bool{} // a cell that refuses is asked once
	for {
		s.settle() // each cell's Paint must know of the cell before
		var next *Region
		nearest := 2.0
		for i := range s.regions {
			cell := &s.regions[i]
			if cell.Paint == nil || cell.group() != stroke.group || cell.On == stroke.on || painted[cell.ID] {
				continue
			}
			if along, crossed := entry(cell.Rect, from, to); crossed && along < nearest {
				next, nearest = cell, along
			}
		}
		if next == nil {
			return
		}
		painted[next.ID], s.dirty = true, true
		next.Paint(stroke.on)
	}
}

// entry returns how far along a line, from 0 to 1, it enters r. To touch a corner is not to enter.
func entry(r paint.Rect, from, to paint.Point) (along float64, crossed bool) {
	const graze = 1e-9
	enterX, leaveX := between(r.X, r.Right(), from.X, to.X)
	enterY, leaveY := between(r.Y, r.Bottom(), from.Y, to.Y)
	along = max(enterX, enterY, 0)
	return along, along+graze < min(leaveX, leaveY, 1) || r.Contains(to)
}

// between returns the part of the way from one number to another that lies between low and high.
func between(low, high, from, to float64) (enter, leave float64) {
	switch {
	case from != to:
		a, b := (low-from)/(to-from), (high-from)/(to-from)
		return min(a, b), max(a, b)
	case low <= from && from < high:
		return 0, 1
	}
	return 1, 0
}
