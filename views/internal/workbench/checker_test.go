package workbench

import (
	"testing"

	"bitflip/tutorials/course"
	"bitflip/views/internal/store"
)

func TestTheProofOfTextThatIsGoneIsCancelled(t *testing.T) {
	exercise := course.FindExercise("lowest-disc")
	var jobs []func() func()
	c := checker{background: func(work func() func()) { jobs = append(jobs, work) }}
	update := func(source string) {
		q := buildQuestion{id: exerciseDraft + ":lowest-disc", draft: store.Draft{Source: source}, exercise: exercise}
		c.startProof(q)
	}
	model := exercise.Model()
	update(model)
	jobs[0]()()
	update(model)
	old, proving := c.build(), jobs[len(jobs)-1]

	update("func (")
	proving()()
	started := len(jobs)
	update("func (")
	if c.proof(old) != nil || len(jobs) != started {
		t.Errorf("the old text has the proof %+v, and %d more under way", c.proof(old), len(jobs)-started)
	}
}
