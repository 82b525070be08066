package state

import (
	"context"
	"slices"
	"strings"

	"bitflip/bitops/prove"
	"bitflip/bitops/shogi"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/tutorials/race"
	"bitflip/views/internal/words"
)

// Study is where the learner is in the course.
type Study struct {
	Attempt
	Page *course.Page // nil on the list of lessons

	finished bool // Solved has been noted
	prepared job[*course.Page, course.Prepared]
}

// InLesson reports whether a lesson's page is on screen.
func (s *Session) InLesson() bool { return s.Tab == LessonsTab && s.Study.Page != nil }

// Screen returns the tab whose content is on screen: a lesson borrows the others'.
func (s *Session) Screen() Tab {
	if !s.InLesson() {
		return s.Tab
	}
	switch task := s.Study.Page.Task; {
	case task.Kernel != "":
		return StepTab
	case task.Do == course.Write:
		return BenchTab
	case strings.HasPrefix(task.Stage, "lab "):
		return LabsTab
	case task.Stage != "" || (task.Do == course.PickMove && s.Study.Solved):
		return SolveTab
	}
	return LessonsTab
}

// OpenPage goes to a page, or with nil to the list of lessons.
func (s *Session) OpenPage(page *course.Page) {
	s.Study.Page, s.Study.Attempt, s.Study.finished = page, Attempt{}, false
	s.Show(LessonsTab)
}

// stagePage sets up the board and the screen that the page works with.
func (s *Session) stagePage() {
	task, game := s.Study.Page.Task, s.Study.Page.Game()
	if s.Game.start != game.Start || s.Game.Position() != game.End() {
		s.Game.stage(game.Start, game.Moves)
	}
	s.Editing, s.Scoring, s.View = false, solve.Winner, TreeView
	s.changed()
	if method, searches := strings.CutPrefix(task.Stage, "search "); searches {
		s.View, s.Method = SearchView, solve.Method(method)
	}
	if lab, isLab := strings.CutPrefix(task.Stage, "lab "); isLab {
		s.stageLab(lab)
	} else {
		s.resetLabBoard()
	}
	if task.Kernel != "" {
		s.stageKernel()
	}
	if task.Do == course.Write {
		s.selectDraft(DraftID(exerciseDraft + ":" + task.Exercise))
	}
}

// pageInputs returns what the page's kernel runs on.
func (s *Session) pageInputs() []string {
	switch task := s.Study.Page.Task; {
	case task.Inputs != nil:
		return task.Inputs
	case task.Beside != "":
		return s.labBoard().inputs(task.Kernel)
	default:
		return tutorials.Find(task.Kernel).Inputs
	}
}

func (s *Session) stageKernel() {
	task := s.Study.Page.Task
	s.Refuse(s.start(Run{Kernel: tutorials.Find(task.Kernel), Inputs: s.pageInputs(), picked: true, on: s.Game.Position(), quiz: task.Do == course.Predict}, 0))
}

// followLabBoard starts the page's kernel again if the learner has changed the lab's board under it.
func (s *Session) followLabBoard() {
	if s.BoardLab() == ShogiLab && !s.Shogi().suits(s.Study.Page.Task.Kernel, s.Shogi().Square) {
		s.resetLabBoard()
		s.Say(words.Get("lesson.lab-is-fixed"))
	}
	if s.HasOwnBoard() && !slices.Equal(s.Run.Inputs, s.pageInputs()) {
		s.stageKernel()
	}
}

// resetLabBoard makes a lab's board on screen what the page's text describes.
func (s *Session) resetLabBoard() {
	if s.HasOwnBoard() {
		s.Labs.reset()
	}
	if lab := s.BoardLab(); lab == ShogiLab || lab == ValuesLab {
		if s.Shogi().SFEN() != ShogiPresets[0] {
			s.LoadShogi(ShogiPresets[0])
		}
		s.Shogi().pickSlider()
	}
}

// stageLab opens a lab. stage is its name, perhaps with a setting.
func (s *Session) stageLab(stage string) {
	lab, setting, _ := strings.Cut(stage, " ")
	s.Labs.Open, s.Labs.Phase = Lab(lab), 0
	s.resetLabBoard()
	s.Labs.Sliders.Searching = setting == "search"
	if setting == "file" {
		s.Shogi().pickFirst(shogi.Dragon)
		s.Shogi().Line = shogi.File
	}
	if heat := slices.IndexFunc(race.Heats(), func(h race.Heat) bool { return h.ID == setting }); heat >= 0 {
		s.PickHeat(heat)
	}
}

// Turn goes some pages on or back. Past either end of a lesson is the list.
func (s *Session) Turn(by int) {
	pages := s.Study.Page.Lesson.Pages
	if at := slices.Index(pages, s.Study.Page) + by; at >= 0 && at < len(pages) {
		s.OpenPage(pages[at])
	} else {
		s.OpenPage(nil)
	}
}

// Done reports whether a page has ever been finished.
func (s *Session) Done(page *course.Page) bool { return s.work.Done[page.ID] }

// FirstUndone returns the first of some pages that is not done, or nil.
func (s *Session) FirstUndone(pages []*course.Page) *course.Page {
	if i := slices.IndexFunc(pages, func(p *course.Page) bool { return !s.Done(p) }); i >= 0 {
		return pages[i]
	}
	return nil
}

// HasStudied reports whether any page has been finished.
func (s *Session) HasStudied() bool { return len(s.work.Done) > 0 }

// Prepared returns the page with its values, or nil while they are being worked out. It also notes a finished task.
func (s *Session) Prepared() *course.Prepared {
	page := s.Study.Page
	switch page.Task.Do {
	case course.Step, course.Predict:
		s.followLabBoard()
		s.Study.Solved = s.Study.Solved || (s.Run.Kernel.Name == page.Task.Kernel && s.Run.AtEnd() && s.Run.Question() == nil)
	case course.Write:
		s.Study.Solved = s.passes()
	case course.PickMove:
		s.Verdict() // so that it is known by the first click
	}
	if s.Study.Solved && !s.Study.finished { // the explanation takes the place of a hint
		s.work.Done[page.ID], s.Study.Hint = true, 0
	}
	s.Study.finished = s.Study.Solved
	return s.Study.prepared.ask(s.background, page, func(context.Context) *course.Prepared {
		prepared, _ := page.Prepare() // the tests prepare every page
		return prepared
	})
}

func (s *Session) passes() bool {
	b := s.Build()
	if b == nil || b.Err != nil || b.Objection != nil {
		return false
	}
	proof, _ := s.Proof(b)
	return proof != nil && proof.Verdict == prove.Equal
}
