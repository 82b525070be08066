package lessons

import (
	"slices"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/words"
)

// work is the learner's attempt at a page's task.
type work struct {
	step.Attempt
	drill
	task course.Task
	size othello.Size // of the page's board
}

// form returns how the page's value is to be given.
func (w *work) form(prepared *course.Prepared) step.Form {
	switch {
	case w.task.Do == course.TypeCount:
		return step.Number
	case w.task.Do == course.Paint && spells(prepared.Question, prepared.Answer.Hex()):
		return step.Squares
	case w.task.Fields > 0 || prepared.Answer.Type.Width != w.size.Cells():
		return step.Bits
	}
	return step.Word
}

func spells(text course.Text, word string) bool {
	for _, block := range text {
		if slices.ContainsFunc(block.Runs, func(run course.Run) bool { return strings.Contains(run.Text, word) }) {
			return true
		}
	}
	return false
}

// onBoard returns the guess if typing a square's name paints it, or else nil.
func (w *work) onBoard() *game.Guess {
	if !w.paints() {
		return nil
	}
	return &game.Guess{Squares: w.Guess, Paint: w.Paint}
}

// check judges the guess on a page that asks for a value.
func (w *work) check(prepared *course.Prepared) {
	clicked := w.task.Do == course.ClickBits || w.task.Do == course.Paint
	switch {
	case prepared == nil || prepared.Answer.Type == nil:
	case w.mended:
		w.takeFresh()
	case clicked && w.Guess == 0 && prepared.Answer.Bits != 0: // a square is marked only for a try
		w.Feedback = screen.Warning(words.Get("attempt.blank-bits"))
	case !clicked && !w.Entered:
		w.Feedback = screen.Warning(words.Get("attempt.blank"))
	case w.task.Do == course.TypeCount:
		w.Check(prepared.Answer, prepared.Slips)
	default:
		w.judge(prepared)
	}
}

// choose picks one of the page's choices.
func (w *work) choose(i int) {
	choice := w.task.Choices[i]
	w.Guess, w.Solved, w.Told, w.Feedback = 1<<i, choice.Right, false, screen.Notice{}
	if !choice.Right {
		w.Feedback = screen.Warning(words.Get("attempt.not-choice", choice.Why))
	}
}

// nextHint shows the next hint, and after the last one none. A hint that a message has covered comes back first.
func (w *work) nextHint(prepared *course.Prepared) {
	if prepared != nil && (w.Feedback.Text == "" || w.Hint == 0) {
		w.Hint = (w.Hint + 1) % (len(prepared.Hints) + 1)
	}
	w.Feedback = screen.Notice{}
}

// isSquares reports whether the answer is a set of the board's squares.
func (w *work) isSquares(prepared *course.Prepared) bool {
	return prepared.Answer.Type != nil && w.form(prepared) >= step.Word
}

// paints reports whether a click on the board changes the guess.
func (w *work) paints() bool {
	return (w.task.Do == course.Paint || w.task.Do == course.ClickBits) && w.task.Fields == 0 && !w.isRight()
}

// choices lists those to show: all of them, until the right one is found and the explanation needs their room.
func (w *work) choices() (shown []int) {
	for i, choice := range w.task.Choices {
		if choice.Right || !w.Solved {
			shown = append(shown, i)
		}
	}
	return shown
}
