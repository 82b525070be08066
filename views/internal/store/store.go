// Package store keeps the user's work in one versioned file. docs/saving.md describes the format.
package store

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"bitflip/othello/notation"
	"bitflip/views/internal/rename"
)

// version is the format's.
const version = 2

// Work is everything that is saved.
type Work struct {
	Version int              `json:"version"`
	Drafts  map[string]Draft `json:"drafts"`
	Done    map[string]bool  `json:"done"` // the lessons' pages, by id
	Place   Place            `json:"place"`
	Boards  Boards           `json:"boards"`

	Question  Question            `json:"question,omitzero"`
	Standings map[string]Standing `json:"standings,omitempty"` // of the finished pages that ask for code, by id

	Conditions map[string]Condition `json:"conditions,omitempty"` // of the pages that ask for one, by id
	Passed     map[string]Draft     `json:"passed,omitempty"`     // each exercise or lesson's player as it last passed, by draft

	Course string            `json:"course,omitempty"` // the folder of the teacher's course that is open
	Tasks  map[string]string `json:"tasks,omitempty"`  // for a folder's finished page that asks for code, the digest of what it asked
}

// Draft is a learner's source, with what they chose to do with it.
type Draft struct {
	Source   string `json:"source"`
	Function string `json:"function,omitempty"`
	Against  string `json:"against,omitempty"`
	Given    string `json:"given,omitempty"`

	AgainstDraft string `json:"against_draft,omitempty"` // the draft that holds Against, if it is another
	Language     string `json:"language,omitempty"`      // where neither a file's ending nor the text is to tell it
	Wrapv        bool   `json:"wrapv,omitempty"`
	Path         string `json:"path,omitempty"` // of the file or folder that it follows
	Base         string `json:"base,omitempty"` // the digest of the file's text when the draft last took or saved it
}

// Clone returns a copy that shares nothing with w, and whose maps can be written to.
func (w Work) Clone() Work {
	w.Drafts, w.Done = maps.Collect(maps.All(w.Drafts)), maps.Collect(maps.All(w.Done))
	w.Standings, w.Conditions = maps.Collect(maps.All(w.Standings)), maps.Collect(maps.All(w.Conditions))
	w.Passed, w.Tasks = maps.Collect(maps.All(w.Passed)), maps.Collect(maps.All(w.Tasks))
	return w
}

// SetAsideError says that the file could not be understood, and now has another name.
type SetAsideError struct {
	Newer bool // it is from a later release, and not damaged
	Path  string
}

func (e *SetAsideError) Error() string { return "set aside as " + e.Path }

// BusyError says that another window has held the file for too long.
type BusyError struct{}

func (*BusyError) Error() string { return "another window is holding the file" }

// File is the saved work as one window knows it. It is safe for concurrent use.
type File struct {
	path  string
	mutex sync.Mutex
	base  Work             // what this window last loaded or saved
	wrote map[string]Draft // the version of each draft that this window last changed it to
}

// In returns the file of a folder, neither of which need exist yet.
func In(folder string) *File {
	return &File{path: filepath.Join(folder, "work.json"), wrote: map[string]Draft{}}
}

// Load returns the saved work. With an error it returns none.
func (f *File) Load() (Work, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var err error
	f.base, err = f.read()
	return f.base.Clone(), err
}

func (f *File) read() (Work, error) {
	data, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return Work{}, nil
	} else if err != nil {
		return Work{}, err
	}
	work, err := decode(data)
	if err == nil && work.Version >= 1 && work.Version <= version && work.Boards.valid() {
		return work, nil
	}
	aside := freeName(f.path+".kept", func(path string) bool { _, err := os.Lstat(path); return err == nil })
	if err := rename.Over(f.path, aside); err != nil {
		return Work{}, err
	}
	return Work{}, &SetAsideError{work.Version > version, aside}
}

// decode reads a file as an editor may have left it: in another encoding, or without some keys.
func decode(data []byte) (Work, error) {
	var work Work
	err := json.Unmarshal([]byte(notation.Decode(data)), &work)
	if work.Version == 0 && !reflect.DeepEqual(work, Work{}) { // with none of our keys, it is not ours to overwrite
		work.Version = version
	}
	return work, err
}

