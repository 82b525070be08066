package shogi

// Move is a move on the board or a drop, with all that is needed to take it back.
type Move struct{ code uint32 }

// A move's code has a byte each for the captured piece, the piece, from and to, whose top bit is free.
const (
	promotesBit   = 1 << 7
	fromShift     = 8
	pieceShift    = 16
	capturedShift = 24
)

// departure is the part of the code that all moves of one piece share.
func departure(piece Piece, from Square) uint32 {
	return uint32(uint8(piece))<<pieceShift | uint32(uint8(from))<<fromShift
}

// From returns NoSquare for a drop.
func (m Move) From() Square { return Square(m.code >> fromShift) }

// To returns where the piece lands.
func (m Move) To() Square { return Square(m.code % promotesBit) }

// Piece returns the piece that moves, as it was before any promotion.
func (m Move) Piece() Piece { return Piece(m.code >> pieceShift) }

// Captured returns the piece that stood on To, or 0.
func (m Move) Captured() Piece { return Piece(m.code >> capturedShift) }

// Promotes reports whether the piece turns over.
func (m Move) Promotes() bool { return m.code&promotesBit != 0 }

// String returns the move as USI writes it: "7g7f", "8h2b+" or "P*5e".
func (m Move) String() string {
	switch {
	case m.From() == NoSquare:
		return m.Piece().Kind().String() + "*" + m.To().String()
	case m.Promotes():
		return m.From().String() + m.To().String() + "+"
	}
	return m.From().String() + m.To().String()
}

// landed returns the piece as it stands after the move.
func (m Move) landed() Piece {
	if m.Promotes() {
		return Piece(Promoted(int8(m.Piece())))
	}
	return m.Piece()
}
