package lessons

import (
	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const controlHeight = 34

// answerHeight is the room that drawAnswer needs in a column of some width, or 0 if it has nothing to draw.
func (p *page) answerHeight(f *ui.Frame, width float64, prepared *course.Prepared) (height float64) {
	if p.source.Task.Do == course.Choose {
		for _, i := range p.work.choices() {
			height += choiceHeight(f, p.source.Task.Choices[i], width) + ui.Snug
		}
		return height - ui.Snug
	}
	if prepared.Answer.Type == nil || p.work.Solved {
		return 0
	}
	if p.work.offered() != nil && !p.work.mended {
		return 2*controlHeight + ui.Snug
	}
	return controlHeight
}

// drawAnswer draws what stands under the question's text: its choices, or the box for a typed answer and its button.
func (p *page) drawAnswer(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	switch {
	case p.source.Task.Do == course.Choose:
		p.drawChoices(f, r)
	case prepared.Answer.Type != nil && !p.work.Solved:
		p.drawAnswerBox(f, r, prepared)
	}
}

func choiceHeight(f *ui.Frame, choice course.Choice, width float64) float64 {
	return max(f.Height(choice.Say, width-2*ui.Pad, f.Bold(ui.Body))+ui.Pad, controlHeight)
}

// drawChoices draws a button for each choice, one under another. A long one takes several lines.
func (p *page) drawChoices(f *ui.Frame, r paint.Rect) {
	for _, i := range p.work.choices() {
		choice, chosen, style := p.source.Task.Choices[i], p.work.Guess == 1<<i, f.Sans(ui.Body)
		if chosen {
			style = f.Bold(ui.Body)
		}
		box := r.CutTop(choiceHeight(f, choice, r.W), ui.Snug)
		id := ui.ID{Name: "choice", Index: i}
		f.Button(box, ui.Button{ID: id, Chosen: chosen, Wrong: !choice.Right, Click: func() { p.work.choose(i) }})
		width := box.W - 2*ui.Pad
		f.Paragraph(box.Centre().Box(width, f.Height(choice.Say, width, style)), choice.Say, style.Centred())
	}
}

func (p *page) drawAnswerBox(f *ui.Frame, r paint.Rect, prepared *course.Prepared) {
	if p.work.offered() != nil {
		fresh := ui.Button{ID: ui.Named("fresh"), Label: words.Get("reason.fresh"), Main: p.work.mended, Click: p.work.takeFresh}
		f.Button(r.CutBottom(controlHeight, 0), fresh)
	}
	if p.work.mended {
		return
	}
	r = r.CutTop(controlHeight, 0)
	f.Button(r.CutRight(90, ui.Gap), ui.Button{ID: ui.Named("check"), Label: words.Get("attempt.check"), Main: true, Click: p.check})
	placeholder := "attempt.type"
	switch p.source.Task.Do {
	case course.ClickBits:
		placeholder = "attempt.type-word"
	case course.Paint:
		placeholder = "attempt.type-squares"
	}
	step.GuessField(f, r, &p.work.Attempt, prepared.Answer.Type, p.work.form(prepared), words.Get(placeholder), p.check)
}
