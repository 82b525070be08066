// Package paint draws shapes and text into one reused image. Its callers draw the whole window
// on every frame; it records that, and repaints only what changed. It knows nothing of Fyne.
package paint

import (
	"image"
	"math"
)

// Canvas is an opaque image with a scale and a clipping rectangle. It is not safe for concurrent use.
type Canvas struct {
	// Image is what Picture last returned. The next picture builds on it, so it is only to be read.
	Image *image.RGBA
	// OnText, if set, hears of all text drawn, and whether it had to be cut short.
	OnText func(text string, cut bool)
	// Least is the smallest area that is laid out. A smaller image shows its top left.
	Least Rect

	scale    float64
	clip     image.Rectangle
	view     Rect
	commands []command
	painted  bool // Image shows the commands
	tiles    tiles
	masks    masks
	setter   typesetter
}

// Reset readies the canvas for a picture of w by h pixels, with scale pixels to a layout unit.
func (c *Canvas) Reset(w, h int, scale float64) {
	bounds := image.Rect(0, 0, w, h)
	if c.Image == nil || c.Image.Rect != bounds {
		c.Image = image.NewRGBA(bounds)
		c.tiles = newTiles(bounds)
	}
	c.commands, c.painted = c.commands[:0], false
	c.scale, c.clip = scale, bounds
	c.view = c.Whole()
}

// Picture returns what has been drawn since Reset. No pixel is painted until it is called.
func (c *Canvas) Picture() *image.RGBA {
	if !c.painted {
		c.tiles.bin(c.commands)
		c.tiles.repaint(c.Image, c.commands)
		c.painted = true
	}
	return c.Image
}

// Whole returns the area of the picture, whatever is clipped.
func (c *Canvas) Whole() Rect {
	return Rect{0, 0, float64(c.Image.Rect.Dx()) / c.scale, float64(c.Image.Rect.Dy()) / c.scale}.Union(c.Least)
}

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

func (c *Canvas) scaled(p Point) Point { return Point{p.X * c.scale, p.Y * c.scale} }

// record keeps a command for Picture, unless it cannot be seen.
func (c *Canvas) record(cmd command) {
	cmd.area = cmd.area.Intersect(c.clip)
	if cmd.area.Empty() || cmd.color.A == 0 {
		return
	}
	c.commands, c.painted = append(c.commands, cmd), false
}
