package notation

import (
	"errors"
	"slices"
	"strings"

	"bitflip/othello"
)

// replay is a game being read. It keeps its last position, so that an archive costs one flip for each move.
type replay struct {
	Game
	end     othello.Position
	written int // the moves so far, without the passes that were left out
}

func newReplay(start Game) replay { return replay{Game: start, end: start.End()} }

func standardReplay(size othello.Size) replay { return newReplay(Game{Start: size.Start()}) }

// add plays a move, and before it a forced pass that the record left out. Its refusal has no place yet.
func (r *replay) add(move othello.Move) *Error {
	r.written++
	if r.Moves == nil {
		r.Moves = make([]othello.Move, 0, r.Start.Size.Cells())
	}
	next, err := r.end.Play(move)
	if err != nil && r.end.MustPass() {
		r.Moves, r.end = append(r.Moves, othello.Pass), r.end.After(othello.Pass)
		next, err = r.end.Play(move)
	}
	if err != nil {
		illegal, _ := errors.AsType[*othello.IllegalMoveError](err)
		return &Error{Problem: IllegalMove, Text: move.String(), Number: r.written, Illegal: illegal}
	}
	r.Moves, r.end = append(r.Moves, move), next
	return nil
}

// addAll plays the moves at the start of a text, past their numbers. The rest begins at what is no move, or is an illegal one.
func (r *replay) addAll(text string) (rest string, fault *Error) {
	for {
		text = strings.TrimLeft(text, " \t\n,\"")
		move, length := leadingMove(text)
		if length > 0 {
			fault = r.add(move)
		} else {
			length = leadingMoveNumber(text)
		}
		if length == 0 || fault != nil {
			return text, fault
		}
		text = text[length:]
	}
}

// game returns what was played, with no spare room into which two holders could both append.
func (r *replay) game() Game {
	r.Moves = slices.Clip(r.Moves)
	return r.Game
}

// leadingMove returns the move at the start of a text and its length, which is 0 if there is none.
func leadingMove(text string) (othello.Move, int) {
	square, isSquare := othello.ParseSquare(text[:min(len(text), 2)])
	if isSquare && leadingDigits(text[2:]) == 0 {
		return square, 2
	}
	for _, word := range [...]string{"pass", "pa", "ps", "--"} {
		if hasPrefixFold(text, word) && endsPass(text[len(word):]) {
			return othello.Pass, len(word)
		}
	}
	return othello.Pass, 0
}

// endsPass tells a pass from a longer word, such as the name of the Parallel opening.
func endsPass(after string) bool {
	_, isSquare := othello.ParseSquare(after[:min(len(after), 2)])
	return after == "" || isSquare || !isLetter(after[0])
}

// leadingMoveNumber returns the length of a number such as "12." or "3)" at the start of a text.
func leadingMoveNumber(text string) int {
	after := text[leadingDigits(text):]
	rest := strings.TrimLeft(after, ".):")
	if after == text || rest == after {
		return 0
	}
	return len(text) - len(rest)
}

func leadingDigits(text string) int {
	return leading(text, func(c byte) bool { return '0' <= c && c <= '9' })
}

func leading(text string, belongs func(byte) bool) int {
	length := 0
	for length < len(text) && belongs(text[length]) {
		length++
	}
	return length
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// firstWord returns as much of a text as a refusal should show.
func firstWord(text string) string {
	text = text[:min(len(text), 20)]
	return strings.ToValidUTF8(text[:strings.IndexAny(text+" ", " \t\n")], "")
}
