package shell

import (
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/views/internal/game"
	"bitflip/views/internal/lessons"
	"bitflip/views/internal/screen"
	"bitflip/views/internal/step"
	"bitflip/views/internal/store"
	"bitflip/views/internal/workbench"
)

// These let a test look at what a gesture has changed, and go straight to a far-off screen.

// game returns the user's.
func (s *Shell) game() *game.Game { return s.routes.game }

// board returns the Othello column on screen.
func (s *Shell) board() *game.Column { return s.frontBoard().(*game.Column) }

// stepper returns the one on screen, or nil.
func (s *Shell) stepper() *step.Stepper {
	return s.current.Screen.(interface{ Stepper() *step.Stepper }).Stepper()
}

func (s *Shell) run() *step.Run { return s.stepper().Run }

func tabOf[Tab screen.Screen](s *Shell) Tab {
	for _, tab := range s.tabs {
		if wanted, is := tab.Screen.(Tab); is {
			return wanted
		}
	}
	panic("no such tab")
}

func (s *Shell) openPage(page *course.Page)    { tabOf[*lessons.Tab](s).Open(page) }
func (s *Shell) page() *course.Page            { return tabOf[*lessons.Tab](s).Page() }
func (s *Shell) done(page *course.Page) bool   { return tabOf[*lessons.Tab](s).Done(page) }
func (s *Shell) pick(kernel *tutorials.Kernel) { tabOf[*step.Tab](s).Pick(kernel) }
func (s *Shell) sfen() string                  { return s.Saving.snapshot().Boards.Shogi }

// draft returns the one on screen.
func (s *Shell) draft() store.Draft {
	if s.current.id == "lessons" {
		return s.Saving.snapshot().Drafts["exercise:"+s.page().Task.Exercise]
	}
	return tabOf[*workbench.Tab](s).Draft()
}

// verdict solves the 4×4 position on screen, apart from the window.
func (s *Shell) verdict() solve.Verdict {
	return solve.NewSolver(solve.Winner).Verdict(s.board().Position)
}

func (u *user) prepared() *course.Prepared {
	prepared, err := u.page().Prepare()
	u.must(err)
	return prepared
}

// solved reports whether the open page is done.
func (u *user) solved() bool {
	u.settle()
	return u.done(u.page())
}
