package notation

import (
	"regexp"
	"slices"
	"strings"
)

// The refusals of what stands around a list of moves.
const (
	afterResult Problem = "after-result" // Text
	strayMove   Problem = "stray-move"   // Text
)

const playedSquare = `(?:` + moverPattern + `)?[a-h][1-8]`

var (
	unbrokenMoves = regexp.MustCompile(`(?i)\b(?:[a-h][1-8](?:pass|pa|ps|--)?){3,}[\w\p{Cyrillic}\p{Greek}]*`)
	squareLike    = regexp.MustCompile(`(?i)\b[a-z]?[a-j]\d\b|(?:[a-h][1-8]){2,}|^\s*(?:\d[a-h]|[a-z]\d\d?)\s*$`)
	positionLike  = regexp.MustCompile(`(?i)\b0[xb][0-9a-f]{2}|(?:black|white)\s*=|(?:[p1-8]+/){7}|\(;`)
	cellRun       = regexp.MustCompile(`(?:` + diagramCell + `[\s|│/]*|[01]){12,}`)
	opensList     = regexp.MustCompile(`(?i)^[\s"]*(?:1[.):]\s*` + playedSquare + `|(?:` + playedSquare + `[\s,;]*){2})`)
	mistypedLine  = regexp.MustCompile(`(?i)^\s*(?:\d\d?[.)]\s.{0,16}|[a-z]?\W?\d|[a-h]\w?)\s*$`)
	namesAnti     = regexp.MustCompile(`(?i)\banti[- ]?(?:reversi|othello|game)|["“]anti["”]`)
	zebraSide     = regexp.MustCompile(`(?i)^\s*(?:black|white) to move\s*$`)
)

// readAmidProse is readPlain for a text that may have prose around its game, or be of a kind that is only named.
func readAmidProse(s *source) (Reading, *Error) {
	reading, fault := readPlain(s)
	if fault == nil {
		return reading, nil
	}
	if named := foreign(s.text); named != nil {
		return Reading{}, named
	}
	if len(s.text) > longestGame {
		return Reading{}, fault
	}
	if zebra, isZebra := readZebra(s); isZebra {
		return zebra, nil
	}
	message, isMessage := findMessage(s.text)
	if !isMessage {
		return Reading{}, fault
	}
	reading, messageFault := message.read(s.Options)
	if messageFault != nil && messageFault.Problem == strayMove && fault.Problem == IllegalMove {
		return Reading{}, fault
	}
	return reading, messageFault
}

// cutPreamble blanks two or more lines of prose over a game file, as in an e-mail, and returns them. One such line is a title.
func (s *source) cutPreamble() (preamble string, asides int) {
	const mostLines = 20
	var above []string
	for l := range s.lines {
		opensFile := isTagLine(l) || startsTree.MatchString(l.text) || isFENLine(l)
		if opensFile && len(above) > 1 && !holdsPosition([]line{{text: strings.Join(above, "\n")}}) {
			asides = asidesIn(s.text[:s.offsetOf(l)], "")
			s.setText(strings.Repeat("\n", l.number-1) + s.text[s.offsetOf(l):])
			return strings.Join(above, " "), asides
		}
		if opensFile || len(above) == mostLines || !isTitle(l) {
			break
		}
		above = append(above, strings.TrimSpace(l.text))
	}
	return "", 0
}

// readZebra reads a board, its side in words, and a line of prose.
func readZebra(s *source) (Reading, bool) {
	var reading Reading
	lines := slices.Collect(s.lines)
	if s.hasTitle() {
		lines, reading.Title = lines[1:], s.title()
	}
	if len(lines) != 3 || !zebraSide.MatchString(lines[1].text) || !isTitle(lines[2]) || !prose.MatchString(lines[2].text) {
		return Reading{}, false
	}
	game, fault := readBoardString(lines[:2])
	reading.Form, reading.Games, reading.LeftOut = BoardString, []Game{game}, strings.TrimSpace(lines[2].text)
	reading.Asides = asidesIn(s.text, BoardString)
	return reading, fault == nil && !holdsPosition(lines[2:])
}

// message is a text cut into one list of moves, and all the rest.
type message struct{ moves, around []line }

