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
func (d *Drafts) Answers() *course.Answers { return d.solved.of(d.saved) }

// Built is Answers for the engine: each is as it last passed, whatever has become of its draft.
func (d *Drafts) Built() *course.Answers {
	parts := maps.Clone(d.saved) // work that was saved by an earlier release has only these
	maps.Copy(parts, d.passed)
	return d.built.of(parts)
}

// BuiltPlayer likewise returns a lesson's player.
func (d *Drafts) BuiltPlayer(name string) Player {
	player := d.Player(name)
	player.question.answers = d.Built()
	passed, hasPassed := d.passed[string(playerID(name))]
	if hasPassed {
		player.question.draft = store.Draft{Source: passed.Source, Wrapv: passed.Wrapv}
	}
	return player
}

// KeepPlayer notes that a lesson's player passes as it reads now.
func (d *Drafts) KeepPlayer(name string) { d.keepPassed(playerID(name)) }

func (d *Drafts) keepPassed(id draftID) {
	draft := d.get(id)
	code := store.Draft{Source: draft.Source, Language: draft.Language, Wrapv: draft.Wrapv}
	if d.passed[string(id)] != code {
		d.passed[string(id)] = code
		d.env.Changed()
	}
}

// keepIfPassed keeps an exercise's draft for the engine if it is proved as it reads now.
func (t *bench) keepIfPassed() {
	b := t.checker.builds.Known(t.question())
	if b != nil && b.Exercise != nil && t.checker.isProved(b) {
		t.drafts.keepPassed(t.id)
	}
}

func (c *answerCache) of(all map[string]store.Draft) *course.Answers {
	drafts := map[string]store.Draft{}
	for _, e := range course.Exercises() {
		if draft, saved := all[exerciseDraft+":"+e.ID]; saved {
			drafts[e.ID] = draft
		}
	}
	if c.answers != nil && maps.Equal(drafts, c.drafts) {
		return c.answers
	}
	sources := map[string]lang.Source{}
	for id, draft := range drafts {
		// A fault in it is told with this name, as its line is not one of the caller's.
		name := course.FindExercise(id).Function()
		sources[id] = lang.Source{Name: name, Text: draft.Source, Language: languageOf(draft), Wrapv: draft.Wrapv}
	}
	*c = answerCache{drafts, course.NewAnswers(sources)}
	return c.answers
}
