package notation

import (
	"iter"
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
	symbols      [64]rune // as they were written
}

func (c *cells) next() uint64 { return 1 << 63 >> c.count }

func (c *cells) game(size othello.Size, turn *othello.Side) Game {
	return newGame(size, c.black>>(64-size.Cells()), c.white>>(64-size.Cells()), turn)
}

// refuse blames a character that is no cell, or that follows the last one and is no side to move.
func (c *cells) refuse(size othello.Size, l line, offset int, r rune) *Error {
	if c.count >= size.Cells() {
		if word := strings.LastIndexAny(l.text[:offset], rowBreaks) + 1; word == offset-1 && unicode.IsLetter(r) {
			offset = word // the B of Black has passed for a cell
		}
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
	if c.count < len(c.symbols) {
		c.symbols[c.count] = r
	}
	c.count++
	return true
}

var (
	prefixedNumber = regexp.MustCompile(`\b0x[0-9a-f]|\b0b[01_]`)
	twoDecimals    = regexp.MustCompile(`^\d{1,5}[\s,]+\d{1,5}(?:[\s,]+\D)?[\s,]*$`)
	sideWord       = regexp.MustCompile(`(?i)` + sideLabel + `(?:black|white)(?:\s+to\s+(?:move|play))?` + sideTurn + `[\s.]*$|` +
		`[xb*●ow○]\s+to\s+(?:move|play)[\s.]*$`)
	leadingSide  = regexp.MustCompile(`(?i)^[\s,]*` + sidePattern + `(?:[\s,;.]+|$)`)
	remarkMove   = regexp.MustCompile(`(?i)^(?:\d+[.):]+\s*)?(?:[a-h][1-8]|(?:pass|pa|ps|--)[\s,;]*(?:[a-h][1-8]|$))`)
	mistypedMove = regexp.MustCompile(`(?i)^\S{1,2}(?:[a-h][1-8]){2}`)
	valuedMove   = regexp.MustCompile(`(?i)^[a-h][1-8]\s*:\s*(?:[^a-h\s]|$)`)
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

// isWholeBoard reports whether a line is meant for all of a board, and not for one of its rows.
func isWholeBoard(l line) bool {
	const shortestWholeBoard = 12
	board, _, _ := scanBoard([]line{l}) //nolint:errcheck // the cells before a fault tell what is meant, and readBoard reports it
	return board.count >= shortestWholeBoard
}

// readBoards reads one board from each line. A side on a line of its own
// belongs to the board before it, or with sideFirst to the one after. Lines of moves belong to the board before.
func readBoards(lines iter.Seq[line], sideFirst bool) ([]Game, *Error) {
	var games []Game
	var pending []line // one board, its side and its moves, in that order
	for l := range lines {
		if len(l.text) > longestGame {
			return nil, l.tooLong()
		}
		if len(pending) == 1 {
			_, hasSide := parseSide(pending[0].text)
			if sideFirst && hasSide {
				pending = []line{l, pending[0]}
				continue
			}
			if _, isSide := parseSide(l.text); isSide && !sideFirst {
				pending = append(pending, l)
				continue
			}
		}
		if len(pending) > 0 && len(pending) < mostLinesOfGame && followsBoard(l) {
			pending = append(pending, l)
			continue
		}
		if len(pending) > 0 {
			game, fault := readBoard(pending)
			if fault != nil {
				return nil, fault
			}
			games = append(games, game)
		}
		pending = append(pending[:0], l)
	}
	game, fault := readBoard(pending)
	return append(games, game), fault
}

func boardReading(games []Game) Reading {
	if len(games) == 1 && len(games[0].Moves) > 0 {
		return Reading{Form: BoardAndMoves, Games: games}
	}
	return Reading{Form: BoardString, Games: games}
}

// remarkOf splits what follows a board's semicolon into the side to move, if that comes first, and the rest.
func remarkOf(l line) (turn *othello.Side, rest string) {
	_, rest, _ = strings.Cut(l.text, ";")
	rest = strings.TrimLeft(rest, "; \t")
	if side := leadingSide.FindString(rest); side != "" {
		turn, _ = parseSide(side)
		if after := rest[len(side):]; after == "" || strings.Contains(side, ";") || listsMoves(after) {
			return turn, after
		}
	}
	return nil, rest
}

// listsMoves tells the moves of a game from prose, and from a problem's moves with their values, such as G8:+18.
func listsMoves(remark string) bool {
	return remarkMove.MatchString(remark) && !valuedMove.MatchString(remark) || mistypedMove.MatchString(remark)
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
		text, _, _ := strings.Cut(l.text, ";")
		if i == len(lines)-1 {
			turn, _ = remarkOf(l)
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

// readBoardString reads a board, its side, and any moves after a semicolon.
func readBoardString(lines []line) (Game, *Error) {
	board, turn, fault := scanBoard(lines)
	if fault != nil {
		return Game{}, fault
	}
	// A lone symbol after unbroken cells is the side, even if that leaves the board short.
	if turn == nil && (board.count == 17 || board.count == 65 || (board.lastGap && board.unbroken)) {
		var side cells
		side.add(board.last)
		if side.black|side.white != 0 {
			turn = new(othello.Side(side.white >> 63))
			board.count--
		}
	}
	if side := sideOfCells(board.count); side != 0 {
		return Game{}, lines[0].otherSize(side)
	}
	if board.count != 16 && board.count != 64 {
		fault = lines[0].fault(BadLength, 0, "")
		fault.Number = board.count
		return Game{}, fault
	}
	start, fault := board.checkedGame(othello.SizeOf(board.count), turn, lines[0])
	if fault != nil {
		return Game{}, fault
	}
	moves := moveReader{Game: start}
	for _, l := range lines {
		if _, remark := remarkOf(l); listsMoves(remark) {
			if fault := moves.read(l, remark); fault != nil {
				return Game{}, fault
			}
		}
	}
	return moves.Game, nil
}
