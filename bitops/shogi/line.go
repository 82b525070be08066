package shogi

import "unsafe"

// Line is a way to slide. Each has a word in which the squares of a line lie side by side.
type Line uint8

// Rising runs like / and Falling like \.
const (
	Rank Line = iota
	File
	Rising
	Falling
	lineCount
)

// lineSteps lead from a line's high bits to its low ones.
var lineSteps = [lineCount]offset{Rank: {0, 1}, File: {1, 0}, Rising: {-1, 1}, Falling: {1, 1}}

// Bit returns the square's bit in the line's word, or -1 if the square is left out of it.
func (l Line) Bit(s Square) int {
	Prepare()
	return int(lineBits[l][s])
}

// Bits returns the width of the line's word.
func (l Line) Bits() int { return [lineCount]int{wordBits, 7 * 9, 7 * 7, 7 * 7}[l] }

// TableBytes returns the size of the line's table of attacks.
func (l Line) TableBytes() int {
	return int([lineCount]uintptr{
		unsafe.Sizeof(rankReach), unsafe.Sizeof(fileReach), unsafe.Sizeof(risingReach), unsafe.Sizeof(fallingReach),
	}[l])
}

func (l Line) shifts() *[squareCount]uint8 {
	return [lineCount]*[squareCount]uint8{&rankShifts, &fileShifts, &risingShifts, &fallingShifts}[l]
}

// Lines returns the lines that a piece slides on.
func Lines(kind Piece) []Line {
	switch kind.Kind() {
	case Lance:
		return []Line{File}
	case Rook, Dragon:
		return []Line{Rank, File}
	case Bishop, Horse:
		return []Line{Rising, Falling}
	}
	return nil
}

// Lookup is one read of a line's table.
type Lookup struct {
	Word         uint64 // the occupied squares, as the line sees them
	Shift, Index int    // Index is Word >> Shift & 127
	Attacks      Board  // both ways, up to and including the first piece
}

// Lookup slides from a square along a line, whatever stands on the square.
func (p *Position) Lookup(line Line, s Square) Lookup {
	Prepare()
	var word uint64
	var attacks set
	switch line {
	case Rank:
		word, attacks = uint64(p.Occupied()[s/wordBits]), p.alongRank(s)
	case File:
		word, attacks = p.files, p.alongFile(s)
	case Rising:
		word = p.rising
		attacks.top, attacks.middle, attacks.bottom = RisingAttacks(word, int(s))
	case Falling:
		word = p.falling
		attacks.top, attacks.middle, attacks.bottom = FallingAttacks(word, int(s))
	}
	shift := int(line.shifts()[s])
	return Lookup{word, shift, int(word >> shift & 127), attacks.board()}
}
