package othello

import (
	"iter"
	"math/bits"
)

// Size is one of the two boards. On both, a1 is the top bit of a word with one bit for each square.
type Size uint8

// The sizes.
const (
	Four Size = iota
	Eight
)

// SizeOf returns the board whose words have a width in bits.
func SizeOf(width int) Size {
	if width == Eight.Cells() {
		return Eight
	}
	return Four
}

// Side returns the number of squares along an edge.
func (s Size) Side() int { return 4 << s }

// Cells returns the number of squares, which is the width of a word.
func (s Size) Cells() int { return s.Side() * s.Side() }

// All returns the word of all squares.
func (s Size) All() uint64 { return ^uint64(0) >> (64 - s.Cells()) }

// Has reports whether a row and a column, both counted from 0, are on the board.
func (s Size) Has(row, col int) bool { return uint(row|col) < uint(s.Side()) }

// Cell returns a square's place in reading order.
func (s Size) Cell(m Move) int {
	row, col := m.RowCol()
	return row*s.Side() + col
}

// AtCell is the reverse of Cell.
func (s Size) AtCell(cell int) Move { return At(cell/s.Side(), cell%s.Side()) }

// Bit returns a square's word, or 0 for Pass or a square that the board lacks.
func (s Size) Bit(m Move) uint64 {
	if m == Pass || !s.Has(m.RowCol()) {
		return 0
	}
	return 1 << (s.Cells() - 1 - s.Cell(m))
}

// First returns the first square of a word in reading order, or Pass if it has none.
func (s Size) First(word uint64) Move {
	if word&s.All() == 0 {
		return Pass
	}
	return s.AtCell(s.Cells() - bits.Len64(word&s.All()))
}

// Squares yields the squares of a word in reading order.
func (s Size) Squares(word uint64) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for rest := word & s.All(); rest != 0 && yield(s.First(rest)); {
			rest &^= 1 << (bits.Len64(rest) - 1)
		}
	}
}

// Reverse turns a word with a1 at the top into one with a1 at bit 0, and back.
func (s Size) Reverse(word uint64) uint64 { return bits.Reverse64(word) >> (64 - s.Cells()) }

// Move is the square that is played, or Pass.
type Move int8

// Pass is the move of a side that has no other.
const Pass Move = 0

// At returns the square in a row and a column, both counted from 0.
func At(row, col int) Move { return Move(1 + 8*row + col) }

// ParseSquare reads the name of a square of either board, such as "b1" or "B1".
func ParseSquare(name string) (Move, bool) {
	if len(name) != 2 {
		return Pass, false
	}
	col, row := (name[0]|0x20)-'a', name[1]-'1'
	if col > 7 || row > 7 {
		return Pass, false
	}
	return At(int(row), int(col)), true
}

// RowCol returns the square's row and column, both counted from 0.
func (m Move) RowCol() (row, col int) { return int(m-1) / 8, int(m-1) % 8 }

// String returns the square's name, or "pass".
func (m Move) String() string {
	if m == Pass {
		return "pass"
	}
	row, col := m.RowCol()
	return "abcdefgh"[col:col+1] + "12345678"[row:row+1]
}
