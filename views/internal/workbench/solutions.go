package workbench

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
	"bitflip/views/internal/handin"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// ExportSolutions asks for a place, and there makes a folder of files to hand in.
func (d *Drafts) ExportSolutions() {
	attempts := d.attempts()
	if attempts == nil {
		d.env.Say(words.Get("handin.none"))
		return
	}
	d.env.Files.OpenFolder(words.Get("handin.where"), words.Get("handin.export"), func(parent string) {
		d.env.Background(func() func() {
			var solutions []handin.Solution
			for _, a := range attempts {
				solutions = append(solutions, a.solution())
			}
			folder, err := handin.Export(parent, words.Get("handin.folder"), solutions)
			return func() {
				if !d.env.Refuse(err) {
					d.env.Say(words.Count("handin.done", len(solutions), filepath.Base(folder), words.Plain(filepath.Base(parent), 40)))
				}
			}
		})
	})
}

// attempt is a learner's work on one exercise.
type attempt struct {
	id       string
	exercise *course.Exercise // nil if its course is closed
	kept     store.Draft      // as it last passed, or as it stands if it never has
	current  store.Draft
}

// attempts returns one for each exercise that has been worked on, in any course.
func (d *Drafts) attempts() (all []attempt) {
	drafts := maps.Clone(d.saved)
	maps.Copy(drafts, d.passed)
	for _, key := range slices.Sorted(maps.Keys(drafts)) {
		id, kept := draftID(key), drafts[key]
		_, name := id.parts()
		_, hasPassed := d.passed[key]
		isKeptTry := strings.Contains(name, "~")
		if id.isExercise() && !isKeptTry && (hasPassed || kept.Source != d.fresh(id).Source) {
			all = append(all, attempt{name, d.exercise(id), kept, d.get(id)})
		}
	}
	return all
}

// solution is the code to hand in. A pass counts only while the exercise, which its teacher may change, still takes it.
func (a attempt) solution() handin.Solution {
	draft := a.kept
	source := lang.Source{Text: draft.Source, Language: languageOf(draft), Wrapv: draft.Wrapv}
	if a.exercise != nil && a.current.Source != draft.Source && a.exercise.Rejects(context.Background(), source) {
		draft = a.current
	}
	return handin.Solution{Exercise: a.id, Source: draft.Source, Language: languageOf(draft), Wrapv: draft.Wrapv}
}
