package state

import (
	"slices"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// Attempt is the learner's work on one question.
type Attempt struct {
	Guess    uint64
	Wrong    uint64 // the bits that differed at the last check
	Feedback Notice
	Hints    int // how many are shown
	Solved   bool
}

// Enter replaces the guess.
func (a *Attempt) Enter(guess uint64) { a.Guess, a.Wrong = guess, a.Wrong&^(a.Guess^guess) }

// Toggle changes some bits of the guess.
func (a *Attempt) Toggle(bits uint64) { a.Enter(a.Guess ^ bits) }

// check compares the guess with the answer, and names the likely mistake if it can.
func (a *Attempt) check(answer trace.Value, isBoard bool, slips []course.Slip) {
	a.Wrong, a.Feedback = a.Guess^answer.Bits, Notice{}
	if a.Solved = a.Wrong == 0; a.Solved {
		return
	}
	text := words.Get("attempt.not", trace.Value{Type: answer.Type, Bits: a.Guess}.String())
	if isBoard {
		text = words.Get("attempt.differs", tutorials.SquareList(othello.SizeOf(answer.Type.Width), a.Wrong))
	}
	if i := slices.IndexFunc(slips, func(slip course.Slip) bool { return slip.Bits == a.Guess }); i >= 0 {
		text += " " + words.Slip(slips[i])
	}
	a.Feedback = Notice{text, true}
}
