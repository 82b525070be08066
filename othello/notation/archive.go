package notation

import (
	"strings"
	"unicode/utf8"
)

// mostRecords bounds the memory that a file of very short records can take.
const mostRecords = 500_000

// The problems of game files, with the fields of Error that each uses besides its place.
const (
	noGames        Problem = "no-games"
	tooManyRecords Problem = "too-many-records" // Number: the limit
	recordSize     Problem = "record-size"      // Number: the squares along an edge
	otherGame      Problem = "record-game"      // Text
	unclosedRecord Problem = "unclosed-record"
	unclosedValue  Problem = "unclosed-value" // Text
	strayStart     Problem = "stray-start"    // Text
	outsideRecord  Problem = "outside-record"
	bothColours    Problem = "both-colours"    // Text
	badFEN         Problem = "bad-fen"         // Text
	badFENRow      Problem = "bad-fen-row"     // Text, Number: the cells found
	badTag         Problem = "bad-tag"         // Text
	unclosedRemark Problem = "unclosed-remark" // Text
	chessPGN       Problem = "chess-pgn"
	wthorNamesOnly Problem = "wthor-names"
	wthorPuzzles   Problem = "wthor-puzzles"
	wthorSquare    Problem = "wthor-square" // Number: the byte
	wthorShort     Problem = "wthor-short"  // Number: the games that the header counts
	wthorLong      Problem = "wthor-long"   // Number: the same
)

// archive gathers the records of a file, and numbers those that are read and those that are skipped alike.
type archive struct{ Reading }

func (a *archive) records() int { return len(a.Games) + len(a.Skipped) }

// overflows reports whether a reader should stop, since finish will refuse the file.
func (a *archive) overflows() bool { return a.records() > mostRecords }

func (a *archive) add(game Game, header Header) {
	header.Number = a.records() + 1
	a.Games, a.Headers = append(a.Games, game), append(a.Headers, header)
}

func (a *archive) skip(fault *Error) {
	a.Skipped = append(a.Skipped, Skip{Number: a.records() + 1, Fault: fault})
}

// finish refuses a file in which nothing could be read, for the reason of its first record.
func (a *archive) finish() (Reading, *Error) {
	switch {
	case a.overflows():
		return Reading{}, &Error{Problem: tooManyRecords, Number: mostRecords}
	case len(a.Games) > 0:
		return a.Reading, nil
	case len(a.Skipped) > 0:
		return Reading{}, a.Skipped[0].Fault
	}
	return Reading{}, &Error{Problem: noGames}
}

// named returns a header's text, which is empty where the file has only a mark for the unknown.
// It is a copy, so that a few names do not keep a whole file in memory.
func named(value string) string {
	value = strings.TrimSpace(value)
	if strings.Trim(value, "?*") == "" {
		return ""
	}
	return strings.Clone(value)
}

// locator turns offsets in a text into lines and columns. It counts on from the last one, so many faults cost one pass.
type locator struct {
	text          string
	at, line, col int // from 0
}

func (l *locator) place(fault *Error, offset int) *Error {
	if offset < l.at {
		*l = locator{text: l.text}
	}
	passed := l.text[l.at:offset]
	if lineEnd := strings.LastIndexByte(passed, '\n'); lineEnd >= 0 {
		l.line += strings.Count(passed, "\n")
		l.col, passed = 0, passed[lineEnd+1:]
	}
	l.at, l.col = offset, l.col+utf8.RuneCountInString(passed)
	fault.Line, fault.Col = l.line+1, l.col+1
	return fault
}
