// Package chooser is the box for choosing a file. Fyne's own cannot be worked by keys, and empties a file before it is written.
package chooser

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bitflip/views/internal/screen"
	"bitflip/views/internal/ui"
	"bitflip/views/internal/words"
)

// Chooser is a screen.Chooser. It remembers the last folder.
type Chooser struct {
	background screen.Background
	focus      func(ui.ID)
	folder     string
	entries    []entry
	*request
}

type entry struct {
	name     string
	isFolder bool
}

// request is one use of the box.
type request struct {
	saving  bool
	title   string // of a box that asks for a folder
	action  string // on that box's button
	name    string // as typed
	filter  string
	problem string
	warned  string // the path that the user has been told exists
	scroll  float64
	use     func(path string) error
}

// New returns a chooser that starts in the user's home folder, or without one in the working folder.
func New(background screen.Background, focus func(ui.ID)) *Chooser {
	return &Chooser{background: background, focus: focus, folder: firstFolder()}
}

func firstFolder() string {
	for _, find := range []func() (string, error){os.UserHomeDir, os.Getwd} {
		folder, err := find()
		if err == nil {
			return folder
		}
	}
	return string(filepath.Separator)
}

// Create implements screen.Chooser. The file is replaced only once all of it has been written.
func (c *Chooser) Create(suggested string, then func(string, io.WriteCloser)) {
	c.request = &request{saving: true, name: suggested, use: func(path string) error {
		file, err := replace(path)
		if err == nil {
			then(filepath.Base(path), file)
		}
		return err
	}}
	c.enter(c.folder)
}

// Open implements screen.Chooser.
func (c *Chooser) Open(then func(path string)) {
	c.request = &request{use: func(path string) error {
		_, err := os.Stat(path)
		if err == nil {
			then(path)
		}
		return err
	}}
	c.enter(c.folder)
}

// OpenFolder implements screen.Chooser.
func (c *Chooser) OpenFolder(title, action string, then func(path string)) {
	c.request = &request{title: title, action: action, use: func(path string) error {
		if !isFolder(path) {
			return errors.New(words.Get("chooser.no-folder", words.Plain(filepath.Base(path), 40), action))
		}
		then(path)
		return nil
	}}
	c.enter(c.folder)
}

func (r *request) wantsFolder() bool { return r.title != "" }

// Cancel closes the box, if it is open.
func (c *Chooser) Cancel() { c.request = nil }

// enter lists a folder in the background, as it may be large or on a slow disk.
func (c *Chooser) enter(folder string) {
	r := c.request
	c.folder, c.entries, r.filter, r.problem, r.scroll = folder, nil, "", "", 0
	c.focus(nameID)
	c.background(func() func() {
		entries, err := list(folder)
		return func() {
			if c.folder != folder {
				return
			}
			c.entries = entries
			if err != nil {
				r.problem = words.Error(err)
			}
		}
	})
}

// list returns a folder's entries, folders first, without the hidden ones.
func list(folder string) ([]entry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []entry
	for _, found := range all {
		switch {
		case strings.HasPrefix(found.Name(), "."):
		case isFolder(filepath.Join(folder, found.Name())):
			folders = append(folders, entry{found.Name(), true})
		default:
			files = append(files, entry{found.Name(), false})
		}
	}
	return slices.Concat(folders, files), err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// choose goes into a folder, or uses a file. name may be a whole path, as this box is where users give one.
func (c *Chooser) choose(name string) {
	path, r := pathOf(c.folder, name), c.request
	c.focus(nameID)
	_, missing := os.Stat(path)
	switch {
	case r.wantsFolder() && name == "":
		c.accept(path)
	case isFolder(path):
		if r.name == name {
			r.name = ""
		}
		c.enter(path)
	case r.saving && missing == nil && r.warned != path:
		r.name, r.warned = strings.TrimPrefix(name, c.folder+string(filepath.Separator)), path
		r.problem = words.Get("chooser.exists", words.Plain(filepath.Base(path), 40))
	default:
		c.accept(path)
	}
}

func (c *Chooser) accept(path string) {
	if err := c.use(path); err != nil {
		c.problem = words.Error(err)
		return
	}
	c.request = nil
}

// offersFolder reports whether the folder on show can be opened as a Go package, in a box that asks for a file.
func (c *Chooser) offersFolder() bool {
	isGo := func(e entry) bool { return !e.isFolder && filepath.Ext(e.name) == ".go" }
	return !c.saving && !c.wantsFolder() && slices.ContainsFunc(c.entries, isGo)
}
