package screen

import "context"

// Background runs work off the UI thread, then runs what work returns on it.
type Background func(work func() (apply func()))

// Job answers the latest of a series of questions in the background, one at a time.
type Job[Question comparable, Answer any] struct {
	question Question
	answer   *Answer            // nil until it is known
	latest   *Answer            // to whichever question was last answered
	broken   bool               // a bug ended the work, so the question is not asked again
	cancel   context.CancelFunc // nil while no work is under way

	round     int // goes up when work is left behind
	abandoned int // pieces of it that are still running
}

// Ask returns the answer, or nil while it is being worked out. A frame follows each piece of work, and asks again.
func (j *Job[Question, Answer]) Ask(background Background, question Question, work func(context.Context) *Answer) *Answer {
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
	return j.Known(question)
}

// finish notes the end of a round's work, and reports whether it is still the job's own.
func (j *Job[Question, Answer]) finish(round int) bool {
	if round != j.round {
		j.abandoned--
		return false
	}
	j.cancel = nil
	return true
}

// Overtake is Ask for work that shares nothing and may be slow to notice that it is cancelled: the new question does not wait for it.
func (j *Job[Question, Answer]) Overtake(background Background, question Question, work func(context.Context) *Answer) *Answer {
	const mostAbandoned = 4 // or else a key held down could start work faster than it ends
	if j.cancel != nil && j.question != question && j.abandoned < mostAbandoned {
		j.cancel()
		j.cancel = nil
		j.round++
		j.abandoned++
	}
	return j.Ask(background, question, work)
}

// Known is Ask without starting any work.
func (j *Job[Question, Answer]) Known(question Question) *Answer {
	if j.question != question {
		return nil
	}
	return j.answer
}

// Stop cancels the work under way, if there is any.
func (j *Job[Question, Answer]) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

// Latest returns the answer to whichever question was last answered, or nil.
func (j *Job[Question, Answer]) Latest() *Answer { return j.latest }

// Question returns the one that was last taken up.
func (j *Job[Question, Answer]) Question() Question { return j.question }

// Forget is Stop, and lets go of the question, which may hold much memory.
func (j *Job[Question, Answer]) Forget() {
	j.Stop()
	var none Question
	j.question, j.answer = none, nil
}
