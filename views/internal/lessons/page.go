package lessons

import (
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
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
	stage := t.Stages[t.Screen()]
	response, hue := t.response(f, prepared)
	width, height := r.W-2*marginX, 0.0
	if response != nil {
		height = proseHeight(f, response, width) + 2*marginY + 4
	}
	question := prepared.Question
	asking := func() float64 { return proseHeight(f, question, width) + 30 + 2*marginY }
	if stage != nil && t.Study.Solved && r.H-asking()-height < stageHeight(page.Task) { // the explanation needs its room
		question = nil
	}
	top := f.Card(r.CutTop(asking(), ui.Gap), marginX, marginY)
	title := top.CutTop(28, 2)
	t.drawHelpButtons(f, &title, prepared)
	f.Label(title, page.Title, f.Bold(17))
	t.drawProse(f, top, question)
	if stage == nil { // its room is kept, so that nothing moves when a response comes
		t.drawResponse(f, r.CutBottom(max(height, keptForResponse), ui.Gap), response, hue)
		t.drawTask(f, r, prepared)
		return
	}
	if page.Task.Do == course.Choose { // below the response, so that they stay where they are
		t.drawChoices(f, &r, false)
	} else if prepared.Answer.Type != nil && !t.Study.Solved {
		t.drawAnswerBox(f, f.Card(r.CutBottom(50, ui.Gap), 10, 8), prepared)
	}
	if response != nil && page.Task.Kernel != "" { // and so do the stepper's buttons
		t.drawResponse(f, r.CutTop(height, ui.Gap), response, hue)
	} else if response != nil {
		t.drawResponse(f, r.CutBottom(height, ui.Gap), response, hue)
	}
	stage.DrawInLesson(f, r)
}

// keptForResponse is the room for four lines of response under a task.
const keptForResponse = 119

// stageHeight is the least room in which a borrowed screen can be worked with.
func stageHeight(task course.Task) float64 {
	if task.Do == course.Write {
		return 370
	}
	return 430
}

// drawResponse draws a response in its box, or with none says what the box is for.
func (t *Tab) drawResponse(f *ui.Frame, box paint.Rect, response course.Text, hue ui.Hue) {
	if response == nil {
		f.Outline(box, 10, 1, f.Raised)
		f.Label(box, words.Get("lesson.awaiting"), f.Quiet(14).Centred())
		return
	}
	f.Round(box, 10, f.Panel.Mix(hue.Fill, 0.1))
	f.Outline(box, 10, 1.5, hue.Ink)
	inside := box.Inset(marginX, marginY+2)
	t.drawProse(f, inside.Centre().Box(inside.W, min(proseHeight(f, response, inside.W), inside.H)), response)
}

func (t *Tab) drawPageBar(f *ui.Frame, r paint.Rect) {
	page := t.Study.Page
	next := words.Get("lesson.next")
	if page == page.Lesson.Pages[len(page.Lesson.Pages)-1] {
		next = words.Get("lesson.finish")
	}
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("course"), Label: words.Get("lesson.list"), Click: func() { t.OpenPage(nil) }})
	f.Button(r.CutRight(f.ButtonWidth(words.Get("lesson.next")), 5), ui.Button{ID: ui.Named("next-page"), Label: next, Main: t.Study.Solved, Click: func() { t.Turn(1) }})
	f.ButtonRight(&r, t.glossaryButton())
	t.drawDots(f, r.CutRight(20*float64(len(page.Lesson.Pages))+10, 8), page.Lesson, 20)
	f.Label(r.Inset(6, 0), words.Get("lesson.numbered", words.Int(slices.Index(course.Lessons(), page.Lesson)+1), page.Lesson.Title), f.Quiet(14))
}

func (t *Tab) drawHelpButtons(f *ui.Frame, row *paint.Rect, prepared *course.Prepared) {
	if do := t.Study.Page.Task.Do; (t.Study.Solved && do != course.Write) || do == course.Step {
		return
	}
	f.ButtonRight(row, ui.Button{ID: ui.Named("answer"), Label: words.Get("lesson.answer"), Click: t.ShowAnswer})
	if len(prepared.Hints) > 0 {
		label := words.Get("lesson.hint")
		if hint := t.Study.Hint; hint == len(prepared.Hints) && t.Study.Feedback.Text == "" {
			label = words.Get("lesson.hide-hint")
		} else if hint > 0 && t.Study.Feedback.Text == "" {
			label = words.Get("lesson.another-hint")
		}
		f.ButtonRight(row, ui.Button{ID: ui.Named("hint"), Label: label, Click: t.NextHint})
	}
}

// response returns the explanation, a wrong answer's message, a hint or nothing.
func (t *Tab) response(f *ui.Frame, prepared *course.Prepared) (course.Text, ui.Hue) {
	switch study := &t.Study; {
	case study.Feedback.Text != "" && !study.Solved:
		return course.Text{{Runs: []course.Run{{Text: study.Feedback.Text}}}}, f.Loss // it may quote the learner
	case study.Hint > 0:
		return led(words.Get("lesson.hint-n", words.Int(study.Hint), words.Int(len(prepared.Hints))), prepared.Hints[study.Hint-1]), f.Input
	case study.Solved && !study.Told && (study.Page.Task.Do == course.Choose || (study.Page.Task.Stage != "" && prepared.Answer.Type != nil)): // nothing else says so
		return led(words.Get("attempt.right"), prepared.Explanation), f.Accent
	case study.Solved:
		return prepared.Explanation, f.Accent
	}
	return nil, f.Input
}

// led returns a text with some bold words in front.
func led(lead string, text course.Text) course.Text {
	text = slices.Clone(text)
	text[0].Runs = append([]course.Run{{Text: lead + " ", Strong: true}}, text[0].Runs...)
	return text
}
