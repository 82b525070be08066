package step

import (
	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// drawQuestion draws the step with the learner's guess in place of its result.
func (s *Stepper) drawQuestion(f *ui.Frame, r paint.Rect) {
	quiz, asked := s.Run.Quiz, s.picture.sheet
	last := len(asked.rows) - 1
	heading := r.CutTop(46, ui.Hair)
	if quiz.Feedback.Text != "" {
		size := float64(ui.Body)
		if f.Height(quiz.Feedback.Text, heading.W-2*ui.Pad, f.Sans(size)) > heading.H-4*ui.Hair {
			size = ui.Small
		}
		f.Callout(heading.Inset(0, ui.Hair), quiz.Feedback.Text, f.Loss, size)
	} else {
		code := words.Whole(s.Run.Question().Span.Text())
		s.picture.drawSentence(f, heading, words.Get("quiz.ask-"+kind(asked.rows[last].value), code))
	}
	asked.hidden = true
	asked.draw(f, r, 1)
	l, value := asked.place(f, r), asked.rows[last].value
	if value.Type.IsBool() {
		const leastWidth = 150
		choices := l.plate(last)
		choices = choices.Moved(min(choices.W-leastWidth, 0), 0)
		choices.W = max(choices.W, leastWidth)
		for i, label := range []string{"false", "true"} {
			f.Button(choices.Column(1-i, 2, ui.Tight), ui.Button{ID: ui.Named(label), Label: label, Code: true, Click: func() {
				quiz.Enter(uint64(i))
				s.Run.Check()
			}})
		}
		return
	}
	for bit := range asked.rows[last].width {
		cell := l.cell(last, bit)
		bitview.Bit(f, cell, quiz.Guess, bit, f.Result.Fill)
		f.Outline(cell, 4, 1, f.Result.Ink)
		if quiz.Wrong>>bit&1 != 0 {
			bitview.Strike(f, cell)
		}
		f.Add(ui.Region{
			ID: ui.ID{Name: "guess.bit", Index: bit}, Rect: cell, Set: "guess",
			On: quiz.Guess>>bit&1 != 0, Paint: func(on bool) { quiz.Paint(1<<bit, on) },
		})
	}
}

func kind(value trace.Value) string {
	if value.Type.IsBool() {
		return "bool"
	}
	return "bits"
}

// drawQuizControls takes the transport's place while results are to be predicted.
func (s *Stepper) drawQuizControls(f *ui.Frame, r paint.Rect) {
	run := s.Run
	over, score := run.AtEnd() && run.Question() == nil, "quiz.score"
	if over {
		score = "quiz.over"
	} else if run.Quiz.Asked == 0 {
		score = "quiz.no-score"
	}
	if op := run.Question(); op == nil {
		next := ui.Button{ID: ui.Named("next"), Label: words.Get("step.next"), Main: true, Disabled: run.AtEnd(), Click: run.Next}
		f.Button(r.CutLeft(80, ui.Tight), next)
		if run.Quiz.RightAt == run.Index() && run.Index() > 0 {
			f.Label(r.CutLeft(70, 0), words.Get("attempt.right"), f.Bold(ui.Large).In(f.Accent.Ink).Centred())
		}
	} else {
		if !op.Result.Type.IsBool() {
			check := ui.Button{ID: ui.Named("check"), Label: words.Get("attempt.check"), Main: true, Click: run.Check}
			f.Button(r.CutLeft(80, ui.Tight), check)
			box := r.CutLeft(max(numberWidth(shownWidth(op.Result))+20, 136), ui.Tight)
			GuessField(f, box, &run.Quiz.Attempt, op.Result.Type, run.AnswerForm(), words.Get("attempt.type-word"), run.Check)
		} else {
			r.CutLeft(80, ui.Tight) // Next stood here, and one click too many would give the answer away
		}
		f.ButtonLeft(&r, ui.Button{ID: ui.Named("reveal"), Label: words.Get("quiz.reveal"), Click: run.Reveal})
	}
	if s.StopPractice != nil {
		f.ButtonRight(&r, ui.Button{ID: ui.Named("stop"), Label: words.Get("quiz.stop"), Click: s.StopPractice})
		f.ButtonRight(&r, ui.Button{ID: ui.Named("practise"), Label: words.Get("quiz.again"), Main: over, Click: s.Practise})
	}
	tally := words.Get(score, words.Int(run.Quiz.Right), words.Int(run.Quiz.Asked), words.Int(run.At+1), words.Int(run.Len()))
	f.Label(r.Inset(ui.Gap, 0), tally, f.Quiet(ui.Small).Righted())
}

// GuessID names the box to type a guess into.
var GuessID = ui.Named("guess")

// GuessField draws a box to type a guess into. Enter checks it.
func GuessField(f *ui.Frame, r paint.Rect, attempt *Attempt, t *lang.Type, form Form, placeholder string, check func()) {
	f.Field(r, ui.Field{
		ID: GuessID, Value: attempt.typed, Placeholder: placeholder, Size: ui.Body, Retype: true,
		Change: func(text string) { attempt.Type(text, t, form) }, // half-typed text is not worth a message
		Submit: func(text string) bool {
			if text == "" {
				check()
				return attempt.Feedback.Text == ""
			}
			attempt.Feedback = screen.Warning(attempt.Type(text, t, form))
			if attempt.Feedback.Text == "" {
				check()
			}
			return attempt.Feedback.Text == ""
		},
	})
}

func (s *Stepper) quizKeys() []ui.Binding {
	run := s.Run
	return []ui.Binding{
		ui.Bind(words.Get("keys.quiz-on"), run.goOn, "Right", "Enter"),
		ui.Bind(words.Get("keys.back"), run.Back, "Left"),
	}
}

// goOn checks the guess, or with no question moves on. True or false has no guess until one is chosen.
func (r *Run) goOn() {
	question := r.Question()
	switch {
	case question == nil:
		r.Next()
	case question.Result.Type.IsBool():
		r.Quiz.Feedback = screen.Warning(words.Get("quiz.choose-bool", words.Whole(question.Span.Text())))
	default:
		r.Check()
	}
}
