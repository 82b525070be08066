package bitview

import (
	"math"

	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// MoveValue writes what a move is worth on its square.
func MoveValue(f *ui.Frame, square paint.Rect, value int, hue ui.Hue) {
	pill, textSize := pillOn(square)
	f.Round(pill, 16, hue.Fill)
	f.Label(pill, words.Signed(value), f.Bold(textSize).In(f.OnFill).Centred())
}

// Choice is MoveValue in the value's own colour, with a rim if no move is better.
func Choice(f *ui.Frame, square paint.Rect, value int, isBest bool) {
	if isBest {
		pill, _ := pillOn(square)
		rim := pill.W / 15
		f.Round(pill.Inset(-rim, -rim), 20, f.WhiteDisc)
	}
	MoveValue(f, square, value, ValueHue(f, value))
}

// pillOn shrinks a pill's width with a small square, and its height and text by less, so that they stay legible.
func pillOn(square paint.Rect) (pill paint.Rect, textSize float64) {
	across := min(square.W/60, 1)
	down := math.Sqrt(across)
	return square.Centre().Box(52*across, 32*down), ui.Large * down
}

// BoardGrid returns the number of columns in which some boards, each over a caption, are largest, and their side.
// No board needs to be larger than largest, so among those that would be it takes the fewest columns.
func BoardGrid(r paint.Rect, boards, fewestColumns int, caption, largest float64) (columns int, side float64) {
	columns = fewestColumns
	for tried := fewestColumns; tried <= max(boards, fewestColumns); tried++ {
		rows := max((boards+tried-1)/tried, 1)
		fits := min(r.W/float64(tried)-ui.Pad, r.H/float64(rows)-caption-ui.Gap, largest)
		if fits > side {
			columns, side = tried, fits
		}
	}
	return columns, side
}

// ValueHue is the colour of a value for the side that it belongs to. Its sign says the same.
func ValueHue(f *ui.Frame, value int) ui.Hue {
	switch {
	case value > 0:
		return f.Accent
	case value < 0:
		return f.Loss
	}
	return f.Input
}
