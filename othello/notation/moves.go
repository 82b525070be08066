package notation

import (
	"errors"
	"regexp"
	"strings"

	"bitflip/othello"
)

const (
	movePattern = `[a-h][1-8]|pass|pa|ps|--`
	moveGaps    = " \t,;\""
)

var (
	startsMoves = regexp.MustCompile(`(?i)^"?(?:\d+[.):]\s*)?` +
		`(?:[a-z]{1,2}[1-9](?:[\s,;a-z"]|--|$)|(?:pass|pa|ps|--)(?:[\s,]*[a-h][1-8]|$))`)
	anySquare  = regexp.MustCompile(`(?i)\b[a-h][1-8](?:\b|[a-h])`)
	beyondFour = regexp.MustCompile(`(?i)[e-h][1-8]|[a-d][5-8]`)
	onlyPass   = regexp.MustCompile(`(?i)^(?:pass|pa|ps|--)$`)
	nextMove   = regexp.MustCompile(`(?i)^(?:(` + movePattern + `)|\d+[.):]+)`)
)

// sizeOfMoves returns Eight if a text has a square beyond d4, or else the size that is assumed.
func sizeOfMoves(text string, assumed othello.Size) othello.Size {
	if beyondFour.MatchString(text) {
		return othello.Eight
	}
	return assumed
}

func readMoves(lines []line, options Options) (Game, *Error) {
	for _, l := range lines {
		options.Size = sizeOfMoves(l.text, options.Size)
	}
	moves := moveReader{Game: Game{Start: options.Size.Start()}}
	for _, l := range lines {
		if fault := moves.read(l, l.text); fault != nil {
			return Game{}, fault
		}
	}
	return moves.Game, nil
}

// moveReader plays written moves onto a game.
type moveReader struct {
	Game
	written int // the moves so far, without the passes that were left out
}

// read plays the moves in rest, which is the end of a line.
func (m *moveReader) read(l line, rest string) *Error {
	for {
		rest = strings.TrimLeft(rest, moveGaps)
		if rest == "" {
			return nil
		}
		offset := len(l.text) - len(rest)
		match := nextMove.FindStringSubmatch(rest)
		if match == nil {
			return l.fault(BadSquare, offset, rest[:strings.IndexAny(rest+" ", moveGaps)])
		}
		rest = rest[len(match[0]):]
		if match[1] == "" {
			continue
		}
		move, _ := othello.ParseSquare(match[1]) // what is no square is a pass
		m.written++
		if illegal := m.play(move); illegal != nil {
			fault := l.fault(IllegalMove, offset, match[1])
			fault.Number, fault.Illegal = m.written, illegal
			return fault
		}
	}
}

// play adds a move, and before it a forced pass that the text left out.
func (g *Game) play(move othello.Move) (illegal *othello.IllegalMoveError) {
	if move != othello.Pass && g.End().MustPass() {
		g.Moves = append(g.Moves, othello.Pass)
	}
	if _, err := g.End().Play(move); !errors.As(err, &illegal) {
		g.Moves = append(g.Moves, move)
	}
	return illegal
}
