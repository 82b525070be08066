package workbench

import (
	"strings"

	"bitflip/bitops/prove"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

func rivalName(o option) string {
	switch {
	case o.ID == "":
		return words.Get("bench.no-rival")
	case o.Shipped():
		return words.Get("bench.shipped", strings.TrimPrefix(o.ID, shippedPrefix))
	case o.Draft != "":
		return words.Get("bench.in-draft", o.Draft.Title(), words.Plain(o.ID, 24))
	}
	return words.Plain(o.ID, 24)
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

func (t *bench) drawProof(f *ui.Frame, r paint.Rect, b *build) {
	if b != nil && b.Exercise != nil {
		t.drawMarking(f, r, b)
		return
	}
	if b == nil || b.Err != nil {
		f.Label(r, words.Get("bench.no-proof"), f.Quiet(ui.Body).Centred())
		return
	}
	top := r.CutTop(28, ui.Snug)
	drawCaption(f, &top, words.Get("bench.rival"))
	t.choices.drawButton(f, &top, "rival", rivalName(b.Rival), func() { t.choices.rivals(b) })
	switch {
	case b.Objection != nil:
		drawBanner(f, r, words.Get("proof.no-comparison"), b.explainRival(b.Objection), f.Loss)
		return
	case b.Rival.Func == nil:
		f.Paragraph(r.Inset(ui.Tight, ui.Gap), words.Get("bench.pick-rival"), f.Quiet(ui.Body))
		return
	}
	drawCaption(f, &top, words.Get("bench.given"))
	t.choices.drawButton(f, &top, "given", givenName(b.Given), func() { t.choices.conditions(b) })
	if b.Kernel.A1Low && b.Rival.Shipped() {
		f.Label(r.CutBottom(16, 0), words.Get("proof.other-order"), f.Quiet(ui.Small))
	}
	t.drawVerdict(f, r, b)
}

// explainRival is explain for the rival's errors, whose lines may be those of another draft.
func (b *build) explainRival(err error) string {
	if file := spanOf(err).File; b.Rival.Draft != "" && file != nil && file.Name == "" {
		return words.Get("file.in", b.Rival.Draft.Title(), words.Error(err))
	}
	return b.explain(err)
}

// drawMarking draws an exercise's rules, and how the draft fares.
func (t *bench) drawMarking(f *ui.Frame, r paint.Rect, b *build) {
	top, allowed := r.CutTop(28, ui.Snug), words.Get("exercise.allowed")
	f.ButtonRight(&top, ui.Button{ID: ui.Named("start-over"), Label: words.Get("bench.start-over"), Click: t.startOver})
	par := words.Count("exercise.par", b.Exercise.Par)
	f.Label(top.CutRight(f.Width(par, f.Quiet(ui.Body))+8, ui.Pad), par, f.Quiet(ui.Body))
	f.Label(top.CutLeft(f.Width(allowed, f.Quiet(ui.Body))+4, ui.Gap), allowed, f.Quiet(ui.Body).Righted())
	f.Label(top, b.Exercise.Allowed, f.Mono(ui.Body))
	switch {
	case b.Err != nil:
		f.Label(r, words.Get("bench.no-proof"), f.Quiet(ui.Body).Centred())
	case b.Objection != nil:
		drawBanner(f, r, words.Get("exercise.failed"), words.Error(b.Objection), f.Loss)
	default:
		t.drawVerdict(f, r, b)
	}
}

func (t *bench) drawVerdict(f *ui.Frame, r paint.Rect, b *build) {
	proof := t.checker.proof(b)
	switch {
	case proof == nil:
		text, button := words.Get("proof.running", words.Int(int(proofTime.Seconds()))), words.Get("proof.cancel")
		if t.checker.halted {
			text, button = words.Get("proof.halted"), words.Get("proof.resume")
		}
		row := r.Centre().Box(r.W, 30)
		f.ButtonRight(&row, ui.Button{ID: ui.Named("halt"), Label: button, Click: t.checker.toggleProof})
		f.Label(row.Inset(ui.Tight, 0), text, f.Quiet(ui.Large))
	case proof.Err != nil:
		f.Callout(r.Inset(0, ui.Gap), words.Get("proof.bad-condition", words.Error(proof.Err)), f.Loss, ui.Body)
	case proof.Verdict == prove.Different:
		t.drawCounterexample(f, r, b, proof.Result)
	case proof.Verdict == prove.Equal && b.Exercise != nil:
		covered := words.Get("exercise.covered", words.Covered(proof.Result))
		drawBanner(f, r, words.Get("exercise.passed"), words.Par(proof.Cost, b.Exercise.Par)+" "+covered, f.Accent)
	case proof.Verdict == prove.Equal:
		drawBanner(f, r, words.Get("proof.equal"), words.Proof(proof.Result), f.Accent)
	default:
		drawBanner(f, r, words.Get("proof.undecided"), words.Proof(proof.Result), f.Input)
	}
}

func drawBanner(f *ui.Frame, r paint.Rect, title, text string, hue ui.Hue) {
	r = r.Inset(0, ui.Tight)
	f.Round(r, 8, f.Panel.Mix(hue.Fill, 0.12))
	r = r.Inset(ui.Wide, ui.Pad)
	f.Label(r.CutTop(30, ui.Tight), title, f.Bold(ui.Title).In(hue.Ink))
	f.Paragraph(r, text, f.Sans(ui.Large))
}

func (t *bench) drawCounterexample(f *ui.Frame, r paint.Rect, b *build, result prove.Result) {
	const boardSize = 124
	mine, theirs := firstDifference(result.Left, result.Right)
	if p, move, isPosition := step.Scene(b.Kernel, result.Inputs); isPosition {
		var wrong uint64
		if mine != nil && mine.Type.Width == p.Size.Cells() && len(result.Inputs) > 1 {
			wrong = b.Kernel.Reordered(p.Size, wrongBits(*mine, *theirs))
		}
		drawScene(f, r.CutLeft(boardSize, ui.Pad).Centre().Box(boardSize, boardSize), p, move, wrong)
	}
	top := r.CutTop(50, ui.Hair)
	button := top.CutRight(f.ButtonWidth(words.Get("proof.step")), ui.Gap)
	f.Button(button.CutTop(30, 0), ui.Button{
		ID: ui.Named("step-counterexample"), Label: words.Get("proof.step"), Main: true,
		Click: func() { t.stepCounterexample(b, result.Inputs) },
	})
	title, text := words.Get("proof.different"), words.CounterexampleOf(b.Kernel, result)
	if b.Exercise != nil && b.Source == b.Exercise.Starter() {
		title, text = words.Get("exercise.not-yet"), words.Get("exercise.starter", text)
	} else if b.Exercise != nil {
		title, text = words.Get("exercise.not-yet"), words.Get("exercise.goes-wrong", text)
	}
	f.Label(top.CutLeft(f.Width(title, f.Bold(ui.Heading)), ui.Gap).Row(0, 2, -ui.Snug), title, f.Bold(ui.Heading).In(f.Loss.Ink))
	f.Paragraph(top.Inset(0, ui.Hair).Moved(0, ui.Hair), text, f.Sans(ui.Body))
	switch {
	case result.Left.Fault != nil:
		f.Callout(r.Inset(0, ui.Gap), b.explain(result.Left.Fault), f.Loss, ui.Body)
	case result.Right.Fault != nil:
		f.Callout(r.Inset(0, ui.Gap), words.Get("proof.rival-fault", b.explainRival(result.Right.Fault)), f.Loss, ui.Body)
	default:
		wrong := wrongBits(*mine, *theirs)
		yours := bitview.Row{ID: ui.Named("yours"), Label: words.Get("proof.yours"), Value: *mine, Hue: f.Result, Wrong: wrong}
		expected := bitview.Row{ID: ui.Named("expected"), Label: words.Get("proof.expected"), Value: *theirs, Hue: f.Input}
		yours.A1Low, expected.A1Low = b.Kernel.A1Low, b.Kernel.A1Low
		yours.Draw(f, r.Row(0, 2, 0))
		expected.Draw(f, r.Row(1, 2, 0))
	}
}

// wrongBits marks where a result differs from the expected one, in its own width.
func wrongBits(mine, theirs trace.Value) uint64 { return mine.Bits ^ theirs.As(mine.Type).Bits }

// firstDifference returns the first results that differ, or nils if a run has none.
func firstDifference(left, right *trace.Trace) (mine, theirs *trace.Value) {
	for i := range min(len(left.Results), len(right.Results)) {
		if !left.Results[i].SameNumbers(right.Results[i]) {
			return &left.Results[i], &right.Results[i]
		}
	}
	return nil, nil
}

// drawScene draws a counterexample's discs, a ring for its move and a cross where the results differ.
func drawScene(f *ui.Frame, r paint.Rect, p othello.Position, move, wrong uint64) {
	bitview.Position(f, r, p, othello.Pass)
	for square := range p.Size.Squares(p.Size.All()) {
		box := bitview.Square(r.Inset(r.W/40, r.W/40), p.Size, square)
		if move&p.Size.Bit(square) != 0 {
			f.Outline(box.Inset(box.W/10, box.W/10), box.W, box.W/10, f.BlackDisc)
		}
		if wrong&p.Size.Bit(square) != 0 {
			bitview.Strike(f, box.Inset(ui.Hair, ui.Hair))
		}
		bitview.Link(f, ui.Named("scene."+square.String()), box, f.Linked(p.Size.Cells(), p.Size.Bit(square)))
	}
}
