package export

import (
	"image"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Poster is Picture for what may need more height than a slide has. tall is in layout units.
func Poster(light bool, tall float64, draw func(*ui.Frame, paint.Rect)) *image.RGBA {
	const tallestFine = 6 * height // beyond it, memory counts for more than sharpness
	units, scale := max(int(tall+2*ui.Pad), height), int(pngScale)
	if units > tallestFine {
		scale = 1
	}
	return ui.NewSurface(slide{light, draw}, nil).Render(scale*width, scale*units, float64(scale))
}
