package notation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bitflip/othello"
)

var (
	diagramHeader = regexp.MustCompile(`(?i)^[\s|]*a[\s|]*b[\s|]*c[\s|]*d[\s|]*(e[\s|]*f[\s|]*g[\s|]*h)?[\s|]*$`)
	diagramFrame  = regexp.MustCompile(`^\s*(?:[+┌└├╔╚][-=+─┬┴┼┐┘┤═╗╝\s]*|[=─]+\s*)$`)
	numberedRow   = regexp.MustCompile(`^1[\s|│:]*(?:[` + regexp.QuoteMeta(blackCells+whiteCells) + `._・-][\s|│]*){4,8}(?:\s|$|1\s*$)`)
	longRow       = regexp.MustCompile(`^\s*1?[\s|│║:]*(?:[` + regexp.QuoteMeta(blackCells+whiteCells) + `._・-][\s|│║]*){7}`)
	rowRemark     = regexp.MustCompile(`(?i)` + sidePattern + `\s+to\s+(?:move|play)`)
)

func startsDiagram(text string) bool {
	return diagramHeader.MatchString(text) || diagramFrame.MatchString(text) ||
		(numberedRow.MatchString(text) && (utf8.RuneCountInString(text) < 16 || strings.Count(text, " ") > 3))
}

func readDiagram(lines []line) (Game, *Error) {
	var board cells
	var turn *othello.Side
	size := othello.Four
	for _, l := range lines {
		header := diagramHeader.FindStringSubmatch(l.text)
		if board.count == 0 && ((header != nil && header[1] != "") || longRow.MatchString(l.text)) {
			size = othello.Eight
		}
		if header != nil || diagramFrame.MatchString(l.text) {
			continue
		}
		if side, isSide := parseSide(l.text); isSide {
			turn = side
			continue
		}
		if board.count == size.Cells() {
			return Game{}, l.fault(BadSide, 0, strings.TrimSpace(l.text))
		}
		if remark := rowRemark.FindStringSubmatchIndex(l.text); remark != nil {
			turn, _ = parseSide(l.text[remark[2]:remark[3]])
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
	return board.game(size, turn), nil
}

// addRow takes a diagram's row. Whatever follows its closing row number is a remark.
func (c *cells) addRow(size othello.Size, l line) *Error {
	start, label := c.count, rune('1'+c.count/size.Side())
	for offset, r := range l.text {
		if r == label && c.count == start+size.Side() {
			break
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
