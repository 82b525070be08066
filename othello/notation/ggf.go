package notation

import (
	"regexp"
	"strconv"
	"strings"

	"bitflip/othello"
)

var (
	startsGGF = regexp.MustCompile(`^\s*(?:\d+\s+)?\(;`)
	ggfTag    = regexp.MustCompile(`^([A-Za-z]+)\s*\[([^\]]*)\]`)

	// A type is the size among flags: synchronous, komi, anti, a colour asked for, and a random start with its discs.
	ggfType  = regexp.MustCompile(`^[skabw]*(\d+)(?:[skabw]|r\d*)*$`)
	ggfSizes = map[string]othello.Size{"4": othello.Four, "8": othello.Eight}
)

// record is a GGF record, as far as it has been read.
type record struct {
	Game
	written    int  // the moves so far
	sized      bool // a tag has given the size
	hasBoard   bool
	needsBoard *Error // the refusal of a random start, should no tag give it
}

func isGGF(s *source) bool {
	return startsGGF.MatchString(s.first[0].text) || (s.hasTitle() && startsGGF.MatchString(s.first[1].text))
}

// readGGF reads a record of the Generic Game Format from a whole text, in which # and % are no comments.
func readGGF(s *source) (Reading, *Error) {
	text, title := s.text, ""
	if !startsGGF.MatchString(s.first[0].text) {
		title = s.title()
	}
	refuse := func(fault *Error, offset int) (Reading, *Error) {
		start := strings.LastIndexByte(text[:offset], '\n') + 1
		place := line{strings.Count(text[:start], "\n") + 1, text[start:]}.fault("", offset-start, "")
		fault.Line, fault.Col = place.Line, place.Col
		return Reading{}, fault
	}
	r := record{Game: Game{Start: s.Size.Start()}}
	opening := strings.Index(text, "(;")
	for at := opening + 2; ; {
		rest := strings.TrimLeft(text[at:], " \t\n;")
		at = len(text) - len(rest)
		if strings.HasPrefix(rest, ")") {
			if next := strings.Index(rest, "(;"); next >= 0 {
				return refuse(&Error{Problem: SecondGame}, at+next)
			}
			if r.needsBoard != nil && !r.hasBoard {
				return refuse(r.needsBoard, opening)
			}
			return Reading{Form: GGF, Games: []Game{r.Game}, Title: title}, nil
		}
		tag := ggfTag.FindStringSubmatch(rest)
		if tag == nil {
			return refuse(&Error{Problem: BadRecord, Text: strings.TrimSpace(rest[:min(len(rest), 20)])}, at)
		}
		fault := r.take(tag[0], strings.ToUpper(tag[1]), strings.TrimSpace(tag[2]))
		if fault != nil && fault.Problem == BadSquare {
			return refuse(fault, at+strings.IndexByte(rest, '[')+1)
		}
		if fault != nil {
			return refuse(fault, at)
		}
		at += len(tag[0])
	}
}

// take applies one tag. Its refusal has no place yet.
func (r *record) take(tag, name, value string) *Error {
	switch name {
	case "GM":
		if !strings.EqualFold(value, "Othello") && !strings.EqualFold(value, "Reversi") {
			return &Error{Problem: BadRecord, Text: tag}
		}
	case "SZ", "AB", "AW", "AE", "PL": // SGF starts as GGF does, and sets up its board with these
		return &Error{Problem: BadRecord, Text: tag}
	case "KB", "KW", "KM":
		points, _, _ := strings.Cut(value, "/")
		if komi, err := strconv.ParseFloat(points, 64); points != "" && (err != nil || komi != 0) {
			return &Error{Problem: KomiGame, Text: tag}
		}
	case "TY":
		return r.takeType(tag, strings.ToLower(value))
	case "BO":
		return r.takeBoard(tag, value)
	case "B", "W":
		return r.takeMove(tag, name, value)
	}
	return nil
}

func (r *record) takeType(tag, value string) *Error {
	match := ggfType.FindStringSubmatch(value)
	switch {
	case match == nil:
		return &Error{Problem: BadRecord, Text: tag}
	case strings.Contains(value, "a"):
		return &Error{Problem: AntiGame, Text: tag}
	case strings.Contains(value, "k"):
		return &Error{Problem: KomiGame, Text: tag}
	case !r.takeSize(match[1]):
		return &Error{Problem: BadRecord, Text: tag}
	case strings.Contains(value, "r"):
		r.needsBoard = &Error{Problem: NoStart, Text: tag}
	}
	return nil
}

// takeSize reports whether a size is one of ours, agrees with any other, and comes before the moves.
func (r *record) takeSize(digits string) bool {
	size, known := ggfSizes[digits]
	if !known || r.written > 0 || (r.sized && size != r.Start.Size) {
		return false
	}
	if !r.sized {
		r.Start, r.sized = size.Start(), true
	}
	return true
}

func (r *record) takeBoard(tag, value string) *Error {
	if value == "" || len(value) > longestGame || r.hasBoard || !r.takeSize(value[:1]) {
		return &Error{Problem: BadRecord, Text: tag}
	}
	game, fault := readBoard([]line{{0, value[1:]}})
	if fault != nil {
		return fault
	}
	if game.Start.Size != r.Start.Size || len(game.Moves) > 0 {
		return &Error{Problem: BadRecord, Text: tag}
	}
	r.Game, r.hasBoard = game, true
	return nil
}

func (r *record) takeMove(tag, colour, value string) *Error {
	square, _, _ := strings.Cut(value, "/")
	move, isSquare := othello.ParseSquare(square)
	if !isSquare && !onlyPass.MatchString(square) {
		return &Error{Problem: BadSquare, Text: square}
	}
	r.written++
	if illegal := r.play(move); illegal != nil {
		return &Error{Problem: IllegalMove, Text: square, Number: r.written, Illegal: illegal}
	}
	if mover := r.End().Turn.Other(); (mover == othello.Black) != (colour == "B") {
		return &Error{Problem: WrongSide, Text: tag}
	}
	return nil
}
