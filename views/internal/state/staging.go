package state

import (
	"slices"
	"strings"

	"bitflip/bitops/shogi"
	"bitflip/othello/solve"
	"bitflip/tutorials"
	"bitflip/tutorials/course"
	"bitflip/tutorials/race"
	"bitflip/views/internal/words"
)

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
		preset, _ := shogi.ParseSFEN(ShogiPresets[0]) // the tests load every preset
		s.Shogi().stage(preset)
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
