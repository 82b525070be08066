package lessons

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawTask draws the task of a page that has no stage.
func (p *page) drawTask(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	switch p.source.Task.Do {
	case course.PickMove:
		p.drawMoves(f, f.Card(r, marginX, ui.Margin))
		return
	case course.TypeCount:
		p.drawNumber(f, f.Card(r, ui.Pad, ui.Pad), prepared)
		return
	case course.Choose:
		p.drawChoices(f, &r, prepared.Rows == nil)
		if prepared.Rows == nil {
			return
		}
	}
	p.drawRows(f, f.Card(r, ui.Pad, ui.Pad), prepared)
}

// drawChoices takes room off the bottom of r, or all of it.
func (p *page) drawChoices(f *ui.Frame, r *paint.Rect, alone bool) {
	choices := p.source.Task.Choices
	var box paint.Rect
	place := func(i int) paint.Rect { return box.Column(i, len(choices), ui.Snug) }
	if alone {
		box = f.Card(r.CutBottom(r.H, ui.Gap), 60, 0)
		box = box.Centre().Box(box.W, min(56*float64(len(choices)), box.H-16))
		place = func(i int) paint.Rect { return box.Row(i, len(choices), ui.Gap) }
	} else {
		box = f.Card(r.CutBottom(50, ui.Gap), ui.Gap, ui.Gap)
	}
	for i, choice := range choices {
		f.Button(place(i), ui.Button{
			ID: ui.ID{Name: "choice", Index: i}, Label: choice.Say, Chosen: p.work.Guess == 1<<i, Wrong: !choice.Right,
			Click: func() { p.work.choose(i) },
		})
	}
}

// drawAnswerBox draws the box for a typed answer and its button, or else that the answer was right.
func (p *page) drawAnswerBox(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	r = r.Centre().Box(360, 34)
	if p.work.Solved {
		verdict := words.Get("attempt.right")
		if p.work.Told {
			verdict = words.Get("attempt.told")
		}
		f.Label(r, verdict, f.Bold(ui.Large).In(f.Accent.Ink).Centred())
		return
	}
	f.Button(r.CutRight(100, ui.Gap), ui.Button{ID: ui.Named("check"), Label: words.Get("attempt.check"), Main: true, Click: p.check})
	placeholder := "attempt.type"
	switch p.source.Task.Do {
	case course.ClickBits:
		placeholder = "attempt.type-word"
	case course.Paint:
		placeholder = "attempt.type-squares"
	}
	step.GuessField(f, r, &p.work.Attempt, prepared.Answer.Type, p.work.form(prepared), words.Get(placeholder), p.check)
}

// drawMoves shows where each move leads, but not what it is worth.
func (p *page) drawMoves(f *ui.Frame, r paint.Rect) {
	position := p.game.Position()
	moves := position.Moves()
	for i, move := range moves {
		box := r.Column(i, len(moves), ui.Wide)
		size := min(box.W, box.H-40, 220)
		box = box.Centre().Box(size, size+40)
		f.Button(box.CutBottom(32, ui.Gap), ui.Button{
			ID: ui.Named("pick." + move.String()), Label: words.Move(move), Code: true, Squares: position.Size.Bit(move),
			Click: func() { p.pickMove(move) },
		})
		bitview.Position(f, box, position.After(move), move)
	}
}

// drawNumber draws the number that the learner is typing, over its box.
func (p *page) drawNumber(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	f.Add(ui.Region{ID: ui.Named("question"), Rect: r, Click: func() { f.Focus(step.GuessID) }})
	r = r.Centre().Box(r.W, 150)
	p.drawAnswerBox(f, r.CutBottom(34, ui.Wide), prepared)
	f.Label(r.CutTop(22, ui.Tight), words.Get("attempt.number"), f.Quiet(ui.Large).Centred())
	number := words.Get("attempt.no-number-yet")
	if p.work.Entered {
		number = trace.Value{Type: prepared.Answer.Type, Bits: p.work.Guess}.String()
	}
	f.Label(r, number, f.Bold(ui.Display).In(f.Result.Ink).Centred())
}

// drawRows draws the question's values over the learner's answer, if the page takes one.
func (p *page) drawRows(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	var rows []bitview.Row
	for i, row := range prepared.Rows {
		hue := f.Mask
		if i == 0 {
			hue = f.Input
		}
		rows = append(rows, bitview.Row{ID: ui.ID{Name: "given", Index: i}, Label: row.Label, Value: row.Value, Hue: hue})
	}
	if answer := prepared.Answer; answer.Type != nil {
		p.drawAnswerBox(f, r.CutBottom(34, ui.Gap), prepared)
		value := trace.Value{Type: answer.Type, Bits: p.work.Guess}
		guess := bitview.Row{ID: ui.Named("guess"), Label: words.Get("attempt.yours"), Value: value, Hue: f.Result, Wrong: p.work.Wrong}
		switch {
		case p.work.Solved:
		case p.source.Task.Do == course.TypeHex: // its bits follow what is typed
			guess.Paint = func(int, bool) { f.Focus(step.GuessID) }
		default:
			guess.Paint = func(bit int, on bool) { p.work.Paint(1<<bit, on) }
		}
		rows = append(rows, guess)
	}
	p.stack(f, r, rows)
}

// stack draws rows bit under bit, and words of squares also as boards if there is room.
func (p *page) stack(f *ui.Frame, r paint.Rect, rows []bitview.Row) {
	const headerHeight, widestPitch = 30, 52
	const smallestBoard, largestBoard = 84, 190 // on a smaller one, the crosses hide the digits
	width, field := rows[0].Value.Type.Width, p.source.Task.Fields
	isBoard := field == 0 && othello.SizeOf(width).Cells() == width
	pitch := min((r.H-headerHeight)/float64(len(rows)), widestPitch)
	height := headerHeight + pitch*float64(len(rows))
	size := min(r.H-height-30, largestBoard, r.W/float64(len(rows))-40)
	if isBoard && size >= smallestBoard {
		r = r.Centre().Box(r.W, height+size+30)
		boards := r.CutTop(size+22, ui.Gap).Centre().Box((size+40)*float64(len(rows)), size+22)
		for i, row := range rows {
			row.DrawBoard(f, boards.Column(i, len(rows), 0))
		}
	}
	r = r.Centre().Box(r.W, height)
	if width == 8 {
		r = r.Centre().Box(bitview.ByteWidth, r.H)
	}
	header := r.CutTop(headerHeight-2, ui.Hair)
	all := r
	var grid bitview.Grid
	for _, row := range rows {
		row.Number = !isBoard
		grid = row.Draw(f, r.CutTop(pitch, 0))
	}
	for low := 0; field > 0 && field < width && low < width; low += field {
		f.Outline(grid.Span(all, low, field).Inset(-1, ui.Tight), 5, 1, f.Muted)
	}
	if width <= grid.Bits {
		if isBoard {
			bitview.SquareNames(f, grid, header.CutBottom(14, 0))
		}
		bitview.BitNumbers(f, grid, header, width)
	}
}
