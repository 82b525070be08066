package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

var (
	listLabel      = regexp.MustCompile(`^\s*("?\pL[^:\t,=|]*)[:\t,=|]`)
	listResult     = regexp.MustCompile(`^(?:1/2-1/2|½-½|\d+\s*[-–:]\s*\d+|[-+]?\d+(?:\.\d+)?|\*)$`)
	likeSquare     = regexp.MustCompile(`(?i)(?:\b|\d)[a-z]\d`)
	listName       = regexp.MustCompile(`\pL{3}|(?:\pL\.){3}|\p{Han}|\p{Katakana}`)
	wordsThenMoves = regexp.MustCompile(`(?i)^\s*\pL{3}.*?\b((?:[a-h][1-8]){2})`)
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

// afterMoveNumber returns a text from where its first move would stand.
func afterMoveNumber(text string) string {
	text = strings.TrimLeft(text, moveGaps)
	return strings.TrimLeft(text[leadingMoveNumber(text):], moveGaps)
}

func isUnbroken(moves string) bool {
	moves = afterMoveNumber(strings.TrimRight(moves, moveGaps))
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
	_, length := leadingMove(afterMoveNumber(text))
	if length > 0 || len(text) > longestGame {
		return "", text
	}
	if run := unbrokenMoves.FindStringIndex(text); run != nil {
		before := line{text: text[:run[0]]}
		if !squareLike.MatchString(before.text) && !likeSquare.MatchString(before.text) && !holdsPosition([]line{before}) {
			return strings.Trim(strings.ReplaceAll(before.text, `"`, ""), moveGaps+":=|"), text[run[0]:]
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

// hasOwnName reports whether a line names a game and opens it. Such a line goes on with no other, even if it goes wrong early.
func (r *lineRecord) hasOwnName() bool { return r.header.Event != "" && len(r.Moves) > 1 }

// opensAfterWords is the same for a name that was not taken, as one with a square in it. Its refusal must not cost the game above.
func opensAfterWords(l line, size othello.Size) bool {
	_, length := leadingMove(afterMoveNumber(l.text))
	if length > 0 {
		return false
	}
	match := wordsThenMoves.FindStringSubmatch(l.text)
	if match == nil {
		return false
	}
	trial := standardReplay(size)
	_, fault := trial.addAll(match[1])
	return fault == nil
}

// isHeading reports whether a line, which gave that record, is a name and nothing else.
func isHeading(l line, record *lineRecord) bool {
	return len(record.Moves) == 0 && record.fault != nil && isTitle(l) && isName(l.text)
}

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
