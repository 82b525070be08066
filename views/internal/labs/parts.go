package labs

import (
	"strconv"

	"bitflip/othello"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// bitOf returns a square's bit, for drawing it as a cell.
func bitOf(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

// heading draws a title, with buttons from the right.
func heading(f *ui.Frame, r paint.Rect, title string, buttons ...ui.Button) {
	for _, button := range buttons {
		f.ButtonRight(&r, button)
	}
	f.Label(r, title, f.Bold(ui.Large))
}

func stepButton(name string, click func()) ui.Button {
	return ui.Button{ID: ui.Named("step." + name), Label: words.Get("lab.step"), Click: click}
}

// choices draws a row of buttons of which one is in force. keys name their labels.
func choices(f *ui.Frame, r paint.Rect, name string, chosen int, choose func(int), keys ...string) {
	for i, key := range keys {
		f.Button(r.Column(i, len(keys), ui.Tight), ui.Button{
			ID:     ui.ID{Name: name, Index: i},
			Label:  words.Get(key),
			Chosen: i == chosen,
			Click:  func() { choose(i) },
		})
	}
}

// either draws two such buttons for a flag. The second is in force when the flag is set.
func either(f *ui.Frame, r paint.Rect, name string, flag bool, set func(bool), offKey, onKey string) {
	chosen := 0
	if flag {
		chosen = 1
	}
	choices(f, r, name, chosen, func(i int) { set(i == 1) }, offKey, onKey)
}

// hexInputs writes words as a kernel's inputs.
func hexInputs[Word uint8 | uint16 | uint32 | uint64](all ...Word) (inputs []string) {
	for _, word := range all {
		inputs = append(inputs, "0x"+strconv.FormatUint(uint64(word), 16))
	}
	return inputs
}

// column is a lab's own board in the left column.
type column struct {
	screen.Idle
	cells   int
	draw    func(*ui.Frame, paint.Rect)
	squares func(*ui.Frame, paint.Rect) // the board without its controls; nil where there are no squares
	click   func(othello.Move)          // nil where there are no squares
}

func (c column) Cells() int                     { return c.cells }
func (c column) Click(square othello.Move)      { c.click(square) }
func (c column) Draw(f *ui.Frame, r paint.Rect) { c.draw(f, f.Card(r, ui.Wide, ui.Gap)) }

// DrawCompact implements screen.Compact, for a column that has squares.
func (c column) DrawCompact(f *ui.Frame, r paint.Rect) {
	if c.squares != nil {
		c.squares(f, r.Centre().Box(r.W, min(r.W, r.H)))
	}
}

// isStrip reports whether a board's room is wider than high, as over a lesson's stage.
func isStrip(r paint.Rect) bool { return r.W > 1.5*r.H }

// cutBoard takes room off r for a title and a board, and leaves at least some height for the controls: under them, or in a strip beside.
func cutBoard(r *paint.Rect, controls float64) (title, board paint.Rect) {
	if isStrip(*r) {
		board = r.CutLeft(r.H, ui.Wide)
		return r.CutTop(26, ui.Hair), board
	}
	title = r.CutTop(26, ui.Hair)
	return title, r.CutTop(min(r.W, r.H-controls), ui.Gap)
}

// linkSquare ties a square of a lab's board to its bits. answer is how it takes a click or a drag.
func linkSquare(f *ui.Frame, box paint.Rect, square othello.Move, bit uint64, answer ui.Region) {
	if f.Lit&bit != 0 {
		f.Outline(box.Inset(1, 1), 6, 2.5, f.Pointer.Fill)
	}
	answer.ID, answer.Rect, answer.Squares, answer.Group = ui.Named(square.String()), box, bit, "board"
	f.Add(answer)
}
