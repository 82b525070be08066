package lessons

import (
	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// rows returns the question's values, and last the learner's answer if that is a word.
func (p picture) rows(f *ui.Frame) (rows []bitview.Row) {
	for i, row := range p.Rows {
		hue := f.Mask
		if i == 0 {
			hue = f.Input
		}
		rows = append(rows, bitview.Row{ID: ui.ID{Name: "given", Index: i}, Label: row.Label, Value: row.Value, Hue: hue})
	}
	if p.Answer.Type == nil || p.work.task.Do == course.TypeCount {
		return rows
	}
	value := trace.Value{Type: p.Answer.Type, Bits: p.work.Guess}
	guess := bitview.Row{ID: ui.Named("guess"), Label: words.Get("attempt.yours"), Value: value, Hue: f.Result, Wrong: p.work.Wrong}
	switch {
	case p.work.isRight():
	case p.work.task.Do == course.TypeHex: // its bits follow what is typed
		guess.Paint = func(int, bool) { f.Focus(step.GuessID) }
	default:
		guess.Paint = func(bit int, on bool) { p.work.Paint(1<<bit, on) }
	}
	return append(rows, guess)
}

const stackHeader, rowPitch = 30, 52

func stackHeight(rows []bitview.Row) float64 { return stackHeader + rowPitch*float64(len(rows)) }

// drawStack draws rows bit under bit.
func (p picture) drawStack(f *ui.Frame, r paint.Rect, rows []bitview.Row) {
	width, field := rows[0].Value.Type.Width, p.work.task.Fields
	isBoard := field == 0 && f.Cells == width
	if width == 8 {
		r = r.Centre().Box(min(r.W, bitview.ByteWidth), r.H)
	}
	header := r.CutTop(stackHeader-ui.Hair, ui.Hair)
	var grid bitview.Grid
	for i, row := range rows {
		row.Number = !isBoard
		grid = row.Draw(f, r.Row(i, len(rows), 0))
	}
	bitview.Fields(f, grid, r.Inset(0, ui.Tight), field)
	if p.Answer.Type != nil {
		cells := stack{r, grid, len(rows), width}
		p.drawPlayInRows(f, cells)
		if p.work.Wrong != 0 {
			p.drawMissInRows(f, cells)
		}
	}
	if width <= grid.Bits {
		if isBoard {
			bitview.SquareNames(f, grid, header.CutBottom(14, 0))
		}
		bitview.BitNumbers(f, grid, header, width)
	}
}

// stack is where the rows have been drawn.
type stack struct {
	box         paint.Rect
	grid        bitview.Grid
	rows, width int
}

func (s stack) at(row, bit int) paint.Rect {
	return s.grid.Place(s.box.Row(row, s.rows, 0), s.width, bit)
}
