package state

import (
	"testing"

	"bitflip/bitops/lang"
	"bitflip/othello"
	"bitflip/othello/notation"
	"bitflip/tutorials/course"
)

func TestTheProofOfTextThatIsGoneIsCancelled(t *testing.T) {
	var jobs []func() func()
	s := NewSession(notation.Game{Start: othello.Start()}, func(work func() func()) { jobs = append(jobs, work) })
	s.OpenDraft(exerciseDraft + ":lowest-disc")
	s.Edit(course.FindExercise("lowest-disc").Model())
	s.Build()
	jobs[len(jobs)-1]()()
	old := s.Build()
	s.Proof(old)
	proving := jobs[len(jobs)-1]

	s.Edit("func (")
	s.Build()
	proving()()
	started := len(jobs)
	if proof, _ := s.Proof(old); proof != nil || len(jobs) != started {
		t.Errorf("the old text has the proof %+v, and %d more under way", proof, len(jobs)-started)
	}
}

func TestASumIsNotReadAsItsDigits(t *testing.T) {
	var a Attempt
	number := &lang.Type{Name: "int", Width: 64, Signed: true}
	if refusal := a.Type("1+2", number, Number); refusal == "" && a.Guess == 12 {
		t.Error("1+2 is read as 12")
	}
	if refusal := a.Type("+10", number, Number); refusal != "" || a.Guess != 10 {
		t.Errorf("+10 is read as %d: %s", a.Guess, refusal)
	}
}
