package state

import (
	"math/bits"

	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials"
	"bitflip/views/internal/words"
)

// SetPosition starts a line from p.
func (s *Session) SetPosition(p othello.Position) {
	if p != s.Game.start || len(s.Game.moves) > 0 {
		s.Game.replace(p, nil)
	}
	s.changed()
}

// Spelled returns a word of the board as the user reads and types it, and the reverse.
func (s *Session) Spelled(word uint64) uint64 {
	if s.A1Low && s.Size() == othello.Eight {
		return othello.Eight.Reverse(word)
	}
	return word
}

// SetWord replaces one colour's discs, and reports whether the other's leave room for them.
func (s *Session) SetWord(side othello.Side, word uint64) bool {
	if s.GameIsLocked() {
		s.Say(words.Get("lesson.board-is-fixed"))
		return true
	}
	p := s.Board().Position
	if side == othello.Black {
		p.Black = word
	} else {
		p.White = word
	}
	if both := p.Black & p.White; both != 0 {
		s.Notice = Notice{words.Count("status.overlap", bits.OnesCount64(both), tutorials.SquareList(p.Size, both), words.Side(side.Other())), true}
		return false
	}
	if p != s.Board().Position {
		s.SetPosition(p)
	}
	return true
}

// TypeWord is SetWord for a number as typed.
func (s *Session) TypeWord(side othello.Side, text string) bool {
	word, err := notation.ParseNumber(text, s.Size().Cells())
	return !s.Refuse(err) && s.SetWord(side, s.Spelled(word))
}

// ToggleEditing switches between placing discs and playing.
func (s *Session) ToggleEditing() {
	s.Editing = !s.Editing
	s.changed()
}

// cycle takes a square from empty to black, to white, and back.
func (s *Session) cycle(square uint64) {
	p := s.Game.Position()
	empty := ^(p.Black | p.White)
	p.Black, p.White = p.Black&^square|empty&square, p.White&^square|p.Black&square
	s.SetPosition(p)
}

// SetTurn gives a side the move.
func (s *Session) SetTurn(side othello.Side) {
	if p := s.Game.Position(); p.Turn != side {
		p.Turn = side
		s.SetPosition(p)
	}
}
