package lessons

import (
	"slices"

	"bitflip/bitops/trace"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const marginX, marginY = 20, 10

func (t *Tab) drawPage(f *ui.Frame, r paint.Rect) {
	page, prepared := t.Study.Page, t.Prepared()
	t.drawPageBar(f, f.Card(r.CutTop(44, ui.Gap), 8, 7))
	if prepared == nil {
		f.Card(r, 0, 0)
		return
	}
	stage, question := t.Stages[t.Screen()], prepared.Question
	if stage != nil && t.Study.Solved { // the explanation needs its room
		question = nil
	}
	top := f.Card(r.CutTop(proseHeight(f, question, r.W-2*marginX)+30+2*marginY, ui.Gap), marginX, marginY)
	title := top.CutTop(28, 2)
	t.drawHelpButtons(f, &title, prepared)
	f.Label(title, page.Title, f.Bold(17))
	t.drawProse(f, top, question)
	response, hue := t.response(f, prepared)
	height := 0.0
	if response != nil {
		height = proseHeight(f, response, r.W-2*marginX) + 2*marginY + 4
	}
	if stage == nil { // the response follows the task, which then need not move to make room
		r.H = min(r.H, taskHeight(page.Task, prepared)+ui.Gap+height)
	}
	if stage != nil && page.Task.Do == course.Choose { // below the response, so that they stay where they are
		t.drawChoices(f, &r, false)
	}
	if response != nil {
		box := r.CutBottom(height, ui.Gap)
		f.Round(box, 10, f.Panel.Mix(hue.Fill, 0.1))
		f.Outline(box, 10, 1.5, hue.Ink)
		t.drawProse(f, box.Inset(marginX, marginY+2), response)
	} else if stage == nil {
		r.H -= ui.Gap
	}
	if stage == nil && page.Task.Do == course.Choose {
		t.drawChoices(f, &r, prepared.Rows == nil)
	}
	switch {
	case stage != nil:
		stage.DrawInLesson(f, r)
	case page.Task.Do == course.PickMove:
		t.drawMoves(f, f.Card(r, marginX, 20))
	case r.H > 0:
		t.drawRows(f, f.Card(r, 14, 14), prepared)
	}
}

// taskHeight is the room that a task takes if it borrows no screen.
func taskHeight(task course.Task, prepared *course.Prepared) float64 {
	switch {
	case task.Do == course.Choose && prepared.Rows == nil:
		return 56*float64(len(task.Choices)) + 40
	case task.Do == course.TypeCount && prepared.Rows == nil:
		return 190
	}
	if prepared.Answer.Type != nil && prepared.Answer.Type.Width < 16 { // it is drawn as no board
		return 170 + rowPitch*float64(len(prepared.Rows))
	}
	return 310 + rowPitch*float64(len(prepared.Rows))
}

const rowPitch = 52

func (t *Tab) drawPageBar(f *ui.Frame, r paint.Rect) {
	page := t.Study.Page
	next := words.Get("lesson.next")
	if page == page.Lesson.Pages[len(page.Lesson.Pages)-1] {
		next = words.Get("lesson.finish")
	}
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("course"), Label: words.Get("lesson.list"), Click: func() { t.OpenPage(nil) }})
	f.ButtonRight(&r, ui.Button{ID: ui.Named("next-page"), Label: next, Main: t.Study.Solved, Click: func() { t.Turn(1) }})
	f.ButtonRight(&r, t.glossaryButton())
	t.drawDots(f, r.CutRight(20*float64(len(page.Lesson.Pages))+10, 8), page.Lesson, 20)
	f.Label(r.Inset(6, 0), words.Get("lesson.numbered", words.Int(slices.Index(course.Lessons(), page.Lesson)+1), page.Lesson.Title), f.Quiet(14))
}

func (t *Tab) drawHelpButtons(f *ui.Frame, row *paint.Rect, prepared *course.Prepared) {
	if do := t.Study.Page.Task.Do; (t.Study.Solved && do != course.Write) || do == course.Step {
		return
	}
	f.ButtonRight(row, ui.Button{ID: ui.Named("answer"), Label: words.Get("lesson.answer"), Click: t.ShowAnswer})
	if len(prepared.Hints) > 0 && !t.Study.Solved {
		label := words.Get("lesson.hint")
		if t.Study.Hints > 0 && t.Study.Hints < len(prepared.Hints) {
			label = words.Get("lesson.another-hint")
		}
		f.ButtonRight(row, ui.Button{ID: ui.Named("hint"), Label: label, Click: t.Hint})
	}
}

