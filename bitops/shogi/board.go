package shogi

import "math/bits"

const (
	wordBits = 27
	fullWord = 1<<wordBits - 1
)

// Board is a set of squares, three ranks to a word. Square s is bit 26 - s%27 of word s/27.
type Board [3]uint32

// Has reports whether the square is in the set. NoSquare never is.
func (b Board) Has(s Square) bool {
	return uint8(s) < squareCount && b[s/wordBits]>>(wordBits-1-s%wordBits)&1 != 0
}

// set is a Board for computing with: the compiler keeps a struct in registers, but never an array.
type set struct{ top, middle, bottom uint32 }

func wholeBoard() set { return set{fullWord, fullWord, fullWord} }

func (a set) board() Board  { return Board{a.top, a.middle, a.bottom} }
func (a set) and(b set) set { return set{a.top & b.top, a.middle & b.middle, a.bottom & b.bottom} }
func (a set) or(b set) set  { return set{a.top | b.top, a.middle | b.middle, a.bottom | b.bottom} }
func (a set) xor(b set) set { return set{a.top ^ b.top, a.middle ^ b.middle, a.bottom ^ b.bottom} }
func (a set) except(b set) set {
	return set{a.top &^ b.top, a.middle &^ b.middle, a.bottom &^ b.bottom}
}
func (a set) isEmpty() bool    { return a.top|a.middle|a.bottom == 0 }
func (a set) meets(b set) bool { return a.top&b.top|a.middle&b.middle|a.bottom&b.bottom != 0 }

func (a set) count() int {
	return bits.OnesCount64(uint64(a.top)<<wordBits|uint64(a.middle)) + bits.OnesCount32(a.bottom)
}

// pop returns one square of a set that is not empty, and the others.
func (a set) pop() (Square, set) {
	word, last := a.bottom, 80
	switch {
	case a.top != 0:
		word, last = a.top, 26
		a.top &= word - 1
	case a.middle != 0:
		word, last = a.middle, 53
		a.middle &= word - 1
	default:
		a.bottom &= word - 1
	}
	return Square(last - bits.TrailingZeros32(word)), a
}

// advanced moves every square one rank forward, as side sees it.
func (a set) advanced(side Side) set {
	const one, two = boardSize, 2 * boardSize
	if side == Black {
		return set{(a.top<<one | a.middle>>two) & fullWord, (a.middle<<one | a.bottom>>two) & fullWord, a.bottom << one & fullWord}
	}
	return set{a.top >> one, (a.middle>>one | a.top<<two) & fullWord, (a.bottom>>one | a.middle<<two) & fullWord}
}

// wholeFiles returns every square of the files that the set touches.
func (a set) wholeFiles() set {
	const oneRank, everyRank = 1<<boardSize - 1, 1 | 1<<boardSize | 1<<(2*boardSize)
	word := a.top | a.middle | a.bottom
	word = (word | word>>boardSize | word>>(2*boardSize)) & oneRank * everyRank
	return set{word, word, word}
}
