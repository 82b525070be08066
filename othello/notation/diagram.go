package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/othello"
)

const diagramCell = `[` + blackCells + whiteCells + `._・·+-]`

var (
	// Edax heads two boards with one line, and names a player between them.
	diagramHeader = regexp.MustCompile(`(?i)^[\s|+]*a[\s|]*b[\s|]*c[\s|]*d[\s|]*(e[\s|]*f[\s|]*g[\s|]*h)?` +
		`(?:[\s|+]*|\s+(?:black|white)(?:\s+[a-h])*\s*)$`)
	diagramFrame = regexp.MustCompile(`^\s*(?:(?:[+┌└├╔╚]|--?\+)[-=+─┬┴┼┐┘┤═╗╝\s]*|[=─]+\s*)$`)
	numberedRow  = regexp.MustCompile(`^1[\s|│:]*(?:` + diagramCell + `[\s|│]*){4,8}(?:\s|$|1\s*$)`)
	longRow      = regexp.MustCompile(`^\s*1?[\s|│║:]*(?:` + diagramCell + `[\s|│║]*){7}`)
	plusRow      = regexp.MustCompile(`^\s*(?:[+●○]\s*){4}(?:(?:[+●○]\s*){4})?$`)
	rowRemark    = regexp.MustCompile(`(?i)` + sidePattern + `(?:\s+to\s+(?:move|play)|['’]s\s+turn(?:\s*\(.\))?)`)
	rowStatus    = regexp.MustCompile(`(?i)^\s+(?:game over|ply\s+\d|mode\s+\d|(?:black|white):\s*\d)`) // as Egaroucid prints it
)

func startsDiagram(text string) bool {
	return diagramHeader.MatchString(text) || otherHeader.MatchString(text) || plusRow.MatchString(text) && strings.Contains(text, "+") ||
		diagramFrame.MatchString(text) && !strings.HasPrefix(text, "-") ||
		numberedRow.MatchString(text) && (utf8.RuneCountInString(text) < 16 || strings.Count(text, " ") > 3)
}

// readDiagram reads rows, with whatever frames and labels them, and then any moves from that position.
func readDiagram(lines []line) (Game, *Error) {
	var board cells
	var turn *othello.Side
	var moveLines []line
	size := othello.Four
	plusIsEmpty := slices.ContainsFunc(lines, mixesPlusAndDiscs)
	for _, l := range lines {
		if side := sideOfHeader(l); side != 0 {
			return Game{}, l.otherSize(side)
		}
		header := diagramHeader.FindStringSubmatch(l.text)
		isFrame := diagramFrame.MatchString(l.text) && (!plusIsEmpty || !plusRow.MatchString(l.text))
		if board.count == 0 && !isFrame && ((header != nil && header[1] != "") || longRow.MatchString(l.text)) {
			size = othello.Eight
		}
		if header != nil || isFrame {
			continue
		}
		if side, isSide := parseSide(l.text); isSide {
			turn = side
			continue
		}
		if board.count == size.Cells() && (len(moveLines) > 0 || startsMovesAfterBoard.MatchString(l.text)) {
			moveLines = append(moveLines, withoutLabel(l))
			continue
		}
		if board.count == size.Cells() {
			return Game{}, l.fault(BadSide, 0, strings.TrimSpace(l.text))
		}
		if remark := rowRemark.FindStringSubmatchIndex(l.text); remark != nil {
			turn = new(sideNamed(l.text[remark[2]:remark[3]]))
			l.text = l.text[:remark[0]]
		}
		if fault := board.addRow(size, l); fault != nil {
			return Game{}, fault
		}
	}
	if board.count != size.Cells() {
		fault := lines[len(lines)-1].fault(BadLength, 0, "")
		fault.Number = board.count
		return Game{}, fault
	}
	start, fault := board.checkedGame(size, turn, lines[0])
	if fault != nil {
		return Game{}, fault
	}
	moves := moveReader{Game: start}
	fault = moves.readAll(moveLines)
	return moves.Game, fault
}

// mixesPlusAndDiscs reports whether a line shows that + is an empty square here, so that a row of them is no frame.
func mixesPlusAndDiscs(l line) bool {
	return strings.Contains(l.text, "+") && strings.ContainsAny(l.text, "●○XxOo*")
}

func isRowStatus(text string) bool {
	return rowStatus.MatchString(text) && !anySquare.MatchString(text)
}

// addRow takes a diagram's row. Whatever follows its closing row number is a remark.
func (c *cells) addRow(size othello.Size, l line) *Error {
	start, label := c.count, rune('1'+c.count/size.Side())
	for offset, r := range l.text {
		if c.count == start+size.Side() && (r == label || isRowStatus(l.text[offset:])) {
			break
		}
		if r == '+' {
			r = '-'
		}
		if unicode.IsSpace(r) || strings.ContainsRune("|│║:", r) || (r == label && c.count == start) {
			continue
		}
		if unicode.IsDigit(r) || !c.add(r) {
			return c.refuse(size, l, offset, r)
		}
	}
	if c.count != start+size.Side() {
		fault := l.fault(BadRow, 0, "")
		fault.Number = c.count - start
		return fault
	}
	return nil
}
