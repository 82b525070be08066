// Package notation reads positions and games as people and other programs write them.
package notation

import (
	"fmt"
	"io/fs"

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

// The forms of game files, which are read but never written.
const (
	wthorForm Form = "wthor"
	pgnForm   Form = "pgn"
	sgfForm   Form = "sgf"
	fenForm   Form = "fen"
	listForm  Form = "list"
)

// Options settle what the text leaves open.
type Options struct {
	Size  othello.Size
	A1Low bool // words have a1 at bit 0, as in Edax, not at the top

	Folder fs.FS // where the file lies, if it is one: a WTHOR archive keeps its names in files beside it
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
	Form    Form
	Games   []Game   // at least one
	Headers []Header // one for each game
	Skipped []Skip   // the records that could not be read, in the file's order
	Asides  int      // the variations, and the comments or remarks that name a square, which were left out of the games
	Title   string   // a first line that was skipped
	LeftOut string   // the prose around the game, which names no square
}

// Header says which game of a file this is. Its strings are a user's text, and empty if unknown.
type Header struct {
	Number       int // from 1; skipped records keep theirs, so it can differ from the game's index
	Black, White string
	Event        string
	Result       string // as the file writes it, such as 34-30, 1-0 or +4.00
	Komi         bool   // one side was given points, so the winner need not be the one with more discs
}

// Skip is a record that was refused in a file where others were read.
type Skip struct {
	Number int    // as in Header
	Fault  *Error // with the line of the fault, or in a binary file its offset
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
	SecondGame  Problem = "second-game"  // Text: its first move, which nothing parts from the game before
	WrongSide   Problem = "wrong-side"   // Text
	Unknown     Problem = "unknown"      // Text
	TooLong     Problem = "too-long"     // Number: the limit of one position or game in KB
	AntiGame    Problem = "anti-game"    // Text
	NoStart     Problem = "no-start"     // Text
)

// Error is a refusal. Line and Col count from 1, and are 0 where no place is to blame.
type Error struct {
	Problem   Problem
	Line, Col int
	Offset    int // the place in a binary file, in bytes from 0; 0 in a text
	Text      string
	Number    int
	Squares   uint64
	Size      othello.Size // of Squares
	Illegal   *othello.IllegalMoveError
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s %q", e.Line, e.Col, e.Problem, e.Text) }

// Read finds the format of a file or a text and reads it. The error is an *Error.
func Read(data []byte, options Options) (Reading, error) {
	if len(data) > MaxSize {
		return Reading{}, &Error{Problem: TooLarge, Number: MaxSize >> 20}
	}
	reading, fault := readAny(&source{data: data, Options: options})
	if fault != nil {
		return Reading{}, fault
	}
	for len(reading.Headers) < len(reading.Games) {
		reading.Headers = append(reading.Headers, Header{Number: len(reading.Headers) + 1})
	}
	return reading, nil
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
