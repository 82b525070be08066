package notation

import (
	"iter"
	"slices"
	"strings"
)

// format is one kind of file: how to recognise it, and its reader or its refusal.
type format struct {
	name       string
	recognises func(*source) bool
	read       func(*source) (Reading, *Error)
}

// binaryFormats are tried in order on the bytes alone, since Decode would take their zeros for UTF-16.
var binaryFormats = []format{
	{"WTHOR", isWTHOR, readWTHOR},
	{"any other binary file", isBinary, refuseBinary},
}

// textFormats are tried in order on the decoded text.
var textFormats = []format{
	{"empty", isEmpty, refusal(Nothing)},
	{"SGF", isSGF, readSGF},
	{"GGF", opensTree, readGGF},
	{"PGN", isPGN, readPGN},
	{"Edax's FEN", isFEN, readFENs},
	{"list of games", isList, readList},
	{"what people type, perhaps amid prose", func(*source) bool { return true }, readPosted},
}

// source is the input to Read. A binary format has only the bytes and the options.
type source struct {
	Options
	data  []byte
	text  string         // decoded and normalised, with its comments
	lines iter.Seq[line] // those that hold something, without their comments
	first []line         // the first two of them
}

func readAny(s *source) (Reading, *Error) {
	recognises := func(f format) bool { return f.recognises(s) }
	if binary := slices.IndexFunc(binaryFormats, recognises); binary >= 0 {
		return binaryFormats[binary].read(s)
	}
	s.setText(normalise(decodeWestern(s.data)))
	preamble, asides := s.cutPreamble()
	reading, fault := textFormats[slices.IndexFunc(textFormats, recognises)].read(s)
	reading.LeftOut = strings.TrimSpace(preamble + " " + reading.LeftOut)
	reading.Asides += asides
	return reading, fault
}

func (s *source) setText(text string) {
	s.text, s.lines = text, split(text)
	s.first = firstTwo(s.lines)
}

// refusal is the reader of a format that is named, but not read.
func refusal(problem Problem) func(*source) (Reading, *Error) {
	return func(*source) (Reading, *Error) { return Reading{}, &Error{Problem: problem} }
}

func isEmpty(s *source) bool { return len(s.first) == 0 }

// hasTitle reports whether the first line is prose with something after it.
func (s *source) hasTitle() bool { return len(s.first) > 1 && isTitle(s.first[0]) }

func (s *source) title() string { return strings.TrimSpace(s.first[0].text) }

// offsetOf returns where in the text a line starts.
func (s *source) offsetOf(l line) (offset int) {
	for range l.number - 1 {
		offset += strings.IndexByte(s.text[offset:], '\n') + 1
	}
	return offset
}
