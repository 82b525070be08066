package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

var (
	// Other letters make a FEN chess, and a ninth row shogi.
	fenRows  = regexp.MustCompile(`^[\s"]*((?:[pP1-8]+/){7}[pP1-8]+)(?:[\s",]|$)`)
	fenAfter = regexp.MustCompile(`^(?:([bwBW])\b)?(?:\s*-\s+-(?:\s+\d+\s+\d+)?)?`) // the side, and fields that only chess needs
)

// isFENLine leaves rows of nothing but 1 to the board strings, where 1 is a white disc.
func isFENLine(l line) bool {
	rows := fenRows.FindStringSubmatch(l.text[:min(len(l.text), longestGame)])
	return rows != nil && strings.Trim(rows[1], "1/") != ""
}

func isFEN(s *source) bool { return isFENLine(s.first[0]) || (s.hasTitle() && isFENLine(s.first[1])) }

// parseFEN reads Edax's FEN at the start of a text: row 8 comes first, p is black, and a digit is that many empty squares.
// Its refusal has no place yet.
func parseFEN(text string) (game Game, rest string, fault *Error) {
	match := fenRows.FindStringSubmatch(text)
	if match == nil {
		return Game{}, "", &Error{Problem: badFEN, Text: firstWord(strings.TrimSpace(text))}
	}
	var board cells
	rows := strings.Split(match[1], "/")
	for row := range rows {
		written := rows[len(rows)-1-row]
		for _, c := range written {
			switch c {
			case 'p':
				board.add('X')
			case 'P':
				board.add('O')
			default:
				board.count += int(c - '0')
			}
		}
		if board.count != (row+1)*othello.Eight.Side() {
			return Game{}, "", &Error{Problem: badFENRow, Text: written, Number: board.count - row*othello.Eight.Side()}
		}
	}
	rest = strings.TrimSpace(text[len(match[0]):])
	after := fenAfter.FindStringSubmatch(rest)
	turn, _ := parseSide(after[1])
	return board.game(othello.Eight, turn), strings.Trim(rest[len(after[0]):], " \t\",;"), nil
}

// readFENs reads a position from each line with rows. Moves may follow it, there or on the next lines.
func readFENs(s *source) (Reading, *Error) {
	a, lines := archive{Reading{Form: fenForm, Asides: asidesIn(s.text, fenForm)}}, s.lines
	if !isFENLine(s.first[0]) {
		a.Title, lines = s.title(), withoutFirst(lines)
	}
	var record *lineRecord
	for l := range lines {
		if a.overflows() {
			break
		}
		rest := l.text
		if strings.Contains(l.text, "/") {
			a.close(record)
			record, rest = fenRecord(l)
		}
		record.play(l, rest)
	}
	a.close(record)
	return a.finish()
}

func fenRecord(l line) (record *lineRecord, rest string) {
	game, rest, fault := parseFEN(l.text)
	if fault != nil {
		return &lineRecord{fault: l.place(fault, l.text)}, ""
	}
	return &lineRecord{replay: newReplay(game)}, l.text[strings.LastIndex(l.text, rest):]
}
