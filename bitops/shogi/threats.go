package shogi

// threats is what the enemy's pieces mean for a king. A side without a king has none.
type threats struct {
	king     Square
	checkers set
	pinned   set // the king's own pieces that shield it from a slider
	unsafe   set // includes every neighbour that the king may not step to
	answers  set // where another piece may land: anywhere, unless there is a check to capture or block
}

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.isChecked(p.turn) }

func (p *Position) isChecked(side Side) bool {
	var t threats
	p.findThreats(&t, side)
	return !t.checkers.isEmpty()
}

func (p *Position) findThreats(t *threats, side Side) {
	t.answers = wholeBoard()
	king := p.all(side, King)
	if king.isEmpty() {
		return
	}
	t.king, _ = king.pop()
	enemy := p.sides[side.other()&1]
	rooks, bishops, lances := p.kinds[Rook].or(p.kinds[Dragon]), p.kinds[Bishop].or(p.kinds[Horse]), p.kinds[Lance]

	for rest := rooks.or(bishops).or(lances).or(withinStepOfNeighbours[t.king]).and(enemy); !rest.isEmpty(); {
		var from Square
		from, rest = rest.pop()
		attacks := p.attacks(p.cells[from], from)
		t.unsafe = t.unsafe.or(attacks)
		if attacks.meets(king) {
			t.checkers = t.checkers.or(alone[from])
		}
	}
	switch {
	case t.checkers.isEmpty():
	case t.checkers.count() == 1:
		t.answers = t.checkers
	default:
		t.answers = set{}
	}

	aimed := rooks.and(straights[t.king]).or(bishops.and(diagonals[t.king])).or(lances.and(ahead(side, t.king)))
	for rest := aimed.and(enemy); !rest.isEmpty(); {
		var from Square
		from, rest = rest.pop()
		p.followSlider(t, from, side)
	}
}

// followSlider notes what a slider that is aimed at the king does to it: a check, a pin or nothing.
func (p *Position) followSlider(t *threats, from Square, side Side) {
	path := between(t.king, from)
	shields := path.and(p.occupied())
	switch shields.count() {
	case 0:
		// The king hides the square behind it only until it steps there.
		t.unsafe = t.unsafe.or(rayThrough(from, t.king))
		if !t.answers.isEmpty() {
			t.answers = t.answers.or(path)
		}
	case 1:
		t.pinned = t.pinned.or(shields.and(p.sides[side]))
	}
}
