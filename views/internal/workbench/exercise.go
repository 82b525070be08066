package workbench

import (
	"strconv"

	"bitflip/bitops/lang"
	"bitflip/internal/challenge"
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/paint"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Exercise is the editor and its marking, for a lesson's page.
type Exercise struct{ *bench }

// NewExercise opens the draft of an exercise, beside the page's own game.
func NewExercise(env screen.Env, g *game.Game, drafts *Drafts, id string) *Exercise {
	return &Exercise{newBench(env, g, drafts, draftID(exerciseDraft+":"+id))}
}

// Passed reports whether the draft is proved right, and keeps to the rules.
func (e *Exercise) Passed() bool {
	b := e.checker.build()
	return b != nil && e.checker.isProved(b)
}

// AtPar reports whether the draft has passed, and is sure to take no more operations than par on any input.
func (e *Exercise) AtPar() bool {
	if !e.Passed() {
		return false
	}
	b := e.checker.build()
	cost := e.checker.proof(b).Cost
	if cost.Reach == course.AllInputs {
		return cost.Most <= b.Exercise.Par
	}
	bound, bounded := lang.MostOperations(b.Kernel.Func)
	return bounded && bound <= b.Exercise.Par
}

// IsModel reports whether the model solution is the draft, but for spaces, or is what was last marked.
func (e *Exercise) IsModel() bool {
	b, model := e.checker.build(), e.drafts.exercise(e.id).Model()
	return challenge.SameCode(e.Draft().Source, model) || (b != nil && challenge.SameCode(b.Source, model))
}

// ShowModel puts the model solution in the editor, and keeps the learner's own try as another draft.
func (e *Exercise) ShowModel() {
	model, own := e.drafts.exercise(e.id).Model(), e.Draft()
	if own.Source != model && own.Source != e.drafts.fresh(e.id).Source {
		kept := e.drafts.unusedID(func(n int) string { return string(e.id) + "~" + strconv.Itoa(n) })
		e.drafts.put(kept, own)
		e.env.Say(words.Get("lesson.kept", e.drafts.title(kept)))
	}
	e.replace(model)
	e.drafts.keepPassed(e.id)
}

// Leave implements screen.Screen. A page that is left may be gone for good, so its long work ends.
func (e *Exercise) Leave() {
	e.bench.Leave()
	e.checker.cancelSweep()
	e.verdict.repair.searches.Stop()
}

// HasBoard reports whether the exercise needs the left column: for its stepper, or for a case that fails.
func (e *Exercise) HasBoard() bool { return e.Stepper() != nil || e.verdict.onBoard() }

// Draw draws the editor, the result and the marking.
func (e *Exercise) Draw(f *ui.Frame, r paint.Rect) {
	if e.Stepper() != nil {
		e.Stepper().DrawInPlace(f, r, words.Get("step.edit-own"), e.backToEditor)
		return
	}
	e.drawPanels(f, r, e.checker.build())
}
