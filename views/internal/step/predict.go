package step

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/views/internal/game"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/words"
)

// Quiz makes a run hide each result until the learner has entered it.
type Quiz struct {
	Attempt
	Right, Asked int
	RightAt      int // the last step that was answered, not revealed

	passed int  // the last step whose result has been shown
	missed bool // the question in hand has had a wrong answer
}

// Question returns the operation whose result is hidden, or nil.
func (r *Run) Question() *trace.Step {
	if r.Quiz == nil || r.Index() <= r.Quiz.passed || r.IsGiven(r.Index()) {
		return nil
	}
	op := r.Current()
	if op.IsStatement() {
		if op.Kind == trace.Enter || len(op.Operands) != 1 || op.Operands[0].From < 0 {
			return nil
		}
		op = &r.Steps[op.Operands[0].From]
	}
	if op.Result.Type.IsArray() {
		return nil
	}
	return op
}

// AnswerForm returns how the Question is to be answered.
func (r *Run) AnswerForm() Form {
	switch op := r.Question(); {
	case op.Result.Type.IsBool():
		return Number
	case r.IsSquares(r.Index(), -1):
		return Word
	}
	return Bits
}

// Check takes the guess. A right one shows the step.
func (r *Run) Check() {
	op := r.Question()
	if op == nil {
		return
	}
	r.Quiz.checkStep(op, r.AnswerForm())
	r.Quiz.missed = r.Quiz.missed || !r.Quiz.Solved
	if r.Quiz.Solved {
		r.Quiz.RightAt = r.Index()
		r.Reveal()
	}
}

// Reveal shows the step that is asked about.
func (r *Run) Reveal() {
	q := r.Quiz
	q.Asked++
	if q.Solved && !q.missed {
		q.Right++
	}
	q.Attempt, q.passed, q.missed = Attempt{}, r.Index(), false
	r.Arrive(r.At)
}

// PracticeGame returns a fresh random position to predict on. It is nobody's game, so the user's own stays as it is.
func PracticeGame(env screen.Env, size othello.Size) *game.Game {
	start := size.Start()
	empties := start.Empties()/4 + env.Random.IntN(start.Empties()/2)
	return game.Fixed(env, game.Random(env.Random, start, empties), game.Caption{Status: words.Get("quiz.position")})
}

// Practice returns a kernel with its results hidden, on a PracticeGame.
func Practice(env screen.Env, kernel *tutorials.Kernel) (Setup, *game.Game) {
	g := PracticeGame(env, tutorials.SizeFor(kernel.Func))
	setup := Setup{Kernel: kernel, Inputs: kernel.PracticeInputs(env.Random), On: g.Position(), Asks: true}
	return setup.withMoveNamed(), g
}
