package shogi

import "fmt"

// Problem is a kind of fault in an SFEN.
type Problem string

// The problems, with what SFENError's Text and Number hold. What is not mentioned is empty.
const (
	BadCharacter  Problem = "bad-character"   // Text: what is no piece or count of squares, such as "x", "0" or "+G"
	RankCount     Problem = "rank-count"      // Number: the ranks found
	RankLength    Problem = "rank-length"     // Text: the rank's letter. Number: the squares found
	BadSide       Problem = "bad-side"        // Text: what stands for b or w, empty if it is missing
	BadHand       Problem = "bad-hand"        // Text: the faulty part of the hand, empty if the hand is missing
	BadMoveNumber Problem = "bad-move-number" // Text: what stands for the number
	ExtraText     Problem = "extra-text"      // Text: the word that stands where only "moves" may
	TooMany       Problem = "too-many"        // Text: the kind, as Black's unpromoted letter. Number: how many a set has
	TwoKings      Problem = "two-kings"       // Text: "K" or "k"
	TwoPawns      Problem = "two-pawns"       // Text: "P" or "p". Number: the file
	DeadPiece     Problem = "dead-piece"      // Text: the square of a piece that could never move. Number: its code
	KingExposed   Problem = "king-exposed"    // Text: "K" or "k", which is in check though it is not to move
	IllegalMove   Problem = "illegal-move"    // Text: the move. Number: its place in the list, from 1
)

// SFENError is why ParseSFEN refused a text.
type SFENError struct {
	Problem Problem
	Col     int // in characters, from 1
	Text    string
	Number  int
}

func (e *SFENError) Error() string {
	return fmt.Sprintf("%d: %s %q %d", e.Col, e.Problem, e.Text, e.Number)
}
