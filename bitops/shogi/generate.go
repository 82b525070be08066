package shogi

import "math/bits"

// MaxMoves is room for the moves of any position. A game has 593 at most, but kings may be missing.
const MaxMoves = 1024

// Moves appends the legal moves to buffer. With room for MaxMoves it allocates nothing.
func (p *Position) Moves(buffer []Move) []Move {
	var t threats
	p.findThreats(&t, p.turn)
	return p.appendDrops(p.appendBoardMoves(buffer, &t), t.answers)
}

func (p *Position) appendBoardMoves(moves []Move, t *threats) []Move {
	own, zone := p.sides[p.turn&1], promotionZone(p.turn)
	targets := t.answers.except(own)
	freePawns := own.and(p.kinds[Pawn]).except(t.pinned)
	moves = p.appendPushes(moves, freePawns.advanced(p.turn).and(targets))

	for rest := own.except(freePawns); !rest.isEmpty(); {
		var from Square
		from, rest = rest.pop()
		piece := p.cells[from]
		reach := p.attacks(piece, from)
		switch {
		case piece.Kind() == King:
			reach = reach.except(own).except(t.unsafe)
		case t.pinned.meets(alone[from]):
			reach = reach.and(targets).and(rayThrough(t.king, from))
		default:
			reach = reach.and(targets)
		}
		code := departure(piece, from)
		if zone.meets(reach.or(alone[from])) && piece.CanPromote() {
			promoting := reach
			if !zone.meets(alone[from]) {
				promoting = reach.and(zone)
			}
			moves = p.appendLandings(moves, code|promotesBit, promoting)
			reach = reach.and(livingSquares[piece.slot()])
		}
		moves = p.appendLandings(moves, code, reach)
	}
	return moves
}

// appendPushes adds the moves of the pawns behind the targets, which one shift found all at once.
func (p *Position) appendPushes(moves []Move, targets set) []Move {
	pawn, behind := p.turn.piece(Pawn), Square(p.turn.piece(boardSize))
	staying := targets.and(livingSquares[pawn.slot()])
	for rest := targets.and(promotionZone(p.turn)); !rest.isEmpty(); {
		var to Square
		to, rest = rest.pop()
		moves = append(moves, p.landing(departure(pawn, to+behind)|promotesBit, int(to)))
	}
	for !staying.isEmpty() {
		var to Square
		to, staying = staying.pop()
		moves = append(moves, p.landing(departure(pawn, to+behind), int(to)))
	}
	return moves
}

func (p *Position) appendLandings(moves []Move, code uint32, targets set) []Move {
	for word := targets.top; word != 0; word &= word - 1 {
		moves = append(moves, p.landing(code, 26-bits.TrailingZeros32(word)))
	}
	for word := targets.middle; word != 0; word &= word - 1 {
		moves = append(moves, p.landing(code, 53-bits.TrailingZeros32(word)))
	}
	for word := targets.bottom; word != 0; word &= word - 1 {
		moves = append(moves, p.landing(code, 80-bits.TrailingZeros32(word)))
	}
	return moves
}

func (p *Position) landing(code uint32, to int) Move {
	return Move{code | uint32(to) | uint32(uint8(p.cells[to]))<<capturedShift}
}
