package export

import (
	"image"
	"math"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// The most pixels that a picture takes, which is 100 MB, and the most along a side that viewers can be trusted to open.
const mostPixels, longestSide = 25e6, 32000

// Poster is Picture for what may need more room than a slide has. wide and tall are in layout units.
func Poster(light bool, wide, tall float64, draw func(*ui.Frame, paint.Rect)) *image.RGBA {
	return Sheet(light, max(wide+2*ui.Pad, width), max(tall+2*ui.Pad, height), draw)
}

// Sheet draws a picture of any size in layout units, margins included. One that would take too many pixels is less sharp.
func Sheet(light bool, wide, tall float64, draw func(*ui.Frame, paint.Rect)) *image.RGBA {
	scale := min(pngScale, math.Sqrt(mostPixels/(wide*tall)), longestSide/max(wide, tall))
	return ui.NewSurface(slide{light, draw}, nil).Render(int(math.Ceil(wide*scale)), int(math.Ceil(tall*scale)), scale)
}
