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
	latest   *Answer            // to whichever question was last worked on
	broken   bool               // a bug ended the work, so the question is not asked again
	cancel   context.CancelFunc // nil while no work is under way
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
		background(func() (apply func()) {
			defer func() {
				if fault := recover(); fault != nil {
					apply = func() {
						j.cancel, j.broken = nil, true
						panic(fault) // for the window to report, now that the next question can be taken
					}
				}
			}()
			answer := work(ctx)
			return func() {
				if j.latest = answer; ctx.Err() == nil {
					j.answer = answer
				}
				cancel()
				j.cancel = nil
			}
		})
	}
	return j.known(question)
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
