package state

import (
	"slices"
	"time"

	"bitflip/bitops/trace"
	"bitflip/tutorials"
)

// Stepper is a playhead on an explanation. Its stops are the stages, or with Fine every step.
type Stepper struct {
	*tutorials.Explanation
	Playhead
	Fine bool
	Quiz *Quiz // nil unless results are to be predicted

	total time.Duration // what playing all stages should take; 0 leaves time to read
}

// moveTime is how long a move's explanation plays.
const moveTime = 8 * time.Second

var readingTime = map[tutorials.Pace]time.Duration{
	tutorials.Quick: 500 * time.Millisecond, tutorials.Normal: 1500 * time.Millisecond, tutorials.Dwell: 3 * time.Second,
}

func newStepper(e *tutorials.Explanation, total time.Duration) *Stepper {
	s := &Stepper{Explanation: e, total: total}
	s.setGrain(false)
	s.First()
	return s
}

func (s *Stepper) setGrain(fine bool) {
	if s.Fine = fine; fine {
		s.lengths = evenLengths(len(s.Steps), readingTime[tutorials.Normal])
		return
	}
	var sum time.Duration
	s.lengths = make([]time.Duration, len(s.Stages))
	for i, stage := range s.Stages {
		s.lengths[i] = readingTime[stage.Pace]
		sum += s.lengths[i]
	}
	for i := range s.lengths {
		if s.total > 0 {
			s.lengths[i] = time.Duration(float64(s.lengths[i]) * float64(s.total) / float64(sum))
		}
	}
}

// ReadingTime is how long the stop on screen takes to read.
func (s *Stepper) ReadingTime() time.Duration {
	if s.Fine {
		return readingTime[tutorials.Normal]
	}
	return readingTime[s.Stages[s.At].Pace]
}

// Index returns the step on screen.
func (s *Stepper) Index() int {
	if s.Fine {
		return s.At
	}
	return s.Stages[s.At].Step
}

// Current returns the step on screen.
func (s *Stepper) Current() *trace.Step { return &s.Steps[s.Index()] }

// SeekStep pauses at the first stop that is not before a step.
func (s *Stepper) SeekStep(step int) {
	if !s.Fine {
		step, _ = slices.BinarySearchFunc(s.Stages, step, func(stage tutorials.Stage, step int) int { return stage.Step - step })
	}
	s.Seek(step)
}

// Into goes to the first single operator of the stage, or of the next one if it has none.
func (s *Stepper) Into() {
	if s.Fine {
		s.Next()
		return
	}
	stage := s.Index()
	first := slices.IndexFunc(s.Steps, func(step trace.Step) bool { return step.Owner == stage })
	if first == stage {
		first += max(slices.IndexFunc(s.Steps[stage:], func(step trace.Step) bool { return !step.IsStatement() }), 0)
	}
	s.setGrain(true)
	s.arrive(first)
}

// Out goes back to stages, at the one that the step is part of.
func (s *Stepper) Out() {
	owner := s.Current().Owner
	s.setGrain(false)
	s.SeekStep(owner)
}
