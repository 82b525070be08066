package state

import (
	"context"
	"sync/atomic"
	"time"

	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/tutorials/race"
)

// Lab is one of the Labs tab's screens.
type Lab string

// The labs.
const (
	FormsLab    Lab = "forms"
	RaceLab     Lab = "race"
	AddersLab   Lab = "adders"
	MultiplyLab Lab = "multiply"
	MagicLab    Lab = "magic"
	ShogiLab    Lab = "shogi"
	ValuesLab   Lab = "values"
)

// AllLabs lists the labs in order.
var AllLabs = []Lab{FormsLab, RaceLab, AddersLab, MultiplyLab, MagicLab, ShogiLab, ValuesLab}

// Labs is the state of all labs.
type Labs struct {
	Open      Lab
	Heat      int // the one on screen
	Timings   map[string][]race.Timing
	Phase     float64 // of the open lab's animation
	Adders    Adders
	Gathering Gathering
	Sliders   Sliders

	shogi   Shogi
	move    othello.Move // the one that the three forms work out
	costs   job[moveQuestion, map[eight.Form]Cost]
	racing  bool
	race    job[raceQuestion, []race.Timing]
	serial  int // makes a second run of a heat a new question
	percent atomic.Int64
}

// reset brings back the inputs that the labs start with.
func (l *Labs) reset() {
	l.Adders = Adders{Bits: [3]uint8{1, 1, 0}, X: 0x00b7, Y: 0x0029}
	l.Gathering = Gathering{Discs: 0x8488, Mask: 0x8888, Factor: 0x0249}
	l.Sliders = Sliders{Cell: 27, Blockers: 0x0010020240001200, Seed: 1}
}

// BoardLab returns the lab whose board has the place of the Othello board, or "".
func (s *Session) BoardLab() Lab {
	switch {
	case s.Screen() == LabsTab && s.Labs.Open != FormsLab && s.Labs.Open != RaceLab:
		return s.Labs.Open
	case s.InLesson():
		return Lab(s.Study.Page.Task.Beside)
	}
	return ""
}

// HasOwnBoard reports whether a lab's board has the place of the Othello board.
func (s *Session) HasOwnBoard() bool { return s.BoardLab() != "" }

// clickInLab takes a click on a square of a lab's own board.
func (s *Session) clickInLab(square othello.Move) {
	s.Notice, s.Stepping = Notice{}, false
	switch s.BoardLab() {
	case MultiplyLab:
		s.Labs.Gathering.click(uint16(othello.Four.Bit(square)))
	case MagicLab:
		s.Labs.Sliders.click(othello.Eight.Cell(square))
	}
}

// Animate starts the open lab's animation again.
func (s *Session) Animate() { s.Labs.Phase = 0 }

func (s *Session) labMoves() bool {
	return s.Screen() == LabsTab && (s.Labs.Phase < 1 || s.Labs.Sliders.Running)
}

func (s *Session) tickLab(dt time.Duration) {
	const length = 1400 * time.Millisecond
	if s.Labs.Phase = min(s.Labs.Phase+s.Speed*float64(dt)/float64(length), 1); s.Labs.Sliders.Running {
		s.tickSearch()
	}
}

// OpenLab shows a lab.
func (s *Session) OpenLab(lab Lab) {
	s.Labs.Open, s.Labs.Phase, s.Notice = lab, 0, Notice{}
	s.Show(LabsTab)
}

// InLab reports whether a lab is on screen, on its tab or in a lesson.
func (s *Session) InLab(lab Lab) bool { return s.Screen() == LabsTab && s.Labs.Open == lab }

type raceQuestion struct{ heat, serial int }

// PickHeat shows a heat. In a lesson it is run too, if it has not been.
func (s *Session) PickHeat(heat int) {
	s.Labs.Heat = heat
	s.SetRacing(s.InLesson() && s.Labs.Timings[race.Heats()[heat].ID] == nil)
}

// SetRacing starts the heat on screen, or cancels it.
func (s *Session) SetRacing(on bool) {
	s.Labs.racing, s.Labs.serial = on, s.Labs.serial+1
	s.Labs.percent.Store(0)
	s.Labs.race.stop()
}

// Racing reports whether the heat is being measured, and how far that is.
func (s *Session) Racing() (racing bool, percent int) {
	l := &s.Labs
	if !l.racing {
		return false, 0
	}
	heat := race.Heats()[l.Heat]
	timings := l.race.ask(s.background, raceQuestion{l.Heat, l.serial}, func(ctx context.Context) *[]race.Timing { return new(heat.Measure(ctx, &l.percent)) })
	if timings == nil {
		s.pulse()
		return true, int(l.percent.Load())
	}
	l.Timings[heat.ID], l.racing = *timings, false
	return false, 0
}
