package rays

import (
	"math"
	"math/bits"

	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Draw draws the ray over a board, grown to a phase from 0 to 1. One that captures ends in a ring round the disc that closes it.
// Any other ends in a cross.
func (r Ray) Draw(f *ui.Frame, felt paint.Rect, phase float64) {
	const ringShare, crossShare = 0.84, 0.26
	start := bitview.Square(felt, r.Size, r.Move)
	pitch, slant := start.W, math.Hypot(float64(r.Rows), float64(r.Cols))
	along := func(squares float64) paint.Point {
		return start.Centre().Add(float64(r.Cols)*pitch*squares, float64(r.Rows)*pitch*squares)
	}
	end, hue, clearance := float64(bits.OnesCount64(r.Run)+1), f.Loss, crossShare/2/slant
	if r.Flips != 0 {
		hue, clearance = f.Accent, ringShare/2/slant
	}
	if r.Ending == Edge {
		end -= 0.5
	}
	from, width := 0.2/slant, max(pitch/24, 2.5)
	Arrow(f, along(from), along(from).Toward(along(end-clearance), max(paint.Ease(phase), 0.05)), width, hue.Fill)
	switch {
	case phase < 1:
	case r.Flips != 0:
		f.Outline(along(end).Box(pitch*ringShare, pitch*ringShare), pitch, width, hue.Fill)
	default:
		Stop(f, along(end), pitch*crossShare)
	}
}

// Arrow draws an arrow that shows on felt and on discs of both colours.
func Arrow(f *ui.Frame, from, to paint.Point, width float64, color paint.Color) {
	f.Line(from, to, width+2.5, f.OnFill.Fade(0.5))
	f.Arrow(from, to, width, color)
}

// Stop draws the cross at which a ray fails.
func Stop(f *ui.Frame, at paint.Point, size float64) {
	f.Round(at.Box(size, size), size, f.Loss.Fill)
	f.Cross(at.Box(size*0.4, size*0.4), max(size/11, 1.3), f.OnFill)
}
