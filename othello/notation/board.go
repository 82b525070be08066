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
	black, white uint16
	count        int
}

func (c *cells) next() uint16 { return othello.A1 >> min(c.count, 16) }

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
			switch square := board.next(); {
			case unicode.IsSpace(r) || strings.ContainsRune(rowBreaks, r):
				gap = true
			case board.add(r):
				if gap {
					gaps++
				}
				board.last, board.lastGap, gap = r, gap, false
			case square == 0:
				return board, nil, l.fault(BadSide, offset, strings.TrimSpace(text[offset:]))
			default:
				fault = l.fault(BadCell, offset, string(r))
				fault.Squares = square
				return board, nil, fault
			}
		}
	}
	board.unbroken = gaps < board.count/2
	return board, turn, nil
}

func readBoard(lines []line) (Game, *Error) {
	board, turn, fault := scanBoard(lines)
	if board.count >= 64 && board.count <= 65 {
		return Game{}, lines[0].fault(LargerBoard, 0, "")
	}
	if fault != nil {
		return Game{}, fault
	}
	// A lone symbol after unbroken cells is the side, even if that leaves the board short.
	if turn == nil && (board.count == 17 || (board.lastGap && board.unbroken)) {
		var side cells
		if side.add(board.last); side.black|side.white != 0 {
			turn = new(othello.Side(side.white >> 15))
			board.count--
		}
	}
	if board.count != 16 {
		fault = lines[0].fault(BadLength, 0, "")
		fault.Number = board.count
		return Game{}, fault
	}
	return newGame(board.black, board.white, turn), nil
}

var (
	diagramHeader = regexp.MustCompile(`(?i)^[\s|]*a[\s|]*b[\s|]*c[\s|]*d[\s|]*(e[\s|]*f[\s|]*g[\s|]*h)?[\s|]*$`)
	diagramFrame  = regexp.MustCompile(`^\s*(?:[+┌└├╔╚][-=+─┬┴┼┐┘┤═╗╝\s]*|[=─]+\s*)$`)
	numberedRow   = regexp.MustCompile(`^1[\s|│:]*(?:[` + regexp.QuoteMeta(blackCells+whiteCells) + `._・-][\s|│]*){4}(?:\s|$|1\s*$)`)
	rowRemark     = regexp.MustCompile(`(?i)` + sidePattern + `\s+to\s+(?:move|play)`)
)

func startsDiagram(text string) bool {
	return diagramHeader.MatchString(text) || diagramFrame.MatchString(text) ||
		(numberedRow.MatchString(text) && (utf8.RuneCountInString(text) < 16 || strings.Count(text, " ") > 3))
}

func readDiagram(lines []line) (Game, *Error) {
	var board cells
	var turn *othello.Side
	for _, l := range lines {
		if header := diagramHeader.FindStringSubmatch(l.text); header != nil && header[1] != "" {
			return Game{}, l.fault(LargerBoard, 0, "")
		} else if header != nil || diagramFrame.MatchString(l.text) {
			continue
		}
		if side, isSide := parseSide(l.text); isSide {
			turn = side
			continue
		}
		if board.count == 16 {
			return Game{}, l.fault(BadSide, 0, strings.TrimSpace(l.text))
		}
		if remark := rowRemark.FindStringSubmatchIndex(l.text); remark != nil {
			turn, _ = parseSide(l.text[remark[2]:remark[3]])
			l.text = l.text[:remark[0]]
		}
		if fault := board.addRow(l); fault != nil {
			return Game{}, fault
		}
	}
	if board.count != 16 {
		fault := lines[len(lines)-1].fault(BadLength, 0, "")
		fault.Number = board.count
		return Game{}, fault
	}
	return newGame(board.black, board.white, turn), nil
}

// addRow takes a diagram's row. Whatever follows its closing row number is a remark.
func (c *cells) addRow(l line) *Error {
	start, label := c.count, rune('1'+c.count/4)
	for offset, r := range l.text {
		if r == label && c.count == start+4 {
			break
		}
		if unicode.IsSpace(r) || strings.ContainsRune("|│║:", r) || (r == label && c.count == start) {
			continue
		}
		if square := c.next(); unicode.IsDigit(r) || !c.add(r) {
			fault := l.fault(BadCell, offset, string(r))
			if fault.Squares = square; c.count >= start+4 {
				fault.Problem = BadSide
			}
			return fault
		}
	}
	if c.count != start+4 {
		fault := l.fault(BadRow, 0, "")
		fault.Number = c.count - start
		return fault
	}
	return nil
}
