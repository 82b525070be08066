package workbench

import (
	"strings"

	"bitflip/bitops/prove"
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/trail"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func rivalName(o option) string {
	switch {
	case o.ID == "":
		return words.Get("bench.no-rival")
	case o.Shipped():
		return words.Get("bench.shipped", strings.TrimPrefix(o.ID, shippedPrefix))
	}
	return words.Plain(o.ID, 24)
}

// rivalName also names the draft that the rival is in, if that is another.
func (b *build) rivalName() string {
	if b.Rival.Draft == "" || b.Rival.ID == "" || b.Rival.Shipped() {
		return rivalName(b.Rival)
	}
	return words.Get("bench.in-draft", b.RivalTitle, rivalName(b.Rival))
}

func givenName(o option) string {
	switch tutorials.Condition(o.ID) {
	case tutorials.Always:
		return words.Get("given.always")
	case tutorials.Apart:
		return words.Get("given.apart")
	case tutorials.EmptyMove:
		return words.Get("given.move")
	}
	return words.Get("given.function", words.Plain(o.ID, 20))
}

func drawCaption(f *ui.Frame, row *paint.Rect, caption string) {
	f.Label(row.CutLeft(f.Width(caption, f.Sans(ui.Body)), ui.Gap), caption, f.Sans(ui.Body))
}

func (v *verdict) draw(f *ui.Frame, r paint.Rect, b *build) {
	choices := &v.bench.choices
	if b != nil && b.Exercise != nil {
		v.drawMarking(f, r, b)
		return
	}
	if b == nil || b.Err != nil {
		v.drawUnproved(f, r)
		return
	}
	top := r.CutTop(28, ui.Snug)
	drawCaption(f, &top, words.Get("bench.rival"))
	choices.drawButton(f, &top, "rival", b.rivalName(), func() { choices.rivals(b) })
	switch {
	case b.Objection != nil:
		drawBanner(f, r, words.Get("proof.no-comparison"), b.explainRival(b.Objection), f.Loss)
		return
	case b.Rival.Func == nil:
		f.Paragraph(r.Inset(ui.Tight, ui.Gap), words.Get("bench.pick-rival"), f.Quiet(ui.Body))
		return
	}
	drawCaption(f, &top, words.Get("bench.given"))
	choices.drawButton(f, &top, "given", givenName(b.Given), func() { choices.conditions(b) })
	if b.Kernel.A1Low && b.Rival.Shipped() {
		f.Label(r.CutBottom(16, 0), words.Get("proof.other-order"), f.Quiet(ui.Small))
	}
	v.drawAnswer(f, r, b)
}

// explainRival is explain for the rival's errors, whose lines may be those of another draft.
func (b *build) explainRival(err error) string {
	if b.withholds() { // the fault would quote the reference
		return words.Get("teacher.reference-faults")
	}
	if file := spanOf(err).File; b.Rival.Draft != "" && file != nil && file.Name == "" {
		return words.Get("file.in", b.RivalTitle, words.Error(err))
	}
	return b.explain(err)
}

// drawMarking draws an exercise's rules, and how the draft fares.
func (v *verdict) drawMarking(f *ui.Frame, r paint.Rect, b *build) {
	top, allowed := r.CutTop(28, ui.Snug), words.Get("exercise.allowed")
	f.ButtonRight(&top, ui.Button{ID: ui.Named("start-over"), Label: words.Get("bench.start-over"), Click: v.bench.startOver})
	par := words.Count("exercise.par", b.Exercise.Par)
	f.Label(top.CutRight(f.Width(par, f.Quiet(ui.Body))+8, ui.Pad), par, f.Quiet(ui.Body))
	f.Label(top.CutLeft(f.Width(allowed, f.Quiet(ui.Body))+4, ui.Gap), allowed, f.Quiet(ui.Body).Righted())
	f.Label(top, b.Exercise.Listed(), f.Mono(ui.Body))
	switch {
	case b.Err != nil:
		v.drawUnproved(f, r)
	case b.Objection != nil && v.isUnderCode(f, b.Objection):
		drawBanner(f, r, words.Get("exercise.not-yet"), words.Get("exercise.breaks-rule"), f.Loss)
	case b.Objection != nil:
		drawBanner(f, r, words.Get("exercise.not-yet"), words.Error(b.Objection), f.Loss)
	default:
		v.drawAnswer(f, r, b)
	}
}

