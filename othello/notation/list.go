package notation

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"bitflip/othello"
)

var (
	listLabel  = regexp.MustCompile(`^\s*("?\pL[^:\t,=]*)[:\t,=]`)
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
	label, rest := cutLabel(l.text)
	record := &lineRecord{replay: standardReplay(size), header: Header{Event: named(label)}}
	record.play(l, rest)
	if record.fault == nil && len(record.Moves) == 0 {
		record.fault = l.place(&Error{Problem: BadSquare, Text: firstWord(strings.TrimSpace(l.text))}, l.text)
	}
	return record
}

// cutLabel parts a name from the moves after it. Before unbroken moves it needs no colon, and may be the columns of a table.
func cutLabel(text string) (label, rest string) {
	trimmed := strings.TrimLeft(text, moveGaps)
	if _, length := leadingMove(strings.TrimLeft(trimmed[leadingMoveNumber(trimmed):], moveGaps)); length > 0 || len(text) > longestGame {
		return "", text
	}
	if run := unbrokenMoves.FindStringIndex(text); run != nil {
		before := line{text: text[:run[0]]}
		if !squareLike.MatchString(before.text) && !likeSquare.MatchString(before.text) && !holdsPosition([]line{before}) {
			return strings.Trim(strings.ReplaceAll(before.text, `"`, ""), moveGaps+":="), text[run[0]:]
		}
	}
	if name := listLabel.FindStringSubmatch(text); name != nil && isName(name[1]) {
		return strings.Trim(name[1], `"`), text[len(name[0]):]
	}
	return "", text
}

// opens reports whether a record's line was meant for the start of a game, even if it goes wrong later.
func (r *lineRecord) opens() bool { return r.fault == nil || r.isSurelyGame() }

// isSurelyGame reports whether a line plays too many moves from the start to be the middle of another game.
func (r *lineRecord) isSurelyGame() bool {
	const tooManyForChance = 4
	return len(r.Moves) >= tooManyForChance
}

// isHeading reports whether a line, which gave that record, is a name and nothing else.
func isHeading(l line, record *lineRecord) bool {
	return len(record.Moves) == 0 && record.fault != nil && isTitle(l) && isName(l.text)
}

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
	if s.hasTitle() && !list.headed {
		list.lines, a.Title = withoutFirst(s.lines), s.title()
	}
	list.read(&a)
	if a.records() < 2 {
		return Reading{}, fault
	}
	return a.finish()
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
			leftOut, headings = append(leftOut, headings...), nil
			continue
		}
		a.close(record)
		if headings != nil && next.header.Event == "" {
			next.header.Event, headings = named(headings[len(headings)-1]), headings[:len(headings)-1]
		}
		record, leftOut, headings = next, append(leftOut, headings...), nil
	}
	a.close(record)
	a.LeftOut = strings.Join(append(leftOut, headings...), " ")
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

// continues reports whether a line goes on with a record. Next is that line played from the start, and marked
// says that a gap or the number 1 stands before it.
func (list gameList) continues(record *lineRecord, l line, next *lineRecord, marked bool) bool {
	switch {
	case next.isSurelyGame():
		return false
	case list.hasGameOnEachLine():
		return !next.opens() && record.takes(l) || record.header.Result == "" && onlyResult.MatchString(l.text)
	case next.opens() && (marked || record.hasEnded()):
		return record.takes(l)
	}
	return !marked || record.fault != nil || !record.hasEnded() || onlyResult.MatchString(l.text)
}

func (list gameList) hasGameOnEachLine() bool { return list.opening*2 > list.sampled }

func (r *lineRecord) hasEnded() bool { return r.header.Result != "" || r.end.Over() }

// takes reports whether a line starts with moves that could be the next of the game.
func (r *lineRecord) takes(l line) bool {
	if r.fault != nil || r.hasEnded() {
		return false
	}
	trial := newReplay(Game{Start: r.end})
	_, fault := trial.addAll(l.text)
	return len(trial.Moves) > 0 && fault == nil || len(trial.Moves) > 1
}
