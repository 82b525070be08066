package notation

import (
	"iter"
	"slices"
	"strings"
)

// readPlain reads the forms that people type, which no mark announces.
func readPlain(s *source) (Reading, *Error) {
	reading, fault := read(s.lines, s.Options)
	if fault != nil && s.hasTitle() {
		reading, fault = read(withoutFirst(s.lines), s.Options)
		reading.Title = s.title()
	}
	if fault == nil {
		reading.Asides = asidesIn(s.text, reading.Form)
	}
	return reading, fault
}

func read(all iter.Seq[line], options Options) (Reading, *Error) {
	lines, tooLong := head(all)
	if len(lines) == 0 {
		return Reading{}, tooLong
	}
	_, sideFirst := parseSide(lines[0].text)
	if sideFirst { // every form takes the side after it
		lines = append(slices.Clone(lines[1:]), lines[0])
	}
	if formOf(lines[0]) == BoardString && isWholeBoard(lines[0]) {
		games, fault := readBoards(all, sideFirst)
		return boardReading(games), fault
	}
	reading, fault := readOne(lines, options)
	// A fault at some place stands whatever follows, but a count of part of the text would be wrong.
	if tooLong != nil && (fault == nil || fault.Problem == BadLength || fault.Problem == WordCount) {
		return Reading{}, tooLong
	}
	return reading, fault
}

// readOne reads a position or a game that is spread over all of the lines.
func readOne(lines []line, options Options) (Reading, *Error) {
	form := formOf(lines[0])
	var game Game
	var fault *Error
	switch form {
	case BoardString:
		game, fault = readBoard(lines)
		return boardReading([]Game{game}), fault
	case Diagram:
		game, fault = readDiagram(lines)
		if len(game.Moves) > 0 {
			form = diagramAndMoves
		}
	case TwoWords:
		game, fault = readWords(lines, options)
	case MoveList:
		game, fault = readMoves(lines, options)
	default:
		fault = lines[0].fault(Unknown, 0, strings.TrimSpace(lines[0].text))
	}
	return Reading{Form: form, Games: []Game{game}}, fault
}

// formOf guesses from the first line alone, so that a fault further on is
// reported in the terms of the form that was meant.
func formOf(first line) Form {
	switch text := strings.TrimSpace(first.text); {
	case startsDiagram(text):
		return Diagram
	case startsMoves.MatchString(text):
		return MoveList
	case startsBoard(text):
		return BoardString
	case startsWords.MatchString(text):
		return TwoWords
	}
	return ""
}

// isTitle reports whether a line is prose, and so can hold no move, disc or word.
func isTitle(first line) bool {
	if len(first.text) > longestGame || anySquare.MatchString(first.text) {
		return false
	}
	switch formOf(first) {
	case "":
		_, isSide := parseSide(first.text)
		return !isSide
	case TwoWords:
		hasHex := strings.Contains(strings.ToLower(first.text), "0x")
		return !hasHex && prose.MatchString(first.text) && !labelledWord.MatchString(first.text)
	}
	return false
}
