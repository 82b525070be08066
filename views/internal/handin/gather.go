package handin

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
	"bitflip/views/internal/folder"
)

// The reasons why an entry has no text to mark, besides those of the file system.
var (
	ErrNoAnswer = errors.New("the folder holds no answer")
	ErrPacked   = errors.New("the answer may be in an archive")
	ErrNotAFile = errors.New("not an ordinary file")
)

// Entry is what gets a row: a file, or a folder that should have held one.
type Entry struct {
	Path string
	Err  error // why it cannot be marked, if that is known already
}

// Reason is why something in a folder gets no row.
type Reason string

// The reasons.
const (
	Hidden     Reason = "hidden"
	NotCode    Reason = "ending"
	Archive    Reason = "archive"
	FolderLink Reason = "link"
	Unanswered Reason = "unanswered" // a folder that lies too deep to be taken for a student's
)

// Skip is something that was passed over.
type Skip struct {
	Path   string
	Reason Reason
}

// Pile is what was handed in for one exercise.
type Pile struct {
	Entries []Entry // in the order given, and by name within a folder
	Skipped []Skip
	Others  []string // for each file that answers another exercise, that one's id

	course   *course.Course
	exercise *course.Exercise
}

// Gather lists some files, and the answers to an exercise in some folders and below. A file that is given is always taken.
func Gather(paths []string, c *course.Course, exercise *course.Exercise) Pile {
	p := Pile{course: c, exercise: exercise}
	for _, path := range paths {
		if IsFolder(path) {
			p.addFolder(path, 0)
		} else {
			p.Entries = append(p.Entries, Entry{Path: path})
		}
	}
	seen := map[string]bool{}
	p.Entries = slices.DeleteFunc(p.Entries, func(e Entry) bool {
		path := filepath.Clean(e.Path)
		repeated := seen[path]
		seen[path] = true
		return repeated
	})
	return p
}

// IsFolder reports whether a path on the command line names one. "-" is standard input.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return path != "-" && err == nil && info.IsDir()
}

// addFolder gives a row even to a folder without an answer, if it was given or stands directly in one that was: it is a student's.
func (p *Pile) addFolder(path string, depth int) {
	before, skippedBefore := len(p.Entries), len(p.Skipped)
	found, err := os.ReadDir(path)
	if err != nil {
		p.Entries = append(p.Entries, Entry{path, err})
	}
	for _, entry := range found {
		p.add(filepath.Join(path, entry.Name()), entry, depth)
	}
	if len(p.Entries) > before {
		return
	}
	// What is said of this folder goes for those in it.
	within := slices.DeleteFunc(p.Skipped[skippedBefore:], func(s Skip) bool { return s.Reason == Unanswered })
	p.Skipped = p.Skipped[:skippedBefore+len(within)]
	switch {
	case depth > 1:
		p.Skipped = append(p.Skipped, Skip{path, Unanswered})
	case slices.ContainsFunc(within, func(s Skip) bool { return s.Reason == Archive }):
		p.Entries = append(p.Entries, Entry{path, ErrPacked})
	default:
		p.Entries = append(p.Entries, Entry{path, ErrNoAnswer})
	}
}

var archiveEnding = regexp.MustCompile(`(?i)\.(zip|7z|rar|tgz|tar(\.\w+)?)$`)

func isArchive(path string) bool { return archiveEnding.MatchString(path) }

// isUnpacked reports whether a folder of an archive's name stands beside it.
func isUnpacked(archive string) bool { return IsFolder(archiveEnding.ReplaceAllString(archive, "")) }

func (p *Pile) add(path string, entry fs.DirEntry, depth int) {
	name := entry.Name()
	_, isCode := lang.LanguageOf(name)
	switch {
	case strings.HasPrefix(name, ".") || name == "__MACOSX": // which macOS adds to its archives
		p.Skipped = append(p.Skipped, Skip{path, Hidden})
	case entry.IsDir():
		p.addFolder(path, depth+1)
	case IsFolder(path): // it may lead in a circle
		p.Skipped = append(p.Skipped, Skip{path, FolderLink})
	case isArchive(name) && depth == 0 && !isUnpacked(path): // it is all that some student handed in
		p.Entries = append(p.Entries, Entry{path, ErrPacked})
	case isArchive(name):
		p.Skipped = append(p.Skipped, Skip{path, Archive})
	case !isCode && stem(path) != p.exercise.LocalID():
		p.Skipped = append(p.Skipped, Skip{path, NotCode})
	default:
		p.addFile(path)
	}
}

func (p *Pile) addFile(path string) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() { // a pipe would be waited for
		err = ErrNotAFile
	}
	if err == nil {
		if id := p.otherExercise(path); id != "" {
			p.Others = append(p.Others, id)
			return
		}
	}
	p.Entries = append(p.Entries, Entry{path, err})
}

// otherExercise returns the one that a file is named after, unless that is the one to mark. The label tells the exercises of
// other courses, and names that a school's system has added to. It is believed only if the name agrees, as a file may have begun
// as a copy of another.
func (p *Pile) otherExercise(path string) string {
	text, _ := Text(path)
	labelled, named, wanted := label(text), stem(path), p.exercise.LocalID()
	id := course.LocalID(labelled)
	switch {
	case named == wanted && id == wanted && p.isOfOtherCourse(labelled):
		return labelled
	case named == wanted:
		return ""
	case p.course.FindExercise(named) != nil:
		return named
	case id != wanted && strings.Contains(filepath.Base(path), id):
		return id
	}
	return ""
}

// isOfOtherCourse tells apart exercises that have one id. Two teachers' courses can be told apart only if they give their own ids.
func (p *Pile) isOfOtherCourse(id string) bool {
	return id != p.exercise.ID && (isOurs(id) || isOurs(p.exercise.ID) || p.course.OwnID)
}

func isOurs(id string) bool { return id == course.LocalID(id) }

// stem is a file's name without any endings, such as the .go.txt that an editor may leave.
func stem(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return name
}

// Text returns what an ordinary file holds, if it can be read as a hand-in.
func Text(path string) (text string, ok bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	source, err := folder.Read(path, file)
	return source.Text, errors.Join(err, file.Close()) == nil
}
