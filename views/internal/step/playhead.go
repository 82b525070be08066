package step

import (
	"slices"
	"time"
)

// Playhead moves through a row of stops, each of which starts with an animation.
type Playhead struct {
	At      int
	Phase   float64 // of the stop's animation, from 0 to 1
	Playing bool

	lengths []time.Duration // how long each stop lasts in play
	elapsed time.Duration
}

// stepMotion is how long a stop's animation takes when nothing hurries it.
const stepMotion = 900 * time.Millisecond

// Len returns the number of stops.
func (p *Playhead) Len() int { return len(p.lengths) }

// AtEnd reports whether the playhead is on the last stop.
func (p *Playhead) AtEnd() bool { return p.At >= p.Len()-1 }

// Seek pauses at a stop, with its animation over.
func (p *Playhead) Seek(stop int) {
	p.At, p.Phase, p.Playing, p.elapsed = max(min(stop, p.Len()-1), 0), 1, false, 0
}

// Arrive pauses at a stop, with its animation to come.
func (p *Playhead) Arrive(stop int) {
	p.Seek(stop)
	p.Phase = 0
}

// Next goes one stop on.
func (p *Playhead) Next() {
	if p.AtEnd() {
		p.Seek(p.At)
	} else {
		p.Arrive(p.At + 1)
	}
}

// Back goes one stop back.
func (p *Playhead) Back() { p.Seek(p.At - 1) }

// First goes to the start.
func (p *Playhead) First() { p.Seek(0) }

// Last goes to the end.
func (p *Playhead) Last() { p.Seek(p.Len() - 1) }

// Toggle pauses, or plays on; from the end it plays again.
func (p *Playhead) Toggle() {
	switch {
	case p.Playing:
		p.Seek(p.At)
	case p.AtEnd():
		p.First()
		p.Playing = p.Len() > 1
	default:
		p.Next()
		p.Playing = true
	}
}

// Moving reports whether Tick has anything to do.
func (p *Playhead) Moving() bool { return p.Len() > 0 && (p.Playing || p.Phase < 1) }

// Tick lets time pass.
func (p *Playhead) Tick(dt time.Duration) {
	if !p.Moving() {
		return
	}
	p.elapsed += dt
	for p.Playing && !p.AtEnd() && p.elapsed >= p.lengths[p.At] {
		p.elapsed -= p.lengths[p.At]
		p.At, p.Phase = p.At+1, 0
	}
	motion := stepMotion
	if p.Playing {
		motion = min(motion, p.lengths[p.At]*3/4)
	}
	p.Phase = max(p.Phase, min(float64(p.elapsed)/float64(motion), 1))
	p.Playing = p.Playing && (!p.AtEnd() || p.Phase < 1)
}

// evenLengths gives each of n stops the same time.
func evenLengths(n int, each time.Duration) []time.Duration {
	return slices.Repeat([]time.Duration{each}, n)
}

// EvenPlayhead returns one at the first of n stops, each of which lasts as long.
func EvenPlayhead(n int, each time.Duration) Playhead {
	return Playhead{Phase: 1, lengths: evenLengths(n, each)}
}
