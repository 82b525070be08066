package ir

import "strings"

// Language is what a file is written in.
type Language uint8

// The languages.
const (
	Go Language = iota
	C
	CPlusPlus
)

// File is one source text.
type File struct {
	Name     string
	Text     string
	Language Language
	// Origin is set for a text that the user did not write, such as a macro's expansion: it is the source that it stands for.
	Origin *Span
}

// Span is a stretch of source, in bytes.
type Span struct {
	File       *File
	Start, End int
}

// Text returns the source that s covers.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// InSource returns s, or if the user did not write it the source that it stands for.
func (s Span) InSource() Span {
	for s.File != nil && s.File.Origin != nil {
		s = *s.File.Origin
	}
	return s
}

// Reading returns a span at the same place in the source that reads as another text, such as "b.own" for one field of b.
func (s Span) Reading(text string) Span {
	if s.File == nil {
		return s
	}
	return Span{File: &File{Name: s.File.Name, Text: text, Language: s.File.Language, Origin: &s}, End: len(text)}
}

// LineCol returns where s starts in the source, both counted from 1, the column in characters.
func (s Span) LineCol() (line, col int) {
	s = s.InSource()
	if s.File == nil {
		return 1, 1
	}
	before := s.File.Text[:s.Start]
	return strings.Count(before, "\n") + 1, len([]rune(before[strings.LastIndexByte(before, '\n')+1:])) + 1
}
