// Package folder opens code on disk, and lets it read nothing outside its own folder.
package folder

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bitflip/bitops/lang"
	"bitflip/othello/notation"
)

// Folder is an fs.FS whose files come as UTF-8. It holds nothing open, and may be used from several goroutines.
type Folder struct {
	Dir string

	mutex sync.Mutex
	asked map[string]bool
}

// New returns the folder at a path.
func New(dir string) *Folder { return &Folder{Dir: dir, asked: map[string]bool{}} }

// Open reads a file of code, or names the Go package in a folder. The language is that of the file's ending, or else of its text.
func Open(path string) (lang.Source, *Folder, error) {
	info, err := os.Stat(path)
	if err != nil {
		return lang.Source{}, nil, err
	}
	if info.IsDir() {
		folder := New(path)
		return lang.Source{Name: ".", Folder: folder}, folder, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return lang.Source{}, nil, err
	}
	source, err := read(filepath.Base(path), file, lang.MaxFolderBytes)
	folder := New(filepath.Dir(path))
	folder.asked[source.Name] = true
	source.Folder = folder
	return source, folder, errors.Join(err, file.Close())
}

// Read returns code that may read no other file.
func Read(name string, from io.Reader) (lang.Source, error) { return read(name, from, lang.MaxSource) }

func read(name string, from io.Reader, limit int) (lang.Source, error) {
	data, err := io.ReadAll(io.LimitReader(from, int64(limit)+1))
	if len(data) > limit {
		return lang.Source{}, &lang.Error{Problem: lang.TooLong, Detail: strconv.Itoa(limit >> 10)}
	}
	source := lang.Source{Name: name, Text: notation.Decode(data)}
	language, known := lang.LanguageOf(name)
	if !known {
		language = lang.Detect(source.Text)
	}
	source.Language = language
	return source, err
}

// Paths lists every file and folder that has been asked for, found or not: a change to any of them may change the code.
func (f *Folder) Paths() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	paths := slices.Sorted(maps.Keys(f.asked))
	for i, name := range paths {
		paths[i] = filepath.Join(f.Dir, filepath.FromSlash(name))
	}
	return paths
}

// Open implements fs.FS.
func (f *Folder) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	f.mutex.Lock()
	f.asked[name] = true
	f.mutex.Unlock()
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return nil, err
	}
	file, err := openIn(root, name)
	return file, errors.Join(err, root.Close())
}

func openIn(root *os.Root, name string) (fs.File, error) {
	info, err := root.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return root.FS().Open(name)
	case !info.Mode().IsRegular(): // a pipe would be waited for
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	source, err := read(name, file, lang.MaxFolderBytes)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return &text{strings.NewReader(source.Text), textInfo{info, int64(len(source.Text))}}, nil
}

// text is a file that has been decoded.
type text struct {
	*strings.Reader
	info textInfo
}

func (t *text) Stat() (fs.FileInfo, error) { return t.info, nil }
func (t *text) Close() error               { return nil }

type textInfo struct {
	fs.FileInfo
	size int64
}

func (i textInfo) Size() int64 { return i.size }
