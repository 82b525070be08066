package lessons

import (
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
)

// place is where a page shows the board of its stage or lab. From overPicture on, the board also shows the window's message.
type place uint8

const (
	nowhere     place = iota // the picture has all that the page speaks of
	inSpareRoom              // under the text, if that leaves room
	underText                // a stepper needs the whole height, and has little text
	overPicture
	underPicture // a failing case comes and goes, and must not move the line that is being typed
	asPicture
)

func (p layout) boardPlace() place {
	board := p.Held()
	_, isCompact := board.(screen.Compact)
	switch {
	case board == nil, p.stage == nil && p.beside == nil:
		return nowhere
	case p.source.Task.Kernel != "" && isCompact:
		return underText
	case p.exercise != nil && p.beside == nil && !p.exercise.HasBoard() && isCompact:
		return inSpareRoom
	case p.exercise != nil && p.beside == nil && p.exercise.Stepper() == nil:
		return underPicture
	case p.stage == nil && len(p.source.Task.Show) == 0:
		return asPicture
	}
	return overPicture
}

// stripHeight is the board's share of the picture's height.
func (p layout) stripHeight(height float64) float64 {
	const leastStage, withEditor, tallest = 430, 236, 280
	if p.exercise != nil {
		return withEditor
	}
	return min(height-leastStage-ui.Gap, tallest)
}

// drawStrip draws a board in a room that is wider than high.
func drawStrip(f *ui.Frame, r paint.Rect, board screen.Board) {
	wide, isStrip := board.(screen.Strip)
	if isStrip {
		wide.DrawStrip(f, r)
	} else {
		board.Draw(f, r)
	}
}

// drawUnderText takes room off the bottom of r for the board, if that is its place: what the text does not want, within limits.
func (p layout) drawUnderText(f *ui.Frame, r *paint.Rect, wanted float64) {
	const smallest, largest = 170, 350
	place, spare := p.boardPlace(), r.H-wanted-ui.Pad
	if place == underText || (place == inSpareRoom && spare >= smallest) {
		p.Held().(screen.Compact).DrawCompact(f, r.CutBottom(min(max(spare, smallest), largest), ui.Pad))
	}
}
