package ui

import (
	"slices"

	"bitflip/views/internal/paint"
)

// barRoom is the thickness of the strip that a scrollbar takes.
const barRoom = 10

// Scroller shows content of some height through r, from *offset down, and lets the wheel and a bar move it.
// It follows Tab through the controls in it. If it has none, it is a stop itself, and the arrows move it.
func (f *Frame) Scroller(r paint.Rect, id ID, offset *float64, height float64, draw func(content paint.Rect)) {
	s := f.surface
	*offset = max(min(*offset, height-r.H), 0)
	f.Add(Region{ID: id, Rect: r, Scroll: func(_ paint.Point, _, dy float64) { *offset -= dy }})
	first := len(s.regions)
	f.Clip(r, func() { draw(paint.Rect{X: r.X, Y: r.Y - *offset, W: r.W, H: height}) })
	inside, keys := s.regions[first:], id.part("keys")
	reached := slices.IndexFunc(inside, func(region Region) bool { return region.ID == s.focus })
	bar := r
	scrollbar{id: id.part("bar"), offset: offset, content: height}.draw(f, bar.CutRight(barRoom, 0))
	switch {
	case height <= r.H+1:
	case reached >= 0 && s.tabbing.moved:
		middle, ahead := inside[reached].Rect.Centre().Y-r.Y+*offset, 0.45*r.H // only what is in view can be the next stop
		*offset, s.dirty = Revealing(*offset, middle-ahead, middle+ahead, r.H), true
	case s.focus == keys || !slices.ContainsFunc(inside, Region.takesFocus):
		strides := map[Key]float64{"Up": -Notch, "Down": Notch, "PageUp": -0.8 * r.H, "PageDown": 0.8 * r.H, "Home": -height, "End": height}
		f.Add(Region{ID: keys, Rect: r, TabStop: true, unseen: true, Key: func(key Key) bool {
			*offset += strides[key]
			return strides[key] != 0
		}})
	}
}

// Revealing returns the scroll offset nearest to the present one that shows content from top to bottom in so much room.
func Revealing(offset, top, bottom, room float64) float64 { return min(max(offset, bottom-room), top) }

// scrollbar moves content that is longer than its track.
type scrollbar struct {
	id       ID
	offset   *float64
	content  float64
	sideways bool
}

func (b scrollbar) draw(f *Frame, track paint.Rect) {
	length := track.H
	if b.sideways {
		length = track.W
	}
	size := max(length*length/b.content, Margin)
	if b.content <= length+1 || size >= length {
		return
	}
	ratio := (b.content - length) / (length - size)
	thumb := paint.Rect{X: track.Centre().X, Y: track.Y + *b.offset/ratio, W: Tight, H: size}
	if b.sideways {
		thumb = paint.Rect{X: track.X + *b.offset/ratio, Y: track.Centre().Y, W: size, H: Tight}
	}
	f.Round(thumb, 2, f.Edge)
	var held float64 // how far along the thumb the pointer has hold of it
	f.Add(Region{ID: b.id, Rect: track, keepsCaret: true, Drag: func(_, to paint.Point, begins bool) {
		along := to.Y - track.Y
		if b.sideways {
			along = to.X - track.X
		}
		if begins {
			held = along - *b.offset/ratio
		}
		if held < 0 || held > size {
			held = size / 2
		}
		*b.offset = (along - held) * ratio
	}})
}
