package eight

import (
	"math/bits"
	"sync"

	"bitflip/bitops/lang"
)

var buildTables = sync.OnceFunc(func() {
	layLines()
	for number := range lineFlips[0] {
		var digits [8]int
		for place, power := range powers {
			digits[place] = number / int(power) % 3
		}
		for place := range digits {
			lineFlips[0][number][place], lineFlips[1][number][place] = turnedInLine(digits, place, 1), turnedInLine(digits, place, 2)
		}
	}
})

// layLines numbers the lines way by way. Each one's digits run backward, so that it is written as the board is read.
func layLines() {
	const shortest = 3
	line := int8(0)
	for way, step := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for start := range 64 {
			if uint((start/8-step[0])|(start%8-step[1])) < 8 {
				continue
			}
			var cells []int
			for row, col := start/8, start%8; uint(row|col) < 8; row, col = row+step[0], col+step[1] {
				cells = append(cells, 8*row+col)
			}
			for i, cell := range cells {
				lineAt[cell][way] = -1
				if len(cells) >= shortest {
					place := len(cells) - 1 - i
					lineAt[cell][way], placeAt[cell][way], lineSquares[line][place] = line, uint8(place), 1<<(63-cell)
				}
			}
			if len(cells) >= shortest {
				line++
			}
		}
	}
}

func turnedInLine(digits [8]int, place, mover int) (turned uint8) {
	for _, step := range []int{-1, 1} {
		run, at := uint8(0), place+step
		for ; uint(at) < 8 && digits[at] == 3-mover; at += step {
			run |= 1 << at
		}
		if digits[place] == 0 && uint(at) < 8 && digits[at] == mover {
			turned |= run
		}
	}
	return turned
}

// ToLines returns a board as base-3 numbers, with the digit 1 for first and 2 for second.
func ToLines(first, second uint64) (lines [LineCount]int16) {
	buildTables()
	for line := range lines {
		for place, square := range lineSquares[line] {
			lines[line] += powers[place] * int16(bits.OnesCount64(first&square)+2*bits.OnesCount64(second&square))
		}
	}
	return lines
}

// Crossing is one of the lines through a cell.
type Crossing struct {
	Line    int      // -1 for a diagonal that is too short to be kept
	Place   int      // the cell's digit
	Squares []uint64 // by place
}

// Crossings returns a cell's row, column, falling diagonal and rising diagonal.
func Crossings(cell int) (all [4]Crossing) {
	buildTables()
	for way, line := range lineAt[cell] {
		all[way] = Crossing{Line: int(line), Place: int(placeAt[cell][way])}
		for place := 0; line >= 0 && place < 8 && lineSquares[line][place] != 0; place++ {
			all[way].Squares = append(all[way].Squares, lineSquares[line][place])
		}
	}
	return all
}

// Tables returns the tables that the kernels read but do not spell out.
func Tables() lang.Tables {
	return lang.Tables{
		"lineAt": lang.Bind(buildTables, &lineAt), "placeAt": lang.Bind(buildTables, &placeAt),
		"lineSquares": lang.Bind(buildTables, &lineSquares), "lineFlips": lang.Bind(buildTables, &lineFlips),
	}
}
