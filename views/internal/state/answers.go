package state

import (
	"slices"
	"strconv"
	"strings"

	"bitflip/othello"
	"bitflip/tutorials/course"
	"bitflip/views/internal/words"
)

// AnswerForm returns how the page's value is to be given.
func (s *Session) AnswerForm(prepared *course.Prepared) Form {
	switch task := s.Study.Page.Task; {
	case task.Do == course.TypeCount:
		return Number
	case task.Do == course.Paint && spells(prepared.Question, prepared.Answer.Hex()):
		return Squares
	case task.Fields > 0 || prepared.Answer.Type.Width != s.Size().Cells():
		return Bits
	}
	return Word
}

func spells(text course.Text, word string) bool {
	for _, block := range text {
		if slices.ContainsFunc(block.Runs, func(run course.Run) bool { return strings.Contains(run.Text, word) }) {
			return true
		}
	}
	return false
}

// CheckAnswer judges the guess on a page that asks for a value.
func (s *Session) CheckAnswer() {
	prepared, do := s.Prepared(), s.Study.Page.Task.Do
	switch {
	case prepared == nil || prepared.Answer.Type == nil:
	case do == course.ClickBits || do == course.Paint:
		if s.Study.Feedback = (Notice{words.Get("attempt.blank-bits"), true}); s.Study.Guess != 0 { // or else the crosses would be the answer
			s.Study.check(prepared.Answer, s.AnswerForm(prepared), prepared.Slips)
		}
	case s.Study.Entered:
		s.Study.check(prepared.Answer, s.AnswerForm(prepared), prepared.Slips)
	default:
		s.Study.Feedback = Notice{words.Get("attempt.blank"), true}
	}
}

// Choose picks one of a page's choices.
func (s *Session) Choose(i int) {
	choice := s.Study.Page.Task.Choices[i]
	s.Study.Guess, s.Study.Solved, s.Study.Told, s.Study.Feedback = 1<<i, choice.Right, false, Notice{}
	if !choice.Right {
		s.Study.Feedback = Notice{words.Get("attempt.not-choice", choice.Why), true}
	}
}

// NextHint shows the next hint, and after the last one none. A hint that a message has covered comes back first.
func (s *Session) NextHint() {
	study := &s.Study
	if prepared := s.Prepared(); prepared != nil && (study.Feedback.Text == "" || study.Hint == 0) {
		study.Hint = (study.Hint + 1) % (len(prepared.Hints) + 1)
	}
	study.Feedback = Notice{}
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
		s.Study.Enter(prepared.Answer.Bits)
		s.CheckAnswer()
	}
	s.Study.Told = true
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
	return s.HasOwnBoard() || (s.InLesson() && !s.exploresTree() && s.Screen() != LabsTab)
}

// exploresTree reports whether a lesson shows the tree, in which the learner may play on.
func (s *Session) exploresTree() bool { return s.Screen() == SolveTab && s.View == TreeView }

// paints reports whether the board is where the learner's guess is drawn.
func (s *Session) paints() bool {
	if !s.InLesson() {
		return false
	}
	task := s.Study.Page.Task
	return task.Do == course.Paint || (task.Do == course.ClickBits && task.Fields == 0)
}

// answerOnBoard takes a click on a square during a lesson.
func (s *Session) answerOnBoard(square othello.Move) {
	switch {
	case s.paints() && !s.Study.Solved:
		s.Study.Toggle(s.Size().Bit(square))
	case s.exploresTree():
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
	if s.Study.Feedback = (Notice{}); !s.Study.Solved {
		s.Study.Feedback = Notice{words.Get("lesson.wrong-move", words.Move(move), words.Signed(value), words.Side(s.Game.Position().Turn)), true}
	}
}
