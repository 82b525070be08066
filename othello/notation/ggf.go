package notation

import (
	"regexp"
	"strings"

	"bitflip/othello"
)

var (
	startsGGF = regexp.MustCompile(`^\s*(?:\d+\s+)?\(;`)
	ggfTag    = regexp.MustCompile(`^([A-Za-z]+)\s*\[([^\]]*)\]`)
)

// readGGF reads a record of the Generic Game Format from a whole text, in which # and % are no comments.
func readGGF(text string, options Options) (Game, *Error) {
	fault := func(problem Problem, offset int, detail string) *Error {
		start := strings.LastIndexByte(text[:offset], '\n') + 1
		return line{strings.Count(text[:start], "\n") + 1, text[start:]}.fault(problem, offset-start, detail)
	}
	game, written := Game{Start: options.Size.Start()}, 0
	for at := strings.Index(text, "(;") + 2; ; {
		rest := strings.TrimLeft(text[at:], " \t\n;")
		at = len(text) - len(rest)
		tag := ggfTag.FindStringSubmatchIndex(rest)
		if after, closed := strings.CutPrefix(rest, ")"); closed && strings.Contains(after, "(;") {
			return Game{}, fault(SecondGame, at+1+strings.Index(after, "(;"), "")
		} else if closed {
			return game, nil
		} else if tag == nil {
			return Game{}, fault(BadRecord, at, strings.TrimSpace(rest[:min(len(rest), 20)]))
		}
		name, value := strings.ToUpper(rest[tag[2]:tag[3]]), strings.TrimSpace(rest[tag[4]:tag[5]])
		size := map[byte]othello.Size{'4': othello.Four, '8': othello.Eight}
		switch _, sized := size[(value + " ")[0]]; {
		case (name == "TY" || name == "BO") && (!sized || written > 0), name == "GM" && !strings.EqualFold(value, "Othello") && !strings.EqualFold(value, "Reversi"):
			return Game{}, fault(BadRecord, at, rest[:tag[1]])
		case name == "TY":
			if size[value[0]] != game.Start.Size {
				game.Start = size[value[0]].Start()
			}
		case name == "BO":
			board, bad := readBoard([]line{{0, value[1:]}})
			if bad != nil {
				place := fault("", at, "")
				bad.Line, bad.Col = place.Line, place.Col
				return Game{}, bad
			}
			game = board
		case name == "B" || name == "W":
			square, _, _ := strings.Cut(value, "/")
			move, isSquare := othello.ParseSquare(square)
			if written++; !isSquare && !onlyPass.MatchString(square) {
				return Game{}, fault(BadSquare, at+tag[4], square)
			}
			if illegal := game.play(move); illegal != nil {
				bad := fault(IllegalMove, at, square)
				bad.Number, bad.Illegal = written, illegal
				return Game{}, bad
			}
			if mover := game.End().Turn.Other(); (mover == othello.Black) != (name == "B") {
				return Game{}, fault(WrongSide, at, rest[:tag[1]])
			}
		}
		at += tag[1]
	}
}
