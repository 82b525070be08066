package notation

import (
	"regexp"
	"strings"
)

// namesSquare is wider than anySquare, since a false alarm costs only a sentence.
var namesSquare = regexp.MustCompile(`(?i)\b[a-h][1-8](?:\b|[a-h])|(?:[a-h][1-8]){2}`)

// mayBeMove reports whether a text that is left out must be spoken of.
func mayBeMove(text string) bool {
	return strings.ContainsAny(text, "12345678") && namesSquare.MatchString(text)
}

// asidesIn counts the lines of a text, read in some form, whose comment or remark could hold a move.
func asidesIn(text string, form Form) (asides int) {
	for whole := range strings.SplitSeq(text, "\n") {
		kept, comment := cutComment(whole)
		if mayBeMove(comment) || mayBeMove(unreadRemark(kept, form)) {
			asides++
		}
	}
	return asides
}

// unreadRemark returns the part of a line in which a form passes over squares. The values of a problem's moves are no game.
func unreadRemark(text string, form Form) string {
	switch form {
	case Diagram:
		return text
	case BoardString, BoardAndMoves:
		_, remark := remarkOf(line{text: text})
		if !listsMoves(remark) && !valuedMove.MatchString(remark) {
			return remark
		}
	}
	return ""
}
