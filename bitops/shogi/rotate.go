package shogi

import "slices"

// rotated is a set of squares as the files and the two diagonals see it.
type rotated struct{ files, rising, falling uint64 }

var (
	lineBits     [lineCount][squareCount]int8 // a square's bit in each line's word, or -1
	alone        [squareCount]set             // the set of one square
	aloneRotated [squareCount]rotated
)

// layLine packs the lines of one direction into their word, from the top bit down. The rotated
// boards leave out each line's end squares; the ranks, which are the board itself, keep them.
func layLine(line Line) {
	step, next := lineSteps[line], line.Bits()
	for _, first := range lineStarts(line) {
		if next == 0 && line == Rank {
			next = wordBits
		}
		for s := first; s != NoSquare; s = s.step(step) {
			lineBits[line][s] = -1
			if line == Rank || (s != first && s.step(step) != NoSquare) {
				next--
				lineBits[line][s] = int8(next)
			}
		}
		shift := next
		if line == Rank {
			shift++
		}
		for s := first; s != NoSquare; s = s.step(step) {
			line.shifts()[s] = uint8(shift)
		}
	}
}

// lineStarts returns the first square of each line of a direction, with neighbouring lines in turn.
func lineStarts(line Line) (starts []Square) {
	// Walking round the edge from 1a by 9a and 9i to 1i meets them in order.
	var edge []Square
	at := Square(boardSize - 1)
	for _, step := range []offset{{0, -1}, {1, 0}, {0, 1}} {
		for ; at.step(step) != NoSquare; at = at.step(step) {
			edge = append(edge, at)
		}
	}
	for _, s := range append(edge, at) {
		if s.step(lineSteps[line].reversed()) == NoSquare {
			starts = append(starts, s)
		}
	}
	if line == File {
		slices.Reverse(starts) // the leftmost file takes the top bits, as in a rank
	}
	return starts
}

func markSquares() {
	for s := range Square(squareCount) {
		var board Board
		board[s/wordBits] = uint32(lineMask(Rank, s))
		alone[s] = set{board[0], board[1], board[2]}
		aloneRotated[s] = rotated{lineMask(File, s), lineMask(Rising, s), lineMask(Falling, s)}
	}
}

func lineMask(line Line, s Square) uint64 {
	if bit := lineBits[line][s]; bit >= 0 {
		return 1 << bit
	}
	return 0
}

func buildSlides() {
	for s := range Square(squareCount) {
		for index := range uint64(128) {
			rankReach[s][index] = slide(Rank, s, index)[s/wordBits]
			fileReach[s][index] = slide(File, s, index)
			risingReach[s][index] = slide(Rising, s, index)
			fallingReach[s][index] = slide(Falling, s, index)
		}
	}
}

// slide walks a line both ways. A short diagonal's index also holds bits of its neighbours, which
// the walk never meets.
func slide(line Line, from Square, index uint64) Board {
	var reach set
	occupied := index << line.shifts()[from]
	for _, step := range [...]offset{lineSteps[line], lineSteps[line].reversed()} {
		for s := from.step(step); s != NoSquare; s = s.step(step) {
			reach = reach.or(alone[s])
			if occupied&lineMask(line, s) != 0 {
				break
			}
		}
	}
	return reach.board()
}
