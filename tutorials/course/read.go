package course

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/othello/notation"
)

// The limits of a course.
const (
	mostFile    = 512 << 10
	mostSection = 32 << 10 // a page, an exercise or a term
	mostLessons = 100
)

var (
	validID        = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,39}$`)
	trailingBlanks = regexp.MustCompile(`(?m)[ \t]+$`)
	kana           = regexp.MustCompile(`[ぁ-ヿ]`)
)

// reader reads the files of a course: ours, or a folder's. It finds the mistakes of form, and a checker those of meaning.
type reader struct {
	log
	files  fs.FS
	course *Course
	ids    map[string]bool // that are taken, each behind its kind
	places places
}

// places says where things are written. Exercises and terms that could not be read have none.
type places struct {
	exercises map[*Exercise]place
	terms     map[Term]place
	lessons   map[*Lesson]place // the heading and summary
	endings   map[*Ending]place
	pages     map[*Page]pagePlaces
}

type pagePlaces struct{ whole, task, toy place }

func newReader(files fs.FS, c *Course) *reader {
	places := places{map[*Exercise]place{}, map[Term]place{}, map[*Lesson]place{}, map[*Ending]place{}, map[*Page]pagePlaces{}}
	return &reader{files: files, course: c, ids: map[string]bool{}, places: places}
}

func (r *reader) read() {
	r.readIdentity()
	r.readGlossary()
	r.readExercises()
	for _, name := range r.lessonFiles() {
		if file, ok := r.open(name); ok {
			r.readLesson(file)
		}
	}
	if r.mistakes == nil && r.course.Lessons == nil && r.course.Exercises == nil {
		r.note(place{}, "empty", "")
	}
}

func (r *reader) readIdentity() {
	file, ok := r.open("course.toml")
	identity := struct{ ID, Title string }{r.course.ID, r.course.Title}
	if ok && decode(&r.log, file, &identity) && r.claimID(file.key("id"), "course", identity.ID) {
		r.course.OwnID = identity.ID != r.course.ID
		r.course.ID, r.course.Title = identity.ID, cmp.Or(strings.TrimSpace(identity.Title), r.course.Title)
	}
}

func (r *reader) readGlossary() {
	file, _ := r.open("glossary.toml")
	for _, entry := range entries(file) {
		var read struct{ Term []Term }
		ok := decode(&r.log, entry, &read)
		for _, term := range read.Term {
			if ok && r.claimID(entry.key("id"), "term", term.ID) {
				r.places.terms[term] = entry
			}
		}
		r.course.Terms = append(r.course.Terms, read.Term...)
	}
}

func (r *reader) readExercises() {
	file, _ := r.open("exercises.toml")
	for _, entry := range entries(file) {
		var read struct{ Exercise []*Exercise }
		ok := decode(&r.log, entry, &read)
		for _, e := range read.Exercise {
			if e == nil { // a value of the wrong type has ended the decoding
				continue
			}
			if ok && r.claimID(entry.key("id"), "exercise", e.ID) {
				r.places.exercises[e] = entry
			}
			e.ID, e.course = r.course.qualified(e.ID), r.course
			r.course.Exercises = append(r.course.Exercises, e)
		}
	}
}

// claimID reports whether an id is well formed, and the first of its name among those of a kind.
func (r *reader) claimID(at place, kind, id string) bool {
	switch {
	case id == "":
		r.note(at, "missing", "id")
	case !validID.MatchString(id):
		r.note(at, "bad-id", id)
	case r.ids[kind+" "+id]:
		r.note(at, "same-id", id)
	default:
		r.ids[kind+" "+id] = true
		return true
	}
	return false
}

// lessonFiles lists them by name, without what editors and other systems leave beside them.
func (r *reader) lessonFiles() (names []string) {
	const folder = "lessons"
	info, ok := r.stat(folder)
	if !ok || !info.IsDir() {
		return nil
	}
	all, err := fs.ReadDir(r.files, folder)
	r.unreadable(folder, err)
	for _, entry := range all {
		if name := entry.Name(); strings.EqualFold(path.Ext(name), ".md") && !strings.ContainsAny(name[:1], ".~#") {
			names = append(names, path.Join(folder, name))
		}
	}
	if len(names) > mostLessons {
		r.note(place{file: folder}, "many-lessons", strconv.Itoa(mostLessons))
		return nil
	}
	return names
}

// stat is not ok for a file that is absent, which is no mistake, or for a link that leads nowhere or out of the folder.
func (r *reader) stat(name string) (info fs.FileInfo, ok bool) {
	entry, err := fs.Lstat(r.files, name)
	if errors.Is(err, fs.ErrNotExist) || r.unreadable(name, err) {
		return nil, false
	}
	info, err = fs.Stat(r.files, name)
	if err != nil && entry.Mode()&fs.ModeSymlink != 0 {
		r.note(place{file: name}, "outside", "")
		return nil, false
	}
	return info, !r.unreadable(name, err)
}

func (l *log) unreadable(name string, err error) bool {
	if e, hasPath := errors.AsType[*fs.PathError](err); hasPath {
		err = e.Err
	}
	if err != nil {
		l.blame(place{file: name}, "unreadable", "", err)
	}
	return err != nil
}

// open returns a file's text, with plain line ends and no blanks before them.
func (r *reader) open(name string) (file place, ok bool) {
	whole := place{file: name}
	info, ok := r.stat(name)
	switch {
	case !ok:
		return whole, false
	case !info.Mode().IsRegular(): // to open a pipe would wait for good
		r.note(whole, "not-a-file", "")
		return whole, false
	case info.Size() > mostFile:
		r.note(whole, "long-file", strconv.Itoa(mostFile>>10))
		return whole, false
	}
	data, err := fs.ReadFile(r.files, name)
	if r.unreadable(name, err) {
		return whole, false
	}
	text := notation.Decode(data)
	// Decode takes other bytes for Shift JIS, which would turn a Western accent into a kanji. Japanese has kana.
	if !utf8.Valid(data) && !bytes.Contains(data, []byte{0}) && (!kana.MatchString(text) || strings.Contains(text, "\ufffd")) {
		r.note(place{name, 1, string(data)}.from(strings.IndexRune(string(data), utf8.RuneError)), "encoding", "")
		return whole, false
	}
	file = place{name, 1, trailingBlanks.ReplaceAllString(text, "")}
	if !r.passes(func() { r.refuseControls(file) }) {
		return whole, false
	}
	return file, true
}

// refuseControls finds the first character that a terminal would obey, or that would turn the text around.
func (l *log) refuseControls(at place) {
	for offset, char := range at.text {
		if (unicode.IsControl(char) && char != '\n' && char != '\t') || unicode.In(char, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			l.note(at.from(offset), "control", fmt.Sprintf("%U", char))
			return
		}
	}
}
