package workbench

import (
	"maps"
	"path/filepath"
	"slices"

	"bitflip/views/internal/store"
)

// TakeSource opens a file of code, or the Go package in a folder, and follows it from now on.
func (t *Tab) TakeSource(path string) { t.openFunction(path, "") }

// openFunction is TakeSource with a function to choose, if it is not empty.
func (t *Tab) openFunction(path, function string) {
	t.env.Background(func() func() {
		path, err := resolve(path)
		file := onDisk{err: err}
		if err == nil {
			file = readDisk(path)
		}
		return func() {
			if t.env.Refuse(file.err) {
				return
			}
			id, isNew := t.drafts.of(path, file)
			t.open(id)
			t.offersFunctions = isNew && function == ""
			if function != "" {
				t.revise(func(d *store.Draft) { d.Function = function })
			}
		}
	})
}

// resolve returns the one spelling of a path, so that a file has one draft however it is reached.
func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// of returns the draft that follows a path, and whether it has only now been made.
func (d *Drafts) of(path string, file onDisk) (id draftID, isNew bool) {
	for _, key := range slices.Sorted(maps.Keys(d.saved)) {
		if d.saved[key].Path == path && draftID(key).isFolder() == file.isFolder {
			return draftID(key), false
		}
	}
	kind, draft := fileDraft, store.Draft{Source: file.text, Path: path, Base: file.digest}
	if file.isFolder {
		kind, draft.Language = folderDraft, "go"
	}
	id = d.unusedName(kind, filepath.Base(path))
	d.put(id, draft)
	return id, true
}
