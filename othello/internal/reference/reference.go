// Package reference plays 4×4 Othello the slow, obvious way, square by square
// and with no bit tricks. Tests hold the kernels and the solver against it.
package reference

import "strings"

// Board is sixteen cells in reading order, 'X', 'O' or '-', and the side to move.
type Board struct {
	Cells string
	Turn  byte
}

// Passed returns the same cells with the other side to move.
func (b Board) Passed() Board { return Board{b.Cells, 'X' + 'O' - b.Turn} }

// Flips lists the cells that a disc on cell would capture.
func (b Board) Flips(cell int) (flips []int) {
	if b.Cells[cell] != '-' {
		return nil
	}
	for _, step := range [][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		var run []int
		row, col := cell/4+step[0], cell%4+step[1]
		for ; b.at(row, col) == b.Passed().Turn; row, col = row+step[0], col+step[1] {
			run = append(run, row*4+col)
		}
		if b.at(row, col) == b.Turn {
			flips = append(flips, run...)
		}
	}
	return flips
}

func (b Board) at(row, col int) byte {
	if row < 0 || row > 3 || col < 0 || col > 3 {
		return 0
	}
	return b.Cells[row*4+col]
}

func (b Board) placements() (children []Board) {
	for cell := range 16 {
		if flips := b.Flips(cell); flips != nil {
			cells := []byte(b.Cells)
			for _, changed := range append(flips, cell) {
				cells[changed] = b.Turn
			}
			children = append(children, Board{string(cells), b.Turn}.Passed())
		}
	}
	return children
}

// Children lists the boards one ply on, in reading order of the moves.
func (b Board) Children() []Board {
	children := b.placements()
	if children == nil && b.Passed().placements() != nil {
		return []Board{b.Passed()}
	}
	return children
}

// Values solves every board reachable from b, for its side to move.
func (b Board) Values(winnerTakesEmpties bool) map[Board]int {
	values := map[Board]int{}
	var solve func(Board) int
	solve = func(b Board) int {
		if value, known := values[b]; known {
			return value
		}
		best := b.margin(winnerTakesEmpties)
		for i, child := range b.Children() {
			if value := -solve(child); i == 0 || value > best {
				best = value
			}
		}
		values[b] = best
		return best
	}
	solve(b)
	return values
}

func (b Board) margin(winnerTakesEmpties bool) int {
	count := func(cell byte) int { return strings.Count(b.Cells, string(cell)) }
	margin := count(b.Turn) - count(b.Passed().Turn)
	switch {
	case winnerTakesEmpties && margin > 0:
		return margin + count('-')
	case winnerTakesEmpties && margin < 0:
		return margin - count('-')
	}
	return margin
}

// Words returns the cells of each colour as bits, the first cell highest.
func (b Board) Words() (black, white uint64) {
	for _, cell := range b.Cells {
		black, white = black*2, white*2
		switch cell {
		case 'X':
			black++
		case 'O':
			white++
		}
	}
	return black, white
}

// String draws the board, for failure messages.
func (b Board) String() string {
	return "\n" + b.Cells[:4] + "\n" + b.Cells[4:8] + "\n" + b.Cells[8:12] + "\n" + b.Cells[12:] + " " + string(b.Turn) + " to move\n"
}
