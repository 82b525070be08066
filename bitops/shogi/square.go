package shogi

const (
	boardSize   = 9
	squareCount = boardSize * boardSize
)

// Square counts from 0 to 80 in reading order as Black sees the board: 0 is 9a and 80 is 1i.
type Square int8

// NoSquare is where a drop comes from.
const NoSquare = -1

// String returns the file's digit and the rank's letter, as in "7g", or "-" for NoSquare.
func (s Square) String() string {
	if s == NoSquare {
		return "-"
	}
	return string([]byte{'9' - byte(s.col()), 'a' + byte(s.row())})
}

func (s Square) row() int { return int(s) / boardSize }
func (s Square) col() int { return int(s) % boardSize }

// offset is a step on the board.
type offset struct{ down, right int }

func (o offset) reversed() offset { return offset{-o.down, -o.right} }

// step returns NoSquare beyond the edge.
func (s Square) step(by offset) Square {
	row, col := s.row()+by.down, s.col()+by.right
	if uint(row) >= boardSize || uint(col) >= boardSize {
		return NoSquare
	}
	return Square(row*boardSize + col)
}
