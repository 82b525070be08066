package state

import (
	"context"
	"time"
)

// Background runs work off the UI thread, then runs what work returns on it.
type Background func(work func() (apply func()))

// job answers the latest of a series of questions in the background, one at a time.
type job[Question comparable, Answer any] struct {
	question Question
	answer   *Answer            // nil until it is known
	latest   *Answer            // to whichever question was last answered
	broken   bool               // a bug ended the work, so the question is not asked again
	cancel   context.CancelFunc // nil while no work is under way

	round     int // goes up when work is left behind
	abandoned int // pieces of it that are still running
}

// ask returns the answer, or nil while it is being worked out. A frame follows each piece of work, and asks again.
func (j *job[Question, Answer]) ask(background Background, question Question, work func(context.Context) *Answer) *Answer {
	switch {
	case j.question == question && (j.answer != nil || j.cancel != nil || j.broken):
	case j.cancel != nil:
		j.cancel()
	default:
		ctx, cancel := context.WithCancel(context.Background())
		j.question, j.answer, j.cancel, j.broken = question, nil, cancel, false
		round := j.round
		background(func() (apply func()) {
			defer func() {
				if fault := recover(); fault != nil {
					apply = func() {
						if j.finish(round) {
							j.broken = true
						}
						panic(fault) // for the window to report, now that the next question can be taken
					}
				}
			}()
			answer := work(ctx)
			return func() {
				wanted := ctx.Err() == nil
				cancel()
				if j.finish(round) && wanted {
					j.answer, j.latest = answer, answer
				}
			}
		})
	}
	return j.known(question)
}

// finish notes the end of a round's work, and reports whether it is still the job's own.
func (j *job[Question, Answer]) finish(round int) bool {
	if round != j.round {
		j.abandoned--
		return false
	}
	j.cancel = nil
	return true
}

// overtake is ask for work that shares nothing and may be slow to notice that it is cancelled: the new question does not wait for it.
func (j *job[Question, Answer]) overtake(background Background, question Question, work func(context.Context) *Answer) *Answer {
	const mostAbandoned = 4 // or else a key held down could start work faster than it ends
	if j.cancel != nil && j.question != question && j.abandoned < mostAbandoned {
		j.cancel()
		j.cancel = nil
		j.round++
		j.abandoned++
	}
	return j.ask(background, question, work)
}

// known is ask without starting any work.
func (j *job[Question, Answer]) known(question Question) *Answer {
	if j.question != question {
		return nil
	}
	return j.answer
}

// stop cancels the work under way, if there is any.
func (j *job[Question, Answer]) stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

// pulse has a frame drawn a little later, to show progress without taking a processor from the work.
func (s *Session) pulse() {
	const interval = 150 * time.Millisecond
	if due := time.Now().Add(interval); !s.pulsing {
		s.pulsing = true
		s.background(func() func() {
			time.Sleep(time.Until(due))
			return func() { s.pulsing = false }
		})
	}
}

// Later is Background, for the screens.
func (s *Session) Later(work func() (apply func())) { s.background(work) }
