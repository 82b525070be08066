package othello

import (
	"iter"
	"math/bits"
)

// Move is the one bit of the square that is played, or Pass.
type Move uint16

// Pass is the move of a side that has no other.
const Pass Move = 0

// At returns the square in a row and a column, both counted from 0.
func At(row, col int) Move { return A1 >> (row*4 + col) }

// ParseSquare reads a square's name, such as "b1" or "B1".
func ParseSquare(name string) (Move, bool) {
	if len(name) != 2 {
		return Pass, false
	}
	col, row := (name[0]|0x20)-'a', name[1]-'1'
	if col > 3 || row > 3 {
		return Pass, false
	}
	return At(int(row), int(col)), true
}

// RowCol returns the square's row and column, both counted from 0.
func (m Move) RowCol() (row, col int) {
	index := bits.LeadingZeros16(uint16(m))
	return index / 4, index % 4
}

// String returns the square's name, or "pass".
func (m Move) String() string {
	if m == Pass {
		return "pass"
	}
	row, col := m.RowCol()
	return "abcd"[col:col+1] + "1234"[row:row+1]
}

// Squares yields the squares of a word in reading order, from a1 to d4.
func Squares(word uint16) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for square := Move(A1); square != 0; square >>= 1 {
			if word&uint16(square) != 0 && !yield(square) {
				return
			}
		}
	}
}
