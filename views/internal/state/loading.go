package state

import (
	"errors"
	"io"
	"path"
	"strings"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/views/internal/words"
)

// Load reads a position or a game, and reports whether it could. A long text is read in the background.
func (s *Session) Load(text string) bool {
	const quickly = 16 << 10
	options := notation.Options{Size: s.Size(), A1Low: s.A1Low}
	if len(text) <= quickly {
		return s.take(understand(text, options))
	}
	s.Say(words.Get("status.reading"))
	s.background(func() func() {
		understood := understand(text, options)
		return func() { s.take(understood) }
	})
	return true
}

// understood is what a text turned out to be.
type understood struct {
	notation.Reading
	sfens []string
	err   error
}

func understand(text string, options notation.Options) understood {
	data := []byte(text)
	reading, err := notation.Read(data, options)
	if options.A1Low && areNarrowWords(reading, err) { // the choice of order is for 8×8 alone
		reading, err = notation.Read(data, notation.Options{})
	}
	if err == nil {
		return understood{Reading: reading}
	}
	if options.Size == othello.Eight { // moves that fit 4×4 leave the board open
		if small, err := notation.Read(data, notation.Options{}); err == nil {
			return understood{Reading: small}
		}
	}
	return understood{sfens: notation.SFENs(data), err: err}
}

// areNarrowWords reports whether a text was taken for two 4×4 words, be they a position or overlapping.
func areNarrowWords(reading notation.Reading, err error) bool {
	if fault, refused := errors.AsType[*notation.Error](err); refused {
		return fault.Problem == notation.Overlap && fault.Size == othello.Four
	}
	return reading.Form == notation.TwoWords && reading.Games[0].Start.Size == othello.Four
}

func (s *Session) take(u understood) bool {
	if u.sfens != nil {
		if !s.InLab(ValuesLab) && !s.InLab(ShogiLab) {
			s.OpenLab(ShogiLab)
		}
		return s.LoadShogi(u.sfens[0])
	}
	if s.Refuse(u.err) {
		return false
	}
	s.LoadGame(u.Games[0])
	if s.Say(words.Reading(u.Reading)); len(u.Games) > 1 {
		s.Notice.Text += " " + words.Get("read.first")
	}
	return true
}

// LoadGame puts a game on the board, in a way that can be undone.
func (s *Session) LoadGame(game notation.Game) {
	s.Game.replace(game.Start, game.Moves)
	if s.changed(); s.HasOwnBoard() || s.InLesson() { // or else nothing would be seen to happen
		s.Show(StepTab)
	}
}

// OpenFile asks for a file, and takes it as TakeFile does.
func (s *Session) OpenFile() { s.Files.Open(s.TakeFile) }

// TakeFile reads a file in the background: Go source into a draft, and anything else as a position or a game.
func (s *Session) TakeFile(name string, file io.ReadCloser) {
	if strings.EqualFold(path.Ext(name), ".go") {
		s.takeSource(name, file)
	} else {
		s.read(file, notation.MaxSize, func(data []byte) { s.Load(string(data)) })
	}
}
