package ui

import (
	"math"
	"testing"

	"bitflip/views/internal/paint"
)

// luminance is WCAG's.
func luminance(c paint.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextContrast(t *testing.T) {
	for theme, p := range map[string]*Palette{"dark": Dark, "light": Light} {
		pairs := [][2]paint.Color{{p.FeltInk, p.Felt}}
		inks := []paint.Color{p.Text, p.Muted}
		for _, hue := range []Hue{p.Input, p.Accent, p.Mask, p.Result, p.Loss, p.Pointer} {
			pairs, inks = append(pairs, [2]paint.Color{p.OnFill, hue.Fill}), append(inks, hue.Ink)
		}
		for _, ink := range inks {
			for _, ground := range []paint.Color{p.Window, p.Panel, p.Cell, p.Raised} {
				pairs = append(pairs, [2]paint.Color{ink, ground})
			}
		}
		for _, pair := range pairs {
			a, b := luminance(pair[0])+0.05, luminance(pair[1])+0.05
			if contrast := max(a/b, b/a); contrast < 4.5 {
				t.Errorf("%s: %v on %v has contrast %.2f", theme, pair[0], pair[1], contrast)
			}
		}
	}
}
