package ui

import (
	"cmp"
	"math"
	"slices"
)

// tabbing is what a surface remembers of the way that Tab has come.
type tabbing struct {
	last    ID   // had the focus last, and may have lost it or be gone
	before  ID   // the stop before that one
	passing bool // no other key has been pressed since Tab
	moved   bool // since the last frame, so a scroller has to follow
}

func (r Region) takesFocus() bool { return r.TabStop || r.Set != "" }

// stops returns where Tab leads, in order. A set is there once, as the member that had the focus last or else its first.
func (t *tabbing) stops(regions []Region) (stops []ID) {
	sets := map[string]int{}
	for _, region := range regions {
		at, met := sets[region.Set]
		switch {
		case !region.takesFocus() || slices.Contains(stops, region.ID):
		case region.Set == "" || !met:
			sets[region.Set], stops = len(stops), append(stops, region.ID)
		case region.ID == t.last:
			stops[at] = region.ID
		}
	}
	return stops
}

// note remembers where the focus is, so that Tab goes on from there once it has been dropped.
func (t *tabbing) note(regions []Region, focus ID) {
	if focus == (ID{}) || focus == t.last {
		return
	}
	t.last, t.before = focus, ID{}
	stops := t.stops(regions)
	if at := slices.Index(stops, focus); at > 0 {
		t.before = stops[at-1]
	}
}

// next returns the stop after the focus, or for -1 the one before. A pop-up starts from its top.
func (t *tabbing) next(regions []Region, focus ID, by int, popUp bool) ID {
	stops := t.stops(regions)
	if len(stops) == 0 {
		return focus
	}
	at := slices.Index(stops, focus)
	if at < 0 && !popUp {
		at = slices.Index(stops, t.last)
	}
	if at < 0 { // in the gap after a stop, or before the first
		if !popUp {
			at = slices.Index(stops, t.before)
		}
		by = max(by, 0)
	}
	return stops[(at+by+len(stops))%len(stops)]
}

// lead gives a region the focus, and shows that it has it.
func (s *Surface) lead(to ID) {
	s.focusShown, s.tabbing.moved = true, true
	s.Focus(to)
}

var arrows = []Key{"Left", "Right", "Up", "Down"}

// neighbourInSet follows an arrow: sideways in reading order, or to the nearest member above or below.
func neighbourInSet(regions []Region, from Region, arrow Key) ID {
	here := from.Rect.Centre()
	var others []Region
	for _, region := range regions {
		there := region.Rect.Centre()
		above, below := there.Y < from.Rect.Y, there.Y > from.Rect.Bottom()
		lies := map[Key]bool{
			"Up": above, "Left": above || (!below && there.X < here.X),
			"Down": below, "Right": below || (!above && there.X > here.X),
		}
		if region.Set == from.Set && region.ID != from.ID && lies[arrow] {
			others = append(others, region)
		}
	}
	if others == nil {
		return from.ID
	}
	rowsAway := func(r Region) float64 { return math.Round(math.Abs(r.Rect.Centre().Y-here.Y) / from.Rect.H) }
	along := func(r Region) float64 {
		x := r.Rect.Centre().X
		return map[Key]float64{"Left": -x, "Right": x, "Up": math.Abs(x - here.X), "Down": math.Abs(x - here.X)}[arrow]
	}
	return slices.MinFunc(others, func(a, b Region) int {
		return cmp.Or(cmp.Compare(rowsAway(a), rowsAway(b)), cmp.Compare(along(a), along(b)))
	}).ID
}
