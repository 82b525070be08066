package lessons

import (
	"fmt"
	"slices"
	"strings"

	"bitflip/othello/solve"
	"bitflip/tutorials/course"
	"bitflip/views/internal/labs"
)

// stageKind is what stands under a page's text.
type stageKind uint8

const (
	noStage stageKind = iota // only the question's own rows
	stepperStage
	exerciseStage
	askStage
	playerStage
	treeStage
	searchStage
	labStage
)

// scene is what a page shows, as its task asks for it.
type scene struct {
	kind   stageKind
	method solve.Method // of a searchStage
	lab    labs.Lesson  // of a labStage, or the one whose board stands beside the page; its Lab is "" for none
}

func sceneOf(page *course.Page) scene {
	s, err := parseScene(page.Task)
	if err != nil {
		panic(err) // the tests open each of our pages, and Load checks those of a folder
	}
	return s
}

func parseScene(task course.Task) (scene, error) {
	s := scene{lab: labs.Lesson{Lab: task.Beside, Beside: true}}
	kind, rest, _ := strings.Cut(task.Stage, " ")
	kernel, err := task.Stepped()
	switch {
	case err != nil:
		return s, err
	case kernel != nil:
		s.kind = stepperStage
		s.lab.Kernel, s.lab.Inputs, s.lab.Asks = kernel, task.Inputs, task.Do == course.Predict
	case task.Do == course.Write:
		s.kind = exerciseStage
	case task.Do == course.Ask:
		s.kind = askStage
	case task.Do == course.WritePlayer:
		s.kind = playerStage
	case task.Stage == "tree":
		s.kind = treeStage
	case kind == "search" && slices.Contains(solve.Methods(), solve.Method(rest)):
		s.kind, s.method = searchStage, solve.Method(rest)
	case kind == "lab":
		s.kind, s.lab = labStage, labs.Lesson{}
		s.lab.Lab, s.lab.Setting, _ = strings.Cut(rest, " ")
		return s, s.lab.Check()
	case task.Stage != "":
		return s, fmt.Errorf("no stage is called %q", task.Stage)
	}
	if task.Beside == "" {
		return s, nil
	}
	return s, s.lab.Check()
}
