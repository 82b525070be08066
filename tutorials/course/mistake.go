package course

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Problem is a kind of mistake in a course. The catalogue has words for each, in mistakes.toml.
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

// Mistakes is what was found wrong in a course, by file and line. It is never empty.
type Mistakes []*Mistake

func (all Mistakes) Error() string {
	var lines []string
	for _, mistake := range all {
		lines = append(lines, mistake.Error())
	}
	return strings.Join(lines, "\n")
}

// mostMistakes keeps a file that is no lesson at all from burying the rest.
const mostMistakes = 100

// log gathers mistakes.
type log struct{ mistakes Mistakes }

func (l *log) note(at place, problem Problem, detail string) { l.blame(at, problem, detail, nil) }

func (l *log) blame(at place, problem Problem, detail string, cause error) {
	l.mistakes = append(l.mistakes, &Mistake{at.file, at.line, problem, detail, cause})
}

// adopt gives a place to the mistake that a filler has met, and reports whether there was none.
func (l *log) adopt(at place, err error) (ok bool) {
	mistake, isMistake := errors.AsType[*Mistake](err)
	if isMistake {
		l.blame(at, mistake.Problem, mistake.Detail, mistake.Cause)
	} else if err != nil {
		l.blame(at, "unusable", "", err)
	}
	return err == nil
}

// passes runs a step, and reports whether it found nothing wrong.
func (l *log) passes(step func()) bool {
	before := len(l.mistakes)
	step()
	return len(l.mistakes) == before
}

func (l *log) err() error {
	if l.mistakes == nil {
		return nil
	}
	slices.SortStableFunc(l.mistakes, func(a, b *Mistake) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	all := slices.CompactFunc(l.mistakes, func(a, b *Mistake) bool { return a.Error() == b.Error() })
	return all[:min(len(all), mostMistakes)]
}

// place is a stretch of a file, which starts on a line.
type place struct {
	file string
	line int
	text string
}

func (p place) slice(from, to int) place {
	return place{p.file, p.line + strings.Count(p.text[:from], "\n"), p.text[from:to]}
}

func (p place) from(offset int) place { return p.slice(offset, len(p.text)) }

// find returns the rest from where some text first stands, or else p.
func (p place) find(text string) place { return p.from(max(strings.Index(p.text, text), 0)) }

// key returns the rest from where TOML gives a key its value, or else p.
func (p place) key(name string) place {
	at := regexp.MustCompile(`(?i)(?:^|[^\w-])(` + regexp.QuoteMeta(name) + `) *[=\].]`).FindStringSubmatchIndex(skeleton(p.text))
	if at == nil {
		return p
	}
	return p.from(at[2])
}

// cut splits the text in front of each of some offsets.
func (p place) cut(offsets []int) (parts []place) {
	rest, done := p, 0
	for _, offset := range offsets {
		parts = append(parts, rest.slice(0, offset-done))
		rest, done = rest.from(offset-done), offset
	}
	return append(parts, rest)
}
