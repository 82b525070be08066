package shogi

// The directions, as Black sees them.
const (
	up = iota
	down
	left
	right
	upLeft
	upRight
	downLeft
	downRight
	directionCount
)

var directionSteps = [directionCount]offset{
	up: {-1, 0}, down: {1, 0}, left: {0, -1}, right: {0, 1},
	upLeft: {-1, -1}, upRight: {-1, 1}, downLeft: {1, -1}, downRight: {1, 1},
}

// What the pieces could do on an empty board.
var (
	rays                   [directionCount][squareCount]set // from a square, which is left out, to the edge
	directionTo            [squareCount][squareCount]uint8  // from one square to another in line with it
	straights, diagonals   [squareCount]set
	stepAttacks            [slots][squareCount]set // by piece: where one step or jump takes it
	livingSquares          [slots]set              // by piece: where it still has a move
	withinStepOfNeighbours [squareCount]set        // from where a step or a jump could land next to a square
)

// ahead relies on up and down having the numbers of Black and White.
func ahead(side Side, from Square) set { return rays[side&1][from] }

// rayThrough runs from one square through another, in line with it, to the edge.
func rayThrough(from, through Square) set { return rays[directionTo[from][through]][from] }

// between returns the squares that separate two in line.
func between(a, b Square) set { return rayThrough(a, b).and(rayThrough(b, a)) }

func promotionZone(side Side) set {
	if side == Black {
		return set{top: fullWord}
	}
	return set{bottom: fullWord}
}

func buildRays() {
	for from := range Square(squareCount) {
		for direction, step := range directionSteps {
			ray := &rays[direction][from]
			for s := from.step(step); s != NoSquare; s = s.step(step) {
				*ray = ray.or(alone[s])
				directionTo[from][s] = uint8(direction)
			}
			if direction < upLeft {
				straights[from] = straights[from].or(*ray)
			} else {
				diagonals[from] = diagonals[from].or(*ray)
			}
		}
	}
}

// stepsOf returns the single steps of one of Black's pieces, and the first step of each slide.
func stepsOf(kind Piece) []offset {
	switch kind {
	case Pawn, Lance:
		return directionSteps[up : up+1]
	case Knight:
		return []offset{{-2, -1}, {-2, 1}}
	case Silver:
		return append([]offset{directionSteps[up]}, directionSteps[upLeft:]...)
	case Bishop:
		return directionSteps[upLeft:]
	case Rook:
		return directionSteps[:upLeft]
	case King, Horse, Dragon:
		return directionSteps[:]
	}
	return directionSteps[:downLeft] // a gold, or a piece promoted to move like one
}

func buildSteps() {
	for from := range Square(squareCount) {
		for kind := Pawn; kind <= Dragon; kind++ {
			for _, step := range stepsOf(kind) {
				addStep(kind, from, from.step(step))
				addStep(-kind, from, from.step(step.reversed()))
			}
		}
		kingNeighbours[from] = stepAttacks[King][from].board()
		for s := range Square(squareCount) {
			rows, cols := s.row()-from.row(), s.col()-from.col()
			if max(rows, -rows) <= 3 && max(cols, -cols) <= 2 {
				withinStepOfNeighbours[from] = withinStepOfNeighbours[from].or(alone[s])
			}
		}
	}
}

func addStep(piece Piece, from, to Square) {
	if to != NoSquare {
		slot := piece.slot()
		stepAttacks[slot][from] = stepAttacks[slot][from].or(alone[to])
		livingSquares[slot] = livingSquares[slot].or(alone[from])
	}
}
