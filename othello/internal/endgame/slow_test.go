package endgame

import "math/rand/v2"

// The rules again, square by square, sharing no code with the solver.

// at returns a square's bit, or 0 off the board.
func at(column, row int) uint64 {
	if column < 0 || column > 7 || row < 0 || row > 7 {
		return 0
	}
	return 1 << (63 - 8*row - column)
}

var directions = [...][2]int{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

func slowFlips(own, opp, move uint64) (turned uint64) {
	index := 63 - lowest(move)
	for _, d := range directions {
		var run uint64
		column, row := index%8+d[0], index/8+d[1]
		for ; at(column, row)&opp != 0; column, row = column+d[0], row+d[1] {
			run |= at(column, row)
		}
		if at(column, row)&own != 0 {
			turned |= run
		}
	}
	return turned
}

func slowMoves(own, opp uint64) (moves []uint64) {
	for move := uint64(1); move != 0; move <<= 1 {
		if (own|opp)&move == 0 && slowFlips(own, opp, move) != 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

// play returns the position after a move, or after a pass if move is 0.
func play(own, opp, move uint64) (nextOwn, nextOpp uint64) {
	if move == 0 {
		return opp, own
	}
	turned := slowFlips(own, opp, move)
	return opp ^ turned, own | turned | move
}

func slowValue(own, opp uint64, winnerTakesEmpties bool) int {
	moves := slowMoves(own, opp)
	if moves == nil && slowMoves(opp, own) != nil {
		return -slowValue(opp, own, winnerTakesEmpties)
	}
	if moves == nil {
		switch mine, theirs := count(own), count(opp); {
		case winnerTakesEmpties && mine > theirs:
			return 64 - 2*theirs
		case winnerTakesEmpties && mine < theirs:
			return 2*mine - 64
		default:
			return mine - theirs
		}
	}
	best := -64
	for _, move := range moves {
		nextOwn, nextOpp := play(own, opp, move)
		best = max(best, -slowValue(nextOwn, nextOpp, winnerTakesEmpties))
	}
	return best
}

// randomGame plays from the start until so many squares are empty or the game is over.
func randomGame(random *rand.Rand, empties int) (own, opp uint64) {
	own, opp = at(4, 3)|at(3, 4), at(3, 3)|at(4, 4)
	for count(^(own | opp)) > empties {
		var move uint64
		if moves := slowMoves(own, opp); moves != nil {
			move = moves[random.IntN(len(moves))]
		} else if slowMoves(opp, own) == nil {
			break
		}
		own, opp = play(own, opp, move)
	}
	return own, opp
}

// randomBoard scatters discs, often mostly of one colour, so that passes and early ends are common.
func randomBoard(random *rand.Rand, empties int) (own, opp uint64) {
	share := random.Float64()
	for _, square := range random.Perm(64)[empties:] {
		if random.Float64() < share {
			own |= 1 << square
		} else {
			opp |= 1 << square
		}
	}
	return own, opp
}