// Encode writes the work in the file's format.
func (w Work) Encode(to io.Writer) error {
	w.Version = version
	encoder := json.NewEncoder(to)
	encoder.SetIndent("", "\t")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(w)
}

// freeName returns name with the lowest number after it that is not taken.
func freeName(name string, taken func(string) bool) string {
	n := 1
	for taken(fmt.Sprint(name, "~", n)) {
		n++
	}
	return fmt.Sprint(name, "~", n)
}

// Save stores what has changed since Load or the last Save, and keeps what other windows have
// changed meanwhile. After a *SetAsideError the work is saved; after any other, the old file stands.
func (f *File) Save(work Work) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(f.path + ".lock")
	locked, err := lock.TryLockContext(ctx, 10*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) { // any other error means that there are no locks here, which is no reason to lose work
		return &BusyError{}
	}
	defer func() {
		if err := lock.Unlock(); err != nil {
			log.Print(err) // it says nothing of whether the work was saved, and ending the process releases the lock
		}
	}()
	scratch := f.path + ".new"
	if !locked { // another window may be writing too
		scratch += rand.Text()
	}

	theirs, unread := f.read()
	if unread != nil && !errors.As(unread, new(*SetAsideError)) {
		return unread
	}
	if theirs.Version == 0 { // the file is gone, so everything is a change
		f.base = Work{}
	}
	if err := f.write(f.merge(work, theirs), scratch); err != nil {
		return err
	}
	for id, draft := range work.Drafts {
		if draft != f.base.Drafts[id] {
			f.wrote[id] = draft
		}
	}
	f.base = work
	return unread
}

// merge applies the changes from base to mine on theirs. Where both changed a draft's source, both are kept.
func (f *File) merge(mine, theirs Work) Work {
	base, merged := f.base, mine.Clone()
	merged.Drafts = theirs.Clone().Drafts
	maps.Copy(merged.Done, theirs.Done)
	merged.Standings = mergeLatest(base.Standings, mine.Standings, theirs.Standings)
	merged.Passed = mergeLatest(base.Passed, mine.Passed, theirs.Passed)
	merged.Tasks = mergeLatest(base.Tasks, mine.Tasks, theirs.Tasks)
	merged.Conditions = mergeConditions(base.Conditions, mine.Conditions, theirs.Conditions)
	merged.Boards = mergeBoards(base.Boards, mine.Boards, theirs.Boards)
	if mine.Course == base.Course {
		merged.Course = theirs.Course
	}
	if mine.Question == base.Question {
		merged.Question = theirs.Question
	}
	for id, draft := range base.Drafts {
		if _, kept := mine.Drafts[id]; !kept && theirs.Drafts[id] == draft {
			delete(merged.Drafts, id)
		}
	}
	for id, draft := range mine.Drafts {
		if old, known := base.Drafts[id]; known && old == draft {
			continue
		}
		if other, known := theirs.Drafts[id]; known && other.Source != base.Drafts[id].Source && other.Source != draft.Source {
			f.dropOutdatedCopy(merged, mine, id)
			merged.Drafts[freeName(id, func(id string) bool { return merged.has(id) || mine.has(id) })] = other
		}
		merged.Drafts[id] = draft
	}
	return merged
}

func (w Work) has(id string) bool {
	_, known := w.Drafts[id]
	return known
}

// dropOutdatedCopy removes the copy that another window kept of this one's last version of a draft, lest each key leave one.
// Only the window that wrote a version knows that its next one takes that version's place.
func (f *File) dropOutdatedCopy(merged, mine Work, id string) {
	last, wrote := f.wrote[id]
	maps.DeleteFunc(merged.Drafts, func(copyID string, kept Draft) bool {
		return wrote && kept == last && strings.HasPrefix(copyID, id+"~") && !mine.has(copyID)
	})
}

// write replaces the file in one step, so that it is whole whenever the process or the disk gives out.
func (f *File) write(work Work, scratch string) error {
	file, err := os.OpenFile(scratch, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = errors.Join(work.Encode(file), file.Sync(), file.Close())
	if err == nil {
		err = rename.Over(scratch, f.path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(scratch))
	}
	return nil
}
