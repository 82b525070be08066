package workbench

import (
	"bitflip/tutorials"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/step"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// bitTrails gives a trail to any bit that the bench shows: in the result, in an expression's working, or in a case that fails.
type bitTrails struct{ bench *bench }

func trailsOfResults(e *tutorials.Explanation) (trails []*step.Inline) {
	for result := range e.Results {
		trails = append(trails, step.NewResult(e, result))
	}
	return trails
}

// ofResult returns those of the result on screen, or nil.
func (t bitTrails) ofResult() *step.Inline {
	outcome := t.bench.outcome()
	if outcome == nil || len(outcome.trails) == 0 {
		return nil
	}
	return outcome.trails[min(t.bench.result, len(outcome.trails)-1)]
}

// caseTrails returns those of the failing case, or nil.
func (v *verdict) caseTrails() *step.Inline {
	if !v.isCurrent() {
		return nil
	}
	return v.failure.trails
}

// attendsCase reports whether a bit of the failing case is chosen or pointed at.
func (t bitTrails) attendsCase() bool {
	trails := t.bench.verdict.caseTrails()
	return trails != nil && trails.IsAttended()
}

// attended returns those that the keys work, or nil.
func (t bitTrails) attended() *step.Inline {
	if t.attendsCase() {
		return t.bench.verdict.caseTrails()
	}
	return t.ofResult()
}

// draw lays a trail over the panels, clear of its bit: the result's over the verdict if it fits, and the case's above that.
func (t bitTrails) draw(f *ui.Frame, editor, verdict, overVerdict paint.Rect) {
	ofCase := t.attendsCase()
	if t.bench.verdict.caseTrails() != nil {
		c := t.bench.verdict.failure
		c.trails.DrawTrail(f, paint.Rect{}, overVerdict, func(index int, _ uint64) { t.bench.stepFailure(c, index) })
	}
	if trails := t.ofResult(); trails != nil && !ofCase {
		trails.DrawTrail(f, editor, verdict, t.stepOutcome)
	}
}

// drawWorking shows an expression's operators at once, as Step would. A trail stands under them, or else in above.
func (t bitTrails) drawWorking(f *ui.Frame, r, above paint.Rect, b *build) {
	r = f.Card(r, ui.Margin, ui.Pad)
	if b == nil {
		f.Label(r, words.Get("bench.reading"), f.Quiet(ui.Body).Centred())
	} else if working := t.ofResult(); working != nil {
		f.Label(r.CutTop(22, ui.Gap), words.Get("bench.working"), f.Quiet(ui.Small))
		free := working.DrawWorking(f, r)
		working.DrawTrail(f, above, free.Inset(ui.Gap-ui.Margin, 0), t.stepOutcome)
	}
}

// stepOutcome steps the run on screen from one of its steps, unless the code has changed since.
func (t bitTrails) stepOutcome(index int, ringed uint64) {
	q, outcome := t.bench.question(), t.bench.outcome()
	switch b := t.bench.checker.builds.Known(q); {
	case b == nil || outcome == nil || b.Kernel != outcome.setup.Kernel:
	case t.bench.verdict.stands() && t.bench.verdict.failure.build == b:
		t.bench.stepFailure(t.bench.verdict.failure, index)
	default:
		t.bench.stepped = q
		t.bench.stepping.startAt(outcome.setup, index, ringed)
	}
}
