package othello

import (
	"slices"

	"bitflip/bitops"
)

// Side is one of the two players.
type Side uint8

// Black moves first.
const (
	Black Side = iota
	White
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// String returns "black" or "white".
func (s Side) String() string {
	if s == Black {
		return "black"
	}
	return "white"
}

// Position is a board and the side to move. The two words never overlap.
type Position struct {
	Black, White uint16
	Turn         Side
}

// Start returns the standard start, with the colours crossed.
func Start() Position {
	black, white := StartWords()
	return Position{Black: black, White: white}
}

// ParallelStart returns the older start, with each colour side by side.
func ParallelStart() Position { return Position{Black: B3 | C3, White: B2 | C2} }

// Words returns the discs of the side to move, then those of its opponent.
func (p Position) Words() (own, opp uint16) {
	if p.Turn == Black {
		return p.Black, p.White
	}
	return p.White, p.Black
}

// handOver returns the position in which the mover has own, the opponent opp and the move.
func (p Position) handOver(own, opp uint16) Position {
	if p.Turn == Black {
		return Position{Black: own, White: opp, Turn: White}
	}
	return Position{Black: opp, White: own, Turn: Black}
}

// Legal returns the squares that the side to move may play.
func (p Position) Legal() uint16 { return LegalMoves(p.Words()) }

// Over reports whether neither side can move.
func (p Position) Over() bool {
	return Full(p.Black, p.White) || LegalMoves(p.Black, p.White)|LegalMoves(p.White, p.Black) == 0
}

// MustPass reports whether the side to move is stuck in a game that goes on.
func (p Position) MustPass() bool { return p.Legal() == 0 && !p.Over() }

// Moves lists the legal moves in reading order: only Pass where it is forced,
// and none in a finished game.
func (p Position) Moves() []Move {
	if p.MustPass() {
		return []Move{Pass}
	}
	return slices.Collect(Squares(p.Legal()))
}

// Count returns the number of discs of each colour.
func (p Position) Count() (black, white int) {
	return int(bitops.CountFields(p.Black)), int(bitops.CountFields(p.White))
}

// Cells returns the board as an array in reading order: 0 empty, 1 black, 2 white.
func (p Position) Cells() [16]uint8 { return toCells(p.Black, p.White) }

// Board returns the sixteen cells as text: X black, O white, - empty.
func (p Position) Board() string {
	cells := p.Cells()
	for i, cell := range cells {
		cells[i] = "-XO?"[cell]
	}
	return string(cells[:])
}

// String returns the board string with its side to move: "-----OX--XO----- X".
func (p Position) String() string { return p.Board() + " " + "XO"[p.Turn:p.Turn+1] }

// After returns the position after a move that is known to be legal.
func (p Position) After(move Move) Position {
	own, opp := p.Words()
	return p.handOver(Play(own, opp, uint16(move)))
}

// Play checks a move and returns the position after it. The error is an
// *IllegalMoveError, and the position is then unchanged.
func (p Position) Play(move Move) (Position, error) {
	own, opp := p.Words()
	newOwn, newOpp, ownCount, oppCount := Turn(own, opp, uint16(move))
	black, white := p.Count()
	switch {
	case int(ownCount+oppCount) == black+white+1 || (move == Pass && p.MustPass()):
		return p.handOver(newOwn, newOpp), nil
	case p.Over():
		return p, &IllegalMoveError{p, move, GameOver}
	case move == Pass:
		return p, &IllegalMoveError{p, move, HasMove}
	case (own|opp)&uint16(move) != 0:
		return p, &IllegalMoveError{p, move, Occupied}
	}
	return p, &IllegalMoveError{p, move, FlipsNothing}
}

// Objection is the rule that a move breaks.
type Objection string

// The rules that a move can break.
const (
	GameOver     Objection = "game-over"
	HasMove      Objection = "has-move"
	Occupied     Objection = "occupied"
	FlipsNothing Objection = "flips-nothing"
)

// IllegalMoveError says why a move cannot be played.
type IllegalMoveError struct {
	Position  Position
	Move      Move
	Objection Objection
}

func (e *IllegalMoveError) Error() string { return e.Move.String() + ": " + string(e.Objection) }
