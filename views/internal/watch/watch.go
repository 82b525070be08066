// Package watch tells when code or a course on disk has changed.
package watch

import (
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"bitflip/bitops/lang"
)

// settling lets the several steps of one save end, so that no half-written file is read.
const settling = 80 * time.Millisecond

// Watcher watches the folders of some files, since editors save by renaming. With no files it holds nothing open.
type Watcher struct {
	// Changed is called on a goroutine of its own.
	Changed func()
	// Endings, such as ".md", are those of the files that matter in a watched folder. Without any, code does.
	Endings []string

	system *fsnotify.Watcher
	paths  atomic.Pointer[[]string]
}

// Watch replaces the files and folders that are watched. It is to be called again after a change, as a folder may have come or gone.
func (w *Watcher) Watch(paths []string) error {
	w.paths.Store(&paths)
	if len(paths) == 0 {
		return w.close()
	}
	if w.system == nil {
		system, err := fsnotify.NewWatcher()
		if err != nil {
			return err
		}
		w.system = system
		go w.listen(system)
	}
	folders := foldersOf(paths)
	var faults []error
	for _, folder := range w.system.WatchList() {
		if !slices.Contains(folders, folder) {
			faults = append(faults, w.system.Remove(folder))
		}
	}
	for _, folder := range folders {
		faults = append(faults, w.system.Add(folder))
	}
	return errors.Join(slices.DeleteFunc(faults, isGone)...)
}

// isGone reports whether an error only says that a folder has just been removed, of which an event tells too.
func isGone(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, fsnotify.ErrNonExistentWatch)
}

func (w *Watcher) close() error {
	system := w.system
	if system == nil {
		return nil
	}
	w.system = nil
	return system.Close()
}

// foldersOf returns the nearest folder that exists at or above each path.
func foldersOf(paths []string) (folders []string) {
	for _, path := range paths {
		for !isFolder(path) && filepath.Dir(path) != path {
			path = filepath.Dir(path)
		}
		folders = append(folders, path)
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (w *Watcher) listen(system *fsnotify.Watcher) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-system.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && w.matters(event.Name) {
				settled = time.After(settling)
			}
		case err, open := <-system.Errors:
			if !open {
				return
			}
			log.Print(err) // events may have been lost, which reading everything again makes good
			settled = time.After(settling)
		case <-settled:
			w.Changed()
		}
	}
}

// matters reports whether a path is of the wanted kind, or is or holds one of the watched paths.
// An editor's swap files and a build's output are not.
func (w *Watcher) matters(changed string) bool {
	_, isWanted := lang.LanguageOf(changed)
	if w.Endings != nil {
		isWanted = slices.Contains(w.Endings, strings.ToLower(filepath.Ext(changed)))
	}
	if isWanted && !strings.HasPrefix(filepath.Base(changed), ".") {
		return true
	}
	return slices.ContainsFunc(*w.paths.Load(), func(path string) bool {
		return path == changed || strings.HasPrefix(path, changed+string(filepath.Separator))
	})
}
