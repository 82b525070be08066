package state

import (
	"context"
	"slices"
	"strings"

	"bitflip/bitops/prove"
	"bitflip/tutorials/course"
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
