package state

import (
	"slices"
	"time"

	"bitflip/othello"
)

// speeds are the choices, slowest first.
var speeds = []float64{0.25, 0.5, 1, 2, 4}

// ChangeSpeed goes some choices faster or slower; with wrap, the fastest leads to the slowest.
func (s *Session) ChangeSpeed(by int, wrap bool) {
	at := slices.Index(speeds, s.Speed) + by
	if wrap {
		at %= len(speeds)
	}
	s.Speed = speeds[min(max(at, 0), len(speeds)-1)]
}

// turnTime is how long discs take to turn in plain play.
const turnTime = 350 * time.Millisecond

// Moving reports whether Tick has anything to do.
func (s *Session) Moving() bool {
	return s.turning != 0 || s.labMoves() || s.Match.thinking > 0 || s.playhead().moving()
}

// playhead returns the one that is on screen.
func (s *Session) playhead() *Playhead {
	if s.Screen() == SolveTab && s.Size() == othello.Four && s.View == SearchView && s.analysis.replay.answer != nil {
		return &s.analysis.replay.answer.Playhead
	}
	return &s.Run.Playhead
}

// Tick lets time pass.
func (s *Session) Tick(dt time.Duration) {
	s.playhead().tick(time.Duration(float64(dt) * s.Speed))
	s.tickOpponent(dt)
	s.tickLab(dt)
	if s.turnPhase += float64(dt) / float64(turnTime); s.turnPhase >= 1 {
		s.turning = 0
	}
}

// Motion returns how much of an animation to draw: all of it at once if motion is off.
func (s *Session) Motion(phase float64) float64 {
	if s.Still {
		return 1
	}
	return phase
}
