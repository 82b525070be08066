package notation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/othello"
)

const rowBreaks = " \t/|,\""

// cells gathers a board square by square.
type cells struct {
	black, white uint64 // the first cell is the top bit, whatever the size
	count        int
}

func (c *cells) next() uint64 { return 1 << 63 >> c.count }

func (c *cells) game(size othello.Size, turn *othello.Side) Game {
	return newGame(size, c.black>>(64-size.Cells()), c.white>>(64-size.Cells()), turn)
}

// refuse blames a character that is no cell, or that follows the last one and is no side to move.
func (c *cells) refuse(size othello.Size, l line, offset int, r rune) *Error {
	if c.count >= size.Cells() {
		return l.fault(BadSide, offset, strings.TrimSpace(l.text[offset:]))
	}
	fault := l.fault(BadCell, offset, string(r))
	fault.Squares, fault.Size = size.Bit(size.AtCell(c.count)), size
	return fault
}

// likelySize guesses from the number of characters which board some lines are meant for.
func likelySize(lines []line) othello.Size {
	const between = 40
	characters := 0
	for _, l := range lines[:min(len(lines), between)] {
		text, _, _ := strings.Cut(l.text, ";")
		characters += utf8.RuneCountInString(text) - strings.Count(text, " ")
	}
	if characters > between {
		return othello.Eight
	}
	return othello.Four
}

// add takes one cell, and reports whether it is one. Egaroucid writes 0 for black and 1 for white.
func (c *cells) add(r rune) bool {
	switch {
	case r == '0' || strings.ContainsRune(blackCells, r):
		c.black |= c.next()
	case r == '1' || strings.ContainsRune(whiteCells, r):
		c.white |= c.next()
	case !strings.ContainsRune(emptyCells, r):
		return false
	}
	c.count++
	return true
}

var (
	prefixedNumber = regexp.MustCompile(`\b0x[0-9a-f]|\b0b[01_]`)
	twoDecimals    = regexp.MustCompile(`^\d{1,5}[\s,]+\d{1,5}(?:[\s,]+\D)?[\s,]*$`)
	sideWord       = regexp.MustCompile(`(?i)(?:black|white)(?:\s+to\s+(?:move|play))?[\s.]*$|[xb*●ow○]\s+to\s+(?:move|play)[\s.]*$`)
)

// startsBoard reports whether a line is mostly cells, and not a number.
func startsBoard(text string) bool {
	text, _, _ = strings.Cut(text, ";")
	text = strings.ToLower(sideWord.ReplaceAllString(text, ""))
	if prefixedNumber.MatchString(text) || twoDecimals.MatchString(text) {
		return false
	}
	var board cells
	others := 0
	for _, r := range text {
		if !board.add(r) && !strings.ContainsRune(rowBreaks, r) {
			others++
		}
	}
	return board.count >= 4 && others*4 < board.count
}

// readBoards reads one board from each line, or one that is spread over all of them.
func readBoards(lines []line) ([]Game, *Error) {
	const shortestWholeBoard = 12
	perBoard := len(lines)
	if first, _, _ := scanBoard(lines[:1]); first.count >= shortestWholeBoard {
		perBoard = 1
	}
	var games []Game
	for len(lines) > 0 {
		size := perBoard
		if size < len(lines) {
			if _, isSide := parseSide(lines[size].text); isSide {
				size++
			}
		}
		game, fault := readBoard(lines[:size])
		if fault != nil {
			return nil, fault
		}
		games, lines = append(games, game), lines[size:]
	}
	return games, nil
}

// boardText is the cells of a board string, among which a last one may be the side.
type boardText struct {
	cells
	last     rune
	lastGap  bool // a space or a line break stands before the last cell
	unbroken bool // no other gap does
}

func scanBoard(lines []line) (board boardText, turn *othello.Side, fault *Error) {
	gaps := 0
	for i, l := range lines {
		text, remark, _ := strings.Cut(l.text, ";") // Edax lists the moves' values after a semicolon
		if i == len(lines)-1 {
			turn, _ = parseSide(remark)
			if at := sideWord.FindStringIndex(text); at != nil {
				turn, _ = parseSide(text[at[0]:])
				text = text[:at[0]]
			}
		}
		gap := true
		for offset, r := range text {
			switch {
			case unicode.IsSpace(r) || strings.ContainsRune(rowBreaks, r):
				gap = true
			case board.add(r):
				if gap {
					gaps++
				}
				board.last, board.lastGap, gap = r, gap, false
			default:
				return board, nil, board.refuse(likelySize(lines), l, offset, r)
			}
		}
	}
	board.unbroken = gaps < board.count/2
	return board, turn, nil
}

func readBoard(lines []line) (Game, *Error) {
	board, turn, fault := scanBoard(lines)
	if fault != nil {
		return Game{}, fault
	}
	// A lone symbol after unbroken cells is the side, even if that leaves the board short.
	if turn == nil && (board.count == 17 || board.count == 65 || (board.lastGap && board.unbroken)) {
		var side cells
		if side.add(board.last); side.black|side.white != 0 {
			turn = new(othello.Side(side.white >> 63))
			board.count--
		}
	}
	if board.count != 16 && board.count != 64 {
		fault = lines[0].fault(BadLength, 0, "")
		fault.Number = board.count
		return Game{}, fault
	}
	return board.game(othello.SizeOf(board.count), turn), nil
}
