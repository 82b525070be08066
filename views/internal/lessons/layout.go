package lessons

import (
	"slices"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const marginX, marginY = 20, 10

func (p *page) Draw(f *ui.Frame, r paint.Rect) {
	page, prepared := p.source, p.question()
	p.drawPageBar(f, f.Card(r.CutTop(44, ui.Gap), ui.Gap, ui.Snug))
	if prepared == nil {
		f.Card(r, 0, 0)
		return
	}
	stage := p.stage
	response, hue := p.response(f, prepared)
	width, height := r.W-2*marginX, 0.0
	if response != nil {
		height = proseHeight(f, response, width) + 2*marginY + 4
	}
	question := prepared.Question
	asking := func() float64 { return proseHeight(f, question, width) + 30 + 2*marginY }
	if stage != nil && p.work.Solved && r.H-asking()-height < stageHeight(page.Task) { // the explanation needs its room
		question = nil
	}
	top := f.Card(r.CutTop(asking(), ui.Gap), marginX, marginY)
	title := top.CutTop(28, ui.Hair)
	p.drawHelpButtons(f, &title, prepared)
	f.Label(title, page.Title, f.Bold(ui.Heading))
	p.tab.glossary.drawProse(f, top, question)
	if stage == nil {
		f.Card(r, 0, 0)
		room := r.CutBottom(max(height, keptForResponse), ui.Gap) // kept, so that nothing moves when a response comes
		if response != nil {
			p.drawResponse(f, room, response, hue)
		}
		r = r.Inset(ui.Pad, ui.Gap)
		column := r.CutLeft(220, ui.Pad)
		p.drawAnswer(f, column, prepared)
		p.drawPicture(f, r, prepared)
		return
	}
	if room := p.answerHeight(f, width, prepared); room > 0 { // below the response, so that it stays where it is
		p.drawAnswer(f, f.Card(r.CutBottom(room+2*ui.Gap, ui.Gap), marginX, ui.Gap), prepared)
	}
	if response != nil && page.Task.Kernel != "" { // and so do the stepper's buttons
		p.drawResponse(f, r.CutTop(height, ui.Gap), response, hue)
	} else if response != nil {
		p.drawResponse(f, r.CutBottom(height, ui.Gap), response, hue)
	}
	stage.Draw(f, r)
}

// keptForResponse is the room for four lines of response under a task.
const keptForResponse = 119

// stageHeight is the least room in which a page's stage can be worked with.
func stageHeight(task course.Task) float64 {
	if task.Do == course.Write {
		return 370
	}
	return 430
}

// drawResponse draws a hint, a message or the explanation in its box.
func (p *page) drawResponse(f *ui.Frame, box paint.Rect, response course.Text, hue ui.Hue) {
	f.Round(box, 10, f.Panel.Mix(hue.Fill, 0.1))
	f.Outline(box, 10, 1.5, hue.Ink)
	inside := box.Inset(marginX, marginY+2)
	p.tab.glossary.drawProse(f, inside.Centre().Box(inside.W, min(proseHeight(f, response, inside.W), inside.H)), response)
}

func (p *page) drawPageBar(f *ui.Frame, r paint.Rect) {
	page := p.source
	next := words.Get("lesson.next")
	if page == page.Lesson.Pages[len(page.Lesson.Pages)-1] {
		next = words.Get("lesson.finish")
	}
	f.ButtonLeft(&r, ui.Button{ID: ui.Named("course"), Label: words.Get("lesson.list"), Click: func() { p.tab.Open(nil) }})
	nextBox := r.CutRight(f.ButtonWidth(words.Get("lesson.next")), ui.Tight)
	f.Button(nextBox, ui.Button{ID: ui.Named("next-page"), Label: next, Main: p.work.Solved, Click: func() { p.turn(1) }})
	f.ButtonRight(&r, p.tab.glossary.button())
	p.tab.drawDots(f, r.CutRight(20*float64(len(page.Lesson.Pages))+10, ui.Gap), page.Lesson, 20)
	number := slices.Index(course.Lessons(), page.Lesson) + 1
	f.Label(r.Inset(ui.Snug, 0), words.Get("lesson.numbered", words.Int(number), page.Lesson.Title), f.Quiet(ui.Body))
}

func (p *page) drawHelpButtons(f *ui.Frame, row *paint.Rect, prepared *course.Prepared) {
	if do := p.source.Task.Do; (p.work.Solved && do != course.Write) || do == course.Step {
		return
	}
	f.ButtonRight(row, ui.Button{ID: ui.Named("answer"), Label: words.Get("lesson.answer"), Click: p.showAnswer})
	if len(prepared.Hints) > 0 {
		label := words.Get("lesson.hint")
		if hint := p.work.Hint; hint == len(prepared.Hints) && p.work.Feedback.Text == "" {
			label = words.Get("lesson.hide-hint")
		} else if hint > 0 && p.work.Feedback.Text == "" {
			label = words.Get("lesson.another-hint")
		}
		f.ButtonRight(row, ui.Button{ID: ui.Named("hint"), Label: label, Click: func() { p.work.nextHint(prepared) }})
	}
}

// response returns the explanation, a wrong answer's message, a hint or nothing.
func (p *page) response(f *ui.Frame, prepared *course.Prepared) (course.Text, ui.Hue) {
	study, task := &p.work, p.source.Task
	needsVerdict := task.Do == course.Choose || (task.Stage != "" && prepared.Answer.Type != nil) // nothing else says "Right"
	switch {
	case study.Feedback.Text != "" && !study.Solved:
		return course.Text{{Runs: []course.Run{{Text: study.Feedback.Text}}}}, f.Loss // it may quote the learner
	case study.Hint > 0:
		return led(words.Get("lesson.hint-n", words.Int(study.Hint), words.Int(len(prepared.Hints))), prepared.Hints[study.Hint-1]), f.Input
	case study.Solved && !study.Told && needsVerdict:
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
