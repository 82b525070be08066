package shell

import "math"

// The window's first and least sizes.
const (
	Width, Height       = 1280, 800
	MinWidth, MinHeight = 1024, 700
)

// leastZoom is that of a window of the least size. Below it text gets too small, so the layout gives way first.
const leastZoom = 0.9

// Zoom returns how much larger than designed a window of some size draws. A tiling window manager may ignore
// the least size. The layout can give no more then, so the picture shrinks, and in the end is cropped.
func Zoom(w, h float64) float64 {
	if w < MinWidth || h < MinHeight {
		return max(leastZoom*min(w/MinWidth, h/MinHeight), 0.4)
	}
	return max(math.Floor(min(w/Width, h/Height)*20+1e-6)/20, leastZoom)
}
