package state

import (
	"context"

	"bitflip/bitops/trace"
	"bitflip/othello"
	"bitflip/othello/eight"
	"bitflip/tutorials"
)

// FormsMove returns the move that the three forms work out: the one picked, or else the first legal one, or Pass.
func (s *Session) FormsMove() othello.Move {
	p := s.Game.Position()
	if p.Legal()&p.Size.Bit(s.Labs.move) != 0 {
		return s.Labs.move
	}
	return p.Size.First(p.Legal())
}

func (s *Session) pickFormsMove(square othello.Move) {
	if _, err := s.Game.Position().Play(square); !s.Refuse(err) {
		s.Labs.move, s.Notice, s.Stepping = square, Notice{}, false
	}
}

var formKernels = map[eight.Form]string{eight.Array: "PlayArray", eight.Lines: "PlayLines", eight.Bitboard: "Play64"}

func formRun(form eight.Form, q moveQuestion) Run {
	kernel := tutorials.Find(formKernels[form])
	return Run{Kernel: kernel, Inputs: []string{kernel.Inputs[0], kernel.Inputs[1], q.move.String()}, on: q.position}
}

type moveQuestion struct {
	position othello.Position
	move     othello.Move
}

// Cost is what one move takes, counted in its trace.
type Cost struct{ Operations, Reads int }

// Costs returns what the move takes in each form, or nil while that is being counted.
func (s *Session) Costs() map[eight.Form]Cost {
	q := moveQuestion{s.Game.Position(), s.FormsMove()}
	costs := s.Labs.costs.ask(s.background, q, func(context.Context) *map[eight.Form]Cost {
		costs := map[eight.Form]Cost{}
		for _, form := range eight.Forms() {
			run := formRun(form, q)
			args, _ := run.Kernel.Arguments(run.Inputs, q.position) // they are names of the position's own
			var cost Cost
			for _, step := range trace.Record(run.Kernel.Func, args...).Steps {
				if step.Kind == trace.Index && !step.Result.Type.IsArray() {
					cost.Reads++
				} else if step.Kind == trace.Unary || step.Kind == trace.Binary || step.Kind == trace.Library {
					cost.Operations++
				}
			}
			costs[form] = cost
		}
		return &costs
	})
	if costs == nil {
		return nil
	}
	return *costs
}

// StepForm puts one form's code for the move on the stepper, in the lab's place.
func (s *Session) StepForm(form eight.Form) {
	s.Stepping = !s.Refuse(s.start(formRun(form, moveQuestion{s.Game.Position(), s.FormsMove()}), 0))
}
