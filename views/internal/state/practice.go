package state

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// Quiz makes a stepper hide each result until the learner has entered it.
type Quiz struct {
	Attempt
	Right, Asked int
	RightAt      int // the last step that was answered, not revealed

	passed int  // the last step whose result has been shown
	missed bool // the question in hand has had a wrong answer
}

// Question returns the operation whose result is hidden, or nil.
func (s *Stepper) Question() *trace.Step {
	if s.Quiz == nil || s.Index() <= s.Quiz.passed || s.IsGiven(s.Index()) {
		return nil
	}
	op := s.Current()
	if op.IsStatement() {
		if op.Kind == trace.Enter || len(op.Operands) != 1 || op.Operands[0].From < 0 {
			return nil
		}
		op = &s.Steps[op.Operands[0].From]
	}
	if op.Result.Type.IsArray() {
		return nil
	}
	return op
}

// AnswerForm returns how the Question is to be answered.
func (s *Stepper) AnswerForm() Form {
	switch op := s.Question(); {
	case op.Result.Type.IsBool():
		return Number
	case s.IsBoard(s.Index(), op.Span.Text(), op.Result):
		return Word
	}
	return Bits
}

// Check takes the guess. A right one shows the step.
func (s *Stepper) Check() {
	op := s.Question()
	if op == nil {
		return
	}
	s.Quiz.check(op.Result, s.AnswerForm(), course.StepSlips(op))
	if s.Quiz.missed = s.Quiz.missed || !s.Quiz.Solved; s.Quiz.Solved {
		s.Quiz.RightAt = s.Index()
		s.Reveal()
	}
}

// Reveal shows the step that is asked about.
func (s *Stepper) Reveal() {
	q := s.Quiz
	if q.Asked++; q.Solved && !q.missed {
		q.Right++
	}
	q.Attempt, q.passed, q.missed = Attempt{}, s.Index(), false
	s.arrive(s.At)
}

// Asking reports whether a result is hidden on screen, so that nothing else may show it.
func (s *Session) Asking() bool { return s.ShowsStepper() && s.Run.Question() != nil }

// asksSquares reports whether the hidden result can be painted on the board.
func (s *Session) asksSquares() bool {
	return s.Asking() && !s.Editing && s.Run.Size == s.Size() && s.Run.AnswerForm() == Word
}

// Practise runs the kernel on a fresh random position, with its results hidden.
func (s *Session) Practise() {
	kernel := s.Run.Kernel
	if s.HasOwnBoard() {
		s.labBoard().shuffle(s.random, kernel.Name)
		s.StepKernel(kernel.Name)
		s.Run.Quiz = &Quiz{}
		note := "quiz.position-lab"
		if kernel.OffBoard { // of the labs' boards, only shogi's has an Undo
			note = "quiz.position"
		}
		s.Say(words.Get(note))
		return
	}
	s.SetSize(tutorials.SizeFor(kernel.Func))
	start := s.opening()
	s.Game.stage(start, randomGame(s.random, start, start.Empties()/4+s.random.IntN(start.Empties()/2)))
	s.changed()
	s.Say(words.Get("quiz.position"))
	s.Refuse(s.start(Run{Kernel: kernel, Inputs: kernel.PracticeInputs(s.random), picked: true, on: s.Game.Position(), quiz: true}, 0))
	if s.nameMove(); s.InLab(FormsLab) {
		s.Labs.move, s.Stepping = othello.Pass, true
	}
}
