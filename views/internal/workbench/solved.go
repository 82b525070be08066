package workbench

import (
	"maps"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

// answerCache keeps the answers, with their proofs, for as long as their drafts stay the same.
type answerCache struct {
	drafts  map[string]store.Draft // by exercise
	answers *course.Answers
}

// Answers returns the drafts of the exercises, for other code to call. It is the same pointer until one of them changes.
func (d *Drafts) Answers() *course.Answers {
	drafts := map[string]store.Draft{}
	for _, e := range course.Exercises() {
		if draft, saved := d.saved[exerciseDraft+":"+e.ID]; saved {
			drafts[e.ID] = draft
		}
	}
	if d.solved.answers != nil && maps.Equal(drafts, d.solved.drafts) {
		return d.solved.answers
	}
	sources := map[string]lang.Source{}
	for id, draft := range drafts {
		// A fault in it is told with this name, as its line is not one of the caller's.
		name := course.FindExercise(id).Function()
		sources[id] = lang.Source{Name: name, Text: draft.Source, Language: languageOf(draft), Wrapv: draft.Wrapv}
	}
	d.solved = answerCache{drafts, course.NewAnswers(sources)}
	return d.solved.answers
}
