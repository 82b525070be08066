package shogi

// Position is the board, the hands and the turn. It is a plain value, safe to copy and compare.
type Position struct {
	rotated // the occupied squares
	sides   [2]set
	kinds   [Dragon + 1]set // of both sides
	cells   [squareCount]Piece
	hands   [2][King]uint8
	turn    Side
	number  int // of the move to come
}

// At returns the piece on a square, or 0.
func (p *Position) At(s Square) Piece { return p.cells[s] }

// Hand returns how many pieces of a kind a side has in hand.
func (p *Position) Hand(side Side, kind Piece) int {
	kind = kind.Kind()
	if kind >= King {
		return 0
	}
	return int(p.hands[side][kind])
}

// Turn returns the side to move.
func (p *Position) Turn() Side { return p.turn }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Board { return p.occupied().board() }

// Pieces returns the squares of a side's pieces.
func (p *Position) Pieces(side Side) Board { return p.sides[side].board() }

func (p *Position) occupied() set { return p.sides[Black].or(p.sides[White]) }

func (p *Position) all(side Side, kind Piece) set { return p.sides[side&1].and(p.kinds[kind]) }

// Material returns the value of Black's pieces, on the board and in hand, less that of White's.
// Kings are left out, so that a position which lacks one still has a balance worth reading.
func (p *Position) Material() (balance int) {
	for _, piece := range p.cells {
		if piece.Kind() != King {
			balance += ValueByOffset(int8(piece)) * int(piece.Side().piece(1))
		}
	}
	for kind := Pawn; kind < King; kind++ {
		balance += ValueByOffset(int8(kind)) * (p.Hand(Black, kind) - p.Hand(White, kind))
	}
	return balance
}

// Do plays one of Moves.
func (p *Position) Do(m Move) {
	from, to := m.From(), m.To()
	if from == NoSquare {
		p.hands[p.turn][m.Piece().Kind()]--
	} else {
		p.toggle(m.Piece(), from)
	}
	if captured := m.Captured(); captured != 0 {
		p.toggle(captured, to)
		p.hands[p.turn][captured.unpromotedKind()]++
	}
	p.toggle(m.landed(), to)
	p.turn = p.turn.other()
	p.number++
}

// Undo takes back the last move played.
func (p *Position) Undo(m Move) {
	from, to := m.From(), m.To()
	p.number--
	p.turn = p.turn.other()
	p.toggle(m.landed(), to)
	if captured := m.Captured(); captured != 0 {
		p.toggle(captured, to)
		p.hands[p.turn][captured.unpromotedKind()]--
	}
	if from == NoSquare {
		p.hands[p.turn][m.Piece().Kind()]++
	} else {
		p.toggle(m.Piece(), from)
	}
}

// toggle puts a piece on an empty square or lifts it off again, on every board.
func (p *Position) toggle(piece Piece, s Square) {
	side, kind := &p.sides[piece.Side()], &p.kinds[piece.Kind()]
	square, turned := alone[s], aloneRotated[s]
	*side, *kind = side.xor(square), kind.xor(square)
	p.files ^= turned.files
	p.rising ^= turned.rising
	p.falling ^= turned.falling
	p.cells[s] ^= piece
}
