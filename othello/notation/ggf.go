package notation

import (
	"regexp"
	"strconv"
	"strings"

	"bitflip/othello"
)

// A type is the size among flags: synchronous, komi, anti, a colour asked for, and a random start with its discs.
var ggfType = regexp.MustCompile(`^[skabw]*(\d+)(?:[skabw]|r\d*)*$`)

// ggfRecord is a record of the Generic Game Format, as far as it has been read.
type ggfRecord struct {
	replay
	header     Header
	sized      bool // a tag has given the size
	hasBoard   bool
	needsBoard *Error // the refusal of a type that says too little, should no tag give the start
}

func readGGF(s *source) (Reading, *Error) {
	on := func(size othello.Size) (Reading, *Error) {
		return readTrees(s, GGF, func() treeRecord { return &ggfRecord{replay: standardReplay(size)} })
	}
	reading, fault := on(s.Size)
	if fault != nil && fault.Problem == IllegalMove && s.Size == othello.Four { // a record may give no size
		if large, refused := on(othello.Eight); refused == nil {
			return large, nil
		}
	}
	return reading, fault
}

func (r *ggfRecord) take(p property) *Error {
	switch p.name {
	case "GM":
		if !isOthello(p.value) {
			return p.refuse(otherGame)
		}
	case "SZ", "AB", "AW", "AE", "PL": // SGF sets up its board with these
		return p.refuse(BadRecord)
	case "KB", "KW", "KM":
		r.header.takeKomi(p.value)
	case "TY":
		return r.takeType(p)
	case "BO":
		return r.takeBoard(p)
	case "B", "W":
		square, _, _ := strings.Cut(p.value, "/") // a value and a time may follow
		return r.addProperty(p, square)
	}
	r.header.take(p.name, p.value)
	return nil
}

func (r *ggfRecord) finish() (Game, Header, *Error) {
	if r.needsBoard != nil && !r.hasBoard {
		return Game{}, Header{}, r.needsBoard
	}
	return r.game(), r.header, nil
}

func isOthello(name string) bool {
	return strings.EqualFold(name, "Othello") || strings.EqualFold(name, "Reversi")
}

func (h *Header) takeKomi(value string) {
	points, _, _ := strings.Cut(value, "/")
	h.Komi = h.Komi || strings.Trim(points, "+-.0") != ""
}

func (r *ggfRecord) takeType(p property) *Error {
	flags := strings.ToLower(p.value)
	match := ggfType.FindStringSubmatch(flags)
	r.header.Komi = r.header.Komi || strings.Contains(flags, "k")
	switch {
	case match == nil:
		return p.refuse(BadRecord)
	case strings.Contains(flags, "a"):
		return p.refuse(AntiGame)
	case match[1] == "0": // NTest leaves the size to the board
		r.needsBoard = p.refuse(BadRecord)
		return nil
	case strings.Contains(flags, "r"):
		r.needsBoard = p.refuse(NoStart)
	}
	return r.takeSize(p, match[1])
}

// takeSize wants a size that is one of ours, agrees with any other, and comes before the moves.
func (r *ggfRecord) takeSize(p property, digits string) *Error {
	size, fault := sizeNamed(p, digits)
	switch {
	case fault != nil:
		return fault
	case r.written > 0 || (r.sized && size != r.Start.Size):
		return p.refuse(BadRecord)
	case !r.sized:
		r.replay, r.sized = standardReplay(size), true
	}
	return nil
}

func sizeNamed(p property, digits string) (othello.Size, *Error) {
	const largest = 26 // which leaves out 88, the name of an octagon
	side, err := strconv.Atoi(digits)
	switch {
	case err != nil || side < 1 || side > largest:
		return 0, p.refuse(BadRecord)
	case side != othello.Four.Side() && side != othello.Eight.Side():
		return 0, &Error{Problem: recordSize, Number: side}
	}
	return othello.SizeOf(side * side), nil
}

func (r *ggfRecord) takeBoard(p property) *Error {
	if p.value == "" || len(p.value) > longestGame || r.hasBoard {
		return p.refuse(BadRecord)
	}
	digits := 1 // the cells may be digits too, and follow at once
	if p.value[0] == '1' {
		digits = leadingDigits(p.value)
	}
	if fault := r.takeSize(p, p.value[:digits]); fault != nil {
		return fault
	}
	game, fault := readBoard([]line{{0, p.value[digits:]}})
	if fault != nil {
		return fault
	}
	if game.Start.Size != r.Start.Size || len(game.Moves) > 0 {
		return p.refuse(BadRecord)
	}
	r.replay, r.hasBoard = newReplay(game), true
	return nil
}
