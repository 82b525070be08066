package solved

import (
	"context"
	"sync/atomic"

	"bitflip/internal/ask"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// lead is a question to go on with where no position fits, and how many fit that one.
type lead struct {
	text  string
	count int
}

// leads returns the parts of a question that have an answer by themselves, or if there are none the first examples.
func (q inquiry) leads(ctx context.Context) (leads []lead, areParts bool) {
	const most = 4
	answered := func(questions []ask.Question) (leads []lead) {
		for _, question := range questions[:min(len(questions), most)] {
			answer, err := q.positions.Ask(ctx, question, new(atomic.Int64))
			if err == nil { // a part may fault without the part before it
				leads = append(leads, lead{question.Text, answer.Total()})
			}
		}
		return leads
	}
	if parts := answered(q.Parts()); parts != nil {
		return parts, true
	}
	var examples []ask.Question
	for _, example := range ask.Examples() {
		examples = append(examples, ask.Question{Text: example.Text, Language: q.Language})
	}
	return answered(examples), false
}

// drawNone says that no position fits, and offers a way on.
func (v *Ask) drawNone(f *ui.Frame, r paint.Rect) {
	f.Label(r.CutTop(28, ui.Tight), words.Get("ask.none"), f.Bold(ui.Title))
	verdict, hue := words.Get("ask.none-why", words.Int(v.answered.answer.Among)), f.Input
	if v.isStale() {
		verdict, hue = v.staleNote(), f.Result
	}
	f.Callout(r.CutTop(30, ui.Margin), verdict, hue, ui.Body)
	heading := words.Get("ask.none-examples")
	if v.answered.leadsAreParts {
		heading = words.Get("ask.none-parts")
	}
	f.Label(r.CutTop(22, ui.Snug), heading, f.Sans(ui.Body))
	for i, lead := range v.answered.leads {
		row := r.CutTop(36, ui.Snug)
		f.Button(row, ui.Button{ID: ui.ID{Name: "lead", Index: i}, Click: func() { v.replace(lead.text) }})
		row = row.Inset(ui.Pad, 0)
		f.Label(row.CutRight(120, ui.Gap), words.Count("ask.positions", lead.count), f.Sans(ui.Body).Righted())
		f.Label(row, words.Plain(lead.text, 70), f.Mono(ui.Body))
	}
}
