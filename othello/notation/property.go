package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

// swallowed finds the property after a value that has lost its ].
var swallowed = regexp.MustCompile(`(?:[BW]|BO|TY|SZ|PL)\s*\[[^[]*$`)

// property is a name with one value. One with several values, as AB[e4][d5], comes once for each.
type property struct {
	name, value string
	written     string // all of it, for a refusal
	at, valueAt int
}

func (p property) refuse(problem Problem) *Error { return &Error{Problem: problem, Text: p.written} }

// isRemark reports whether a property is neither a move nor a disc nor a name, but could hold a move.
func (p property) isRemark() bool {
	switch p.name {
	case "B", "W", "AB", "AW", "BO", "PB", "PW", "EV", "PC":
		return false
	}
	return mayBeMove(p.value)
}

// hidden refuses a property that hides part of the game: by a lost bracket, or as a move or a board under a mistyped name.
func (p property) hidden(sgf bool) *Error {
	isComment := p.name == "C" || p.name == "GC" || p.name == "CO"
	switch {
	case isComment && sgf:
		return nil
	case strings.Contains(p.value, "[") && swallowed.MatchString(p.value):
		return &Error{Problem: unclosedValue, Text: firstWord(p.written)}
	case isComment || p.name == "BO":
		return nil
	case givesStart(p.value):
		return &Error{Problem: strayStart, Text: p.name}
	}
	square, _, _ := strings.Cut(p.value, "/")
	_, isSquare := othello.ParseSquare(square)
	isMark := sgf && sgfMarks[p.name]
	isBid := !sgf && (p.name == "KB" || p.name == "KW") // for komi, each player first names a move and its value
	if isSquare && p.isRemark() && !isMark && !isBid {
		return p.refuse(BadRecord)
	}
	return nil
}

// sgfMarks are the properties that draw on a square.
var sgfMarks = map[string]bool{"CR": true, "DD": true, "MA": true, "SL": true, "SQ": true, "TR": true, "VW": true}

// take keeps a property that names the game.
func (h *Header) take(name, value string) {
	switch name {
	case "PB":
		h.Black = named(value)
	case "PW":
		h.White = named(value)
	case "RE":
		if value != "Void" && value != "-127.000" { // as Edax marks an unfinished game in SGF and in GGF
			h.Result = named(value)
		}
	case "EV":
		h.Event = named(value)
	case "PC": // the place, which is all that a server gives
		if h.Event == "" {
			h.Event = named(value)
		}
	}
}

// addProperty plays the square of a property B or W, whose name must be the colour that moves.
func (r *replay) addProperty(p property, square string) *Error {
	move, length := leadingMove(square)
	if length == 0 || length < len(square) {
		return &Error{Problem: BadSquare, Text: square}
	}
	if fault := r.add(move); fault != nil {
		return fault
	}
	if mover := r.end.Turn.Other(); (mover == othello.Black) != (p.name == "B") {
		return p.refuse(WrongSide)
	}
	return nil
}
