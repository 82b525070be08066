package shogi

// appendDrops adds the drops on those of the targets that are empty.
func (p *Position) appendDrops(moves []Move, targets set) []Move {
	hand := &p.hands[p.turn&1]
	if *hand == [King]uint8{} {
		return moves
	}
	empty := targets.except(p.occupied())
	for kind := Pawn; kind < King; kind++ {
		if hand[kind] == 0 {
			continue
		}
		piece := p.turn.piece(kind)
		squares := empty.and(livingSquares[piece.slot()])
		if kind == Pawn {
			squares = p.pawnDrops(squares)
		}
		moves = p.appendLandings(moves, departure(piece, NoSquare), squares)
	}
	return moves
}

// pawnDrops keeps the squares on which a pawn is neither the second of its file nor mates.
func (p *Position) pawnDrops(squares set) set {
	squares = squares.except(p.all(p.turn, Pawn).wholeFiles())
	enemy := p.turn.other()
	if check := p.all(enemy, King).advanced(enemy); squares.meets(check) {
		if to, _ := check.pop(); p.pawnDropMates(to) {
			return squares.except(check)
		}
	}
	return squares
}

// pawnDropMates tries a checking drop on a copy. No drop can block a pawn, so only moves on the
// board are replies.
func (p *Position) pawnDropMates(to Square) bool {
	const mostReplies = 32 // the king's eight, and nine captures that may each promote
	after := *p
	after.Do(p.landing(departure(p.turn.piece(Pawn), NoSquare), int(to)))
	var t threats
	after.findThreats(&t, after.turn)
	return len(after.appendBoardMoves(make([]Move, 0, mostReplies), &t)) == 0
}
