package notation

import (
	"iter"
	"slices"
	"strings"

	"bitflip/othello"
)

// gameList is a text of several transcripts, as judged by its first lines.
type gameList struct {
	lines   iter.Seq[line]
	headed  bool // prose stands over later games too, so a first line of it is no title
	size    othello.Size
	sampled int // lines
	opening int // those of them that open a game
}

func sampleList(s *source) gameList {
	list := gameList{lines: s.lines}
	lines, _ := head(list.lines) //nolint:errcheck // the first lines are enough to judge by
	lines = lines[:min(len(lines), 1000)]
	list.headed = len(lines) > 2 && slices.ContainsFunc(lines[1:len(lines)-1], isTitle)
	lines = slices.DeleteFunc(lines, isTitle)
	list.sampled = len(lines)
	mostPlayed := -1
	for _, size := range []othello.Size{s.Size, othello.Eight} {
		opening, played := countOpenings(lines, size)
		if played > mostPlayed {
			list.size, list.opening, mostPlayed = size, opening, played
		}
	}
	return list
}

// countOpenings counts the lines that open a game, and the moves that they play. A line that
// starts as the first one does is counted too, since one game cannot have that square twice.
func countOpenings(lines []line, size othello.Size) (opening, played int) {
	first := othello.Pass
	for i, l := range lines {
		record := openRecord(l, size)
		if len(record.Moves) == 0 {
			continue
		}
		if record.opens() || (record.Moves[0] == first && len(strings.TrimSpace(l.text)) > len("f5")) {
			opening++
			played += len(record.Moves)
		}
		if i == 0 {
			first = record.Moves[0]
		}
	}
	return opening, played
}

// isList is true of one game too, if a later line of it happens to be an opening. readList tells them apart.
func isList(s *source) bool { return len(s.first) > 1 && sampleList(s).opening > 1 }

// readList tries the whole as one game, and then as several.
func readList(s *source) (Reading, *Error) {
	whole, fault := readPlain(s)
	if fault == nil {
		return whole, nil
	}
	list := sampleList(s)
	a := archive{Reading{Form: listForm, Asides: asidesIn(s.text, listForm)}}
	if s.hasTitle() && !list.headed || isCount(s.first[0]) {
		list.lines, a.Title = withoutFirst(s.lines), s.title()
	}
	list.read(&a)
	if a.records() < 2 {
		return Reading{}, fault
	}
	return a.finish()
}

// isCount reports whether a line is a bare number, as Zebra puts over its openings.
func isCount(l line) bool {
	return strings.Trim(l.text, " \t0123456789") == "" && len(strings.Fields(l.text)) == 1
}

// read takes games of one line or of several. A line of prose alone names the game under it.
func (list gameList) read(a *archive) {
	var record *lineRecord
	var headings, leftOut []string
	previous := 0
	for l := range list.lines {
		if a.overflows() {
			return
		}
		next := openRecord(l, list.size)
		if !next.opens() {
			next = list.otherKind(l, next)
		}
		if isHeading(l, next) {
			headings = append(headings, strings.TrimSpace(l.text))
			continue
		}
		marked := l.number > previous+1 || strings.HasPrefix(strings.TrimSpace(l.text), "1.")
		previous = l.number
		parted := headings != nil && next.opens()
		if record != nil && !parted && list.continues(record, l, next, marked) {
			record.play(l, l.text)
			leftOut = append(leftOut, headings...)
			headings = nil
			continue
		}
		a.close(record)
		if headings != nil && next.header.Event == "" {
			last := len(headings) - 1
			next.header.Event = named(headings[last])
			headings = headings[:last]
		}
		record = next
		leftOut = append(leftOut, headings...)
		headings = nil
	}
	a.close(record)
	a.LeftOut = strings.Join(append(leftOut, headings...), " ")
}

// otherKind reads a line as a game on the other board, or from a board of its own as Edax saves it. Else the record stands.
func (list gameList) otherKind(l line, record *lineRecord) *lineRecord {
	if other := openRecord(l, otherSize(list.size)); other.fault == nil {
		return other
	}
	if len(l.text) > longestGame || !isWholeBoard(l) {
		return record
	}
	game, fault := readBoard([]line{l})
	return &lineRecord{replay: newReplay(game), fault: fault}
}

// continues reports whether a line goes on with a record. Next is that line played from the start, and marked
// says that a gap or the number 1 stands before it.
func (list gameList) continues(record *lineRecord, l line, next *lineRecord, marked bool) bool {
	switch {
	case next.isSurelyGame(), next.hasOwnName(), opensAfterWords(l, list.size):
		return false
	case list.hasGameOnEachLine():
		return !next.opens() && record.takes(l) || record.header.Result == "" && onlyResult.MatchString(l.text)
	case next.opens() && (marked || record.hasEnded()):
		return record.takes(l)
	}
	return !marked || record.fault != nil || !record.hasEnded() || onlyResult.MatchString(l.text)
}

func (list gameList) hasGameOnEachLine() bool { return list.opening*2 > list.sampled }

func otherSize(size othello.Size) othello.Size {
	if size == othello.Four {
		return othello.Eight
	}
	return othello.Four
}
