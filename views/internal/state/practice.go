package state

import (
	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/tutorials/course"
)

// Quiz makes a stepper hide each result until the learner has entered it.
type Quiz struct {
	Attempt
	Right, Asked int

	passed int  // the last step whose result has been shown
	missed bool // the question in hand has had a wrong answer
}

// Question returns the operation whose result is hidden, or nil.
func (s *Stepper) Question() *trace.Step {
	if s.Quiz == nil || s.Index() <= s.Quiz.passed {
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

// Check takes the guess. A right one shows the step.
func (s *Stepper) Check() {
	op := s.Question()
	if op == nil {
		return
	}
	s.Quiz.check(op.Result, s.IsBoard(s.Index(), op.Span.Text(), op.Result), course.StepSlips(op))
	if s.Quiz.missed = s.Quiz.missed || !s.Quiz.Solved; s.Quiz.Solved {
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

// Practise runs the kernel on a fresh random position, with its results hidden.
func (s *Session) Practise() {
	const fewestMoves, moreMoves = 3, 6
	kernel := s.Run.Kernel
	var moves []othello.Move
	for p := s.Opening; len(moves) < fewestMoves || p.Legal() == 0 || (len(moves) < fewestMoves+moreMoves && s.random.IntN(3) > 0); {
		if p.Over() {
			p, moves = s.Opening, nil
		}
		moves = append(moves, p.Moves()[s.random.IntN(len(p.Moves()))])
		p = p.After(moves[len(moves)-1])
	}
	s.Game.replace(s.Opening, moves)
	s.changed()
	s.Notice = Notice{}
	s.Refuse(s.start(Run{Kernel: kernel, Inputs: kernel.Inputs, picked: true, on: s.Game.Position(), quiz: true}, 0))
	s.nameMove()
}
