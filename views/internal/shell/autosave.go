package shell

import (
	"errors"
	"image"
	"reflect"

	"bitflip/views/internal/screen"
	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// Autosave keeps the saved file up to date, with one write under way at a time.
type Autosave struct {
	// Unavailable says why there is nowhere to save, if that is so.
	Unavailable error

	notices    *screen.Notices
	background screen.Background
	savers     []screen.Saver
	window     image.Point // its size

	file    *store.File // nil where nothing is kept
	isNew   bool        // there was no file, so this is a first launch
	dirty   bool        // a saver has said that it changed
	written store.Work  // or being written
	writing chan struct{}
	failure error         // of the last write
	warning screen.Notice // what was said of it
}

func (a *Autosave) changed() { a.dirty = true }

// NoteSize tells of the window's size, which is saved too.
func (a *Autosave) NoteSize(size image.Point) {
	if size != a.window {
		a.window, a.dirty = size, true
	}
}

// Restore takes up the work in a file, and from now on keeps it there.
func (a *Autosave) Restore(file *store.File) {
	work, err := file.Load()
	for _, saver := range a.savers {
		saver.Restore(work)
	}
	a.window = image.Pt(work.Place.Width, work.Place.Height)
	a.file, a.written, a.dirty = file, a.snapshot(), false
	a.isNew = work.Version == 0 && err == nil
	a.notices.Refuse(err)
}

// snapshot returns all that is to be saved.
func (a *Autosave) snapshot() store.Work {
	work := store.Work{Place: store.Place{Width: a.window.X, Height: a.window.Y}}
	for _, saver := range a.savers {
		saver.Save(&work)
	}
	return work
}

// Flush saves in the background if anything has changed. It is meant to follow every gesture.
func (a *Autosave) Flush() {
	if !a.dirty || a.file == nil || a.writing != nil {
		return
	}
	a.dirty = false
	work := a.snapshot()
	if reflect.DeepEqual(work, a.written) { // a lesson's own game says that it changed, too
		return
	}
	done := make(chan struct{})
	a.written, a.writing = work, done
	a.background(func() func() {
		defer close(done)
		err := a.file.Save(work)
		return func() {
			a.noteSave(err)
			a.writing = nil
			a.Flush()
		}
	})
}

// noteSave puts up the warning of a failed write, or takes it down.
func (a *Autosave) noteSave(err error) {
	if a.notices.Notice == a.warning {
		a.notices.Hush()
	}
	a.failure, a.warning = nil, screen.Notice{}
	if _, setAside := errors.AsType[*store.SetAsideError](err); setAside {
		a.notices.Refuse(err)
		return
	}
	if _, busy := errors.AsType[*store.BusyError](err); busy {
		err = errors.New(words.Get("saving.busy"))
	}
	if err != nil {
		a.failure, a.warning = err, screen.Warning(words.Get("saving.failed", words.Error(err)))
		a.notices.Notice = a.warning
	}
}

// Close saves whatever is not saved yet, and waits for it. Work can go on afterwards.
func (a *Autosave) Close() error {
	if a.writing != nil {
		<-a.writing
	}
	work := a.snapshot()
	if a.file != nil && (a.writing != nil || a.failure != nil || !reflect.DeepEqual(work, a.written)) {
		a.written = work
		a.noteSave(a.file.Save(work))
	}
	return a.failure
}

// abandon gives the file up, once the work is safe in another.
func (a *Autosave) abandon() { a.file, a.failure = nil, nil }
