package notation

import (
	"regexp"
	"strconv"
	"strings"
)

// mostNumbers allows for a pass before every move.
const mostNumbers = 120

var (
	writtenMove = regexp.MustCompile(`(?i)` + movePattern)
	quoteMarks  = regexp.MustCompile(`^[ \t]*>[> \t]*`)
	joinedMoves = regexp.MustCompile(`(?i)\b[a-h][1-8](?: ?[-–] ?[a-h][1-8])+\b`)
	bareNumber  = regexp.MustCompile(`(?i)\b(\d+)[ \t]+(?:` + movePattern + `)`)
)

// readPosted is readAmidProse for moves that may be quoted, joined by dashes, or numbered without dots.
// The marks are blanked, so a fault keeps its column. In any other form they may mean more: a1-a4 could be four squares.
func readPosted(s *source) (Reading, *Error) {
	reading, fault := readAmidProse(s)
	if fault == nil || len(s.text) > longestGame || foreign(s.text) != nil {
		return reading, fault
	}
	bare := source{Options: s.Options}
	bare.setText(withoutBareNumbers(withoutDashes(withoutQuoteMarks(s.text))))
	if bare.text == s.text || isEmpty(&bare) {
		return reading, fault
	}
	moves, movesFault := readAmidProse(&bare)
	switch {
	case movesFault == nil && moves.Form == MoveList:
		return moves, nil
	case movesFault != nil && movesFault.Problem == IllegalMove:
		return Reading{}, movesFault
	}
	return reading, fault
}

// withoutQuoteMarks leaves a text alone if it names squares at two depths of quotation, since a reply does not go on with the game.
func withoutQuoteMarks(text string) string {
	lines, depths := strings.Split(text, "\n"), map[int]bool{}
	for i, l := range lines {
		marks := quoteMarks.FindString(l)
		lines[i] = strings.Repeat(" ", len(marks)) + l[len(marks):]
		if anySquare.MatchString(l) {
			depths[strings.Count(marks, ">")] = true
		}
	}
	if len(depths) > 1 {
		return text
	}
	return strings.Join(lines, "\n")
}

var dashes = strings.NewReplacer("-", " ", "–", " ")

func withoutDashes(text string) string { return joinedMoves.ReplaceAllStringFunc(text, dashes.Replace) }

// withoutBareNumbers leaves a text alone unless its numbers count every move, or every pair, from 1.
// A table in columns has its moves out of order, and a stray digit may be what is left of a square.
func withoutBareNumbers(text string) string {
	numbers := bareNumber.FindAllStringSubmatchIndex(text, -1)
	if len(numbers) < 2 {
		return text
	}
	movesBefore := func(offset int) int { return len(writtenMove.FindAllString(text[numbers[0][0]:offset], -1)) }
	stride := movesBefore(numbers[1][0])
	if stride > 2 || anySquare.MatchString(text[:numbers[0][0]]) {
		return text
	}
	blanked := []byte(text)
	for i, match := range numbers {
		start, end := match[2], match[3]
		if text[start:end] != strconv.Itoa(i+1) || movesBefore(start) != i*stride || i == mostNumbers {
			return text
		}
		copy(blanked[start:], strings.Repeat(" ", end-start))
	}
	return string(blanked)
}
