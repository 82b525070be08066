package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

var (
	gameResult  = regexp.MustCompile(`^(?:1/2-1/2|½-½|\d+-\d+|\*)`)
	pgnJudgment = regexp.MustCompile(`^(?:[!?]+|\$\d+|\.+)`)
	chessMove   = regexp.MustCompile(`\b(?:[KQRN][a-h1-8]?x?[a-h][1-8]|Bx?[a-h][1-8]|[a-h]x[a-h][1-8]|O-O)\b`)
)

// pgnMoves is the text of a game's moves, and what has been read of it.
type pgnMoves struct {
	replay
	rest   string
	end    int // the offset in the file at which rest ends
	result string
	asides int
}

// play reads from a start, or else from the standard one: on 8×8, unless the moves are legal only on 4×4.
func (m pgnMoves) play(start *Game) (pgnMoves, *Error) {
	if start != nil {
		return m.playOn(newReplay(*start))
	}
	moves, fault := m.playOn(standardReplay(othello.Eight))
	if fault == nil {
		return moves, nil
	}
	if small, refused := m.playOn(standardReplay(othello.Four)); refused == nil {
		return small, nil
	}
	if len(moves.Moves) < 2 && chessMove.MatchString(m.rest) {
		return m, &Error{Problem: chessPGN}
	}
	if len(moves.Moves) == 0 && len(m.rest) <= longestGame {
		if side := otherSideOf([]line{{text: m.rest}}); side != 0 {
			return m, &Error{Problem: recordSize, Number: side}
		}
	}
	return moves, fault
}

func (m pgnMoves) playOn(start replay) (_ pgnMoves, fault *Error) {
	m.replay = start
	for fault == nil && m.rest != "" {
		if m.result == "" {
			m.rest, fault = m.addAll(m.rest)
		} else if m.startsNextGame() {
			break
		}
		if fault != nil && m.written > fewestOfGame && startsGame(m.rest, m.Start.Size) {
			return m, &Error{Problem: SecondGame, Text: fault.Text}
		}
		if fault == nil && m.rest != "" {
			fault = m.skipRemark()
		}
	}
	return m, fault
}

// startsNextGame looks past the spaces after a result for a move or its number.
func (m *pgnMoves) startsNextGame() bool {
	m.rest = strings.TrimLeft(m.rest, " \t\n")
	_, length := leadingMove(m.rest)
	return length > 0 || leadingMoveNumber(m.rest) > 0
}

// skipRemark passes what may stand between moves: a comment, a variation, a judgment or the result.
func (m *pgnMoves) skipRemark() *Error {
	var length int
	switch m.rest[0] {
	case '{':
		length = strings.IndexByte(m.rest, '}') + 1
	case '(':
		length = variationLength(m.rest)
	case ';', '%', '#':
		comment, _, _ := strings.Cut(m.rest, "\n")
		length = len(comment)
	default:
		if result := gameResult.FindString(m.rest); result != "" {
			m.result, length = result, len(result)
		} else {
			length = len(pgnJudgment.FindString(m.rest))
		}
	}
	switch {
	case length == 0 && strings.ContainsAny(m.rest[:1], "{("):
		return &Error{Problem: unclosedRemark, Text: m.rest[:1]}
	case length == 0:
		return &Error{Problem: BadSquare, Text: firstWord(m.rest)}
	case mayBeMove(m.rest[:length]):
		m.asides++
	}
	m.rest = m.rest[length:]
	return nil
}

// variationLength returns the length up to the bracket that closes the first, or 0.
func variationLength(text string) int {
	depth, inComment := 0, false
	for i, c := range text {
		switch {
		case c == '{' || c == '}':
			inComment = c == '{'
		case c == '(' && !inComment:
			depth++
		case c == ')' && !inComment:
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}
