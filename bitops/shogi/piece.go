package shogi

// Side is one of the players.
type Side uint8

// Black moves first, up the board, and has the positive codes.
const (
	Black Side = iota
	White
)

func (s Side) other() Side { return s ^ 1 }

// piece returns this side's piece of a kind.
func (s Side) piece(kind Piece) Piece {
	sign := -Piece(s)
	return (kind ^ sign) - sign
}

// Piece is Bonanza's signed code: positive for Black, negative for White and 0 for no piece.
type Piece int8

// The kinds, which are also Black's pieces. 9 to 12 are the promoted pawn, lance, knight and silver.
const (
	Pawn Piece = iota + 1
	Lance
	Knight
	Silver
	Gold
	Bishop
	Rook
	King
	Horse  = Bishop + promotion
	Dragon = Rook + promotion
)

const (
	promotion = 8

	// By side and unpromoted kind, from Pawn on.
	blackLetters = "PLNSGBRK"
	whiteLetters = "plnsgbrk"
)

// Side returns the piece's owner.
func (p Piece) Side() Side { return Side(uint8(p) >> 7) }

// Kind returns the magnitude of the code.
func (p Piece) Kind() Piece {
	sign := p >> 7
	return (p ^ sign) - sign
}

// CanPromote reports whether the piece has a promoted form that it has yet to take.
func (p Piece) CanPromote() bool {
	const kinds = 1<<Pawn | 1<<Lance | 1<<Knight | 1<<Silver | 1<<Bishop | 1<<Rook
	return uint32(kinds)>>uint8(p.Kind())&1 != 0
}

// String returns the piece as SFEN writes it, such as "P" or "+b", and "" for no piece.
func (p Piece) String() string {
	if p == 0 {
		return ""
	}
	kind := p.unpromotedKind()
	letter := [...]string{blackLetters, whiteLetters}[p.Side()][kind-1 : kind]
	if p.Kind() > King {
		return "+" + letter
	}
	return letter
}

func (p Piece) unpromotedKind() Piece { return (p.Kind()-1)&(promotion-1) + 1 }

// slots is the length of a table by piece. A power of two spares the bounds check.
const slots = 32

func (p Piece) slot() uint8 { return uint8(p) % slots }
