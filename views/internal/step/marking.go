package step

import (
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/ui"
)

// marking is some bits of a step's result that stay ringed while the step is on screen.
type marking struct {
	step int
	bits uint64
}

// ShowStep pauses at a step of the trace, with some bits of its result ringed.
func (s *Stepper) ShowStep(step int, ringed uint64) {
	run := s.Run
	run.setGrain(false)
	run.SeekStep(step)
	if run.Index() != step {
		run.setGrain(true)
		run.Seek(step)
	}
	s.marking = marking{step, ringed}
}

func (l *layout) mark(f *ui.Frame, row int, marked uint64) {
	l.eachBit(row, marked, func(bit int) { bitview.Mark(f, l.cell(row, bit)) })
}
