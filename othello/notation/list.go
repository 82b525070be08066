package notation

import (
	"iter"
	"regexp"
	"strings"

	"bitflip/othello"
)

var (
	listLabel  = regexp.MustCompile(`^\s*("?\pL[^:\t,]*)[:\t,]`)
	listResult = regexp.MustCompile(`^(?:1/2-1/2|½-½|\d+\s*[-–:]\s*\d+|[-+]?\d+(?:\.\d+)?|\*)$`)
	likeSquare = regexp.MustCompile(`(?i)(?:\b|\d)[a-z]\d`)
	listName   = regexp.MustCompile(`\pL{3}|\p{Han}|\p{Katakana}`)
)

// lineRecord is a game that is read a line at a time.
type lineRecord struct {
	replay
	header Header
	fault  *Error
}

// play reads the moves in rest, which is the end of a line, and a result or a name after them.
func (r *lineRecord) play(l line, rest string) {
	if r.fault != nil {
		return
	}
	after, fault := r.addAll(rest)
	for fault == nil && strings.HasPrefix(after, ";") {
		after, fault = r.addAll(after[1:])
	}
	moves := rest[:len(rest)-len(after)]
	remark := strings.Trim(after, moveGaps+"()")
	apart := moves == "" || strings.ContainsAny(moves[len(moves)-1:], moveGaps)
	switch {
	case fault != nil:
		r.fault = l.place(fault, after)
	case after == "":
	case apart && listResult.MatchString(remark):
		r.header.Result = named(remark)
	case apart && isUnbroken(moves) && isName(remark): // among spaced moves, a word is more likely a slip
		r.header.Event = named(remark)
	default:
		r.fault = l.place(&Error{Problem: BadSquare, Text: firstWord(after)}, after)
	}
}

func isUnbroken(moves string) bool {
	moves = strings.Trim(moves, moveGaps)
	moves = strings.TrimLeft(moves[leadingMoveNumber(moves):], moveGaps)
	return len(moves) > len("f5") && !strings.ContainsAny(moves, moveGaps)
}

// isName reports whether a text could name an opening or a game, and is no square or colour.
func isName(text string) bool {
	return listName.MatchString(text) && !likeSquare.MatchString(text) && !onlySide.MatchString(text)
}

// place puts a refusal where rest, the end of the line, begins.
func (l line) place(fault *Error, rest string) *Error {
	at := l.fault(fault.Problem, len(l.text)-len(rest), "")
	fault.Line, fault.Col = at.Line, at.Col
	return fault
}

// close adds or skips a record, if there is one.
func (a *archive) close(record *lineRecord) {
	switch {
	case record == nil:
	case record.fault != nil:
		a.skip(record.fault)
	default:
		a.add(record.game(), record.header)
	}
}

// openRecord plays a line from the standard start. A name may stand before the moves.
func openRecord(l line, size othello.Size) *lineRecord {
	record, rest := &lineRecord{replay: standardReplay(size)}, l.text
	if _, length := leadingMove(rest); length == 0 {
		if label := listLabel.FindStringSubmatch(rest); label != nil && isName(label[1]) {
			record.header.Event, rest = named(strings.Trim(label[1], `"`)), rest[len(label[0]):]
		}
	}
	record.play(l, rest)
	if record.fault == nil && len(record.Moves) == 0 {
		record.fault = l.place(&Error{Problem: BadSquare, Text: firstWord(strings.TrimSpace(l.text))}, l.text)
	}
	return record
}

// opens reports whether a record's line was meant for the start of a game, even if it goes wrong later.
func (r *lineRecord) opens() bool {
	const tooManyForChance = 4
	return r.fault == nil || len(r.Moves) >= tooManyForChance
}

// gameList is a text of several transcripts, as judged by its first lines.
type gameList struct {
	lines   iter.Seq[line]
	title   string
	size    othello.Size
	sampled int // lines
	opening int // those of them that open a game
}

func sampleList(s *source) gameList {
	list := gameList{lines: s.lines}
	if s.hasTitle() {
		list.lines, list.title = withoutFirst(s.lines), s.title()
	}
	lines, _ := head(list.lines) //nolint:errcheck // the first lines are enough to judge by
	lines = lines[:min(len(lines), 1000)]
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
	a := archive{Reading{Form: listForm, Title: list.title}}
	if list.opening*2 > list.sampled {
		list.readEachLine(&a)
	} else {
		list.readWrapped(&a)
	}
	if a.records() < 2 {
		return Reading{}, fault
	}
	return a.finish()
}

func (list gameList) readEachLine(a *archive) {
	for l := range list.lines {
		if a.overflows() {
			return
		}
		record := openRecord(l, list.size)
		if !record.opens() {
			record = list.otherKind(l, record)
		}
		a.close(record)
	}
}

// otherKind reads a line as a game on the other board, or from a board of its own as Edax saves it. Else the record stands.
func (list gameList) otherKind(l line, record *lineRecord) *lineRecord {
	if other := openRecord(l, othello.Eight-list.size); other.fault == nil {
		return other
	}
	if len(l.text) > longestGame || !isWholeBoard(l) {
		return record
	}
	game, fault := readBoard([]line{l})
	return &lineRecord{replay: newReplay(game), fault: fault}
}

// readWrapped reads games of several lines each. One starts where a line opens a game and cannot go on with the last,
// and something else says so too: a gap, the number 1, or the end of the last game.
func (list gameList) readWrapped(a *archive) {
	var record *lineRecord
	previous := 0
	for l := range list.lines {
		if a.overflows() {
			return
		}
		next := openRecord(l, list.size)
		marked := l.number > previous+1 || strings.HasPrefix(strings.TrimSpace(l.text), "1.")
		previous = l.number
		switch {
		case record == nil:
			record = next
		case next.opens() && (marked || record.hasEnded()) && !record.takes(next.Moves[0]):
			a.close(record)
			record = next
		default:
			record.play(l, l.text)
		}
	}
	a.close(record)
}

func (r *lineRecord) hasEnded() bool { return r.header.Result != "" || r.end.Over() }

// takes reports whether a move could be the next of the game.
func (r *lineRecord) takes(move othello.Move) bool {
	trial := newReplay(Game{Start: r.end})
	return r.fault == nil && !r.hasEnded() && trial.add(move) == nil
}
