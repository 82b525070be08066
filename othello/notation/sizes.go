package notation

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	otherHeader = regexp.MustCompile(`(?i)^[\s|+]*a[\s|]*b[\s|]*c[\s|]*d[\s|]*e[\s|]*f([\s|]*g[\s|]*h[\s|]*i[\s|]*j)?[\s|+]*$`)
	wideSquare  = regexp.MustCompile(`([a-j])(10|[1-9])`)
)

func (l line) otherSize(side int) *Error {
	fault := l.fault(recordSize, 0, "")
	fault.Number = side
	return fault
}

// sideOfHeader returns 6 or 10 for the column letters of such a board, or else 0.
func sideOfHeader(l line) int {
	match := otherHeader.FindStringSubmatch(l.text)
	switch {
	case match == nil:
		return 0
	case match[1] == "":
		return 6
	}
	return 10
}

// sideOfCells returns 6 or 10 for the cells of such a board, or else 0.
func sideOfCells(count int) int {
	for _, side := range []int{6, 10} {
		if count == side*side {
			return side
		}
	}
	return 0
}

// otherSideOf returns 6 or 10 if a list of moves is legal on such a board, or else 0.
func otherSideOf(lines []line) int {
	const fewestToTell = 4 // fewer are more likely a slip on one of our boards
	var squares []point
	for _, l := range lines {
		for _, name := range wideSquare.FindAllStringSubmatch(strings.ToLower(l.text), -1) {
			row, _ := strconv.Atoi(name[2]) //nolint:errcheck // the pattern has matched digits
			squares = append(squares, point{row - 1, int(name[1][0] - 'a')})
		}
	}
	switch {
	case len(squares) < fewestToTell:
		return 0
	case isLegalOn(6, 0, squares):
		return 6
	case isLegalOn(10, 0, squares):
		return 10
	case isLegalOn(6, 1, squares) && !isLegalOn(8, 0, squares): // Feinstein's solution is written in the middle of an 8×8
		return 6
	}
	return 0
}

// otherSideOfFirst asks about the first line alone if the very first move fails, since it may be the first of a list of games.
func otherSideOfFirst(lines []line, fault *Error) int {
	if fault.Number != 1 {
		return 0
	}
	return otherSideOf(lines[:1])
}

type point struct{ row, col int }

// grid is a board of any size: 1 for black, -1 for white and 0 for empty. It serves only to name a game that is refused.
type grid map[point]int

// isLegalOn plays squares on a board whose first row and column are margin, passing where a side must.
func isLegalOn(side, margin int, squares []point) bool {
	board := grid{}
	for cell := range side * side {
		board[point{margin + cell/side, margin + cell%side}] = 0
	}
	low, high := margin+side/2-1, margin+side/2
	board[point{low, low}], board[point{high, high}] = -1, -1
	board[point{low, high}], board[point{high, low}] = 1, 1
	mover := 1
	for _, square := range squares {
		if !board.canMove(mover) {
			mover = -mover
		}
		flips := board.flips(square, mover)
		if len(flips) == 0 {
			return false
		}
		for _, disc := range append(flips, square) {
			board[disc] = mover
		}
		mover = -mover
	}
	return true
}

func (g grid) canMove(mover int) bool {
	for square := range g {
		if len(g.flips(square, mover)) > 0 {
			return true
		}
	}
	return false
}

func (g grid) flips(move point, mover int) (all []point) {
	if disc, onBoard := g[move]; !onBoard || disc != 0 {
		return nil
	}
	for _, step := range []point{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}} {
		var run []point
		at := point{move.row + step.row, move.col + step.col}
		for g[at] == -mover {
			run = append(run, at)
			at = point{at.row + step.row, at.col + step.col}
		}
		if g[at] == mover {
			all = append(all, run...)
		}
	}
	return all
}
