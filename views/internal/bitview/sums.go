package bitview

import (
	"strconv"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
)

// Sum joins two fields to the one below them. The two counts travel down and become their sum.
func Sum(f *ui.Frame, field paint.Rect, halves [2]paint.Rect, counts [3]uint64, hue ui.Hue, phase float64) {
	ink := hue.Ink
	if hue != f.Result {
		ink = f.Muted
	}
	size := min((field.Y-halves[0].Bottom())*0.72, field.W-4, max(24, field.H*0.7))
	node := field.At(0.5, 0).Add(0, -size/2-5)
	bubble := func(at paint.Point, count uint64) {
		f.Round(at.Box(size, size), size, f.Panel)
		f.Outline(at.Box(size, size), size, 1.5, ink)
		f.Label(at.Box(size, size), strconv.Itoa(int(count)), f.Bold(size*0.6).Centred())
	}
	f.Fill(paint.Rect{X: field.X, Y: field.Y - 4, W: field.W, H: 2}, ink)
	for _, half := range halves {
		f.Line(half.At(0.5, 1).Add(0, 1), node, 1.2, ink)
	}
	if phase >= 0.6 {
		bubble(node, counts[2])
		return
	}
	for i, half := range halves {
		bubble(half.At(0.5, 1).Toward(node, paint.Ease(phase/0.6)), counts[i])
	}
}

// Carry draws a carry or a borrow on the cell that receives it, and if asked the hop from the cell that gives it.
func Carry(f *ui.Frame, giver, receiver paint.Rect, hop bool) {
	from, to := giver.At(0.4, 0), receiver.At(0.75, 0)
	size := min(receiver.W*0.55, 15)
	if hop {
		f.Line(from, to.Add(0, -size/3), 1.5, f.Accent.Ink)
	}
	f.Round(to.Add(0, -size/4).Box(size, size), size, f.Accent.Fill)
	f.Label(to.Add(0, -size/4).Box(size, size), "1", f.MonoBold(size*0.75).In(f.OnFill).Centred())
}
