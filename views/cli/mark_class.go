package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"bitflip/views/internal/handin"
	"bitflip/views/internal/words"
)

// markClass prints a row for each file, and then says what it passed over.
func (m *marker) markClass(paths []string) error {
	pile := handin.Gather(paths, m.course, m.exercise)
	rows := m.markAll(pile.Entries, m.judge)
	if err := errors.Join(m.printRows(rows), m.console.out.Flush()); err != nil {
		return err
	}
	m.noteSkipped(pile)
	passed := 0
	for _, row := range rows {
		if row.Passed {
			passed++
		}
	}
	m.console.note(words.Get("marking.summary", words.Int(passed), words.Int(len(rows))))
	if passed < len(rows) {
		return &exit{status: refuted}
	}
	return nil
}

// markAll gives each core one file at a time, so that a file's time limit is not spent in waiting for a core.
func (m *marker) markAll(entries []handin.Entry, judge func(path string) mark) []markRecord {
	rows := make([]markRecord, len(entries))
	var done atomic.Int64
	stop := m.console.showProgress(func() string {
		return words.Get("marking.progress", words.Int(int(done.Load())), words.Int(len(rows)))
	})
	defer stop()
	var running sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, entry := range entries {
		cores <- struct{}{}
		running.Go(func() {
			rows[i] = m.markEntry(entry, judge)
			done.Add(1)
			<-cores
		})
	}
	running.Wait()
	return rows
}

// markEntry gives a row whatever happens: a bug that one file meets must not cost the others their marks.
func (m *marker) markEntry(entry handin.Entry, judge func(path string) mark) (row markRecord) {
	defer func() {
		if cause := recover(); cause != nil {
			row = m.faultRow(entry.Path, outcomeError, words.Get("marking.bug", words.Quote(fmt.Sprint(cause))))
		}
	}()
	if entry.Err != nil {
		return m.rowOf(entry.Path, mark{fault: entry.Err})
	}
	return m.rowOf(entry.Path, judge(entry.Path))
}

func (m *marker) noteSkipped(pile handin.Pile) {
	for _, skip := range pile.Skipped {
		m.console.note(words.Get("marking.skipped-"+string(skip.Reason), words.Whole(skip.Path)))
	}
	if len(pile.Others) > 0 {
		ids := slices.Compact(slices.Sorted(slices.Values(pile.Others)))
		m.console.note(words.Count("marking.skipped-others", len(pile.Others), words.Whole(strings.Join(ids, ", "))))
	}
}
