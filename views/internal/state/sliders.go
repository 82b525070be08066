package state

import (
	"math/rand/v2"
	"strconv"

	"bitflip/bitops/magic"
	"bitflip/othello/notation"
)

// Sliders is the magic lab: a chess piece among blockers, and a search for its constant.
type Sliders struct {
	Piece      int // magic.Rook or magic.Bishop; of a queen, the half that is followed
	Queen      bool
	Cell       int
	Blockers   uint64
	MovesPiece bool // a click on the board moves the piece, and toggles no blocker
	Searching  bool // the search is on screen, and not the look-up

	Seed    uint64
	Trial   *magic.Trial // the last one
	Pasted  bool         // it was the user's constant
	Running bool

	search *magic.Search
}

// Attacks returns the squares that the piece attacks.
func (l *Sliders) Attacks() uint64 {
	if magic.Prepare(); l.Queen {
		return magic.ByMagic(l.Blockers, magic.Rook, l.Cell) | magic.ByMagic(l.Blockers, magic.Bishop, l.Cell)
	}
	return magic.ByMagic(l.Blockers, l.Piece, l.Cell)
}

// Search returns the search for the piece where it stands.
func (l *Sliders) Search() *magic.Search {
	if l.search == nil {
		l.search = magic.NewSearch(l.Piece, l.Cell, l.Seed)
	}
	return l.search
}

// Restart forgets the search.
func (l *Sliders) Restart() { l.search, l.Trial, l.Running = nil, nil, false }

// Choose changes the piece.
func (l *Sliders) Choose(piece int, queen bool) {
	l.Piece, l.Queen = piece, queen
	l.Restart()
}

func (l *Sliders) click(cell int) {
	switch square := uint64(1) << (63 - cell); {
	case cell == l.Cell:
		l.MovesPiece = !l.MovesPiece
	case l.MovesPiece:
		l.Cell, l.Blockers, l.MovesPiece = cell, l.Blockers&^square, false
		l.Restart()
	default:
		l.Blockers ^= square
	}
}

// TryNext tests the search's next constant.
func (s *Session) TryNext() {
	l := &s.Labs.Sliders
	l.Trial, l.Pasted, s.Labs.Phase = new(l.Search().Next()), false, 0
}

// tickSearch starts slowly enough to be watched, and speeds up to what a frame has time for.
func (s *Session) tickSearch() {
	const mostPerFrame = 1500
	l := &s.Labs.Sliders
	for n := min(1+l.Search().Tries/12, mostPerFrame); n > 0 && l.Running; n-- {
		s.TryNext()
		if l.Running = !l.Trial.IsMagic(); l.Running {
			s.Labs.Phase = 1
		}
	}
}

// TestConstant tests a constant that the user has typed, and reports whether it is a number.
func (s *Session) TestConstant(text string) bool {
	constant, err := notation.ParseNumber(text, 64)
	if l := &s.Labs.Sliders; !s.Refuse(err) {
		l.Trial, l.Pasted, l.Running, s.Labs.Phase, s.Notice = new(l.Search().Test(constant)), true, false, 0, Notice{}
	}
	return err == nil
}

// SetSeed starts the search again from a seed as typed, and reports whether it is a number.
func (s *Session) SetSeed(text string) bool {
	seed, err := notation.ParseNumber(text, 64)
	if !s.Refuse(err) {
		s.Labs.Sliders.Seed, s.Notice = seed, Notice{}
		s.Labs.Sliders.Restart()
	}
	return err == nil
}

func (l *Sliders) inputs(string) []string {
	return append(hexInputs(l.Blockers), strconv.Itoa(l.Piece), strconv.Itoa(l.Cell))
}

// shuffle puts the piece anywhere, and a blocker on about one square in four.
func (l *Sliders) shuffle(random *rand.Rand, _ string) {
	l.Cell, l.Blockers = random.IntN(64), random.Uint64()
	l.Blockers &= random.Uint64() &^ (1 << (63 - l.Cell))
	l.Restart()
}
