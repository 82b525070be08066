package notation

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"bitflip/othello"
)

const (
	passPattern   = `pass|pa|ps|--|パス`
	movePattern   = `[a-h][1-8]|` + passPattern
	moverPattern  = `(black|white|[黒白●○])[\s:]*`
	numberPattern = `\d+[.):]+`
	moveGaps      = " \t,;\""
)

var (
	startsMoves = regexp.MustCompile(`(?i)^"?(?:` + numberPattern + `\s*)?(?:` + moverPattern + `[a-h][1-8]|` +
		`[a-z]{1,2}[1-9](?:[\s,;a-z"]|--|$)|(?:` + passPattern + `)(?:[\s,]*[a-h][1-8]|$)|[黒白]\s*パス)`)
	anySquare  = regexp.MustCompile(`(?i)\b[a-h][1-8](?:\b|[a-h])|(?:[a-h][1-8]){3}`)
	beyondFour = regexp.MustCompile(`(?i)[e-h][1-8]|[a-d][5-8]`)
	nextMove   = regexp.MustCompile(`(?i)^(?:(?:` + moverPattern + `)?(` + movePattern + `)|` + numberPattern + `)`)
	onlyResult = regexp.MustCompile(`^\s*(?:\(?\d\d?\s*[-:–]\s*\d\d?\)?|1/2-1/2|\*)[\s."]*$`)
)

// sizeOfMoves returns Eight if a text has a square beyond d4, or else the size that is assumed.
func sizeOfMoves(text string, assumed othello.Size) othello.Size {
	if beyondFour.MatchString(text) {
		return othello.Eight
	}
	return assumed
}

// readMoves plays a list from the start: on 4×4 if that is allowed and the list is legal there, or else on 8×8.
func readMoves(lines []line, options Options) (Game, *Error) {
	for _, l := range lines {
		options.Size = sizeOfMoves(l.text, options.Size)
	}
	moves := moveReader{Game: Game{Start: options.Size.Start()}}
	fault := moves.readAll(lines)
	if fault != nil && options.Size == othello.Four {
		large := moveReader{Game: Game{Start: othello.Eight.Start()}}
		largeFault := large.readAll(lines)
		if len(large.Moves) > len(moves.Moves) { // a list that neither takes is blamed on the board where it got further
			moves, fault = large, largeFault
		}
	}
	if fault == nil {
		return moves.Game, nil
	}
	if side := cmp.Or(otherSideOf(lines), otherSideOfFirst(lines, fault)); side != 0 {
		return Game{}, lines[0].otherSize(side)
	}
	return Game{}, fault
}

// continuesGame reports whether a line that follows a board or other moves is meant to go on with the game.
func continuesGame(l line) bool {
	return startsMoves.MatchString(strings.TrimSpace(l.text)) || onlyResult.MatchString(l.text)
}

// moveReader plays written moves onto a game.
type moveReader struct {
	Game
	written int  // the moves so far, without the passes that were left out
	closed  bool // a result has ended the list
}

func (m *moveReader) readAll(lines []line) *Error {
	for _, l := range lines {
		if fault := m.read(l, l.text); fault != nil {
			return fault
		}
	}
	return nil
}

// read plays the moves in rest, which is the end of a line.
func (m *moveReader) read(l line, rest string) *Error {
	for {
		rest = strings.TrimLeft(rest, moveGaps)
		if rest == "" {
			return nil
		}
		offset := len(l.text) - len(rest)
		if m.closed {
			return l.fault(afterResult, offset, untilGap(rest))
		}
		if m.written > 0 && onlyResult.MatchString(rest) {
			m.closed = true
			return nil
		}
		match := nextMove.FindStringSubmatch(rest)
		if match == nil {
			return l.fault(BadSquare, offset, untilGap(rest))
		}
		rest = rest[len(match[0]):]
		mover, name := match[1], match[2]
		if name == "" {
			continue
		}
		move, _ := othello.ParseSquare(name) // what is no square is a pass
		m.written++
		if illegal := m.play(move); illegal != nil {
			if m.written > fewestOfGame && startsGame(l.text[offset:], m.Start.Size) {
				return l.fault(SecondGame, offset, name)
			}
			fault := l.fault(IllegalMove, offset, name)
			fault.Number, fault.Illegal = m.written, illegal
			return fault
		}
		if mover != "" && sideNamed(mover) == m.End().Turn {
			return l.fault(WrongSide, offset, match[0])
		}
	}
}

// fewestOfGame is how many moves it takes to tell a game from a slip.
const fewestOfGame = 3

// startsGame reports whether a text, which cannot go on with one game, begins another.
func startsGame(text string, size othello.Size) bool {
	next := standardReplay(size)
	_, fault := next.addAll(text)
	return fault == nil && next.written >= fewestOfGame
}

func untilGap(text string) string { return text[:strings.IndexAny(text+" ", moveGaps)] }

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
