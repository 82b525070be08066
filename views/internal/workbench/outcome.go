package workbench

import (
	"slices"
	"strconv"

	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// outcome returns the latest run, which outlasts an edit until the next is in. It is nil unless it was on the inputs that are shown.
func (t *bench) outcome() *outcome {
	b, latest := t.checker.build(), t.checker.runs.Latest()
	if b == nil || b.Err != nil || latest == nil {
		return nil
	}
	shown := t.setup(b.Kernel)
	if shown.On != latest.setup.On || !slices.Equal(shown.Inputs, latest.setup.Inputs) {
		return nil
	}
	return latest
}

// drawOutcome draws the chosen function's inputs, and what it makes of them. With room for one row only, the result is a number in that.
func (t *bench) drawOutcome(f *ui.Frame, r paint.Rect, b *build) {
	if b == nil {
		f.Label(r, words.Get("bench.reading"), f.Quiet(ui.Body).Centred())
		return
	}
	top := r.CutTop(28, ui.Tight)
	f.ButtonRight(&top, ui.Button{ID: ui.Named("step-draft"), Label: words.Get("bench.step"), Click: t.stepDraft})
	outcome := t.outcome()
	if r.H < top.H && !t.verdict.tellsFault() {
		drawBriefly(f, &top, outcome, t.result)
	}
	setInput := func(i int, text string) bool { return t.setInput(b.Kernel, i, text) }
	step.DrawInputs(f, top, b.Kernel.Func, t.shownInputs(b.Kernel), t.env.Notice.Text, setInput)
	switch {
	case outcome == nil || r.H < top.H:
		return
	case outcome.Err != nil:
		f.Callout(r.Inset(0, ui.Snug), b.explain(outcome.Err), f.Loss, ui.Body)
		return
	}
	cost := words.Count("bench.operations", outcome.Mine.Operations)
	if outcome.Rival != nil && outcome.Rival.Fault != nil {
		cost = words.Get("bench.against-unfinished", cost, b.rivalName())
	} else if outcome.Rival != nil {
		cost = words.Get("bench.against", cost, b.rivalName(), words.Int(outcome.Rival.Operations))
	}
	f.Label(r.CutBottom(16, ui.Hair), cost, f.Quiet(ui.Small).Righted())
	results := outcome.Mine.Results
	if len(results) == 0 {
		f.Label(r, words.Get("bench.no-result"), f.Quiet(ui.Body))
		return
	}
	shown := min(t.result, len(results)-1)
	label := words.Get("bench.result")
	if len(results) > 1 {
		label = words.Get("bench.result-n", words.Int(shown+1))
		place := words.Get("search.place", words.Int(shown+1), words.Int(len(results)))
		f.Menu(r.CutRight(74, ui.Gap).Centre().Box(74, 28), ui.Named("results"), place, func() (items []ui.Item) {
			for i, result := range results[:min(len(results), 36)] {
				show := func() { t.result = i }
				hex := words.Plain(result.Hex(), 20)
				items = append(items, ui.Item{Label: strconv.Itoa(i + 1), Note: hex, Chosen: i == shown, Click: show})
			}
			return items
		})
	}
	if output := outcome.Func.Results[shown].Output; output != "" { // a parameter that was written through
		label = words.Plain(output, 10)
	}
	row := bitview.Row{ID: ui.Named("result"), Label: label, Value: results[shown], Hue: f.Result, A1Low: b.Kernel.A1Low}
	row.Number = !outcome.Senses.ResultIsSquares(shown)
	if trails := t.trails.ofResult(); trails != nil && !t.trails.attendsCase() {
		row.Offer = trails.Offer
	}
	row.Draw(f, r)
}

// drawBriefly writes one result at the right of row, and takes that off row.
func drawBriefly(f *ui.Frame, row *paint.Rect, o *outcome, result int) {
	text, style := words.Get("bench.no-result"), f.Quiet(ui.Body)
	switch {
	case o == nil:
		return
	case o.Err != nil:
		text, style = words.Get("bench.stops"), f.Sans(ui.Body).In(f.Loss.Ink)
	case len(o.Mine.Results) > 0:
		value := o.Mine.Results[min(result, len(o.Mine.Results)-1)]
		text, style = words.Get("bench.brief-result", words.Plain(written(value), 20)), f.Mono(ui.Body).In(f.Result.Ink)
	}
	f.Label(row.CutRight(f.Width(text, style)+ui.Gap, ui.Gap), text, style)
}
