package course

import (
	"fmt"
	"strings"
)

// Problem is a kind of mistake in a course. The catalogue has words for each.
type Problem string

// Mistake is something wrong in a course's files.
type Mistake struct {
	File    string // within the folder, with slashes; "" for the folder itself
	Line    int    // from 1; 0 for the whole file
	Problem Problem
	Detail  string // the key, id or text at fault
	Cause   error  // or nil
}

func (m *Mistake) Error() string {
	return fmt.Sprintf("%s:%d: %s %q: %v", m.File, m.Line, m.Problem, m.Detail, m.Cause)
}

// Mistakes is all that was found wrong in a course, by file and line. It is never empty.
type Mistakes []*Mistake

func (all Mistakes) Error() string {
	var lines []string
	for _, mistake := range all {
		lines = append(lines, mistake.Error())
	}
	return strings.Join(lines, "\n")
}
