package state

import (
	"slices"
	"strconv"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// CheckAnswer judges the guess on a page that asks for a value.
func (s *Session) CheckAnswer() {
	if prepared := s.Prepared(); prepared != nil && prepared.Answer.Type != nil {
		isBoard := s.Study.Page.Task.Do != course.TypeCount && prepared.Answer.Type.Width == s.Size().Cells()
		if s.Study.check(prepared.Answer, isBoard, prepared.Slips); !isBoard {
			s.Study.Wrong = 0 // it would give a number away
		}
	}
}

// Choose picks one of a page's choices.
func (s *Session) Choose(i int) {
	choice := s.Study.Page.Task.Choices[i]
	s.Study.Guess, s.Study.Solved, s.Study.Feedback = 1<<i, choice.Right, Notice{choice.Why, !choice.Right}
}

// Hint shows one hint more.
func (s *Session) Hint() {
	if prepared := s.Prepared(); prepared != nil {
		s.Study.Hints, s.Study.Feedback = min(s.Study.Hints+1, len(prepared.Hints)), Notice{}
	}
}

// ShowAnswer does the page's task for the learner.
func (s *Session) ShowAnswer() {
	switch task, prepared := s.Study.Page.Task, s.Prepared(); {
	case task.Do == course.Write:
		s.replaceWithModel(course.FindExercise(task.Exercise).Model())
	case task.Do == course.Choose:
		s.Choose(slices.IndexFunc(task.Choices, func(c course.Choice) bool { return c.Right }))
	case task.Do == course.PickMove:
		s.Study.Solved = true
	case task.Kernel != "":
		s.Run.Quiz = nil
		s.Run.Last()
	case prepared != nil:
		s.Study.Guess = prepared.Answer.Bits
		s.CheckAnswer()
	}
}

// replaceWithModel puts the model solution in the editor, and keeps the learner's own try as another draft.
func (s *Session) replaceWithModel(model string) {
	if own := s.Draft(); own.Source != model && own.Source != s.Bench.Open.fresh().Source {
		id := s.unusedID(func(n int) string { return string(s.Bench.Open) + "~" + strconv.Itoa(n) })
		s.work.Drafts[string(id)] = own
		s.Say(words.Get("lesson.kept", id.Title()))
	}
	s.Edit(model)
	s.Bench.Summons++
}

// GameIsLocked reports whether the Othello game is out of sight or set by a lesson, so that no control may change it.
func (s *Session) GameIsLocked() bool {
	return s.HasOwnBoard() || (s.InLesson() && s.Screen() != SolveTab && s.Screen() != LabsTab)
}

// paints reports whether the board is where the learner's guess is drawn.
func (s *Session) paints() bool {
	return s.InLesson() && (s.Study.Page.Task.Do == course.Paint || s.Study.Page.Task.Do == course.ClickBits)
}

// answerOnBoard takes a click on a square during a lesson.
func (s *Session) answerOnBoard(square othello.Move) {
	switch {
	case s.paints() && !s.Study.Solved:
		s.Study.Toggle(s.Size().Bit(square))
	case s.Screen() == SolveTab:
		s.Play(square)
	case s.Study.Page.Task.Do == course.PickMove:
		s.pickMove(square)
	default:
		s.Say(words.Get("lesson.board-is-fixed"))
	}
}

func (s *Session) pickMove(move othello.Move) {
	if s.Game.Position() != s.Study.Page.Game().End() { // the words were edited
		s.stagePage()
		return
	}
	verdict := s.Verdict()
	if _, err := s.Game.Position().Play(move); s.Refuse(err) || verdict == nil {
		return
	}
	value := verdict.ValueOf(move)
	s.Notice, s.Study.Solved = Notice{}, value == verdict.Value
	s.Study.Feedback = Notice{words.Get("match.wrong", words.Move(move), words.Signed(value)), true}
}
