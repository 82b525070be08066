package paint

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

// opacity runs from 0 to 256.
func (c Color) opacity() uint32 { return uint32(c.A) + uint32(c.A>>7) }
