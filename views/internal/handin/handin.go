// Package handin is a learner's solutions as files: how the window writes them, and how marking finds them in a class's folder.
package handin

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"bitflip/bitops/lang"
	"bitflip/tutorials/course"
)

// labelPrefix starts an exported file's last line, which names its exercise. Being last, it moves no other line.
const labelPrefix = "// bitflip:exercise "

// wrapvLine stands above the label if the learner let signed overflow wrap. Marking tells of it, and does not obey it.
const wrapvLine = "// bitflip:wrapv"

var endings = map[lang.Language]string{lang.Go: ".go", lang.C: ".c", lang.CPlusPlus: ".cpp"}

// Solution is a learner's code for an exercise.
type Solution struct {
	Exercise string // its id, after that of its course if it is a teacher's
	Source   string
	Language lang.Language
	Wrapv    bool
}

// Export writes a file for each solution into a new folder, whose path it returns. So it replaces nothing.
// Where exercises of several courses share an id, ours keeps it and the others get a number.
func Export(parent, name string, solutions []Solution) (folder string, err error) {
	folder, err = makeFolder(filepath.Join(parent, name))
	if err != nil {
		return "", err
	}
	uses := map[string]int{}
	oursFirst := func(a, b Solution) int { return strings.Count(a.Exercise, ":") - strings.Count(b.Exercise, ":") }
	for _, s := range slices.SortedStableFunc(slices.Values(solutions), oursFirst) {
		name := course.LocalID(s.Exercise)
		uses[name]++
		if uses[name] > 1 {
			name += "." + strconv.Itoa(uses[name])
		}
		err = errors.Join(err, s.write(folder, name+endings[s.Language]))
	}
	return folder, err
}

// makeFolder adds a number to a path that is taken.
func makeFolder(path string) (string, error) {
	free := path
	for n := 2; ; n++ {
		err := os.Mkdir(free, 0o777)
		if !errors.Is(err, fs.ErrExist) {
			return free, err
		}
		free = path + "-" + strconv.Itoa(n)
	}
}

func (s Solution) write(folder, name string) error {
	if !filepath.IsLocal(name) { // the id comes from the saved file, which anyone may edit
		return &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	file, err := os.OpenFile(filepath.Join(folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(s.text())
	return errors.Join(err, file.Close())
}

func (s Solution) text() string {
	text := strings.TrimRight(s.Source, "\n") + "\n\n"
	if s.Wrapv && s.Language != lang.Go {
		text += wrapvLine + "\n"
	}
	return text + labelPrefix + s.Exercise + "\n"
}

// ChoseWrapv reports whether a file was exported by a learner who let signed overflow wrap.
func ChoseWrapv(path string) bool {
	text, _ := Text(path)
	return strings.Contains(text, wrapvLine)
}

// label returns the exercise that an exported text names, or "".
func label(text string) string {
	at := strings.LastIndex(text, labelPrefix)
	if at < 0 {
		return ""
	}
	line, _, _ := strings.Cut(text[at+len(labelPrefix):], "\n")
	return strings.TrimSpace(line)
}
