package state

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
)

// Run is the kernel on the Step tab, with its inputs and its playhead.
type Run struct {
	*Stepper
	Kernel   *tutorials.Kernel
	Inputs   []string // as typed, so that "black" follows the board
	Detached bool     // some word is typed, so the big board is not what the code sees

	quiz   bool             // it starts with its results hidden
	picked bool             // the user chose the kernel, and a move did not bring it
	on     othello.Position // what the names in Inputs refer to
	move   othello.Move     // the game's last move, if that is what is explained
}

// followsMoves reports whether a click on the board may replace the kernel.
func (s *Session) followsMoves() bool { return !s.Run.picked || (s.Explain && s.Tab == StepTab) }

// start runs a kernel. If an input is bad, the run before it stays.
func (s *Session) start(run Run, total time.Duration) error {
	args, err := run.Kernel.Arguments(run.Inputs, run.on)
	if err != nil {
		return err
	}
	for i, input := range run.Inputs {
		_, named := tutorials.Words(run.on)[input]
		run.Detached = run.Detached || (!named && input != run.Kernel.Inputs[i] && run.Kernel.Inputs[i] != "move")
	}
	explain := func() {
		if run.Stepper = newStepper(tutorials.Explain(run.Kernel.Func, args, run.on.Turn), total); run.quiz {
			run.Quiz = &Quiz{}
		}
	}
	if !run.Kernel.IsOwn() {
		explain()
		s.Run, s.Stepping = run, false
		return nil
	}
	run.picked = false // a learner's code can take long, so it runs in the background and does not follow the board
	before, summons := s.Run.Stepper, s.Bench.Summons
	s.background(func() func() {
		explain()
		return func() {
			if s.Run.Stepper == before && s.Bench.Summons == summons { // or else the user has moved on
				s.Run, s.Stepping = run, s.Screen() == BenchTab
			}
		}
	})
	return nil
}

// Pick runs a kernel on the position.
func (s *Session) Pick(kernel *tutorials.Kernel) {
	s.SetSize(tutorials.SizeFor(kernel.Func))
	s.Notice = Notice{}
	s.Refuse(s.start(Run{Kernel: kernel, Inputs: kernel.Inputs, picked: true, on: s.Game.Position()}, 0))
	s.nameMove()
}

// nameMove spells out the square that "move" stands for, which is clearer in its field.
func (s *Session) nameMove() {
	if i := slices.Index(s.Run.Inputs, "move"); i >= 0 && s.Run.on.Legal() != 0 {
		s.Run.Inputs = slices.Clone(s.Run.Inputs)
		s.Run.Inputs[i] = s.Run.on.Moves()[0].String()
	}
}

// SetInput reruns the kernel with one input changed, and reports whether it is a value.
// An empty text brings back the input that the kernel starts with.
func (s *Session) SetInput(param int, text string) bool {
	inputs := slices.Clone(s.Run.Inputs)
	if inputs[param] = text; text == "" {
		inputs[param] = s.Run.Kernel.Inputs[param]
	}
	s.Notice = Notice{}
	return !s.Refuse(s.start(Run{Kernel: s.Run.Kernel, Inputs: inputs, picked: true, on: s.Game.Position()}, 0))
}

// followPosition reruns a picked kernel on the new position, at the same stage.
// With none picked, it shows how the legal moves were found.
func (s *Session) followPosition() {
	old, run := s.Run, Run{Kernel: tutorials.FindFor(s.Size(), "LegalMoves"), on: s.Game.Position()}
	run.Inputs = run.Kernel.Inputs
	if old.picked = old.picked && old.Size == s.Size(); old.picked {
		run.Kernel, run.Inputs, run.picked = old.Kernel, slices.Clone(old.Inputs), true
		if i := slices.Index(old.Kernel.Inputs, "move"); i >= 0 && !old.Detached {
			run.Inputs[i] = "move"
		}
	}
	s.Refuse(s.start(run, 0))
	s.nameMove()
	if s.Run.Last(); old.picked && !old.AtEnd() {
		s.Run.setGrain(old.Fine)
		s.Run.Seek(old.At)
	}
}

func moveRun(kernel string, before othello.Position, move othello.Move) Run {
	return Run{Kernel: tutorials.FindFor(before.Size, kernel), Inputs: []string{"own", "opp", move.String()}, on: before}
}

// explainMove loads the move that was just played: to watch, or else at its end.
func (s *Session) explainMove(before othello.Position, move othello.Move, watch bool) {
	if move == othello.Pass {
		kernel := tutorials.FindFor(s.Size(), "LegalMoves") // it shows why there was no move
		s.Refuse(s.start(Run{Kernel: kernel, Inputs: kernel.Inputs, on: before}, 0))
		s.Run.Last()
		return
	}
	run := moveRun("Turn", before, move)
	run.move = move
	s.Refuse(s.start(run, moveTime))
	if !watch {
		s.Run.Last()
		return
	}
	s.Run.Playing, s.explained = s.explained, true
}

func (s *Session) explainRefusal(p othello.Position, move othello.Move) {
	s.Refuse(s.start(moveRun("Play", p, move), moveTime))
}

// followDiscs moves the discs of p as one of our kernels assigns to the parameters that they were given in.
func (r *Run) followDiscs(p *othello.Position) {
	if r.Detached || r.Kernel.IsOwn() || *p != r.on {
		return
	}
	discs := map[string]*uint64{"black": &p.Black, "white": &p.White, "own": &p.Black, "opp": &p.White}
	if p.Turn == othello.White {
		discs["own"], discs["opp"] = discs["opp"], discs["own"]
	}
	shown := r.Steps[:r.Index()+1]
	if r.Question() != nil {
		shown = shown[:r.Index()]
	}
	for i := range shown {
		for j, name := range shown[i].Targets {
			if shown[i].Call.Caller == nil && discs[name] != nil && slices.Contains(r.Inputs, name) {
				*discs[name] = shown[i].Operands[j].Bits
			}
		}
	}
}
