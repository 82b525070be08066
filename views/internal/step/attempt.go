package step

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"bitflip/bitops/lang"
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/bitview"
	"bitflip/views/internal/reason"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
)

// Form is how an answer is given, and how a wrong one is told what is wrong.
type Form uint8

// The forms. A wrong Number is not told which bits differ, as that would give it away.
const (
	Number  Form = iota
	Bits         // a row of them, clicked or typed as a number
	Word         // Bits that are squares, which may also be named
	Squares      // a Word that is not to be typed as a number, since the question spells it
)

// Attempt is the learner's work on one question.
type Attempt struct {
	Guess    uint64
	Wrong    uint64 // the bit that the last check marked
	Feedback screen.Notice
	Hint     int // the one on screen, from 1
	Entered  bool
	Solved   bool
	Told     bool // the answer was asked for

	typed  string // in the box for the guess
	marked bool   // a miss has had its bit marked
}

// Enter replaces the guess.
func (a *Attempt) Enter(guess uint64) {
	a.Guess, a.Wrong, a.Entered = guess, a.Wrong&^(a.Guess^guess), true
}

// Paint sets or clears some bits of the guess.
func (a *Attempt) Paint(bits uint64, on bool) {
	a.Enter(bitview.Painted(a.Guess, bits, on))
	a.typed = ""
}

// Type takes a guess as text, and returns what keeps it from being one, or "".
func (a *Attempt) Type(text string, t *lang.Type, form Form) (refusal string) {
	a.typed = text
	text = strings.ReplaceAll(strings.TrimPrefix(strings.TrimSpace(text), "+"), "−", "-")
	listed, isList := squareList(text, othello.SizeOf(t.Width))
	switch {
	case isList && form >= Word:
		a.Enter(listed)
		return ""
	case form == Squares:
		return words.Get("attempt.no-squares", words.Quote(text))
	case text == "" || unicode.IsLetter([]rune(text)[0]):
		if form == Word {
			return words.Get("attempt.no-word", words.Quote(text))
		}
		return words.Get("attempt.no-number", words.Quote(text))
	}
	if digits := strings.ReplaceAll(text, " ", ""); len(digits) == t.Width && strings.Trim(digits, "01") == "" {
		text = "0b" + digits
	}
	value, err := tutorials.ParseInput(text, t, othello.Position{})
	if err == nil && !t.Signed && strings.HasPrefix(text, "-") { // the two's complement is often what is asked
		err = &tutorials.InputError{Text: text, Type: t}
	}
	if err != nil { // what fitted while it was typed is not the guess
		a.Guess, a.Wrong, a.Entered = 0, 0, false
	}
	if _, unfit := errors.AsType[*tutorials.InputError](err); unfit { // its usual message offers names that mean nothing here
		return words.Get("attempt.unfit", words.Quote(text), t.Name)
	} else if err != nil {
		return words.Error(err)
	}
	a.Enter(value.Bits)
	return ""
}

// squareList reads names of squares with any of the usual separators, or none.
func squareList(text string, size othello.Size) (word uint64, ok bool) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '|' }
	for names := range strings.FieldsFuncSeq(text, isSeparator) {
		for name := range slices.Chunk([]rune(names), len("a1")) {
			square, isSquare := othello.ParseSquare(string(name))
			if !isSquare || size.Bit(square) == 0 {
				return 0, false
			}
			word |= size.Bit(square)
		}
	}
	return word, true
}

// Check compares the guess with an answer that is a Number, and names the likely mistake if it can.
func (a *Attempt) Check(answer trace.Value, slips []course.Slip) {
	a.Solved, a.Feedback = a.Guess == answer.Bits, screen.Notice{}
	if !a.Solved {
		guess := trace.Value{Type: answer.Type, Bits: a.Guess}
		a.Feedback = screen.Warning(words.Get("attempt.not", guess.String(), cmp.Or(slipFor(slips, a.Guess), words.Get("attempt.again"))))
	}
}

// checkStep compares the guess with a step's result. Only the first miss has a bit marked, so that following marks is not enough.
func (a *Attempt) checkStep(op *trace.Step, form Form) {
	slips := course.StepSlips(op)
	a.Wrong = 0
	switch {
	case form == Number || a.Guess == op.Result.Bits:
		a.Check(op.Result, slips)
	case a.Guess == 0: // a bit is marked only for a try
		a.Feedback = screen.Warning(words.Get("reason.empty"))
	case a.marked:
		a.Feedback = screen.Warning(words.Get("reason.unmarked") + " " + cmp.Or(a.Slip(slips), words.Get("reason.go-through")))
	default:
		bit, verdict, why := reason.MissedStep(op, a.Guess, form >= Word)
		a.Wrong, a.marked = 1<<bit, true
		a.Feedback = screen.Warning(strings.TrimSpace(verdict + " " + cmp.Or(a.Slip(slips), why)))
	}
}

// Slip names the likely mistake behind a guessed word, or returns "". An empty word is no sign of any.
func (a *Attempt) Slip(slips []course.Slip) string {
	if a.Guess == 0 {
		return ""
	}
	return slipFor(slips, a.Guess)
}

func slipFor(slips []course.Slip, guess uint64) string {
	if i := slices.IndexFunc(slips, func(slip course.Slip) bool { return slip.Bits == guess }); i >= 0 {
		return words.Slip(slips[i])
	}
	return ""
}
