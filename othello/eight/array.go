package eight

// directions is the eight ways to walk, as rows down and columns right.
var directions = [8][2]int8{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, 1}, {1, -1}, {-1, -1}, {1, 1}}

// PlayArray plays mover, 1 or 2, on an empty cell, and counts the flips.
func PlayArray(cells [64]uint8, mover uint8, cell int) ([64]uint8, int) {
	flipped := 0
	for way := range directions {
		down, right := int(directions[way][0]), int(directions[way][1])
		row, col := cell/8+down, cell%8+right
		for uint(row|col) < 8 && cells[8*row+col] == 3-mover {
			row, col = row+down, col+right
		}
		if uint(row|col) < 8 && cells[8*row+col] == mover {
			for at := 8*(row-down) + col - right; at != cell; at -= 8*down + right {
				cells[at], flipped = mover, flipped+1
			}
		}
	}
	if flipped > 0 {
		cells[cell] = mover
	}
	return cells, flipped
}
