package state

import (
	"errors"
	"reflect"

	"bitflip/views/internal/store"
	"bitflip/views/internal/words"
)

// saving keeps the file up to date, with one write under way at a time.
type saving struct {
	file    *store.File // nil where nothing is kept
	written store.Work  // or being written
	writing chan struct{}
	failure error  // of the last write
	warning Notice // what was said of it
}

// Restore takes up the work in a file, and from now on keeps it there.
func (s *Session) Restore(file *store.File) {
	work, err := file.Load()
	s.work = work
	s.returnTo(work.Place, work.Boards)
	s.saving = saving{file: file, written: s.Snapshot()}
	s.Refuse(err)
}

// Snapshot returns all that is to be saved.
func (s *Session) Snapshot() store.Work {
	work := s.work.Clone()
	work.Place, work.Boards = s.place(), s.boards()
	return work
}

// Keep saves in the background if anything has changed. It is meant to follow every gesture.
func (s *Session) Keep() {
	k := &s.saving
	if k.file == nil || k.writing != nil {
		return
	}
	work := s.Snapshot()
	if reflect.DeepEqual(work, k.written) {
		return
	}
	done := make(chan struct{})
	k.written, k.writing = work, done
	s.background(func() func() {
		defer close(done)
		err := k.file.Save(work)
		return func() {
			s.noteSave(err)
			k.writing = nil
			s.Keep()
		}
	})
}

// noteSave puts up the warning of a failed write, or takes it down.
func (s *Session) noteSave(err error) {
	k := &s.saving
	if s.Notice == k.warning {
		s.Notice = Notice{}
	}
	k.failure, k.warning = nil, Notice{}
	if _, setAside := errors.AsType[*store.SetAsideError](err); setAside {
		s.Refuse(err)
		return
	}
	if _, busy := errors.AsType[*store.BusyError](err); busy {
		err = errors.New(words.Get("saving.busy"))
	}
	if err != nil {
		k.failure, k.warning = err, Notice{words.Get("saving.failed", words.Error(err)), true}
		s.Notice = k.warning
	}
}

// Close saves whatever is not saved yet, and waits for it. The session can go on afterwards.
func (s *Session) Close() error {
	k := &s.saving
	if k.writing != nil {
		<-k.writing
	}
	work := s.Snapshot()
	if k.file != nil && (k.writing != nil || k.failure != nil || !reflect.DeepEqual(work, k.written)) {
		k.written = work
		s.noteSave(k.file.Save(work))
	}
	return k.failure
}