func (v *verdict) drawAnswer(f *ui.Frame, r paint.Rect, b *build) {
	checker := &v.bench.checker
	proof := checker.proof(b)
	if proof != nil && proof.failure == nil {
		v.drawUndo(f, &r)
	}
	switch {
	case checker.isSweeping(b):
		v.drawSweep(f, r)
	case proof == nil:
		text, button := words.Get("proof.running", words.Int(int(proofTime.Seconds()))), words.Get("proof.cancel")
		if checker.halted {
			text, button = words.Get("proof.halted"), words.Get("proof.resume")
		}
		row := v.drawOutdated(f, r)
		f.ButtonRight(&row, ui.Button{ID: ui.Named("halt"), Label: button, Click: checker.toggleProof})
		f.Label(row.Inset(ui.Tight, 0), text, f.Quiet(ui.Large))
	case proof.Err != nil:
		f.Callout(r.Inset(0, ui.Gap), words.Get("proof.bad-condition", words.Error(proof.Err)), f.Loss, ui.Body)
	case proof.failure != nil:
		v.drawFailure(f, r, proof.failure)
	case proof.Verdict == prove.Equal && b.Exercise != nil:
		covered := words.Get("exercise.covered", words.Covered(proof.Result))
		drawBanner(f, r, words.Get("exercise.passed"), words.Par(proof.Cost, b.Exercise.Par)+" "+covered, f.Accent)
	case proof.Verdict == prove.Equal:
		drawBanner(f, r, words.Get("proof.equal"), words.Proof(proof.Result), f.Accent)
	case proof.canRunAll:
		start := func() { checker.startSweep(b) }
		button := ui.Button{ID: ui.Named("run-all"), Label: words.Get("exhaust.start"), Main: true, Click: start}
		drawBanner(f, r, words.Get("proof.undecided"), words.Proof(proof.Result), f.Input, button)
	default:
		drawBanner(f, r, words.Get("proof.undecided"), words.Proof(proof.Result), f.Input)
	}
}

func (v *verdict) drawUnproved(f *ui.Frame, r paint.Rect) {
	switch {
	case v.bench.checker.build() == nil:
		f.Label(v.drawOutdated(f, r), words.Get("bench.reading"), f.Quiet(ui.Body).Centred())
	case v.hasTrail():
		f.Label(v.drawOutdated(f, r), words.Get("bench.no-proof"), f.Quiet(ui.Body).Centred())
	}
}

func (v *verdict) hasTrail() bool {
	return v.failure != nil && !v.failure.isStarter() && len(v.failure.rows) > 0
}

// drawOutdated keeps the last trail in sight while there is no new answer, and returns the row that is to say why there is none.
func (v *verdict) drawOutdated(f *ui.Frame, r paint.Rect) paint.Rect {
	if !v.hasTrail() {
		return r.Centre().Box(r.W, buttonHeight)
	}
	row := r.CutTop(buttonHeight, ui.Hair)
	trail.DrawFaded(f, r, v.failure.rows)
	return row
}

// drawSweep draws how far the run of all inputs has come.
func (v *verdict) drawSweep(f *ui.Frame, r paint.Rect) {
	checker := &v.bench.checker
	percent := int(checker.sweep.percent.Load())
	r = r.Centre().Box(r.W-2*ui.Tight, 56)
	row := r.CutTop(buttonHeight, ui.Pad)
	f.ButtonRight(&row, ui.Button{ID: ui.Named("halt"), Label: words.Get("proof.cancel"), Click: checker.cancelSweep})
	f.Label(row, words.Get("exhaust.running", words.Int(percent)), f.Sans(ui.Large))
	f.Progress(r.CutTop(ui.Gap, 0), percent)
}

func drawBanner(f *ui.Frame, r paint.Rect, title, text string, hue ui.Hue, buttons ...ui.Button) {
	r = r.Inset(0, ui.Tight)
	f.Round(r, 8, f.Panel.Mix(hue.Fill, 0.12))
	style, margin := f.Sans(ui.Large), ui.Pad
	if f.Height(text, r.W-2*ui.Wide, style) > r.H-2*margin-buttonHeight-ui.Tight {
		style, margin = f.Sans(ui.Body), ui.Tight
	}
	r = r.Inset(ui.Wide, margin)
	top := r.CutTop(buttonHeight, margin/3)
	for _, button := range buttons {
		f.ButtonRight(&top, button)
	}
	f.Label(top, title, f.Bold(ui.Title).In(hue.Ink))
	f.Paragraph(r, text, style)
}
