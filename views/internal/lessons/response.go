package lessons

import (
	"strings"

	"bitflip/tutorials/course"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

const continueHeight = 38

// response is what a page says back: the explanation, a wrong answer's message or a hint. The zero value says nothing.
type response struct {
	headline string
	text     course.Text
	hue      ui.Hue
}

func (p layout) response(f *ui.Frame, prepared *course.Prepared) response {
	study := &p.work
	switch {
	case p.play.alone && p.play.reached():
		return response{words.Get("lesson.found"), p.play.prepared.Discovery, f.Accent}
	case p.play.alone:
		return response{}
	case study.mended && study.Feedback.Text != "":
		return headed(study.Feedback.Text, f.Accent)
	case study.Feedback.Text != "" && !study.Solved:
		return headed(study.Feedback.Text, f.Loss)
	case study.Hint > 0:
		count := words.Get("lesson.hint-n", words.Int(study.Hint), words.Int(len(prepared.Hints)))
		return response{count, prepared.Hints[study.Hint-1], f.Input}
	case !study.Solved:
		return response{}
	case study.Told && (p.answer() == nil || p.answer().IsModel()):
		return response{words.Get("lesson.told"), prepared.Explanation, f.Accent}
	case p.play.isTask():
		return response{words.Get("lesson.found"), prepared.Explanation, f.Accent}
	case p.stepper != nil && p.source.Task.Do != course.Choose:
		return response{words.Get("lesson.stepped"), prepared.Explanation, f.Accent}
	}
	return response{words.Get("attempt.right"), prepared.Explanation, f.Accent}
}

// headed makes a message's first sentence its headline, if more follows. It may quote the learner, and so is never markup.
func headed(message string, hue ui.Hue) response {
	r := response{hue: hue}
	first, rest, isSeveral := strings.Cut(message, ". ")
	if isSeveral && !strings.Contains(first, "“") {
		r.headline, message = first+".", rest
	}
	r.text = course.Text{{Runs: []course.Run{{Text: message}}}}
	return r
}

func (r response) headlineHeight(f *ui.Frame, width float64) float64 {
	if r.headline == "" {
		return 0
	}
	return f.Height(r.headline, width, f.Bold(proseSize)) + ui.Tight
}

// responseHeight is the room that a response would like, with its box and with Continue.
func (p layout) responseHeight(f *ui.Frame, said response, width float64) float64 {
	if said.text == nil {
		return 0
	}
	width -= 2 * ui.Snug
	height := said.headlineHeight(f, width) + proseHeight(f, said.text, width) + 2*ui.Pad
	if p.mayContinue() {
		height += continueHeight + ui.Pad
	}
	return height
}

// drawResponse draws a response in its box, which reaches into the margins.
func (p layout) drawResponse(f *ui.Frame, r paint.Rect, said response) {
	ground := f.Panel.Mix(said.hue.Fill, 0.12)
	f.Round(r.Inset(-ui.Gap, 0), 10, ground)
	r = r.Inset(ui.Snug, ui.Pad)
	if p.mayContinue() {
		onward := ui.Button{ID: ui.Named("next-page"), Label: words.Get("lesson.continue"), Main: true, Click: p.goOn}
		f.Button(r.CutBottom(continueHeight, ui.Pad), onward)
	}
	if said.headline != "" {
		f.Paragraph(r.CutTop(said.headlineHeight(f, r.W), 0), said.headline, f.Bold(proseSize).In(said.hue.Ink))
	}
	p.tab.glossary.scrollProse(f, r, ui.Named("response-text"), &p.scrolled.response, said.text, ground)
}
