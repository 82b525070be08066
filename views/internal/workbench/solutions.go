package workbench

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"bitflip/views/internal/handin"
	"bitflip/views/internal/words"
)

// ExportSolutions asks for a place, and there makes a folder of files to hand in.
func (d *Drafts) ExportSolutions() {
	solutions := d.solutions()
	if solutions == nil {
		d.env.Say(words.Get("handin.none"))
		return
	}
	d.env.Files.OpenFolder(words.Get("handin.where"), func(parent string) {
		d.env.Background(func() func() {
			folder, err := handin.Export(parent, words.Get("handin.folder"), solutions)
			return func() {
				if !d.env.Refuse(err) {
					d.env.Say(words.Count("handin.done", len(solutions), filepath.Base(folder), words.Plain(filepath.Base(parent), 40)))
				}
			}
		})
	})
}

// solutions returns the code for each exercise that has been worked on, in any course: as it last passed, or else as it stands.
func (d *Drafts) solutions() (all []handin.Solution) {
	drafts := maps.Clone(d.saved)
	maps.Copy(drafts, d.passed)
	for _, key := range slices.Sorted(maps.Keys(drafts)) {
		id, draft := draftID(key), drafts[key]
		_, exercise := id.parts()
		_, hasPassed := d.passed[key]
		isKeptTry := strings.Contains(exercise, "~")
		if id.isExercise() && !isKeptTry && (hasPassed || draft.Source != d.fresh(id).Source) {
			all = append(all, handin.Solution{Exercise: exercise, Source: draft.Source, Language: languageOf(draft)})
		}
	}
	return all
}
