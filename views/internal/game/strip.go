package game

import (
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const (
	captionHeight = 48
	narrowCaption = 56 // under a compact board it may take three lines
)

// DrawStrip implements screen.Strip: the board, and beside it its message and its words, or a footer in their place.
func (c *Column) DrawStrip(f *ui.Frame, r paint.Rect) {
	r = f.Card(r, ui.Wide, ui.Gap)
	c.DrawBoard(f, r.CutLeft(r.H, ui.Wide).Moved(0, -ui.Hair))
	if c.Over() && c.Title == "" { // the message says who has won
		c.Title = words.Get("game.lesson")
	}
	c.drawHeading(f, r.CutTop(26, ui.Hair))
	if c.Footer != nil {
		c.Footer.Draw(f, r.CutBottom(c.Footer.Height, ui.Tight))
	} else if c.game.fixed == nil {
		row := r.CutBottom(30, ui.Snug)
		f.ButtonRight(&row, ui.Button{ID: ui.Named("new"), Label: words.Get("game.new"), Click: c.OnRestart})
		f.ButtonRight(&row, ui.Button{ID: ui.Named("undo"), Label: words.Get("game.undo"), Click: c.OnUndo, Disabled: !c.game.CanUndo()})
	}
	c.drawStatus(f, r.CutBottom(captionHeight, ui.Tight))
	if r.H >= 2*18 {
		r = r.Centre().Box(r.W, min(r.H, 2*34))
		drawWordLine(f, r.Row(0, 2, 0), c, othello.Black, c.Black)
		drawWordLine(f, r.Row(1, 2, 0), c, othello.White, c.White)
	}
}

// DrawCompact implements screen.Compact: the board, and under it a footer with its caption, or else its words if there is room.
func (c *Column) DrawCompact(f *ui.Frame, r paint.Rect) {
	const line, leastBoard = 24, 170
	if c.Footer != nil {
		c.Footer.Draw(f, r.CutBottom(c.Footer.Height, ui.Tight))
		c.drawStatus(f, r.CutBottom(narrowCaption, ui.Tight))
	} else if r.H >= leastBoard+2*line {
		drawWordLine(f, r.CutBottom(line, 0), c, othello.White, c.White)
		drawWordLine(f, r.CutBottom(line, ui.Gap), c, othello.Black, c.Black)
	}
	c.DrawBoard(f, r.CutBottom(min(r.W, r.H), 0))
}

// CompactExtra is the height that DrawCompact needs besides the board's.
func CompactExtra(c *Column) float64 {
	if c.Footer == nil {
		return 0
	}
	return c.Footer.Height + narrowCaption + 2*ui.Tight
}

// drawWordLine draws one colour's word on a line: its name, its bits if they fit, and its hex digits.
func drawWordLine(f *ui.Frame, r paint.Rect, c *Column, side othello.Side, word uint64) {
	r = r.Centre().Box(r.W, min(r.H-ui.Hair, 24))
	name, hex, style := side.String(), words.Hex(c.Size, c.spelled(word)), f.Mono(ui.Body)
	f.Label(r.CutLeft(52, 0), name, f.MonoBold(ui.Body))
	if c.Size == othello.Four {
		row := r.CutLeft(r.W-f.Width(hex, style)-ui.Pad, ui.Pad)
		grid := bitview.Grid{X: row.X, W: row.W, Bits: 16}
		for bit := range 16 {
			c.drawWordBit(f, grid.Cell(row, bit), side, word, bit)
		}
	}
	f.Write(hex, r.X, r.Centre().Y, style)
	pitch, digits := f.Width("0", style), c.Cells()/4
	for i := range digits {
		box := paint.Rect{X: r.X + pitch*float64(2+i), Y: r.Y, W: pitch, H: r.H}
		linkDigit(f, name, box, ui.Body, hex[2+i:3+i], i, c.spelled(0xf<<(4*(digits-1-i))))
	}
}