// findMessage takes the first list of moves in a text. Here # and % hide nothing, since prose has its own use for them.
func findMessage(text string) (m message, found bool) {
	open := false // the list may go on in the next line
	for i, text := range strings.Split(text, "\n") {
		l := line{i + 1, text}
		if strings.TrimSpace(text) == "" {
			continue
		}
		start, end := 0, 0
		switch {
		case len(m.moves) == 0:
			start, end = firstMoves(text)
		case open && (continuesGame(l) || mistypedLine.MatchString(text)):
			end = endOfMoves(text, 0)
		}
		open = end > 0 && (strings.TrimSpace(text[end:]) == "" || text[end] == '#')
		if end > 0 {
			m.moves = append(m.moves, line{l.number, text[:end]}.blanked(0, start))
		}
		m.around = append(m.around, l.blanked(start, end))
		if end > 0 && onlyResult.MatchString(text) {
			open = false
		}
	}
	return m, len(m.moves) > 0 && !holdsPosition(m.around)
}

// firstMoves finds where a list starts and ends in a line: as all of it, after a label, or unbroken amid words.
func firstMoves(text string) (start, end int) {
	square := anySquare.FindStringIndex(text)
	if square == nil {
		return 0, 0
	}
	if opensList.MatchString(text) {
		return 0, endOfMoves(text, 0)
	}
	for start := range square[0] {
		if text[start] == ':' && startsMoves.MatchString(strings.TrimSpace(text[start+1:])) {
			return start + 1, endOfMoves(text, start+1)
		}
	}
	if run := unbrokenMoves.FindStringIndex(text); run != nil {
		return run[0], run[1]
	}
	return 0, 0
}

// endOfMoves lets prose follow on the same line only after an unbroken list. Among spaced moves a word may be a mistyped one.
func endOfMoves(text string, start int) int {
	run := unbrokenMoves.FindStringIndex(text[start:])
	if run != nil && strings.Trim(text[start:start+run[0]], moveGaps) == "" {
		after := strings.TrimLeft(text[start+run[1]:], moveGaps)
		if !startsMoves.MatchString(after) && !mistypedLine.MatchString(after) {
			return start + run[1]
		}
	}
	return start + strings.IndexByte(text[start:]+"#", '#')
}

// isBoardValue leaves out the digits 0 and 1 as cells, since dates and clocks are made of them.
func isBoardValue(text string) bool {
	return startsBoard(text) && strings.ContainsAny(text, blackCells) && strings.ContainsAny(text, whiteCells)
}

// holdsPosition reports whether lines may give a start of their own, which moves must not be read without.
func holdsPosition(lines []line) bool {
	var all strings.Builder
	for _, l := range lines {
		if _, isSide := parseSide(l.text); isSide || diagramHeader.MatchString(l.text) || twoDecimals.MatchString(l.text) {
			return true
		}
		all.WriteString(strings.Trim(l.text, " \t12345678") + "\n")
	}
	hasDiscs := func(run string) bool {
		return strings.ContainsAny(run, whiteCells+"1") && strings.ContainsAny(run, blackCells+"-.")
	}
	return positionLike.MatchString(all.String()) || slices.ContainsFunc(cellRun.FindAllString(all.String(), -1), hasDiscs)
}

// givesStart reports whether a value or a line of a game file is a board or a FEN. The marks spare most of them the patterns.
func givesStart(text string) bool {
	const shortestBoard = 16
	marks := strings.Count(text, "/") + strings.Count(text, "-") + strings.Count(text, "O")
	isLong := len(text) >= shortestBoard && len(text) <= longestGame
	return isLong && marks > 2 && (isBoardValue(text) || fenRows.MatchString(text))
}

func (m message) read(options Options) (Reading, *Error) {
	var words []string
	var stray *Error
	for _, l := range m.around {
		if at := squareLike.FindStringIndex(l.text); at != nil && stray == nil {
			stray = l.fault(strayMove, at[0], strings.TrimSpace(l.text[at[0]:at[1]]))
		}
		if at := namesAnti.FindStringIndex(l.text); at != nil {
			return Reading{}, l.fault(AntiGame, at[0], l.text[at[0]:at[1]])
		}
		words = append(words, strings.Fields(l.text)...)
	}
	game, fault := readMoves(m.moves, options)
	if stray != nil && (fault == nil || stray.Line < fault.Line) {
		return Reading{}, stray
	}
	return Reading{Form: MoveList, Games: []Game{game}, LeftOut: strings.Join(words, " ")}, fault
}
