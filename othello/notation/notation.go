// Package notation reads positions and games as people and other programs write them.
package notation

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"bitflip/othello"
)

// MaxSize is the most bytes that Read accepts.
const MaxSize = 16 << 20

// Form is a way of writing a position.
type Form string

// The forms that Read knows.
const (
	BoardString Form = "board"
	Diagram     Form = "diagram"
	TwoWords    Form = "words"
	MoveList    Form = "moves"
	GGF         Form = "ggf"

	BoardAndMoves Form = "board-moves" // as Edax saves a game: a board string, a semicolon and the moves from there
)

// Options settle what the text leaves open.
type Options struct {
	Size  othello.Size
	A1Low bool // words have a1 at bit 0, as in Edax, not at the top
}

// Game is a start and the legal moves played from it, passes included.
type Game struct {
	Start       othello.Position
	Moves       []othello.Move
	AssumedTurn bool // the text names no side to move
}

// End returns the position after the last move.
func (g Game) End() othello.Position {
	p := g.Start
	for _, move := range g.Moves {
		p = p.After(move)
	}
	return p
}

// Reading is what a text holds, and how it was understood.
type Reading struct {
	Form  Form
	Games []Game // more than one only for a board string on each line
	Title string // a first line that was skipped
}

// Problem is a reason to refuse a text.
type Problem string

// The problems, with the fields of Error that each uses besides its place.
const (
	Nothing     Problem = "nothing"
	TooLarge    Problem = "too-large"    // Number: the limit in MB
	BadCell     Problem = "bad-cell"     // Text, Squares
	BadLength   Problem = "bad-length"   // Number: the cells found
	BadRow      Problem = "bad-row"      // Number: the cells found
	BadSide     Problem = "bad-side"     // Text
	BadNumber   Problem = "bad-number"   // Text
	LeadingZero Problem = "leading-zero" // Text
	TooWide     Problem = "too-wide"     // Text, Number: the bits available
	WordCount   Problem = "word-count"   // Number: the words found
	SameLabel   Problem = "same-label"   // Text
	Overlap     Problem = "overlap"      // Squares
	BadSquare   Problem = "bad-square"   // Text
	IllegalMove Problem = "illegal-move" // Number: which move; Illegal
	BadRecord   Problem = "bad-record"   // Text
	SecondGame  Problem = "second-game"
	WrongSide   Problem = "wrong-side" // Text
	Unknown     Problem = "unknown"    // Text
	TooLong     Problem = "too-long"   // Number: the limit of one position or game in KB
	AntiGame    Problem = "anti-game"  // Text
	KomiGame    Problem = "komi-game"  // Text
	NoStart     Problem = "no-start"   // Text
)

// Error is a refusal. Line and Col count from 1, and are 0 where no place is to blame.
type Error struct {
	Problem   Problem
	Line, Col int
	Text      string
	Number    int
	Squares   uint64
	Size      othello.Size // of Squares
	Illegal   *othello.IllegalMoveError
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s %q", e.Line, e.Col, e.Problem, e.Text) }

// Read finds the form of a text and reads it. The error is an *Error.
func Read(data []byte, options Options) (Reading, error) {
	if len(data) > MaxSize {
		return Reading{}, &Error{Problem: TooLarge, Number: MaxSize >> 20}
	}
	text := normalise(Decode(data))
	lines := split(text)
	first := firstTwo(lines)
	if len(first) == 0 {
		return Reading{}, &Error{Problem: Nothing}
	}
	var reading Reading
	var fault *Error
	switch {
	case startsGGF.MatchString(first[0].text):
		reading, fault = readGGF(text, options)
	case len(first) > 1 && startsGGF.MatchString(first[1].text) && isTitle(first[0]):
		reading, fault = readGGF(text, options)
		reading.Title = strings.TrimSpace(first[0].text)
	default:
		reading, fault = read(lines, options)
		if fault != nil && len(first) > 1 && isTitle(first[0]) {
			reading, fault = read(withoutFirst(lines), options)
			reading.Title = strings.TrimSpace(first[0].text)
		}
	}
	if fault != nil {
		return Reading{}, fault
	}
	return reading, nil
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

// newGame starts a game whose side to move may be missing.
func newGame(size othello.Size, black, white uint64, turn *othello.Side) Game {
	game := Game{Start: othello.Position{Black: black, White: white, Size: size}, AssumedTurn: turn == nil}
	if turn != nil {
		game.Start.Turn = *turn
	} else if blacks, whites := game.Start.Count(); (blacks+whites)%2 == 1 {
		game.Start.Turn = othello.White
	}
	return game
}
