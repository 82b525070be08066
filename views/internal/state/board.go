package state

import (
	"slices"

	"bitflip/othello"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// BoardView is what the big board shows, which lags the game while a move is explained.
type BoardView struct {
	othello.Position
	Last           othello.Move // the move that led here, or Pass
	Probed         othello.Move // a square that the code is asked about, or Pass
	Pending        othello.Move // the move being worked out, or Pass
	Turning        uint64
	Painted, Wrong uint64  // a guess in a lesson, and where it was off
	Paintable      bool    // a click changes the guess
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
		view.Painted, view.Wrong, view.Paintable = s.Study.Guess, s.Study.Wrong, !s.Study.Solved
	}
	view.Still = s.InLesson() && !s.exploresTree() && s.Study.Page.Task.Do != course.PickMove
	if s.InLab(FormsLab) && s.Size() == othello.Eight {
		view.Probed, view.Still = s.FormsMove(), false
	}
	if !s.ShowsStepper() {
		return view
	}
	if s.asksSquares() {
		view.Painted, view.Wrong, view.Paintable, view.Still = run.Quiz.Guess, run.Quiz.Wrong, true, true
	}
	view.ShowsCode = !run.Detached && !s.Editing && run.Question() == nil
	if i := slices.Index(run.Kernel.Inputs, "move"); i >= 0 && view.ShowsCode && run.IsBoard(0, "", run.Steps[0].Operands[i].Value) {
		view.Probed = view.Size.First(run.Steps[0].Operands[i].Bits)
	}
	if cell, given := run.Steps[0].Variables()["cell"]; given && view.ShowsCode && cell.Bits < uint64(view.Size.Cells()) {
		view.Probed = view.Size.AtCell(int(cell.Bits))
	}
	switch step := run.Index(); {
	case run.move == othello.Pass && !s.InLesson(): // the board is there to be played on
	case run.move == othello.Pass:
		run.followDiscs(&view.Position)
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
	case view.Paintable:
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
