package othello

import (
	"slices"

	"bitflip/bitops"
	"bitflip/othello/eight"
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
	Black, White uint64
	Turn         Side
	Size         Size
}

// Start returns the standard 4×4 start, with the colours crossed.
func Start() Position {
	black, white := StartWords()
	return Position{Black: uint64(black), White: uint64(white)}
}

// Start returns the standard start of a board.
func (s Size) Start() Position {
	if s == Four {
		return Start()
	}
	return Position{Black: s.Bit(At(3, 4)) | s.Bit(At(4, 3)), White: s.Bit(At(3, 3)) | s.Bit(At(4, 4)), Size: s}
}

// ParallelStart returns the older start, with each colour side by side.
func ParallelStart() Position { return Position{Black: B3 | C3, White: B2 | C2} }

// Words returns the discs of the side to move, then those of its opponent.
func (p Position) Words() (own, opp uint64) {
	if p.Turn == Black {
		return p.Black, p.White
	}
	return p.White, p.Black
}

// handOver returns the position in which the mover has own, the opponent opp and the move.
func (p Position) handOver(own, opp uint64) Position {
	if p.Turn == Black {
		return Position{own, opp, White, p.Size}
	}
	return Position{opp, own, Black, p.Size}
}

// Legal returns the squares that the side to move may play.
func (p Position) Legal() uint64 {
	own, opp := p.Words()
	if p.Size == Eight {
		return eight.LegalMoves64(own, opp)
	}
	return uint64(LegalMoves(uint16(own), uint16(opp)))
}

// Over reports whether neither side can move.
func (p Position) Over() bool { return p.Legal() == 0 && p.After(Pass).Legal() == 0 }

// MustPass reports whether the side to move is stuck in a game that goes on.
func (p Position) MustPass() bool { return p.Legal() == 0 && !p.Over() }

// Moves lists the legal moves in reading order: only Pass where it is forced,
// and none in a finished game.
func (p Position) Moves() []Move {
	if p.MustPass() {
		return []Move{Pass}
	}
	return slices.Collect(p.Size.Squares(p.Legal()))
}

// Count returns the number of discs of each colour.
func (p Position) Count() (black, white int) {
	return int(bitops.CountFields64(p.Black)), int(bitops.CountFields64(p.White))
}

// Empties returns the number of empty squares.
func (p Position) Empties() int { return p.Size.Cells() - int(bitops.CountFields64(p.Black|p.White)) }

// Cells returns the board as an array in reading order: 0 empty, 1 black, 2 white.
func (p Position) Cells() []uint8 {
	cells := eight.ToCells(p.Black, p.White)
	return cells[len(cells)-p.Size.Cells():]
}

// Board returns the cells as text: X black, O white, - empty.
func (p Position) Board() string {
	cells := p.Cells()
	for i, cell := range cells {
		cells[i] = "-XO?"[cell]
	}
	return string(cells)
}

// String returns the board string with its side to move: "-----OX--XO----- X".
func (p Position) String() string { return p.Board() + " " + "XO"[p.Turn:p.Turn+1] }

// After returns the position after a move that is known to be legal.
func (p Position) After(move Move) Position {
	own, opp := p.Words()
	switch {
	case move == Pass:
		return p.handOver(own, opp)
	case p.Size == Eight:
		return p.handOver(eight.Play64(own, opp, Eight.Bit(move)))
	}
	newOwn, newOpp := Play(uint16(own), uint16(opp), uint16(Four.Bit(move)))
	return p.handOver(uint64(newOwn), uint64(newOpp))
}

// turn runs the kernel for a whole move, and returns the position after it and its number of discs.
func (p Position) turn(move Move) (next Position, discs int) {
	own, opp := p.Words()
	if p.Size == Eight {
		own, opp, ownCount, oppCount := eight.Turn64(own, opp, Eight.Bit(move))
		return p.handOver(own, opp), int(ownCount + oppCount)
	}
	newOwn, newOpp, ownCount, oppCount := Turn(uint16(own), uint16(opp), uint16(Four.Bit(move)))
	return p.handOver(uint64(newOwn), uint64(newOpp)), int(ownCount + oppCount)
}

// Play checks a move and returns the position after it. The error is an
// *IllegalMoveError, and the position is then unchanged.
func (p Position) Play(move Move) (Position, error) {
	next, discs := p.turn(move)
	black, white := p.Count()
	switch {
	case discs == black+white+1 || (move == Pass && p.MustPass()):
		return next, nil
	case p.Over():
		return p, &IllegalMoveError{p, move, GameOver}
	case move == Pass:
		return p, &IllegalMoveError{p, move, HasMove}
	case (p.Black|p.White)&p.Size.Bit(move) != 0:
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
