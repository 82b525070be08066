// Package paint draws shapes and text into one reused image, quickly enough to
// redraw the whole window on every frame. It knows nothing of Fyne.
package paint

import (
	"encoding/binary"
	"image"
	"math"
)

// Color is red, green and blue, with an opacity that is not multiplied in.
type Color struct{ R, G, B, A uint8 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff} }

// Fade returns c with its opacity scaled.
func (c Color) Fade(opacity float64) Color {
	c.A = uint8(float64(c.A) * Clamp01(opacity))
	return c
}

// Mix returns the colour a fraction t of the way to d.
func (c Color) Mix(d Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

func (c Color) packed() uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xff<<24 }

// Canvas is an opaque image with a scale and a clipping rectangle. It is not safe for concurrent use.
type Canvas struct {
	Image *image.RGBA
	// OnText, if set, hears of all text drawn, and whether it had to be cut short.
	OnText func(text string, cut bool)
	// Least is the smallest area that is laid out. A smaller image shows its top left.
	Least Rect

	scale   float64
	clip    image.Rectangle
	view    Rect
	corners map[cornerKey]*image.Alpha
	faces   map[faceKey]*face
}

// Reset readies the canvas for a picture of w by h pixels, with scale pixels to a layout unit.
func (c *Canvas) Reset(w, h int, scale float64) {
	if bounds := image.Rect(0, 0, w, h); c.Image == nil || c.Image.Rect != bounds {
		c.Image = image.NewRGBA(bounds)
	}
	const mostCached = 256 // resizing and zooming keep asking for new sizes
	if c.corners == nil || len(c.corners) > mostCached || len(c.faces) > mostCached {
		c.corners, c.faces = map[cornerKey]*image.Alpha{}, map[faceKey]*face{}
	}
	c.scale, c.clip = scale, c.Image.Rect
	c.view = c.Whole()
}

// Picture returns what has been drawn since Reset.
func (c *Canvas) Picture() *image.RGBA { return c.Image }

// View returns the area that drawing can reach.
func (c *Canvas) View() Rect { return c.view }

// Clip runs draw with everything outside r protected.
func (c *Canvas) Clip(r Rect, draw func()) {
	clip, view := c.clip, c.view
	c.clip, c.view = clip.Intersect(c.pixels(r)), view.Intersect(r)
	draw()
	c.clip, c.view = clip, view
}

func (c *Canvas) pixel(units float64) int { return int(math.Floor(units*c.scale + 0.5)) }

// Snap rounds a length down to whole pixels, for things that repeat.
func (c *Canvas) Snap(units float64) float64 { return math.Floor(units*c.scale) / c.scale }

// pixels snaps r to the pixel grid, so that edges are sharp and equal sizes stay equal.
func (c *Canvas) pixels(r Rect) image.Rectangle {
	corner := image.Pt(c.pixel(r.X), c.pixel(r.Y))
	if r.Empty() {
		return image.Rectangle{corner, corner}
	}
	return image.Rectangle{corner, corner.Add(image.Pt(max(c.pixel(r.W), 1), max(c.pixel(r.H), 1)))}
}

// blend lays a packed colour over one pixel, with an opacity from 0 to 256.
func blend(pixel []byte, color, opacity uint32) {
	under := binary.LittleEndian.Uint32(pixel)
	redBlue := ((color&0xff00ff)*opacity + (under&0xff00ff)*(256-opacity)) >> 8 & 0xff00ff
	green := ((color&0xff00)*opacity + (under&0xff00)*(256-opacity)) >> 8 & 0xff00
	binary.LittleEndian.PutUint32(pixel, redBlue|green|0xff<<24)
}

func (c Color) opacity() uint32 { return uint32(c.A) + uint32(c.A>>7) }

func (c *Canvas) row(area image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

func (c *Canvas) fill(area image.Rectangle, color Color) {
	if area = area.Intersect(c.clip); area.Empty() {
		return
	}
	packed, opacity, first := color.packed(), color.opacity(), c.row(area, area.Min.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		if opacity == 256 && y > area.Min.Y {
			copy(row, first)
			continue
		}
		for ; len(row) >= 4; row = row[4:] {
			blend(row, packed, opacity)
		}
	}
}

// stamp paints area through a mask, whose point from lies on the area's corner.
func (c *Canvas) stamp(area image.Rectangle, mask *image.Alpha, from image.Point, color Color) {
	visible := area.Intersect(c.clip)
	from = from.Add(visible.Min.Sub(area.Min))
	packed, opacity := color.packed(), color.opacity()
	for y := range visible.Dy() {
		row := c.row(visible, visible.Min.Y+y)
		for x, cover := range mask.Pix[mask.PixOffset(from.X, from.Y+y):][:visible.Dx()] {
			if cover != 0 {
				blend(row[4*x:], packed, (uint32(cover)+uint32(cover>>7))*opacity>>8)
			}
		}
	}
}

// Whole returns the area of the picture, whatever is clipped.
func (c *Canvas) Whole() Rect {
	return Rect{0, 0, float64(c.Image.Rect.Dx()) / c.scale, float64(c.Image.Rect.Dy()) / c.scale}.Union(c.Least)
}
