package workbench

import (
	"bitflip/bitops/prove"
	"bitflip/tutorials"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/trail"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// The heights of the verdict's panel and of its parts.
const (
	plainVerdict   = 184.0
	shortVerdict   = 160.0
	verdictChrome  = 2*ui.Gap + 28 + ui.Snug // its margins, and the row of what is compared
	headlineHeight = 42.0
	valuesHeight   = 76.0
	stripHeight    = 42.0
	leastTrail     = trail.RowHeight + 20
)

// verdict is the panel that says whether the draft is right, and if not where it goes wrong.
type verdict struct {
	bench *bench
	// failure outlasts an edit until the next answer is in, so that the board and the panels stand still during typing.
	failure   *failure
	dismissed bool // the user wants their own board and inputs
	trail     trail.View
	repair    repairer
}

// takeUpProof makes the failure that of the latest proof. The panel draws both, so they must agree in every frame.
func (v *verdict) takeUpProof() {
	checker := &v.bench.checker
	b := checker.build()
	switch proof := checker.proof(b); {
	case proof != nil && proof.failure != v.failure:
		v.failure, v.trail = proof.failure, trail.View{}
	case b != nil && b.Err == nil && (checker.halted || b.Rival.Func == nil):
		v.failure = nil
	}
	v.dismissed = v.dismissed && v.failure != nil
	if checker.isSweeping(b) {
		v.bench.env.Pulse()
	}
}

// seekRepair has one searched for while the draft, as it reads now, fails.
func (v *verdict) seekRepair(q buildQuestion) {
	if v.isCurrent() && v.bench.checker.builds.Known(q) == v.failure.build && !v.failure.isStarter() {
		v.repair.search(v.bench.env.Background, q, v.failure)
	} else {
		v.repair.searches.Stop()
	}
}

// isCurrent reports whether there is a failure, and it is that of the latest build.
func (v *verdict) isCurrent() bool {
	return v.failure != nil && v.failure.build == v.bench.checker.build()
}

// stands reports whether the failing case has taken the place of the user's inputs.
func (v *verdict) stands() bool { return v.failure != nil && !v.dismissed && !v.failure.isStarter() }

// standsFor is stands for a kernel that may have been edited since.
func (v *verdict) standsFor(kernel *tutorials.Kernel) bool {
	return v.stands() && prove.SameSignature(v.failure.build.Kernel.Func, kernel.Func) && v.failure.build.Kernel.A1Low == kernel.A1Low
}

func (v *verdict) onBoard() bool { return v.stands() && v.failure.isPosition }

// faults reports whether the draft stops with a fault in the failing case.
func (v *verdict) faults() bool { return v.failure != nil && v.failure.Left.Fault != nil }

// tellsFault reports whether the headline says that the draft stops with a fault on the inputs that are shown.
func (v *verdict) tellsFault() bool { return v.stands() && v.faults() }

// isUnderCode reports whether an error is what the message under the code tells. No panel then repeats it.
func (v *verdict) isUnderCode(f *ui.Frame, err error) bool {
	b := v.bench.checker.build()
	remarks := v.bench.remarks(f, b)
	return remarks != nil && remarks[0].text == b.explain(err)
}

// isFaultTold reports whether the run ends in a fault that stands here or under the code.
func (v *verdict) isFaultTold(f *ui.Frame) bool {
	outcome := v.bench.outcome()
	if outcome == nil || outcome.Err == nil {
		return false
	}
	return v.isUnderCode(f, outcome.Err) || v.tellsFault()
}

// heights returns the least room that the panel needs, and the room that it can use.
func (v *verdict) heights(f *ui.Frame) (least, most float64) {
	c := v.failure
	if v.faults() && v.isUnderCode(f, c.Left.Fault) {
		return shortVerdict, shortVerdict
	}
	if c == nil && v.canUndo() {
		return plainVerdict, plainVerdict + stripHeight
	}
	if c != nil && c.isStarter() && c.mine.Type.Width == 64 && !c.isNumber() { // each value takes two rows of bits
		return shortVerdict, plainVerdict + ui.Margin
	}
	if c == nil || c.isStarter() {
		return shortVerdict, plainVerdict
	}
	least = verdictChrome + headlineHeight + leastTrail + stripHeight
	most = least + max(trail.Height(c.rows)-leastTrail, ui.Margin)
	if !v.onBoard() && !c.faults() {
		most += valuesHeight
	}
	return least, most
}

func (v *verdict) drawFailure(f *ui.Frame, r paint.Rect, c *failure) {
	index, label := c.opening()
	stepCase := ui.Button{ID: ui.Named("step-counterexample"), Label: words.Get(label), Click: func() { v.bench.stepFailure(c, index) }}
	inputs := words.CounterexampleOf(c.build.Kernel, c.Result)
	switch {
	case c.isStarter():
		stepCase.Main = true
		v.drawHeadline(f, &r, words.Get("exercise.starter", inputs), stepCase)
	case v.dismissed:
		show := ui.Button{ID: ui.Named("show-case"), Label: words.Get("case.show"), Click: func() { v.dismissed = false }}
		v.drawHeadline(f, &r, inputs+" "+c.difference()+" "+c.lead(), show)
	case v.onBoard():
		v.drawHeadline(f, &r, c.difference()+" "+c.lead())
	default:
		v.drawHeadline(f, &r, inputs+" "+c.difference()+" "+c.lead())
	}
	if !c.isStarter() {
		v.drawRepair(f, r.CutBottom(stripHeight-ui.Tight, ui.Tight), stepCase)
	}
	switch {
	case c.Left.Fault != nil && v.isUnderCode(f, c.Left.Fault): // said already
	case c.Left.Fault != nil:
		f.Callout(r.Inset(0, ui.Hair), c.build.explain(c.Left.Fault), f.Loss, ui.Body)
		f.Add(ui.Region{ID: ui.Named("fault"), Rect: r, Click: stepCase.Click})
	case c.Right.Fault != nil:
		f.Callout(r.Inset(0, ui.Hair), words.Get("proof.rival-fault", c.build.explainRival(c.Right.Fault)), f.Loss, ui.Body)
	case c.isNumber():
		c.drawNumbers(f, r)
	case c.isStarter() || c.run.Fault != nil:
		c.drawValues(f, r)
	default:
		if !v.onBoard() && r.H >= valuesHeight+min(trail.Height(c.rows), leastTrail+2*trail.RowHeight) {
			c.drawValues(f, r.CutTop(valuesHeight, 0))
		}
		v.trail.Draw(f, r, "trail", c.rows, func(index int) { v.bench.stepFailure(c, index) })
	}
}

// drawHeadline draws the verdict with its sentence and any buttons, and takes their room off r.
func (v *verdict) drawHeadline(f *ui.Frame, r *paint.Rect, text string, buttons ...ui.Button) {
	title, row := words.Get("proof.different"), *r
	if v.failure.build.Exercise != nil {
		title = words.Get("exercise.not-yet")
	}
	row.H = buttonHeight
	for _, button := range buttons {
		f.ButtonRight(&row, button)
	}
	f.Label(row.CutLeft(f.Width(title, f.Bold(ui.Heading))+ui.Tight, ui.Gap), title, f.Bold(ui.Heading).In(f.Loss.Ink).Righted())
	height := f.Height(text, row.W, f.Sans(ui.Body))
	row.Y, row.H = row.Y+(buttonHeight-f.Sans(ui.Body).LineHeight())/2, min(height, r.H/2)
	f.Paragraph(row, text, f.Sans(ui.Body))
	r.CutTop(max(row.Bottom()-r.Y, buttonHeight), ui.Hair)
}

func (c *failure) drawValues(f *ui.Frame, r paint.Rect) {
	yours := bitview.Row{ID: ui.Named("yours"), Label: words.Get("proof.yours"), Value: c.mine, Hue: f.Result, Wrong: c.wrongBits()}
	if c.trails != nil {
		yours.Offer = c.trails.Offer
	}
	expected := bitview.Row{ID: ui.Named("expected"), Label: words.Get("proof.expected"), Value: c.expected, Hue: f.Input}
	for i, row := range []bitview.Row{yours, expected} {
		row.A1Low, row.Number = c.build.Kernel.A1Low, !c.isSquares
		row.Draw(f, r.Row(i, 2, 0))
	}
}

func (c *failure) drawNumbers(f *ui.Frame, r paint.Rect) {
	draw := func(column int, label, number string, hue ui.Hue) {
		box := r.Centre().Box(min(r.W, 480), min(r.H, 52)).Column(column, 2, ui.Gap)
		f.Label(box.CutTop(18, 0), label, f.Quiet(ui.Body).Centred())
		f.Label(box, number, f.MonoBold(ui.Title).In(hue.Ink).Centred())
	}
	draw(0, words.Get("proof.yours"), c.mine.String(), f.Result)
	draw(1, words.Get("proof.expected"), c.expected.String(), f.Input)
}
