package lessons

import (
	"cmp"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawTask draws a task that borrows no screen.
func (t *Tab) drawTask(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	switch t.Study.Page.Task.Do {
	case course.PickMove:
		t.drawMoves(f, f.Card(r, marginX, 20))
		return
	case course.TypeCount:
		t.drawNumber(f, f.Card(r, 14, 14), prepared)
		return
	case course.Choose:
		if t.drawChoices(f, &r, prepared.Rows == nil); prepared.Rows == nil {
			return
		}
	}
	t.drawRows(f, f.Card(r, 14, 14), prepared)
}

// drawChoices takes room off the bottom of r, or all of it.
func (t *Tab) drawChoices(f *ui.Frame, r *paint.Rect, alone bool) {
	choices := t.Study.Page.Task.Choices
	var box paint.Rect
	place := func(i int) paint.Rect { return box.Column(i, len(choices), 6) }
	if alone {
		box = f.Card(r.CutBottom(r.H, ui.Gap), 60, 0)
		box = box.Centre().Box(box.W, min(56*float64(len(choices)), box.H-16))
		place = func(i int) paint.Rect { return box.Row(i, len(choices), 10) }
	} else {
		box = f.Card(r.CutBottom(50, ui.Gap), 10, 8)
	}
	for i, choice := range choices {
		f.Button(place(i), ui.Button{ID: ui.ID{Name: "choice", Index: i}, Label: choice.Say, Chosen: t.Study.Guess == 1<<i, Wrong: !choice.Right, Click: func() { t.Choose(i) }})
	}
}

// drawAnswerBox draws the box for a typed answer and its button, or else that the answer was right.
func (t *Tab) drawAnswerBox(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	if r = r.Centre().Box(360, 34); t.Study.Solved {
		f.Label(r, words.Get(map[bool]string{false: "attempt.right", true: "attempt.told"}[t.Study.Told]), f.Bold(16).In(f.Accent.Ink).Centred())
		return
	}
	f.Button(r.CutRight(100, 8), ui.Button{ID: ui.Named("check"), Label: words.Get("attempt.check"), Main: true, Click: t.CheckAnswer})
	placeholder := cmp.Or(map[course.Action]string{course.ClickBits: "attempt.type-word", course.Paint: "attempt.type-squares"}[t.Study.Page.Task.Do], "attempt.type")
	step.GuessField(f, r, &t.Study.Attempt, prepared.Answer.Type, t.AnswerForm(prepared), words.Get(placeholder), t.CheckAnswer)
}

// drawMoves shows where each move leads, but not what it is worth.
func (t *Tab) drawMoves(f *ui.Frame, r paint.Rect) {
	p := t.Game.Position()
	moves := p.Moves()
	for i, move := range moves {
		box := r.Column(i, len(moves), 16)
		size := min(box.W, box.H-40, 220)
		box = box.Centre().Box(size, size+40)
		f.Button(box.CutBottom(32, 8), ui.Button{ID: ui.Named("pick." + move.String()), Label: words.Move(move), Code: true, Squares: p.Size.Bit(move), Click: func() { t.Click(move) }})
		bitview.Position(f, box, p.After(move), move)
	}
}

// drawNumber draws the number that the learner is typing, over its box.
func (t *Tab) drawNumber(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	f.Add(ui.Region{ID: ui.Named("question"), Rect: r, Click: func() { f.Focus(step.GuessID) }})
	r = r.Centre().Box(r.W, 150)
	t.drawAnswerBox(f, r.CutBottom(34, 16), prepared)
	f.Label(r.CutTop(22, 4), words.Get("attempt.number"), f.Quiet(15).Centred())
	number := words.Get("attempt.no-number-yet")
	if t.Study.Entered {
		number = trace.Value{Type: prepared.Answer.Type, Bits: t.Study.Guess}.String()
	}
	f.Label(r, number, f.Bold(52).In(f.Result.Ink).Centred())
}

// drawRows draws the question's values over the learner's answer, if the page takes one.
func (t *Tab) drawRows(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	var rows []bitview.Row
	for i, row := range prepared.Rows {
		rows = append(rows, bitview.Row{ID: ui.ID{Name: "given", Index: i}, Label: row.Label, Value: row.Value, Hue: []ui.Hue{f.Input, f.Mask}[min(i, 1)]})
	}
	if answer := prepared.Answer; answer.Type != nil {
		t.drawAnswerBox(f, r.CutBottom(34, 10), prepared)
		guess := bitview.Row{ID: ui.Named("guess"), Label: words.Get("attempt.yours"), Value: trace.Value{Type: answer.Type, Bits: t.Study.Guess}, Hue: f.Result, Wrong: t.Study.Wrong}
		switch {
		case t.Study.Solved:
		case t.Study.Page.Task.Do == course.TypeHex: // its bits follow what is typed
			guess.Toggle = func(int) { f.Focus(step.GuessID) }
		default:
			guess.Toggle = func(bit int) { t.Study.Toggle(1 << bit) }
		}
		rows = append(rows, guess)
	}
	t.stack(f, r, rows)
}

// stack draws rows bit under bit, and words of squares also as boards if there is room.
func (t *Tab) stack(f *ui.Frame, r paint.Rect, rows []bitview.Row) {
	const headerHeight, widestPitch, largestBoard = 30, 52, 190
	width, field := rows[0].Value.Type.Width, t.Study.Page.Task.Fields
	isBoard := field == 0 && othello.SizeOf(width).Cells() == width
	pitch := min((r.H-headerHeight)/float64(len(rows)), widestPitch)
	height := headerHeight + pitch*float64(len(rows))
	if size := min(r.H-height-30, largestBoard, r.W/float64(len(rows))-40); isBoard && size > 60 {
		r = r.Centre().Box(r.W, height+size+30)
		boards := r.CutTop(size+22, 8).Centre().Box((size+40)*float64(len(rows)), size+22)
		for i, row := range rows {
			row.DrawBoard(f, boards.Column(i, len(rows), 0))
		}
	}
	if r = r.Centre().Box(r.W, height); width == 8 {
		r = r.Centre().Box(bitview.ByteWidth, r.H)
	}
	header := r.CutTop(headerHeight-2, 2)
	all := r
	var grid bitview.Grid
	for _, row := range rows {
		row.Number = !isBoard
		grid = row.Draw(f, t.Session, r.CutTop(pitch, 0))
	}
	for low := 0; field > 0 && field < width && low < width; low += field {
		f.Outline(grid.Span(all, low, field).Inset(-1, 4), 5, 1, f.Muted)
	}
	if width <= grid.Bits {
		if isBoard {
			bitview.SquareNames(f, grid, header.CutBottom(14, 0))
		}
		bitview.BitNumbers(f, grid, header, width)
	}
}
