package shell

import "math"

// The window's first and least sizes.
const (
	Width, Height       = 1280, 800
	MinWidth, MinHeight = 1024, 600
)

// The least room, in layout units, that every screen fits in.
const tightWidth, tightHeight = 1137, 750

// Zoom returns how much larger than designed a window of some size draws. In a small window the layout gives way
// first, and only then the text. A tiling window manager may ignore the least size; in the end the picture is cropped.
func Zoom(w, h float64) float64 {
	const readable, least = 0.9, 0.4
	inSteps := func(zoom float64) float64 { return math.Floor(zoom*20+1e-6) / 20 }
	designed, tight := inSteps(min(w/Width, h/Height)), inSteps(min(w/tightWidth, h/tightHeight))
	return max(designed, min(tight, readable), least)
}
