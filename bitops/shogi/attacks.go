package shogi

// Attacks returns the squares that the piece on a square attacks or defends, pinned or not.
func (p *Position) Attacks(s Square) Board { return p.attacks(p.cells[s], s).board() }

func (p *Position) attacks(piece Piece, from Square) set {
	switch piece.Kind() {
	case Lance:
		return p.alongFile(from).and(ahead(piece.Side(), from))
	case Bishop, Horse:
		var rising, falling set
		rising.top, rising.middle, rising.bottom = RisingAttacks(p.rising, int(from))
		falling.top, falling.middle, falling.bottom = FallingAttacks(p.falling, int(from))
		return rising.or(falling).or(stepAttacks[piece.slot()][from])
	case Rook, Dragon:
		return p.alongRank(from).or(p.alongFile(from)).or(stepAttacks[piece.slot()][from])
	}
	return stepAttacks[piece.slot()][from]
}

func (p *Position) alongRank(from Square) set {
	occupied := p.occupied()
	switch WordByBranches(int(from)) {
	case 0:
		return set{top: RankAttacks(occupied.top, int(from))}
	case 1:
		return set{middle: RankAttacks(occupied.middle, int(from))}
	}
	return set{bottom: RankAttacks(occupied.bottom, int(from))}
}

func (p *Position) alongFile(from Square) set {
	top, middle, bottom := FileAttacks(p.files, int(from))
	return set{top, middle, bottom}
}
