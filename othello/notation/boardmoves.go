package notation

import (
	"regexp"
	"slices"
	"strings"
)

// diagramAndMoves is a diagram, and the moves from there.
const diagramAndMoves Form = "diagram-moves"

const (
	mostLinesOfGame = 128

	movesLabel      = `(?:(?:moves?|transcript|棋譜|手順)\s*:\s*)`
	movesAfterBoard = movesLabel + `?(?:` + numberPattern + `\s*)?(?:(?:[黒白]\s*)?(?:` + passPattern + `)[\s,]*)?(?:[黒白]\s*)?[a-h][1-8]|` +
		`(?:pass|pa|ps|パス)\s*$`
)

var (
	startsMovesAfterBoard = regexp.MustCompile(`(?i)^\s*(?:` + movesAfterBoard + `)`)
	gapBeforeMoves        = regexp.MustCompile(`(?i)(?:^|[\s,:])(?:` + movesAfterBoard + `)`)
	leadingLabel          = regexp.MustCompile(`(?i)^[\s:]*` + movesLabel + `?`)
)

// followsBoard reports whether a line holds moves or their result, and is not the next board.
func followsBoard(l line) bool {
	return startsMovesAfterBoard.MatchString(l.text) && !isWholeBoard(l) || onlyResult.MatchString(l.text)
}

// readBoard reads a board string and any moves from it.
// Since b and 1 are also cells, moves without a semicolon before them are looked for only if the whole is no board.
func readBoard(lines []line) (Game, *Error) {
	game, fault := readBoardString(lines)
	if fault == nil {
		return game, nil
	}
	board, moveLines := cutBeforeMoves(lines)
	if len(moveLines) == 0 {
		return Game{}, fault
	}
	game, fault = readBoardString(board)
	if fault != nil {
		return Game{}, fault
	}
	moves := moveReader{Game: game}
	fault = moves.readAll(moveLines)
	return moves.Game, fault
}

func cutBeforeMoves(lines []line) (board, moves []line) {
	for i, l := range lines {
		text, _, _ := strings.Cut(l.text, ";")
		at := gapBeforeMoves.FindStringIndex(text)
		if at == nil || (i == 0 && at[0] == 0) {
			continue
		}
		board = slices.Clone(lines[:i])
		if strings.TrimSpace(text[:at[0]]) != "" {
			board = append(board, line{l.number, text[:at[0]]})
		}
		if len(board) > 0 {
			return board, append([]line{withoutLabel(l.blanked(0, at[0]))}, lines[i+1:]...)
		}
	}
	return lines, nil
}

func withoutLabel(l line) line { return l.blanked(0, len(leadingLabel.FindString(l.text))) }

// blanked returns the line with spaces for the bytes from start to end, so that what is left keeps its column.
func (l line) blanked(start, end int) line {
	spaces := strings.Map(func(rune) rune { return ' ' }, l.text[start:end])
	return line{l.number, l.text[:start] + spaces + l.text[end:]}
}
