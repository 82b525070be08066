package notation

import (
	"cmp"
	"regexp"

	"bitflip/othello"
)

var sgfEscape = regexp.MustCompile(`(?s)\\(.)`)

// sgfPasses are the format's own two ways to write a pass, and that of programs made for XBoard.
var sgfPasses = map[string]string{"": "pass", "tt": "pass", "@@@@": "pass"}

// sgfRecord is a record of the Smart Game Format, as far as it has been read.
type sgfRecord struct {
	replay
	header  Header
	size    othello.Size
	discs   [2]uint64 // of each side, as set up on an empty board
	turn    *othello.Side
	started bool
}

// isSGF looks in the first record for what GGF never has: a number for the game, or a size or discs in SGF's words.
func isSGF(s *source) bool {
	if !opensTree(s) {
		return false
	}
	opening := firstTree(s)
	scanner := treeScanner{text: s.text[:nextOpening(s.text, opening+1, true)], at: opening + 1, sgf: true, depth: 1}
	for p, more := scanner.next(); more; p, more = scanner.next() {
		switch p.name {
		case "GM":
			if leadingDigits(p.value) > 0 {
				return true
			}
		case "SZ", "AB", "AW", "AE", "PL":
			return true
		case "TY", "BO":
			return false
		}
	}
	return false
}

func readSGF(s *source) (Reading, *Error) {
	return readTrees(s, sgfForm, func() treeRecord { return &sgfRecord{size: othello.Eight} })
}

func (r *sgfRecord) take(p property) (fault *Error) {
	switch p.name {
	case "GM":
		if p.value != "2" && !isOthello(p.value) {
			return p.refuse(otherGame)
		}
	case "SZ":
		if r.started || r.isSetUp() {
			return r.sameSize(p)
		}
		r.size, fault = sizeNamed(p, p.value)
	case "AB":
		return r.setUp(p, othello.Black)
	case "AW":
		return r.setUp(p, othello.White)
	case "AE", "TY", "BO": // to pass over these would give the wrong board
		return p.refuse(BadRecord)
	case "PL":
		return r.takeTurn(p)
	case "KM":
		r.header.takeKomi(p.value)
	case "B", "W":
		mover, _ := parseSide(p.name)
		r.start(mover)
		return r.addProperty(p, cmp.Or(sgfPasses[p.value], p.value))
	case "PB", "PW", "RE", "EV", "PC":
		r.header.take(p.name, sgfEscape.ReplaceAllString(p.value, "$1"))
	}
	return fault
}

func (r *sgfRecord) finish() (Game, Header, *Error) {
	r.start(nil)
	return r.game(), r.header, nil
}

func (r *sgfRecord) isSetUp() bool { return r.discs != [2]uint64{} }

func (r *sgfRecord) sameSize(p property) *Error {
	size, fault := sizeNamed(p, p.value)
	if fault == nil && size != r.size {
		return p.refuse(BadRecord)
	}
	return fault
}

func (r *sgfRecord) setUp(p property, side othello.Side) *Error {
	square, _ := othello.ParseSquare(p.value)
	bit := r.size.Bit(square)
	switch {
	case r.started:
		return p.refuse(BadRecord)
	case bit == 0:
		return &Error{Problem: BadSquare, Text: p.value}
	case r.discs[side.Other()]&bit != 0:
		return &Error{Problem: bothColours, Text: p.value}
	}
	r.discs[side] |= bit
	return nil
}

func (r *sgfRecord) takeTurn(p property) *Error {
	turn, isSide := parseSide(p.value)
	switch {
	case !isSide:
		return p.refuse(BadRecord)
	case !r.started:
		r.turn = turn
	case *turn != r.end.Turn && (!r.end.MustPass() || r.add(othello.Pass) != nil):
		return p.refuse(WrongSide)
	}
	return nil
}

// start ends the setting up. Without PL, a board that was set up has the first mover to move.
func (r *sgfRecord) start(firstMover *othello.Side) {
	if r.started {
		return
	}
	game := Game{Start: r.size.Start()}
	if r.isSetUp() {
		game = newGame(r.size, r.discs[othello.Black], r.discs[othello.White], cmp.Or(r.turn, firstMover))
	} else if r.turn != nil {
		game.Start.Turn = *r.turn
	}
	r.replay, r.started = newReplay(game), true
}
