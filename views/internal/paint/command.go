package paint

import (
	"encoding/binary"
	"image"
)

// command lays one colour over an area: through a mask, in the shape of a figure, or else all over.
type command struct {
	area   image.Rectangle // already clipped
	color  Color
	mask   *mask
	origin image.Point // where the mask's (0, 0) lies
	figure figure
}

// hash sums up everything but the area.
func (c *command) hash() hash {
	sum := hash(0).pair(int(c.color.packed()), int(c.color.A))
	switch {
	case c.mask != nil:
		return sum.word(c.mask.serial).pair(c.origin.X, c.origin.Y)
	case c.figure != nil:
		return sum.word(uint64(c.figure.hash()))
	}
	return sum
}

// solid reports whether nothing shows through the command's area.
func (c *command) solid() bool { return c.mask == nil && c.figure == nil && c.color.A == 0xff }

// hides reports whether nothing below the command can be seen in an area.
func (c *command) hides(area image.Rectangle) bool { return c.solid() && area.In(c.area) }

// paint carries out the part of the command that is within an area.
func (c *command) paint(picture *image.RGBA, within image.Rectangle) {
	area := c.area.Intersect(within)
	switch {
	case area.Empty():
	case c.mask != nil:
		stamp(picture, area, c.mask.Alpha, area.Min.Sub(c.origin), c.color)
	case c.figure != nil:
		shade(picture, area, c.figure, c.color)
	case c.solid():
		flood(picture, area, c.color.packed())
	default:
		tint(picture, area, c.color)
	}
}

func pixelRow(picture *image.RGBA, area image.Rectangle, y int) []byte {
	return picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()]
}

// blend lays a packed colour over one pixel, with an opacity from 0 to 256.
func blend(pixel []byte, color, opacity uint32) {
	under := binary.LittleEndian.Uint32(pixel)
	redBlue := ((color&0xff00ff)*opacity + (under&0xff00ff)*(256-opacity)) >> 8 & 0xff00ff
	green := ((color&0xff00)*opacity + (under&0xff00)*(256-opacity)) >> 8 & 0xff00
	binary.LittleEndian.PutUint32(pixel, redBlue|green|0xff<<24)
}

// flood sets every pixel of area.
func flood(picture *image.RGBA, area image.Rectangle, packed uint32) {
	first := pixelRow(picture, area, area.Min.Y)
	binary.LittleEndian.PutUint32(first, packed)
	for done := 4; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	start := picture.PixOffset(area.Min.X, area.Min.Y)
	for range area.Dy() - 1 {
		start += picture.Stride
		copy(picture.Pix[start:], first)
	}
}

// tint lays a translucent colour over area.
func tint(picture *image.RGBA, area image.Rectangle, color Color) {
	packed, opacity := color.packed(), color.opacity()
	for y := area.Max.Y - 1; y >= area.Min.Y; {
		// Rows that are alike, as on a plain ground, are blended once.
		row, top := pixelRow(picture, area, y), y
		for top > area.Min.Y && string(pixelRow(picture, area, top-1)) == string(row) {
			top--
		}
		for rest := row; len(rest) >= 4; rest = rest[4:] {
			blend(rest, packed, opacity)
		}
		for alike := top; alike < y; alike++ {
			copy(pixelRow(picture, area, alike), row)
		}
		y = top - 1
	}
}

// stamp paints area through a mask, whose point from lies on the area's corner.
func stamp(picture *image.RGBA, area image.Rectangle, mask *image.Alpha, from image.Point, color Color) {
	to, at, width := picture.PixOffset(area.Min.X, area.Min.Y), mask.PixOffset(from.X, from.Y), area.Dx()
	for range area.Dy() {
		stampRow(picture.Pix[to:to+4*width], mask.Pix[at:at+width], color.packed(), color.opacity())
		to, at = to+picture.Stride, at+mask.Stride
	}
}

func stampRow(row, covers []byte, packed, opacity uint32) {
	for x := 0; x < len(covers); x++ {
		if x+8 <= len(covers) && binary.LittleEndian.Uint64(covers[x:]) == 0 { // most of a ring is empty
			x += 7
			continue
		}
		cover := uint32(covers[x])
		if cover != 0 {
			blend(row[4*x:4*x+4], packed, (cover+cover>>7)*opacity>>8)
		}
	}
}

// shade paints each pixel of area by how far inside a figure its centre is.
func shade(picture *image.RGBA, area image.Rectangle, figure figure, color Color) {
	packed, opacity := color.packed(), float64(color.opacity())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		stretch := figure.narrow(image.Rect(area.Min.X, y, area.Max.X, y+1))
		if stretch.Empty() {
			continue
		}
		row := pixelRow(picture, stretch, y)
		for x := range stretch.Dx() {
			cover := figure.depth(float64(stretch.Min.X+x)+0.5, float64(y)+0.5) + 0.5
			if cover > 0 {
				blend(row[4*x:], packed, uint32(min(cover, 1)*opacity))
			}
		}
	}
}
