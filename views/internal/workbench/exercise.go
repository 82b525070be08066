package workbench

import (
	"strconv"
	"strings"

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

// ShowModel puts the model solution in the editor, and keeps the learner's own try as another draft.
func (e *Exercise) ShowModel() {
	model, own := e.id.exercise().Model(), e.Draft()
	if own.Source != model && own.Source != e.id.fresh().Source {
		kept := e.drafts.unusedID(func(n int) string { return string(e.id) + "~" + strconv.Itoa(n) })
		e.drafts.put(kept, own)
		e.env.Say(words.Get("lesson.kept", kept.Title()))
	}
	e.replace(model)
}

// Draw draws the editor and its marking, and the result between them if there is room.
func (e *Exercise) Draw(f *ui.Frame, r paint.Rect) {
	const others, line = 184 + 112 + 2*ui.Gap + 32, 19.5 // the other panels, and the editor's margins
	if e.Stepper() != nil {
		e.Stepper().DrawInPlace(f, r, words.Get("step.edit-own"), e.backToEditor)
		return
	}
	b, lines := e.checker.build(), strings.Count(e.id.exercise().Model(), "\n")
	remarks := e.remarks(f, b)
	if remarks != nil { // the first stands under the code
		lines += 3
	}
	withOutcome := r.H > others+line*float64(lines+1)
	e.drawProof(f, f.Card(r.CutBottom(184, ui.Gap), ui.Pad, ui.Gap), b)
	if withOutcome {
		e.drawOutcome(f, f.Card(r.CutBottom(112, ui.Gap), ui.Pad, ui.Gap), b)
	}
	e.drawEditor(f, f.Card(r, ui.Gap, ui.Gap), b, remarks)
}
