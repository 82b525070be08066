package workbench

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/watch"
	"bitflip/views/internal/words"
)

// follower keeps the drafts that are in use level with their files.
type follower struct {
	env      screen.Env
	drafts   *Drafts
	revision int // goes up whenever something on disk may have changed

	watcher *watch.Watcher
	watched []string
	asked   reading
	disk    map[string]onDisk // by path, for the drafts in use
	saving  bool
}

// reading is one look at the files of the open draft and of its rival's.
type reading struct {
	ids      [2]draftID
	paths    [2]string
	revision int
}

func newFollower(env screen.Env, drafts *Drafts) *follower {
	f := &follower{env: env, drafts: drafts, disk: map[string]onDisk{}}
	f.watcher = &watch.Watcher{Changed: func() { env.Post(func() { f.revision++ }) }}
	return f
}

// update watches and reads what is due. others are the headers and package files that the last build asked for.
func (f *follower) update(open draftID, others []string) {
	draft := f.drafts.get(open)
	rival := draftID(draft.AgainstDraft)
	next := reading{[2]draftID{open, rival}, [2]string{draft.Path, f.drafts.saved[draft.AgainstDraft].Path}, f.revision}
	paths := slices.DeleteFunc(slices.Concat(next.paths[:], others), func(path string) bool { return path == "" })
	if next != f.asked || !slices.Equal(paths, f.watched) {
		f.watched = paths
		if err := f.watcher.Watch(paths); err != nil {
			f.env.Warn(words.Get("file.unwatched", words.Error(err)))
		}
	}
	if next == f.asked {
		return
	}
	if next.paths != f.asked.paths { // what was known of a file that has not been watched is worthless
		clear(f.disk)
	}
	f.asked = next
	if len(paths) > 0 {
		f.read(next)
	}
}

func (f *follower) read(r reading) {
	f.env.Background(func() func() {
		found := map[string]onDisk{}
		for _, path := range r.paths {
			if path != "" {
				found[path] = readDisk(path)
			}
		}
		return func() {
			if f.asked != r || f.revision != r.revision {
				return
			}
			f.disk = found
			f.catchUp(r.ids[0])
			f.catchUp(r.ids[1])
		}
	})
}

// hasMovedOn reports whether a draft's file holds a text that the draft has not seen. After catchUp, that is a conflict.
func (f *follower) hasMovedOn(draft store.Draft) bool {
	digest := f.disk[draft.Path].digest
	return digest != "" && digest != draft.Base
}

// catchUp gives a draft its file's new text, unless that would lose changes of its own.
func (f *follower) catchUp(id draftID) {
	draft := f.drafts.saved[string(id)]
	file := f.disk[draft.Path]
	if f.hasMovedOn(draft) && (draft.Source == file.text || digestOf(draft.Source) == draft.Base) {
		draft.Source, draft.Base = file.text, file.digest
		f.drafts.put(id, draft)
	}
}

// settle ends a conflict. The text that is not chosen becomes a draft of its own.
func (f *follower) settle(id draftID, takeFile bool) {
	draft := f.drafts.get(id)
	file := f.disk[draft.Path]
	other := store.Draft{Source: file.text, Function: draft.Function, Language: languageKeys[languageOf(draft)], Wrapv: draft.Wrapv}
	if takeFile {
		draft.Source, other.Source = file.text, draft.Source
	}
	draft.Base = file.digest
	kept := f.drafts.unusedName(keptDraft, filepath.Base(draft.Path))
	f.drafts.put(id, draft)
	f.drafts.put(kept, other)
	f.env.Say(words.Get("file.kept", f.drafts.title(kept)))
}

// isEdited reports whether a draft is known to differ from its file.
func (f *follower) isEdited(draft store.Draft) bool {
	file := f.disk[draft.Path]
	return file.digest != "" && file.text != draft.Source
}

// save writes a draft to its file. If that has gone, the user says where.
func (f *follower) save(id draftID) {
	if f.saving {
		return
	}
	f.saving = true
	draft := f.drafts.get(id)
	name := filepath.Base(draft.Path)
	f.env.Background(func() func() {
		err := writeDisk(draft.Path, draft.Base, draft.Source)
		return func() {
			f.saving = false
			f.revision++
			switch {
			case errors.Is(err, fs.ErrNotExist):
				f.env.Files.SaveBytes(name, []byte(draft.Source))
			case errors.Is(err, errChangedOnDisk):
				f.env.Warn(words.Get("file.choose-first", words.Plain(name, 40)))
			case errors.Is(err, errNotUTF8):
				f.env.Warn(words.Get("file.not-utf8", words.Plain(name, 40)))
			case !f.env.Refuse(err):
				f.noteSaved(id, draft)
				f.env.Say(words.Get("status.saved", words.Quote(name)))
			}
		}
	})
}

func (f *follower) noteSaved(id draftID, written store.Draft) {
	digest := digestOf(written.Source)
	f.disk[written.Path] = onDisk{text: written.Source, digest: digest}
	if draft := f.drafts.get(id); draft.Path == written.Path {
		draft.Base = digest
		f.drafts.put(id, draft)
	}
}