// response returns the explanation, a wrong answer's message, a hint or nothing.
func (t *Tab) response(f *ui.Frame, prepared *course.Prepared) (course.Text, ui.Hue) {
	switch study := &t.Study; {
	case study.Solved:
		return prepared.Explanation, f.Accent
	case study.Feedback.Text != "":
		return course.Markup(study.Feedback.Text), f.Loss
	case study.Hints > 0:
		return prepared.Hints[study.Hints-1], f.Input
	}
	return nil, f.Input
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
		f.Button(place(i), ui.Button{ID: ui.ID{Name: "choice", Index: i}, Label: choice.Say, Chosen: t.Study.Guess == 1<<i, Click: func() { t.Choose(i) }})
	}
}

// drawMoves shows where each move leads, but not what it is worth.
func (t *Tab) drawMoves(f *ui.Frame, r paint.Rect) {
	p := t.Game.Position()
	moves := p.Moves()
	for i, move := range moves {
		box := r.Column(i, len(moves), 16)
		size := min(box.W, box.H-40, 170)
		box = box.Centre().Box(size, size+40)
		f.Button(box.CutBottom(32, 8), ui.Button{ID: ui.Named("pick." + move.String()), Label: words.Move(move), Code: true, Squares: p.Size.Bit(move), Click: func() { t.Click(move) }})
		bitview.Position(f, box, p.After(move), move)
	}
}

// drawRows stacks the question's values over the learner's answer, bit under bit, and shows them as boards if there is room.
func (t *Tab) drawRows(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	do, answer := t.Study.Page.Task.Do, prepared.Answer
	var rows []bitview.Row
	for i, row := range prepared.Rows {
		rows = append(rows, bitview.Row{ID: ui.ID{Name: "given", Index: i}, Label: row.Label, Value: row.Value, Hue: []ui.Hue{f.Input, f.Mask}[min(i, 1)]})
	}
	if answer.Type != nil {
		controls := r.CutBottom(34, 10).Centre().Box(360, 34)
		guess := bitview.Row{ID: ui.Named("guess"), Label: words.Get("attempt.yours"), Value: trace.Value{Type: answer.Type, Bits: t.Study.Guess}, Hue: f.Result, Wrong: t.Study.Wrong}
		if t.Study.Solved {
			f.Label(controls, words.Get("attempt.right"), f.Bold(16).In(f.Accent.Ink).Centred())
		} else {
			f.Button(controls.CutRight(100, 8), ui.Button{ID: ui.Named("check"), Label: words.Get("attempt.check"), Main: true, Click: t.CheckAnswer})
			step.GuessField(f, controls, t.Session, &t.Study.Attempt, answer.Type, t.CheckAnswer)
		}
		if !t.Study.Solved && (do == course.ClickBits || do == course.Paint) {
			guess.Toggle = func(bit int) { t.Study.Toggle(1 << bit) }
		}
		if do == course.TypeCount {
			f.Label(r.CutBottom(50, 0), words.Get("attempt.number", guess.Value.String()), f.Bold(18).In(f.Result.Ink).Centred())
		} else {
			rows = append(rows, guess)
		}
	}
	if rows == nil {
		return
	}
	isBoard := rows[0].Value.Type.Width >= 16
	pitch := min((r.H-30)/float64(len(rows)), rowPitch)
	if spare := r.H - 30 - pitch*float64(len(rows)); spare > 90 && isBoard {
		boards := r.CutTop(spare-8, 8)
		size := min(boards.H-22, 130)
		boards = boards.Centre().Box((size+40)*float64(len(rows)), size+22)
		for i, row := range rows {
			row.DrawBoard(f, boards.Column(i, len(rows), 0))
		}
	}
	header := r.CutTop(28, 2)
	var grid bitview.Grid
	for _, row := range rows {
		grid = row.Draw(f, t.Session, r.CutTop(pitch, 0))
	}
	if grid.Bits == 16 {
		if isBoard {
			bitview.SquareNames(f, grid, header.CutBottom(14, 0))
		}
		bitview.BitNumbers(f, grid, header, rows[0].Value.Type.Width)
	}
}
