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
	failed  bool
}

// Restore takes up the work in a file, and from now on keeps it there.
func (s *Session) Restore(file *store.File) {
	work, err := file.Load()
	s.work = work
	s.returnTo(work.Place, work.Boards)
	s.saving = saving{file: file, written: s.snapshot()}
	s.Refuse(err)
}

func (s *Session) snapshot() store.Work {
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
	work := s.snapshot()
	if reflect.DeepEqual(work, k.written) {
		return
	}
	done := make(chan struct{})
	k.written, k.writing = work, done
	s.background(func() func() {
		defer close(done)
		err := k.file.Save(work)
		return func() {
			if _, setAside := errors.AsType[*store.SetAsideError](err); setAside {
				s.Refuse(err)
			} else if k.failed = err != nil; k.failed {
				s.Notice = Notice{words.Get("saving.failed", words.Error(err)), true}
			}
			k.writing = nil
			s.Keep()
		}
	})
}

// Close saves whatever is not saved yet, and waits for it.
func (s *Session) Close() error {
	k := &s.saving
	if k.writing != nil {
		<-k.writing
	}
	if work := s.snapshot(); k.file != nil && (k.writing != nil || k.failed || !reflect.DeepEqual(work, k.written)) {
		return k.file.Save(work)
	}
	return nil
}
