package player

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"bitflip/bitops/lang"
	"bitflip/internal/challenge"
	"bitflip/internal/grade"
	"bitflip/othello"
	"bitflip/othello/solve"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
	"bitflip/views/internal/workbench"
)

// ground is what every player is measured against.
type ground struct {
	tree   *solve.Tree
	ladder []*grade.Report
}

// standard is the same for all views, and is never changed.
var standard = sync.OnceValue(func() *ground {
	tree := solve.NewTree(othello.Start(), solve.Winner)
	return &ground{tree, grade.Ladder(tree)}
})

// patience is how long a grade may take before the view says that it is under way. Most come sooner, so nothing blinks.
const patience = 300 * time.Millisecond

// stall is how long the progress may stand still before the view asks about a loop. The limit on operations takes far longer.
const stall = time.Second

// attempt is the grading of one reading of the code.
type attempt struct {
	fn      *lang.Func // nil if the code cannot be read
	player  *grade.Player
	refusal error // why fn is no player
	percent atomic.Int64
	halted  bool // by the user
}

// outcome has a report or a failure.
type outcome struct {
	of      *attempt
	report  *grade.Report
	failure *grade.Failure
	stray   *challenge.Stray // of a player that meets a lesson's other demands
}

// grader grades the latest code in the background, and holds on to what it last found.
type grader struct {
	env     screen.Env
	spec    challenge.Spec // of the lesson's page, if there is one
	grounds screen.Job[struct{}, ground]
	grades  screen.Job[*attempt, outcome]

	ground  *ground       // nil at first
	attempt *attempt      // the last to be made
	reading bool          // the text has changed since, and is being read
	latest  *outcome      // of whichever attempt last ended, or nil
	report  *grade.Report // the last that there was, or nil
	waiting time.Time     // since when there has been work to wait for; zero if there is none
	percent int           // of the attempt, at the last update
	moved   time.Time     // when that last changed, or the grading began
}

// update starts what is due, and reports whether a new outcome has come in. checked is nil while the text is being read.
func (g *grader) update(checked *workbench.Checked) bool {
	g.ground = g.grounds.Ask(g.env.Background, struct{}{}, func(context.Context) *ground { return standard() })
	g.reading = checked == nil
	if !g.reading && (g.attempt == nil || g.attempt.fn != checked.Func) {
		g.attempt, g.moved = newAttempt(checked.Func), time.Now()
	}
	before := g.latest
	if g.reading || g.isStuck() || g.ground == nil {
		g.grades.Stop()
		g.moved = time.Now()
	} else {
		g.ask(g.attempt, g.ground)
		g.followProgress()
	}
	g.keepTime()
	return g.latest != before
}

func newAttempt(fn *lang.Func) *attempt {
	a := &attempt{fn: fn}
	if fn != nil {
		a.player, a.refusal = grade.Own(fn)
	}
	return a
}

func (g *grader) ask(a *attempt, on *ground) {
	known := g.grades.Overtake(g.env.Background, a, func(ctx context.Context) *outcome {
		report, err := grade.Of(ctx, on.tree, a.player, func(done, total int) { a.percent.Store(int64(100 * done / max(total, 1))) })
		failure, _ := errors.AsType[*grade.Failure](err) // any other error is that of ctx, and the job drops such an answer
		o := &outcome{of: a, report: report, failure: failure}
		if report == nil || g.spec.Judge(report, on.ladder) != nil {
			return o
		}
		o.stray, err = g.spec.FindStray(ctx, on.tree, report)
		if err != nil && ctx.Err() == nil {
			panic(err) // the course's tests run every worth
		}
		return o
	})
	if known == nil {
		return
	}
	g.latest = known
	if known.report != nil {
		g.report = known.report
	}
}

func (g *grader) followProgress() {
	percent := int(g.attempt.percent.Load())
	if percent != g.percent {
		g.percent, g.moved = percent, time.Now()
	}
}

func (g *grader) keepTime() {
	if g.isCurrent() || g.isStuck() {
		g.waiting = time.Time{}
		return
	}
	if g.waiting.IsZero() {
		g.waiting = time.Now()
	}
	g.env.Pulse()
}

// isCurrent reports whether the latest outcome is that of the text as it reads.
func (g *grader) isCurrent() bool { return !g.reading && g.latest != nil && g.latest.of == g.attempt }

// isStuck reports whether no grade is coming: the code is no player, or the user has stopped it.
func (g *grader) isStuck() bool {
	return !g.reading && g.attempt != nil && (g.attempt.player == nil || g.attempt.halted) && !g.isCurrent()
}

// isPlayable reports whether the code, as it was last read, is a player.
func (g *grader) isPlayable() bool { return g.attempt != nil && g.attempt.player != nil }

func (g *grader) isSlow() bool { return !g.waiting.IsZero() && time.Since(g.waiting) > patience }

func (g *grader) isStalled() bool { return g.isSlow() && time.Since(g.moved) > stall }

// isStale reports whether the view has to say that its figures are those of earlier code.
// Between two keys it goes on saying what it said, for the few milliseconds in which the text is read.
func (g *grader) isStale() bool {
	wasStuck := g.attempt != nil && (g.attempt.player == nil || g.attempt.halted)
	return !g.isCurrent() && (wasStuck || g.isSlow())
}

// objection is what the editor says of code that can be read but cannot play.
func (g *grader) objection() workbench.Objection {
	switch {
	case g.attempt == nil:
	case g.attempt.refusal != nil:
		return workbench.Objection{Text: words.Error(g.attempt.refusal), Span: g.attempt.fn.Header}
	case g.latest != nil && g.latest.of == g.attempt && g.latest.failure != nil && g.latest.failure.Fault != nil:
		return workbench.Objection{Text: words.Error(g.latest.failure), Span: g.latest.failure.Fault.Span}
	}
	return workbench.Objection{}
}
