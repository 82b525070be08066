package state

import (
	"slices"
	"time"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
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
	before := s.Run.Stepper
	s.background(func() func() {
		explain()
		return func() {
			if s.Run.Stepper == before {
				s.Run, s.Stepping = run, true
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

// BoardView is what the big board shows, which lags the game while a move is explained.
type BoardView struct {
	othello.Position
	Last           othello.Move // the move that led here, or Pass
	Probed         othello.Move // a square that the code is asked about, or Pass
	Pending        othello.Move // the move being worked out, or Pass
	Turning        uint64
	Painted, Wrong uint64  // a guess in a lesson, and where it was off
	Still          bool    // no move can be played, so none is marked
	Phase          float64 // of the turning
	Counting       bool    // the new score is not known yet
	ShowsCode      bool    // the Step tab's squares may be drawn on it
}

// ShowsStepper reports whether a run is on screen.
func (s *Session) ShowsStepper() bool {
	return s.Screen() == StepTab || s.Stepping
}

// Board returns what the big board shows now.
func (s *Session) Board() BoardView {
	run := &s.Run
	view := BoardView{Position: s.Game.Position(), Last: s.Game.LastMove(), Turning: s.turning, Phase: s.Motion(s.turnPhase)}
	if s.paints() {
		view.Painted, view.Wrong = s.Study.Guess, s.Study.Wrong
	}
	view.Still = s.InLesson() && s.Screen() != SolveTab && s.Study.Page.Task.Do != course.PickMove
	if s.InLab(FormsLab) && s.Size() == othello.Eight {
		view.Probed, view.Still = s.FormsMove(), false
	}
	if !s.ShowsStepper() {
		return view
	}
	view.ShowsCode = !run.Detached && !s.Editing && run.Question() == nil
	if i := slices.Index(run.Kernel.Inputs, "move"); i >= 0 && view.ShowsCode && run.IsBoard(0, "", run.Steps[0].Operands[i].Value) {
		view.Probed = view.Size.First(run.Steps[0].Operands[i].Bits)
	}
	switch step := run.Index(); {
	case run.move == othello.Pass:
	case step < run.Turns:
		view.Position, view.Last, view.Pending, view.Turning = run.on, othello.Pass, run.move, 0
	case step == run.Turns:
		view.Turning, view.Phase = run.on.Black&view.White|run.on.White&view.Black, s.Motion(run.Phase)
		fallthrough
	default:
		view.Counting = step < run.Counts
	}
	return view
}

// Status is the line under the board: the notice, or else what the user can do now.
func (s *Session) Status() Notice {
	view := s.Board()
	mover, other := words.Side(view.Turn), words.Side(view.Turn.Other())
	black, white := view.Count()
	var text string
	switch {
	case s.Notice.Text != "":
		return s.Notice
	case s.Editing:
		text = words.Get("status.editing")
	case s.InLab(FormsLab) && view.Size == othello.Eight && view.Probed != othello.Pass:
		text = words.Get("forms.status", view.Probed.String())
	case s.paints():
		text = words.Get("lesson.board-paints")
	case view.Still:
		text = words.Get("lesson.board-is-fixed")
	case (view.Pending != othello.Pass || view.Counting) && s.Run.Playing:
		text = words.Get("status.playing", s.Run.move.String())
	case view.Pending != othello.Pass || view.Counting:
		text = words.Get("status.waiting", s.Run.move.String())
	case s.Stepping && s.Run.Kernel.IsOwn():
		text = words.Get("status.own-code")
	case view.Over() && black == white:
		text = words.Get("status.drawn", words.Int(black), words.Int(white))
	case view.Over() && black > white:
		text = words.Get("status.won", words.Side(othello.Black), words.Int(black), words.Int(white))
	case view.Over():
		text = words.Get("status.won", words.Side(othello.White), words.Int(black), words.Int(white))
	case s.Match.thinking > 0:
		text = words.Get("match.thinking", mover)
	case s.Match.Puzzle == view.Position && s.InMatch():
		text = words.Get("match.puzzle", mover)
	case view.MustPass():
		text = words.Get("status.must-pass", mover, other)
	case s.IsNew() && s.Tab == StepTab:
		text = words.Get("status.first", view.Moves()[0].String())
	default:
		text = words.Get("status.choose", mover, tutorials.SquareList(view.Size, view.Legal()))
	}
	return Notice{Text: text}
}
