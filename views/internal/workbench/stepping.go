package workbench

import (
	"cmp"
	"slices"

	"bitflip/othello/notation"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/words"
)

// stepping is the stepper that takes the editor's place. It has a board of its own, so the user's game stays as it is.
type stepping struct {
	env       screen.Env
	stepper   *step.Stepper // nil while the editor is shown
	resumeAt  *step.Run     // whose place the next run takes over, or nil
	practises bool          // Predict is offered
	serial    int           // goes up when work that is under way is no longer wanted

	failure   *failure      // the case that was last stepped
	onFailure *step.Stepper // the stepper that was made for it
}

func (s *stepping) stop() {
	s.stepper, s.resumeAt = nil, nil
	s.serial++
}

// after is Background for work whose result is dropped if the user has moved on. A learner's code can take long.
func (s *stepping) after(work func() (apply func())) {
	s.serial++
	serial := s.serial
	s.env.Background(func() func() {
		apply := work()
		return func() {
			if s.serial == serial {
				apply()
			}
		}
	})
}

// start runs a setup beside its position.
func (s *stepping) start(setup step.Setup) { s.startOn(setup, s.ownGame(setup), nil, func() {}) }

// startAt is start, at one of the run's steps and with some bits of that ringed.
func (s *stepping) startAt(setup step.Setup, index int, ringed uint64) {
	s.startOn(setup, s.ownGame(setup), nil, func() { s.stepper.ShowStep(index, ringed) })
}

func (s *stepping) ownGame(setup step.Setup) *game.Game {
	return game.Fixed(s.env, notation.Game{Start: setup.On}, game.Caption{Status: words.Get("status.own-code")})
}

// startFailure runs the setup of a failing case, and goes to one of its steps.
func (s *stepping) startFailure(setup step.Setup, c *failure, index int) {
	s.resumeAt = nil
	s.startOn(setup, game.Fixed(s.env, notation.Game{Start: setup.On}, c.caption()), nil, func() {
		s.failure, s.onFailure = c, s.stepper
		c.show(s.stepper, index)
	})
}

// board returns the stepper's.
func (s *stepping) board() screen.Board {
	if s.stepper == s.onFailure {
		return s.failure.steppedColumn(s.stepper)
	}
	return s.stepper.Board()
}

// startOn runs a setup, and then calls started. With resumed it is a round of Predict, which ends by going back to that stepper.
func (s *stepping) startOn(setup step.Setup, g *game.Game, resumed *step.Stepper, started func()) {
	s.after(func() func() {
		run, err := setup.Start()
		return func() {
			if s.env.Refuse(err) {
				return
			}
			s.env.Hush()
			if s.resumeAt != nil && len(s.resumeAt.Steps) == len(run.Steps) {
				run.SeekStep(s.resumeAt.Index())
			}
			next := step.New(s.env, run, g)
			if s.stepper != nil {
				next.Corrections = s.stepper.Corrections
			}
			s.stepper, s.resumeAt = next, nil
			if s.practises {
				s.offerPractice(cmp.Or(resumed, s.stepper))
			}
			started()
		}
	})
}

// renew runs a setup in the stepper's place, and goes on from the same step if the trace is as long as it was.
func (s *stepping) renew(setup step.Setup) {
	s.resumeAt = s.stepper.Run
	s.start(setup)
}

func (s *stepping) offerPractice(resumed *step.Stepper) {
	s.stepper.StopPractice = func() { s.stepper = resumed }
	s.stepper.Practise = func() {
		setup, g := step.Practice(s.env, resumed.Run.Kernel)
		s.startOn(setup, g, resumed, func() {})
	}
}

// setInput runs the code again with one input changed, and reports whether it is a value.
func (s *stepping) setInput(param int, text string) bool {
	setup := s.stepper.Run.Setup
	setup.Inputs = slices.Clone(setup.Inputs)
	setup.Inputs[param] = cmp.Or(text, setup.Kernel.Inputs[param])
	_, err := setup.Kernel.Arguments(setup.Inputs, setup.On)
	if s.env.Refuse(err) {
		return false
	}
	s.start(setup)
	return true
}
