package player

import (
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// The heights of the failure's rows.
const (
	namesHeight    = 16
	leastWordRow   = 24
	tallestWordRow = 42
)

// wordRow is a word of the position in which a player fails.
type wordRow struct {
	label       string
	word, wrong uint64
	isResult    bool
}

// wordRows are what the player was given, what it could have picked, and what it returned if it did.
func wordRows(failure *grade.Failure) []wordRow {
	own, opp := failure.Position.Words()
	legal := failure.Position.Legal()
	rows := []wordRow{{label: "own", word: own}, {label: "opp", word: opp}, {label: words.Get("player.row-legal"), word: legal}}
	if failure.Fault == nil {
		rows = append(rows, wordRow{words.Get("player.row-picked"), failure.Word, failure.Word &^ legal, true})
	}
	return rows
}

func failureHeight(failure *grade.Failure) float64 {
	return namesHeight + ui.Tight + leastWordRow*float64(len(wordRows(failure)))
}

// drawFailure stacks those words bit under bit. Where there is room, it names the squares and adds the hex.
func drawFailure(f *ui.Frame, r paint.Rect, failure *grade.Failure) {
	const labelWidth, hexWidth, wide = 66, 96, 500
	rows := wordRows(failure)
	isWide, cells := r.W >= wide, r
	cells.CutLeft(labelWidth, ui.Snug)
	if isWide {
		cells.CutRight(hexWidth, 0)
	}
	grid := bitview.Grid{X: cells.X, W: cells.W, Bits: othello.Four.Cells()}
	height := min((r.H-namesHeight)/float64(len(rows)), tallestWordRow, 2*grid.Pitch())
	if isWide {
		bitview.SquareNames(f, grid, r.CutTop(namesHeight, 0))
	}
	for _, row := range rows {
		box, hue := r.CutTop(height, 0).Inset(0, ui.Hair), f.Input
		if row.isResult {
			hue = f.Result
		}
		f.Label(paint.Rect{X: box.X, Y: box.Y, W: labelWidth, H: box.H}, row.label, f.Sans(ui.Body).In(hue.Ink).Righted())
		for bit := range grid.Bits {
			cell := grid.Cell(box, bit)
			bitview.Bit(f, cell, row.word, bit, hue.Fill)
			if row.wrong>>bit&1 != 0 {
				f.Outline(cell.Inset(-1, -1), 4, 2, f.Loss.Ink)
			}
			bitview.Link(f, ui.ID{Name: "failure." + row.label, Index: bit}, cell, f.Linked(grid.Bits, 1<<bit))
		}
		if isWide {
			f.Label(box.CutRight(hexWidth-ui.Gap, 0), words.Hex(othello.Four, row.word), f.Mono(ui.Body).In(hue.Ink))
		}
	}
}
