package bitview

import (
	"math"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Turning draws a disc as it turns over to a side, at a phase from 0 to 1.
func Turning(f *ui.Frame, disc paint.Rect, side othello.Side, phase float64) {
	turn := math.Cos(paint.Ease(phase) * math.Pi)
	if turn > 0 {
		side = side.Other()
	}
	f.Ellipse(disc.Centre().Box(disc.W*math.Abs(turn), disc.H), DiscColor(f, side))
}
