package lessons

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"bitflip/tutorials/course"
	"bitflip/views/internal/reason"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/words"
)

// drill is the course of a quiz whose answer is a word. A miss is explained at one square, and then the page is passed only on a
// fresh board, so that following the marks is not enough.
type drill struct {
	boards []*course.Prepared // all that have been asked, the page's own first; nil until the first miss
	next   screen.Job[int, freshBoard]
	seed   uint64

	helped bool // a square of this board has been marked
	mended bool // and its answer has since been put right

	miss  reason.Reason // drawn for as long as its bit is wrong
	play  reason.Play
	ahead time.Duration // what is left of the motion of either
}

// freshBoard is the outcome of a search for one. Its question is nil if the page has none.
type freshBoard struct{ question *course.Prepared }

const motionTime = 1100 * time.Millisecond

// onScreen returns the question on the latest board.
func (d *drill) onScreen(own *course.Prepared) *course.Prepared {
	if d.boards == nil {
		return own
	}
	return d.boards[len(d.boards)-1]
}

// offered returns the fresh board that the learner may go on to, or nil.
func (d *drill) offered() *course.Prepared {
	if found := d.next.Known(len(d.boards)); found != nil && d.helped {
		return found.question
	}
	return nil
}

// isTied reports whether it has turned out that there is no fresh board.
func (d *drill) isTied() bool {
	found := d.next.Known(len(d.boards))
	return found != nil && found.question == nil
}

func (d *drill) moving() bool          { return d.ahead > 0 }
func (d *drill) phase() float64        { return 1 - float64(d.ahead)/float64(motionTime) }
func (d *drill) tick(dt time.Duration) { d.ahead = max(d.ahead-dt, 0) }

// update looks for a fresh board once one is needed.
func (w *work) update(env screen.Env, source *course.Page) {
	if env.Settings.Still {
		w.ahead = 0
	}
	if !w.helped {
		return
	}
	if w.seed == 0 {
		w.seed = env.Random.Uint64()
	}
	seed, boards := w.seed, slices.Clone(w.boards)
	w.next.Ask(env.Background, len(boards), func(context.Context) *freshBoard {
		return &freshBoard{source.Fresh(rand.New(rand.NewPCG(seed, uint64(len(boards)))), boards)}
	})
	if w.mended && w.isTied() {
		w.mended, w.Solved, w.Feedback = false, true, screen.Notice{}
	}
}

// takeFresh goes on to the board that is offered.
func (w *work) takeFresh() {
	if fresh := w.offered(); fresh != nil {
		w.Attempt, w.drill = step.Attempt{}, drill{boards: append(w.boards, fresh), seed: w.seed}
	}
}

// judge checks a word.
func (w *work) judge(prepared *course.Prepared) {
	question := reason.Ask(prepared, w.task.Fields, w.isSquares(prepared))
	w.Wrong, w.Feedback, w.ahead = 0, screen.Notice{}, 0
	switch {
	case w.Guess != prepared.Answer.Bits:
		verdict, why := w.explainMiss(question)
		said := slices.DeleteFunc([]string{verdict, w.Slip(prepared.Slips), why}, func(sentence string) bool { return sentence == "" })
		w.Feedback = screen.Warning(strings.Join(said, " "))
		return
	case w.helped && !w.Told && !w.isTied():
		w.mended, w.Feedback = true, screen.Notice{Text: words.Get("reason.mended")}
	default:
		w.mended, w.Solved = false, true
	}
	w.playOut(question.Play())
}

func (w *work) playOut(play reason.Play) { w.play, w.ahead = play, motionTime }

// explainMiss marks one square, and says why it fails. With no fresh board to come, it does so only once.
func (w *work) explainMiss(question reason.Question) (verdict, why string) {
	if w.helped && w.isTied() {
		return words.Get("reason.unmarked"), cmp.Or(question.Why, words.Get("reason.go-through"))
	}
	if w.boards == nil {
		w.boards = []*course.Prepared{question.Prepared}
	}
	w.miss, w.helped, w.ahead = question.Miss(w.Guess), true, motionTime/2
	w.Wrong = 1 << w.miss.Bit
	return question.Verdict(w.miss.Bit), w.miss.Text
}

// reveal gives the answer for the learner.
func (w *work) reveal(prepared *course.Prepared) {
	w.Enter(prepared.Answer.Bits)
	w.Told, w.mended = true, false
	w.check(prepared)
}

// isRight reports whether the board on screen has its answer, even if the page is not yet passed.
func (w *work) isRight() bool { return w.Solved || w.mended }
